"""Adds up a local tournament or a contest."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import TypedDict

from tilehall.arena.game import Failure
from tilehall.arena.plan import Tournament
from tilehall.common.competition.crosstable import CrosstableRow, crosstable
from tilehall.common.competition.ratings import FittedRating, ratings
from tilehall.common.competition.results import Result, result_of
from tilehall.common.competition.standings import Standing, standings
from tilehall.common.files.sheets import Cell
from tilehall.common.printable import one_line
from tilehall.common.wording import counted
from tilehall_engine.shapes import Forfeit, Record, Rules

COLUMNS = (
    *("name", "status", "rank", "games", "win_share", "win_share_low", "win_share_high"),
    *("rating", "forfeits", "reason"),
)
SheetRow = dict[str, Cell]


class TournamentForfeit(Forfeit):
    game: int
    bot: str


class TournamentReport(TypedDict):
    rules: Rules
    seats: int
    seed: int
    games_played: int
    games_planned: int
    standings: list[Standing]
    crosstable: list[CrosstableRow]
    ratings: list[FittedRating]
    forfeits: list[TournamentForfeit]
    entries: list[SheetRow]
    """The rows of a sheet, best first."""


def sheet_row(name: str, status: str, reason: str, **figures: Cell) -> SheetRow:
    unplayed: SheetRow = {"name": name, "status": status, "games": 0, "forfeits": 0, "reason": reason}
    return dict.fromkeys(COLUMNS) | unplayed | figures


class TournamentTally:
    """Takes games in any order. A deal counts once all its rotations are in."""

    def __init__(self, tournament: Tournament) -> None:
        self.tournament = tournament
        self.results: dict[int, Result] = {}
        self._forfeits: dict[int, list[Forfeit]] = {}
        self._causes: defaultdict[str, Counter[str]] = defaultdict(Counter)

    def add(self, number: int, record: Record, failures: Sequence[Failure]) -> None:
        seating = self.tournament.seating(number)
        self.results[number] = result_of(seating, record["score"], record["forfeits"])
        if record["forfeits"]:
            self._forfeits[number] = record["forfeits"]
        for failure in failures:
            self._causes[self.tournament.labels[seating[failure.seat]]][one_line(failure.summary)] += 1

    def report(self) -> TournamentReport:
        tournament = self.tournament
        names, seats = tournament.labels, tournament.seats
        rotations = Counter(map(tournament.deal_of, self.results))
        numbers = [
            number for number in sorted(self.results) if rotations[tournament.deal_of(number)] == seats
        ]
        results = [self.results[number] for number in numbers]
        table, fitted = standings(names, results, games_per_deal=seats), ratings(names, results)
        rating_of = {rating["name"]: rating["rating"] for rating in fitted}
        return {
            "rules": tournament.full_rules,
            "seats": seats,
            "seed": tournament.seed,
            "games_played": len(results),
            "games_planned": len(tournament.numbers),
            "standings": table,
            "crosstable": crosstable(names, results),
            "ratings": fitted,
            "forfeits": [
                {"game": number, "bot": names[result.entrants[forfeit["seat"]]], **forfeit}
                for number, result in zip(numbers, results, strict=True)
                for forfeit in self._forfeits.get(number, [])
            ],
            "entries": [self._row(standing, rating_of[standing["name"]]) for standing in table],
        }

    def _row(self, standing: Standing, rating: float) -> SheetRow:
        shares = [round(share, 6) for share in (standing["win_share"], *(standing["interval"] or ()))]
        # Sorted first, so that the order in which the games ended decides nothing.
        causes = Counter(dict(sorted(self._causes[standing["name"]].items()))).most_common(3)
        return sheet_row(
            standing["name"],
            "played",
            "; ".join(f"It {cause} ({counted(games, 'game')})" for cause, games in causes),
            rank=standing["rank"],
            games=standing["games"],
            rating=rating,
            forfeits=standing["forfeits"],
            **dict(zip(("win_share", "win_share_low", "win_share_high"), shares, strict=False)),
        )
