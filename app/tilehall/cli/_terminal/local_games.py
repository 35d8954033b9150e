"""Local games, for somebody at a terminal: progress, forfeits as they happen, and the result."""

import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, redirect_stdout
from dataclasses import asdict
from pathlib import Path

import click
from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn, TimeRemainingColumn

from tilehall.arena.commands import replay_command
from tilehall.arena.game import GameResult
from tilehall.arena.match import run_match
from tilehall.arena.match_tally import MatchTally
from tilehall.arena.plan import Match, Plan
from tilehall.arena.pool import play_games
from tilehall.arena.record_folder import make_room
from tilehall.arena.tournament import Director, TournamentReport
from tilehall.cli._terminal import reports
from tilehall.cli._terminal.signals import Interrupted
from tilehall.cli._terminal.text import describe_record, tell
from tilehall.common.files.records import record_json, write_record
from tilehall.common.printable import one_line, printable
from tilehall.common.wording import counted


class Commentator(Director):
    """Follows the games on standard error."""

    exit_status = 0

    def tell(self, news: str) -> None:
        tell(news)

    def agrees(self, question: str) -> bool:
        try:
            return super().agrees(question) or click.confirm(
                "Play them again? (--yes answers this)", err=True
            )
        except click.Abort:
            tell("")
            return False

    @contextmanager
    def following(self, plan: Plan, played: int) -> Iterator[None]:
        """`Interrupted` ends the block, and sets `exit_status`."""
        console = Console(stderr=True)
        columns = [BarColumn(), MofNCompleteColumn(), TimeRemainingColumn(), TextColumn("{task.description}")]
        hidden = self.show_output or not console.is_terminal
        self._bar = Progress(*columns, console=console, transient=True, disable=hidden)
        self._task = self._bar.add_task("", total=len(plan.numbers), completed=played)
        self._plan, self._played, self._untold, self._printed = plan, played, 0, False
        self._told: set[tuple[str, str]] = set()
        try:
            with self._bar:
                yield
        except Interrupted as interruption:
            tell("Interrupted.")
            self.exit_status = interruption.status
        finally:
            if self._untold:
                tell(f"Further forfeits of the same kinds: {self._untold:,}. --json lists them all.")
            if self._printed and not self.show_output and not plan.among_strangers:
                tell("A bot printed something. --show-output shows it.")

    def on_game(self, game: GameResult) -> None:
        self.comment_on(game)
        self.advance()
        planned = len(self._plan.numbers)
        if self._bar.disable and 10 * self._played % planned < 10:
            tell(f"Played {self._played:,} of {counted(planned, 'game')}.")

    def advance(self) -> None:
        self._played += 1
        self._bar.update(self._task, completed=self._played)

    def comment_on(self, game: GameResult, standing: str = "") -> None:
        """On each bot's first failure of a kind. A contest's logs have the details."""
        self._bar.update(self._task, description=standing)
        self._printed |= any(game.outputs)
        for failure in game.failures:
            if not self._is_new(failure.bot, failure.kind):
                self._untold += 1
            elif self._plan.among_strangers:
                self._say(one_line(f"Game {failure.game}: {failure.bot} forfeits. It {failure.summary}"))
            else:
                command = printable(replay_command(self._plan, game.number))
                self._say(f"{reports.describe_failure(failure)}\nTo play that game again: {command}\n")
        for failure in game.final_view_failures:
            if self._is_new(failure.bot, "final view") and not self._plan.among_strangers:
                self._say(reports.describe_final_view_failure(failure))

    def _say(self, text: str) -> None:
        self._bar.console.out(text, highlight=False)

    def _is_new(self, bot: str, kind: str) -> bool:
        is_new = (bot, kind) not in self._told
        self._told.add((bot, kind))
        return is_new


def _standing(tally: MatchTally) -> str:
    if tally.evidence is not None:
        return f"LLR {tally.evidence.log_likelihood_ratio:+.2f} of ±{tally.evidence.test.bound:.2f}"
    return f"first bot wins {tally.first_win_share:.0%}" if tally.deals else ""


def _clear_for_json(as_json: bool) -> AbstractContextManager[object]:
    """With --debug, bots print from this process."""
    return redirect_stdout(sys.stderr if as_json else sys.stdout)


def show_match(match: Match, commentator: Commentator, records: Path | None, as_json: bool) -> None:
    """After Ctrl-C or an error it still reports the deals that were finished."""
    latest = MatchTally(match)

    def on_game(game: GameResult, tally: MatchTally) -> None:
        nonlocal latest
        latest = tally
        if records is not None:
            write_record(records / match.record_name(game.number), game.record)
        commentator.comment_on(game, _standing(tally))

    if records is not None:
        make_room(records, match, match.numbers)
    try:
        with commentator.following(match, 0), _clear_for_json(as_json):
            run_match(
                match,
                jobs=commentator.jobs,
                show_output=commentator.show_output,
                on_game=on_game,
                on_progress=commentator.advance,
            )
    finally:
        if latest.deals:
            report = latest.report()
            click.echo(reports.as_json(asdict(report), match) if as_json else reports.match_text(report))
    sys.exit(commentator.exit_status)


def show_standings(
    report: TournamentReport, plan: Plan, status: int, as_json: bool, kept: bool = True
) -> None:
    """Exits with that status if the games were interrupted. `kept` says whether their records were saved."""
    if report["games_played"]:
        click.echo(reports.as_json(report, plan) if as_json else reports.tournament_text(report))
    if status:
        tell("The same command carries on." if kept else "Only with --records can it carry on.")
        sys.exit(status)


def show_game(plan: Plan, number: int, records: Path | None, as_json: bool) -> GameResult:
    """Play one game, with the bots' printing shown."""
    if records is not None:
        make_room(records, plan, range(number, number + 1))
    with _clear_for_json(as_json):
        [game] = play_games(plan, [number], show_output=True)
    if records is not None:
        write_record(records / plan.record_name(number), game.record)
    if as_json:
        click.echo(record_json(game.record), nl=False)
    else:
        click.echo(describe_record(game.record, game.failures[0].ply if game.failures else None))
    for failure in game.failures:
        click.echo(f"\n{reports.describe_failure(failure)}", err=True)
    for failure in game.final_view_failures:
        click.echo(f"\n{reports.describe_final_view_failure(failure)}", err=True)
    return game
