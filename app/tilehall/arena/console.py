"""Runs a match for somebody at a terminal: progress, forfeits as they happen, records and the result."""

import sys
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from tilehall.arena import display
from tilehall.arena.errors import ArenaError
from tilehall.arena.game import GameResult
from tilehall.arena.match import run_match
from tilehall.arena.plan import Match
from tilehall.arena.pool import play_games
from tilehall.arena.record_files import record_json, write_record
from tilehall.arena.tally import Tally
from tilehall.arena.terminal import INTERRUPTED, describe_record, printable


class RecordFolder:
    """Writes each game's record, and never over an earlier match's."""

    def __init__(self, folder: Path, match: Match, numbers: range) -> None:
        self._folder = folder
        self._prefix = f"{match.full_rules['game']}-{match.seed}"
        try:
            folder.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise ArenaError(f"cannot make the folder {folder}: {error.strerror}") from None
        for path in map(self._path, numbers):
            if path.exists():
                raise ArenaError(f"{path} is from an earlier match with this seed: choose another folder")

    def write(self, game: GameResult) -> None:
        write_record(self._path(game.number), game.record)

    def _path(self, number: int) -> Path:
        return self._folder / f"{self._prefix}-{number:05}.json"


class Commentary:
    """Follows a match on standard error."""

    def __init__(self, match: Match, records: RecordFolder | None, show_bar: bool) -> None:
        self.tally = Tally(match)
        self._records = records
        self._told: set[tuple[str, str]] = set()
        self._untold = 0
        self._output_hidden = False
        console = Console(stderr=True)
        columns = [BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}")]
        self.bar = Progress(
            *columns, console=console, transient=True, disable=not (show_bar and console.is_terminal)
        )
        self._task = self.bar.add_task("", total=len(match.numbers))

    def on_game(self, game: GameResult, tally: Tally) -> None:
        self.tally = tally
        self._output_hidden |= game.output_hidden
        if self._records is not None:
            self._records.write(game)
        for failure in game.failures:
            if (failure.bot, failure.kind) in self._told:
                self._untold += 1
                continue
            self._told.add((failure.bot, failure.kind))
            command = printable(display.replay_command(tally.match, game.number))
            self._say(f"{display.describe_failure(failure)}\nTo play that game again: {command}\n")
        self.bar.update(self._task, advance=1, description=_standing(tally))

    def conclude(self) -> None:
        if self._untold:
            self._say(f"Further forfeits of the same kinds: {self._untold:,}. --json lists them all.")
        if self._output_hidden:
            self._say("A bot printed something. --show-output shows it.")

    def _say(self, text: str) -> None:
        self.bar.console.out(text, highlight=False)


def _standing(tally: Tally) -> str:
    if tally.evidence is not None:
        return f"LLR {tally.evidence.log_likelihood_ratio:+.2f} of ±{tally.evidence.test.bound:.2f}"
    return f"first bot wins {tally.first_win_share:.0%}" if tally.deals else ""


def show_match(match: Match, jobs: int | None, folder: Path | None, as_json: bool, show_output: bool) -> None:
    """After Ctrl-C it still reports the deals that were finished."""
    records = None if folder is None else RecordFolder(folder, match, match.numbers)
    commentary = Commentary(match, records, show_bar=not show_output)
    try:
        with commentary.bar:
            run_match(match, jobs=jobs, show_output=show_output, on_game=commentary.on_game)
    except KeyboardInterrupt:
        click.echo("Interrupted.", err=True)
        sys.exit(INTERRUPTED)
    finally:
        commentary.conclude()
        if commentary.tally.deals:
            report = commentary.tally.report()
            click.echo(display.report_json(report, match) if as_json else display.report_text(report))


def show_game(match: Match, number: int, folder: Path | None, as_json: bool) -> None:
    """Play one game of the match, with the bots' printing shown."""
    records = None if folder is None else RecordFolder(folder, match, range(number, number + 1))
    [game] = play_games(match, [number], show_output=True)
    if records is not None:
        records.write(game)
    if as_json:
        click.echo(record_json(game.record), nl=False)
    else:
        click.echo(describe_record(game.record, game.failures[0].ply if game.failures else None))
    for failure in game.failures:
        click.echo(f"\n{display.describe_failure(failure)}", err=True)
