"""Runs a local tournament from Python.

report = run_tournament(Tournament({"game": "m"}, ["a.py", "b.py", "greedy"]), Path("cup"))
print(report["standings"][0]["name"])
"""

from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from pathlib import Path

from tilehall.arena.game import GameResult
from tilehall.arena.plan import Plan, Tournament
from tilehall.arena.pool import play_games
from tilehall.arena.record_folder import TournamentFolder, records_in, seed_in
from tilehall.arena.tournament_tally import TournamentReport, TournamentTally
from tilehall.common.wording import counted

__all__ = ["Director", "Tournament", "TournamentReport", "run_tournament", "seed_in"]


@dataclass
class Director:
    """Says how the games are run, and hears how they go. This one is silent; a subclass can report."""

    jobs: int | None = None
    """Games at a time, by default one for each core."""
    show_output: bool = False

    def tell(self, news: str) -> None:
        """Hear what an organiser should know."""

    def following(self, plan: Plan, played: int) -> AbstractContextManager[None]:
        """Games are played inside this. If it swallows Ctrl-C, the report is of the deals so far."""
        return nullcontext()

    def on_game(self, game: GameResult) -> None:
        """Hear of a game as it ends."""


def run_tournament(
    tournament: Tournament, records: Path | None = None, director: Director | None = None
) -> TournamentReport:
    """Plays the games that `records` does not hold yet. Raises `RunnerError`."""
    director, tally, planned = director or Director(), TournamentTally(tournament), len(tournament.numbers)
    folder = None if records is None else TournamentFolder(records, tournament)
    if folder is not None:
        _resume(folder, tally, director)
    missing = [number for number in tournament.numbers if number not in tally.results]
    games = play_games(tournament, missing, director.jobs, director.show_output)
    with director.following(tournament, planned - len(missing)), closing(games):
        for game in games:
            if folder is not None:
                folder.keep(game)
            tally.add(game.number, game.record, game.failures)
            director.on_game(game)
    if folder is not None:
        folder.accept_data()
    return tally.report()


def _resume(folder: TournamentFolder, tally: TournamentTally, director: Director) -> None:
    for number, record in folder.games():
        tally.add(number, record, folder.notes(number).failures)
    if outdated := records_in(folder.folder, tally.tournament).keys() - tally.results.keys():
        causes = "".join(f" {bot} has changed in {file}." for bot, file in folder.edits().items())
        director.tell(f"That sets aside {counted(len(outdated), 'earlier game')}.{causes}")
    folder.set_aside(outdated)
    if tally.results:
        planned = counted(len(tally.tournament.numbers), "game")
        director.tell(f"{folder.folder} holds {len(tally.results):,} of the {planned}.")
