"""A finished game, as standings and ratings count it."""

from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from tilehall_engine.shapes import Forfeit, Score


class Result(NamedTuple):
    """One game by seat: each entrant's index into the names, and its rank. Only rank 1 wins."""

    entrants: Sequence[int]
    ranks: Sequence[int]
    forfeited: Collection[int] = ()
    """The seats that forfeited."""


def counted_ranks(score: Score, forfeits: Iterable[Forfeit]) -> list[int]:
    """All who forfeit are last together. Which of them went first depends on the seats, not on their play."""
    forfeited, last = {forfeit["seat"] for forfeit in forfeits}, len(score["seats"])
    return [last if seat["seat"] in forfeited else seat["rank"] for seat in score["seats"]]


def result_of(entrants: Sequence[int], score: Score, forfeits: Sequence[Forfeit]) -> Result:
    return Result(entrants, counted_ranks(score, forfeits), {forfeit["seat"] for forfeit in forfeits})
