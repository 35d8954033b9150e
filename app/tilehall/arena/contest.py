"""Runs a contest from Python.

report = run_contest(Contest({"game": "m"}, ["greedy"]), Path("entries"), Path("results"))
"""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from tilehall.arena.contest_plan import Contest
from tilehall.arena.entries import Entry, entries_in, is_entry, named_entries, prepare
from tilehall.arena.logs import Logs
from tilehall.arena.pool import default_jobs
from tilehall.arena.record_folder import TournamentFolder
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.tournament import Director, run_tournament
from tilehall.arena.tournament_tally import COLUMNS, TournamentReport, sheet_row
from tilehall.common.files.records import make_folder
from tilehall.common.files.sheets import sheet
from tilehall.common.printable import one_line

__all__ = ["Contest", "Director", "run_contest"]
SHEET, LOGS, GAMES = "standings.csv", "logs", "games"
LEAST_SAFE_SEED = 2**40


def run_contest(
    contest: Contest,
    handed_in: Path,
    out: Path,
    director: Director | None = None,
    records: Path | None = None,
) -> TournamentReport:
    """Plays the games that `out` lacks, and writes the logs and the sheet there. Raises `RunnerError`."""
    director = director or Director()
    with built_contest(contest, handed_in, out, director, records) as built:
        return play_contest(built, out, director, records)


@contextmanager
def built_contest(
    contest: Contest, handed_in: Path, out: Path, director: Director, records: Path | None
) -> Iterator[Contest]:
    """With all that was handed in, ready to play."""
    records = records or out / GAMES
    if any(path.resolve().is_relative_to(handed_in.resolve()) for path in (out, records)):
        raise RunnerError(f"the results would be among the entries: put them outside {handed_in}")
    if (out / SHEET).exists() and not (out / LOGS).is_dir():
        raise RunnerError(f"{out / SHEET} is not from a contest: choose another folder")
    found = entries_in(handed_in, director.tell)
    contest = contest.hiding(handed_in, out, records)
    if contest.seed < LEAST_SAFE_SEED:
        director.tell(
            "An entry could guess so short a --seed, and know every deal. Leave it out when it counts."
        )
    with _workspace_in(out) as workspace:
        # Other settings are refused now, and not after every entry has been built.
        TournamentFolder(records, contest)
        yield _built(contest, found, workspace, director)


@contextmanager
def built_entry(contest: Contest, path: Path, director: Director) -> Iterator[tuple[Contest, Path]]:
    """With that one entry and enough rivals, and a temporary folder for the results."""
    if not is_entry(path):
        raise RunnerError(f"{path.name} is no entry: give a .py file or a folder")
    rivals = [*contest.bots, *["greedy"] * (contest.seats - 1 - len(contest.bots))]
    with TemporaryDirectory(prefix="tilehall-") as temporary:
        out = Path(temporary)
        contest = replace(contest, bots=rivals).hiding(path, out)
        yield _built(contest, named_entries([path]), out / "built", director), out


def _built(contest: Contest, entries: list[Entry], workspace: Path, director: Director) -> Contest:
    director.tell(f"Building and starting {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}.")
    tasks = [(entry, workspace / str(index), contest.sandbox) for index, entry in enumerate(entries)]
    # Unlike an executor's, these threads do not hold up the exit after Ctrl-C.
    with ThreadPool(director.jobs or default_jobs(contest.sandbox, contest.seats)) as threads:
        entries = threads.starmap(prepare, tasks, chunksize=1)
    for entry in entries:
        if entry.fault:
            director.tell(one_line(f"{entry.name} did not start. {entry.fault}"))
    return contest.with_entries(entries)


def play_contest(contest: Contest, out: Path, director: Director, records: Path | None) -> TournamentReport:
    records = records or out / GAMES
    # A sheet is only ever of a whole contest, and of the entries as they are now.
    (out / SHEET).unlink(missing_ok=True)
    logs = Logs(out / LOGS, contest)
    lonely = "It is in order, but too few others started to make a game"
    too_few = len(contest.bots) < contest.seats
    unplayed = [
        sheet_row(entry.name, "did_not_start", one_line(entry.fault) or lonely)
        for entry in (*contest.unstarted, *(contest.entries if too_few else ()))
    ]
    if too_few:
        (out / SHEET).write_bytes(sheet([COLUMNS, *(row.values() for row in unplayed)]))
        raise RunnerError(
            f"a game has {contest.seats} seats, and only {len(contest.entries)} of the entries started. "
            "--bot greedy adds an entrant"
        )
    report = run_tournament(contest, records, director)
    logs.add_games(TournamentFolder(records, contest))
    report["entries"] += unplayed
    if report["games_played"] == report["games_planned"]:
        (out / SHEET).write_bytes(sheet([COLUMNS, *(row.values() for row in report["entries"])]))
    return report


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
