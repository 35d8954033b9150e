"""Adds up a local tournament from its games' records."""

from typing import TypedDict

from tilehall.arena.plan import Tournament
from tilehall.common.competition.crosstable import CrosstableRow, crosstable
from tilehall.common.competition.ratings import FittedRating, ratings
from tilehall.common.competition.results import Result, result_of
from tilehall.common.competition.standings import Standing, standings
from tilehall_engine.shapes import Forfeit, Record, Rules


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


class Results:
    """Takes games in any order. A deal counts once all its rotations are in."""

    def __init__(self, tournament: Tournament) -> None:
        self._tournament = tournament
        self._results: dict[int, Result] = {}
        self._forfeits: dict[int, list[Forfeit]] = {}

    def add(self, number: int, record: Record) -> None:
        self._results[number] = result_of(
            self._tournament.seating(number), record["score"], record["forfeits"]
        )
        if record["forfeits"]:
            self._forfeits[number] = record["forfeits"]

    def missing(self) -> list[int]:
        return [number for number in self._tournament.numbers if number not in self._results]

    def report(self) -> TournamentReport:
        tournament = self._tournament
        names, seats = tournament.labels, tournament.seats
        unfinished_deals = {tournament.deal_of(number) for number in self.missing()}
        numbers = [
            number for number in tournament.numbers if tournament.deal_of(number) not in unfinished_deals
        ]
        results = [self._results[number] for number in numbers]
        return {
            "rules": tournament.full_rules,
            "seats": seats,
            "seed": tournament.seed,
            "games_played": len(results),
            "games_planned": len(tournament.numbers),
            "standings": standings(names, results, games_per_deal=seats),
            "crosstable": crosstable(names, results),
            "ratings": ratings(names, results),
            "forfeits": [
                {"game": number, "bot": names[result.entrants[forfeit["seat"]]], **forfeit}
                for number, result in zip(numbers, results, strict=True)
                for forfeit in self._forfeits.get(number, [])
            ],
        }
