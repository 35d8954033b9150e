"""Runs a contest, or the check of one entry, for somebody at a terminal."""

import json
import shutil
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from filelock import FileLock, Timeout

from tilehall.arena.contest import Contest, Replay, ReplayCode
from tilehall.arena.contest_folder import SETTINGS_FILE, ContestFolder
from tilehall.arena.entries import Entry, is_entry, is_wanted, named_entries, prepare
from tilehall.arena.game import GameResult
from tilehall.arena.pool import default_jobs
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.cli._local import LocalOptions
from tilehall.cli._terminal import reports
from tilehall.cli._terminal.contest_results import Logs, opening_of_log, sheet_rows, write_sheet
from tilehall.cli._terminal.local_games import Commentary, play_missing, show_game, show_result
from tilehall.cli._terminal.text import counted, tell
from tilehall.common.files.records import make_folder
from tilehall.common.printable import one_line

SHEET = "standings.csv"
LOGS = "logs"
OTHERWISE = "--unconfined runs them with all your rights"
LEAST_SAFE_SEED = 2**40


class BriefCommentary(Commentary):
    """One line for each entry's first forfeit of a kind. The logs have the rest."""

    def _comment_on(self, game: GameResult) -> None:
        for failure in game.failures:
            if self._is_new(failure.bot, failure.kind):
                self.say(one_line(f"Game {failure.game}: {failure.bot} forfeits. It {failure.summary}"))


@dataclass(frozen=True)
class Organiser:
    options: LocalOptions
    seats: int
    games_each: int
    bots: Sequence[str]

    def run(self, folder: Path, out: Path) -> None:
        records = self.options.records or out / "games"
        if any(path.resolve().is_relative_to(folder.resolve()) for path in (out, records)):
            raise RunnerError(f"the results would be among the entries: put them outside {folder}")
        if (out / SHEET).exists() and not (out / LOGS).is_dir():
            raise RunnerError(f"{out / SHEET} is not from a contest: choose another folder")
        found = _entries_in(folder)
        empty = self._empty_contest(records, self.options.sandbox(folder, out, otherwise=OTHERWISE))
        if empty.seed < LEAST_SAFE_SEED:
            tell("An entry could guess so short a --seed, and know every deal. Leave it out when it counts.")
        with _workspace_in(out) as workspace:
            # Other settings are refused now, and not after every entry has been built.
            ContestFolder(records, empty)
            entries = self._prepared(found, workspace, empty.sandbox)
            for entry in entries:
                if entry.fault:
                    tell(one_line(f"{entry.name} did not start. {entry.fault}"))
            if self.options.only is not None:
                return show_game(self._contest(empty, entries), self.options.only, None, self.options.as_json)
            self._play(empty, entries, records, out)
        tell(f"Wrote {out / SHEET}, and a log for each entry in {out / LOGS}.")

    def check(self, path: Path, replay: str | None) -> None:
        """Exits with 1 if the entry does not start, or forfeits."""
        if not is_entry(path):
            raise RunnerError(f"{path.name} is no entry: give a .py file or a folder")
        code = None if replay is None else ReplayCode.parse(replay)
        with TemporaryDirectory(prefix="tilehall-") as temporary:
            out = Path(temporary)
            records = self.options.records or out / "games"
            empty = self._empty_contest(records, self.options.sandbox(path, out, otherwise=OTHERWISE))
            [entry] = self._prepared(named_entries([path]), out / "built", empty.sandbox)
            if entry.fault:
                click.echo(opening_of_log(entry, empty), nl=False)
                raise RunnerError(f"{entry.name} did not start")
            if code is not None:
                game = Replay(empty.rules, empty.seats, empty.time_control, empty.sandbox, entry, code).play()
                show_result(game, self.options.as_json)
                sys.exit(bool(game.failures))
            logs = self._play(empty, [entry], records, out)
            click.echo(f"\n{logs.path(entry).read_text(encoding='utf-8')}", err=self.options.as_json)
        if forfeits := logs.forfeits[entry.name].total():
            raise RunnerError(f"{entry.name} forfeited {counted(forfeits, 'game')}")
        tell(f"{entry.name} is ready to hand in.")

    def _empty_contest(self, records: Path, sandbox: Sandbox | None) -> Contest:
        """With built-in bots in the entries' place, to check the settings before anything is built."""
        options = self.options
        seed = options.seed_to_resume(records / SETTINGS_FILE)
        stand_ins = ["random"] * min(self.seats, 100)
        return Contest(
            options.rules, stand_ins, self.seats, self.games_each, seed, options.time_control, sandbox
        )

    def _contest(self, empty: Contest, entries: list[Entry]) -> Contest:
        started = [entry for entry in entries if not entry.fault]
        if len(started) + len(self.bots) < self.seats:
            raise RunnerError(
                f"a game has {self.seats} seats, and only {len(started)} of the entries started. "
                "--bot greedy adds an entrant"
            )
        return replace(empty, bots=[*(entry.spec for entry in started), *self.bots], entries=started)

    def _prepared(self, entries: list[Entry], workspace: Path, sandbox: Sandbox | None) -> list[Entry]:
        tell(f"Building and starting {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}.")
        tasks = [(entry, workspace / str(index), sandbox) for index, entry in enumerate(entries)]
        # Unlike an executor's, these threads do not hold up the exit after Ctrl-C.
        with ThreadPool(self.options.jobs or default_jobs(sandbox, self.seats)) as threads:
            return threads.starmap(prepare, tasks, chunksize=1)

    def _play(self, empty: Contest, entries: list[Entry], records: Path, out: Path) -> Logs:
        # A sheet is only ever of a whole contest, and of the entries as they are now.
        (out / SHEET).unlink(missing_ok=True)
        logs = Logs(out / LOGS, entries, empty)
        try:
            contest = self._contest(empty, entries)
        except RunnerError:
            write_sheet(out / SHEET, sheet_rows(entries, None, logs))
            raise
        folder = ContestFolder(records, contest)
        if outdated := folder.set_aside_outdated():
            tell(f"The entries have changed, which sets aside {counted(outdated, 'earlier game')}.")
        report, status = play_missing(contest, folder, self.options, BriefCommentary)
        logs.add_games(contest, folder)
        rows = sheet_rows(entries, report, logs)
        if report["games_played"]:
            as_json = self.options.as_json
            click.echo(
                json.dumps({**report, "entries": rows}, indent=2)
                if as_json
                else reports.tournament_text(report)
            )
        if status:
            sys.exit(status)
        write_sheet(out / SHEET, rows)
        return logs


def _entries_in(folder: Path) -> list[Entry]:
    paths = [path for path in sorted(folder.iterdir()) if is_wanted(path.name)]
    for path in paths:
        if not is_entry(path):
            tell(
                f"{one_line(path.name)} is left out: an entry is a .py file or a folder. Unpack any archive."
            )
    if not (entries := named_entries(list(filter(is_entry, paths)))):
        raise RunnerError(f"{folder} holds no .py file and no folder")
    return entries


@contextmanager
def _workspace_in(out: Path) -> Iterator[Path]:
    """For the built copies. It has one fixed place, so that the next run clears up after a crash."""
    make_folder(out)
    workspace = out.resolve() / ".built"
    try:
        lock = FileLock(out / ".lock").acquire(blocking=False)
    except Timeout:
        raise RunnerError(f"another contest is running in {out}") from None
    with lock:
        try:
            shutil.rmtree(workspace, ignore_errors=True)
            workspace.mkdir(mode=0o700)
            yield workspace
        finally:
            shutil.rmtree(workspace, ignore_errors=True)
