"""Runs games for somebody at a terminal: progress, forfeits as they happen, records and the result."""

import sys
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from tilehall.arena.game import GameResult
from tilehall.arena.match import run_match
from tilehall.arena.plan import Match, Plan, Tournament
from tilehall.arena.pool import play_games
from tilehall.arena.record_folder import RecordFolder, TournamentFolder
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.tally import Tally
from tilehall.arena.tournament import Results, TournamentReport
from tilehall.cli._local import LocalOptions
from tilehall.cli._terminal import reports
from tilehall.cli._terminal.signals import Interrupted
from tilehall.cli._terminal.text import counted, describe_record, tell
from tilehall.common.files.records import record_json
from tilehall.common.printable import printable


class Commentary:
    """Follows the games on standard error, and saves their records."""

    def __init__(self, plan: Plan, records: RecordFolder | None, show_output: bool, played: int = 0) -> None:
        self._plan = plan
        self._records = records
        self.played = played
        self.exit_status = 0
        self._told: set[tuple[str, str]] = set()
        self._untold = 0
        self._show_output = show_output
        self._output_hidden = False
        console = Console(stderr=True)
        columns = [BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}")]
        self.bar = Progress(
            *columns, console=console, transient=True, disable=show_output or not console.is_terminal
        )
        self._task = self.bar.add_task("", total=len(plan.numbers), completed=played)

    @contextmanager
    def following(self) -> Iterator[None]:
        """`Interrupted` ends the block, and sets `exit_status`."""
        try:
            with self.bar:
                yield
        except Interrupted as interruption:
            self.say("Interrupted.")
            self.exit_status = interruption.status
        finally:
            if self._untold:
                self.say(f"Further forfeits of the same kinds: {self._untold:,}. --json lists them all.")
            if self._output_hidden:
                self.say("A bot printed something. --show-output shows it.")

    def on_game(self, game: GameResult, standing: str = "") -> None:
        if self._records is not None:
            self._records.keep(game)
        self._comment_on(game)
        self.bar.update(self._task, description=standing)

    def on_progress(self) -> None:
        self.played += 1
        self.bar.update(self._task, completed=self.played)

    def _comment_on(self, game: GameResult) -> None:
        self._output_hidden |= any(game.outputs) and not self._show_output
        for failure in game.failures:
            if self._is_new(failure.bot, failure.kind):
                command = printable(reports.replay_command(self._plan, game.number))
                self.say(f"{reports.describe_failure(failure)}\nTo play that game again: {command}\n")
            else:
                self._untold += 1
        for failure in game.final_view_failures:
            if self._is_new(failure.bot, "final view"):
                self.say(reports.describe_final_view_failure(failure))

    def say(self, text: str) -> None:
        self.bar.console.out(text, highlight=False)

    def _is_new(self, bot: str, kind: str) -> bool:
        is_new = (bot, kind) not in self._told
        self._told.add((bot, kind))
        return is_new


def _standing(tally: Tally) -> str:
    if tally.evidence is not None:
        return f"LLR {tally.evidence.log_likelihood_ratio:+.2f} of ±{tally.evidence.test.bound:.2f}"
    return f"first bot wins {tally.first_win_share:.0%}" if tally.deals else ""


def _unused_folder(folder: Path | None, plan: Plan, numbers: range) -> RecordFolder | None:
    if folder is None:
        return None
    records = RecordFolder(folder, plan)
    records.check_unused(numbers)
    return records


def show_match(match: Match, options: LocalOptions) -> None:
    """After Ctrl-C or an error it still reports the deals that were finished."""
    commentary = Commentary(match, _unused_folder(options.records, match, match.numbers), options.show_output)
    latest = Tally(match)

    def on_game(game: GameResult, tally: Tally) -> None:
        nonlocal latest
        latest = tally
        commentary.on_game(game, _standing(tally))

    try:
        with commentary.following():
            run_match(
                match,
                jobs=options.jobs,
                show_output=options.show_output,
                on_game=on_game,
                on_progress=commentary.on_progress,
            )
    finally:
        if latest.deals:
            report = latest.report()
            click.echo(reports.report_json(report, match) if options.as_json else reports.report_text(report))
    sys.exit(commentary.exit_status)


def play_missing(
    tournament: Tournament,
    records: RecordFolder | None,
    options: LocalOptions,
    commentator: type[Commentary] = Commentary,
) -> tuple[TournamentReport, int]:
    """Plays the games that the folder does not hold yet. Returns the results and the exit status."""
    results = Results(tournament)
    for number, record in records.read_all() if records else []:
        results.add(number, record)
    missing, planned = results.missing(), len(tournament.numbers)
    commentary = commentator(tournament, records, options.show_output, played=planned - len(missing))
    if records and commentary.played:
        tell(f"{records.folder} holds {commentary.played:,} of the {counted(planned, 'game')}.")
    playing = play_games(tournament, missing, options.jobs, options.show_output)
    with commentary.following(), closing(playing):
        for game in playing:
            commentary.on_game(game)
            commentary.on_progress()
            results.add(game.number, game.record)
            if commentary.bar.disable and 10 * commentary.played % planned < 10:
                commentary.say(f"Played {commentary.played:,} of {counted(planned, 'game')}.")
    if commentary.exit_status:
        tell("The same command carries on." if records else "Only with --records can it carry on.")
    return results.report(), commentary.exit_status


def show_tournament(tournament: Tournament, options: LocalOptions) -> None:
    records = None if options.records is None else TournamentFolder(options.records, tournament)
    for label, file in records.set_aside_outdated().items() if records else []:
        tell(f"The games of {label} are played again, because {file} has changed.")
    report, status = play_missing(tournament, records, options)
    if report["games_played"]:
        click.echo(
            reports.tournament_json(report, tournament)
            if options.as_json
            else reports.tournament_text(report)
        )
    if records:
        records.accept_data()
    sys.exit(status)


def show_game(plan: Plan, number: int, folder: Path | None, as_json: bool) -> None:
    """Play one game, with the bots' printing shown."""
    if isinstance(plan, Tournament) and number not in plan.numbers:
        raise RunnerError(f"the games are 1 to {len(plan.numbers)}, not {number}")
    records = _unused_folder(folder, plan, range(number, number + 1))
    [game] = play_games(plan, [number], show_output=True)
    if records is not None:
        records.keep(game)
    show_result(game, as_json)


def show_result(game: GameResult, as_json: bool) -> None:
    if as_json:
        click.echo(record_json(game.record), nl=False)
    else:
        click.echo(describe_record(game.record, game.failures[0].ply if game.failures else None))
    for failure in game.failures:
        click.echo(f"\n{reports.describe_failure(failure)}", err=True)
    for failure in game.final_view_failures:
        click.echo(f"\n{reports.describe_final_view_failure(failure)}", err=True)
