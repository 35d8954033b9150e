"""A tournament's standings and crosstable, from its games' ranks."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations
from statistics import fmean
from typing import NamedTuple

from tilehall.competition.intervals import estimate_share
from tilehall_engine.documented_dict import DocumentedDict

# Sums of thirds and fifths that are equal can differ in a float's last digit.
DIGITS = 12


class Result(NamedTuple):
    """One game by seat: each entrant's index into the names, and its rank."""

    entrants: Sequence[int]
    ranks: Sequence[int]


class Standing(DocumentedDict):
    """An entrant's place in a tournament."""

    rank: int
    """1 for the highest win share. Equal shares have the same rank."""
    name: str
    """The entrant."""
    games: int
    """The number of games that it has finished."""
    win_share: float
    """The share of those games that it won, from 0 to 1. A shared win is split. 0 before its first game."""
    interval: list[float] | None
    """The win share's 95% interval as `[low, high]`, or null with too few games."""


class HeadToHead(DocumentedDict):
    """How an entrant did against one opponent."""

    name: str
    """The opponent."""
    games: int
    """The number of finished games that both played in."""
    ahead: int
    """In how many of them the entrant ranked above the opponent."""
    level: int
    """In how many both had the same rank."""
    behind: int
    """In how many the entrant ranked below the opponent."""


class CrosstableRow(DocumentedDict):
    """How an entrant did against each of the others."""

    name: str
    """The entrant."""
    against: list[HeadToHead]
    """The opponents that it has met."""


def win_share(ranks: Sequence[int], seat: int) -> float:
    """A seat's part of a game's win."""
    return 1 / ranks.count(ranks[seat]) if ranks[seat] == min(ranks) else 0.0


def standings(names: Sequence[str], results: Iterable[Result], games_per_deal: int = 1) -> list[Standing]:
    """Best first, and equals in the order of `names`.

    Games of one deal share its luck, so an entrant's `games_per_deal` games in a row are one sample.
    """
    shares: list[list[float]] = [[] for _ in names]
    for entrants, ranks in results:
        for seat, entrant in enumerate(entrants):
            shares[entrant].append(win_share(ranks, seat))
    means = [round(fmean(own), DIGITS) if own else 0.0 for own in shares]
    best_first = sorted(means, reverse=True)
    table: list[Standing] = [
        {
            "rank": best_first.index(mean) + 1,
            "name": name,
            "games": len(own),
            "win_share": mean,
            "interval": _interval(own, games_per_deal),
        }
        for name, own, mean in zip(names, shares, means, strict=True)
    ]
    return sorted(table, key=lambda standing: standing["rank"])


def _interval(shares: list[float], games_per_deal: int) -> list[float] | None:
    if not shares:
        return None
    starts = range(0, len(shares), games_per_deal)
    estimate = estimate_share([fmean(shares[start : start + games_per_deal]) for start in starts])
    if estimate.low is None or estimate.high is None:
        return None
    return [round(estimate.low, DIGITS), round(estimate.high, DIGITS)]


def crosstable(names: Sequence[str], results: Iterable[Result]) -> list[CrosstableRow]:
    """A row for each entrant. Rows and opponents are in the order of `names`."""
    # For each entrant and opponent: how often they were level, the entrant ahead, and the entrant behind.
    met: list[defaultdict[int, list[int]]] = [defaultdict([0, 0, 0].copy) for _ in names]
    for entrants, ranks in results:
        for (entrant, own), (opponent, other) in permutations(zip(entrants, ranks, strict=True), 2):
            met[entrant][opponent][(own < other) - (own > other)] += 1
    return [
        {
            "name": name,
            "against": [
                {
                    "name": names[opponent],
                    "games": level + ahead + behind,
                    "ahead": ahead,
                    "level": level,
                    "behind": behind,
                }
                for opponent, (level, ahead, behind) in sorted(opponents.items())
            ],
        }
        for name, opponents in zip(names, met, strict=True)
    ]
