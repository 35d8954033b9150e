"""Runs a local tournament from Python.

report = run_tournament(Tournament({"game": "m"}, ["a.py", "b.py", "greedy"]), Path("cup"))
print(report["standings"][0]["name"])
"""

from collections.abc import Generator
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from tilehall.arena.contest_plan import Contest
from tilehall.arena.game import GameResult
from tilehall.arena.plan import Plan, Tournament
from tilehall.arena.pool import play_games
from tilehall.arena.record_folder import TournamentFolder, notes_of, records_in, seed_in
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.tournament_tally import TournamentReport, TournamentTally
from tilehall.common.wording import counted

__all__ = ["Director", "Tournament", "TournamentReport", "run_tournament", "seed_in"]
# A large field does not fit in memory. Playing section against section spares most of its restarts.
BOTS_A_SECTION = 32


@dataclass
class Director:
    """Says how the games are run, and hears how they go. This one is silent; a subclass can report."""

    jobs: int | None = None
    """Games at a time, by default one for each core."""
    show_output: bool = False
    play_again: bool = False
    """Whether finished games may be played again, once their bots have changed."""
    cluster: str | None = None
    """The address of a Dask scheduler, whose workers then play a contest's games."""

    def agrees(self, question: str) -> bool:
        """May those games be played again?"""
        self.tell(question)
        return self.play_again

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
    director = director or Director()
    folder = None if records is None else TournamentFolder(records, tournament)
    tally = TournamentTally(tournament) if folder is None else resume(tournament, folder, director)
    return play_missing(tally, folder, director)


def resume(tournament: Tournament, folder: TournamentFolder, director: Director) -> TournamentTally:
    """Adds up the games that count. Unless the director agrees to lose others, it changes nothing."""
    tally, planned, counting = TournamentTally(tournament), len(tournament.numbers), set()
    for number, path, record in folder.games():
        tally.add(number, record, notes_of(path).failures)
        counting.add(path)
    outdated = set(records_in(folder.folder, tournament).values()) - counting
    if outdated and len(counting) < planned:
        causes = "; ".join(folder.changes()) or "they were played by other entrants"
        question = (
            f"{counted(len(outdated), 'finished game')} would be set aside, and {planned - len(counting):,} "
            f"played, because {causes}. The old records are kept, and count again if that is undone."
        )
        if not director.agrees(question):
            raise RunnerError("nothing was changed. To play those games again, add --yes")
    folder.rearrange(counting)
    if counting:
        director.tell(f"{folder.folder} holds {len(counting):,} of the {counted(planned, 'game')}.")
    return tally


def _sections_of(tournament: Tournament, number: int) -> list[int]:
    return sorted(bot // BOTS_A_SECTION for bot in tournament.group(tournament.deal_of(number)))


def _in_stages(tournament: Tournament, numbers: list[int]) -> list[list[int]]:
    """Confined bots play one rotation of every deal, and are all ended before the next begins.

    Otherwise two processes of one bot could tell each other a deal, for example through file locks.
    """
    if tournament.sandbox is None:
        return [numbers]
    by_section = sorted(numbers, key=partial(_sections_of, tournament))
    return [
        [number for number in by_section if tournament.rotation_of(number) == rotation]
        for rotation in range(tournament.seats)
    ]


def _games(tournament: Tournament, numbers: list[int], director: Director) -> Generator[GameResult]:
    for stage in _in_stages(tournament, numbers):
        if director.cluster and stage and isinstance(tournament, Contest):
            from tilehall.arena.cluster import play_on_cluster

            yield from play_on_cluster(director.cluster, tournament, stage, director.tell)
        else:
            yield from play_games(tournament, stage, director.jobs, director.show_output)


def play_missing(
    tally: TournamentTally, folder: TournamentFolder | None, director: Director
) -> TournamentReport:
    tournament = tally.tournament
    missing = [number for number in tournament.numbers if number not in tally.results]
    games = _games(tournament, missing, director)
    try:
        with director.following(tournament, len(tally.results)), closing(games):
            for game in games:
                if folder is not None:
                    folder.keep(game)
                tally.add(game.number, game.record, game.failures)
                director.on_game(game)
    finally:
        if folder is not None:
            folder.note_own_files()
    return tally.report()
