"""How each entrant of a tournament did against each of the others."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from tilehall.common.competition.results import Result
from tilehall_engine.documented_dict import DocumentedDict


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


def crosstable(names: Sequence[str], results: Iterable[Result]) -> list[CrosstableRow]:
    """A row for each entrant. Rows and opponents are in the order of `names`."""
    # For each entrant and opponent: how often they were level, the entrant ahead, and the entrant behind.
    met: list[defaultdict[int, list[int]]] = [defaultdict([0, 0, 0].copy) for _ in names]
    for entrants, ranks, _ in results:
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
