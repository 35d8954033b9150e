"""A tournament's standings, from each entrant's sum of results."""

from collections.abc import Iterable, Mapping, Sequence
from itertools import groupby
from typing import Literal, NamedTuple

from typing_extensions import TypeAliasType

from tilehall.common.competition.intervals import share_from_sums
from tilehall.common.competition.results import Result
from tilehall.common.files.sheets import Cell, sheet
from tilehall_engine.documented_dict import DocumentedDict

# A win is counted in this many parts, which up to 16 winners can split exactly. Servers store these counts.
PARTS_OF_A_WIN = 720_720
DIGITS = 12
EntrantStatus = TypeAliasType("EntrantStatus", Literal["active", "absent", "withdrawn", "removed"])
GONE = ("withdrawn", "removed")


class Tally(NamedTuple):
    """An entrant's results, added up. A server adds each game to it as the game ends."""

    games: int = 0
    forfeits: int = 0
    parts_won: int = 0
    squares: int = 0
    """The sum of the squares of the parts won in each deal."""


class Entrant(NamedTuple):
    name: str
    status: EntrantStatus
    tally: Tally


class Standing(DocumentedDict):
    """An entrant's place in a tournament."""

    rank: int | None
    """1 for the highest win share, and the same for equal shares. Null before the entrant's first game."""
    name: str
    """The entrant."""
    status: EntrantStatus
    """`absent` after two games in a row lost without a move. `withdrawn` and `removed` rank last."""
    games: int
    """The number of games that it has finished."""
    forfeits: int
    """How many of those games it forfeited."""
    win_share: float
    """The share of those games that it won, from 0 to 1. A shared win is split. 0 before its first game."""
    interval: list[float] | None
    """The win share's 95% interval as `[low, high]`, or null with too few games."""


def tally_of(ranks: Sequence[int], seat: int, forfeited: bool) -> Tally:
    """What one game adds for a seat."""
    parts = PARTS_OF_A_WIN // ranks.count(1) if ranks[seat] == 1 else 0
    return Tally(1, int(forfeited), parts, parts**2)


def standings(
    names: Sequence[str],
    results: Iterable[Result],
    games_per_deal: int = 1,
    statuses: Mapping[str, EntrantStatus] | None = None,
) -> list[Standing]:
    """Games of one deal share its luck, so an entrant's `games_per_deal` games in a row are one sample."""
    played: list[list[Tally]] = [[] for _ in names]
    for entrants, ranks, forfeited in results:
        for seat, entrant in enumerate(entrants):
            played[entrant].append(tally_of(ranks, seat, seat in forfeited))
    return ranked(
        [
            Entrant(name, (statuses or {}).get(name, "active"), _added_up(own, games_per_deal))
            for name, own in zip(names, played, strict=True)
        ],
        games_per_deal,
    )


def ranked(entrants: Iterable[Entrant], games_per_deal: int = 1) -> list[Standing]:
    """Best first, and equals in the order of their names."""
    table: list[Standing] = []
    for _, equals in groupby(sorted(sorted(entrants), key=_merit), _merit):
        rank = len(table) + 1
        table += [
            {
                "rank": rank if tally.games else None,
                "name": name,
                "status": status,
                "games": tally.games,
                "forfeits": tally.forfeits,
                "win_share": round(_win_share(tally), DIGITS),
                "interval": _interval(tally, games_per_deal),
            }
            for name, status, tally in equals
        ]
    return table


def standings_sheet(table: Iterable[Standing], status: str) -> bytes:
    """CSV for a spreadsheet. A cancelled tournament's says so, or it would pass for a final one."""
    header = ["rank", "name", "status", "games", "forfeits", "win_share", "interval_low", "interval_high"]
    if status == "cancelled":
        return sheet([[*header, "tournament_status"], *([*_cells(row), status] for row in table)])
    return sheet([header, *map(_cells, table)])


def _cells(row: Standing) -> list[Cell]:
    low, high = [round(end, 4) for end in row["interval"]] if row["interval"] else [None, None]
    share = round(row["win_share"], 4) if row["games"] else None
    return [row["rank"], row["name"], row["status"], row["games"], row["forfeits"], share, low, high]


def _added_up(games: Sequence[Tally], games_per_deal: int) -> Tally:
    parts = [game.parts_won for game in games]
    deals = [sum(parts[start : start + games_per_deal]) for start in range(0, len(parts), games_per_deal)]
    return Tally(len(games), sum(game.forfeits for game in games), sum(parts), sum(won**2 for won in deals))


def _merit(entrant: Entrant) -> tuple[bool, bool, float]:
    return entrant.status in GONE, not entrant.tally.games, -_win_share(entrant.tally)


def _win_share(tally: Tally) -> float:
    return tally.parts_won / (PARTS_OF_A_WIN * tally.games) if tally.games else 0.0


def _interval(tally: Tally, games_per_deal: int) -> list[float] | None:
    deals, whole = tally.games // games_per_deal, PARTS_OF_A_WIN * games_per_deal
    if not deals:
        return None
    estimate = share_from_sums(deals, tally.parts_won / whole, tally.squares / whole**2)
    if estimate.low is None or estimate.high is None:
        return None
    return [round(estimate.low, DIGITS), round(estimate.high, DIGITS)]
