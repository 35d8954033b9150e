"""Runs a contest from Python.

report = run_contest(Contest({"game": "m"}, ["greedy"]), Path("entries"), Path("results"))
"""

import shutil
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace
from importlib.util import find_spec
from multiprocessing.pool import ThreadPool
from pathlib import Path
from tempfile import TemporaryDirectory

from filelock import FileLock, Timeout

from tilehall.arena.authors import name_hand_ins
from tilehall.arena.contest_plan import Contest
from tilehall.arena.entries import Entry, prepare
from tilehall.arena.hand_ins import HandIn, hand_ins_in, one_hand_in
from tilehall.arena.logs import Logs
from tilehall.arena.pool import default_jobs
from tilehall.arena.record_folder import TournamentFolder, records_in
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.site.pages import write_site
from tilehall.arena.tournament import Director, play_missing, resume
from tilehall.arena.tournament_tally import COLUMNS, SheetRow, TournamentReport, sheet_row
from tilehall.common.files.records import make_folder, write_new_file
from tilehall.common.files.roster import Roster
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
    roster: Roster | None = None,
) -> TournamentReport:
    """Plays the games that `out` lacks, and writes the results there. Raises `RunnerError`."""
    director = director or Director()
    with built_contest(contest, handed_in, out, director, records, roster) as built:
        return play_contest(built, out, director, records)


@contextmanager
def built_contest(
    contest: Contest,
    handed_in: Path,
    out: Path,
    director: Director,
    records: Path | None,
    roster: Roster | None,
) -> Iterator[Contest]:
    """With all that was handed in, ready to play."""
    records = records or out / GAMES
    if any(path.resolve().is_relative_to(handed_in.resolve()) for path in (out, records)):
        raise RunnerError(f"the results would be among the entries: put them outside {handed_in}")
    if (out / SHEET).exists() and not (out / LOGS).is_dir():
        raise RunnerError(f"{out / SHEET} is not from a contest: choose another folder")
    if director.cluster is not None:
        _check_cluster(contest, director.cluster)
    found = hand_ins_in(handed_in)
    contest = contest.hiding(handed_in, out, records)
    if contest.seed < LEAST_SAFE_SEED:
        director.tell(
            "An entry could guess so short a --seed, and know every deal. Leave it out when it counts."
        )
    with _workspace_in(out) as workspace:
        # Other settings are refused now, and not after every entry has been built.
        contest = replace(contest, deals_by_bot_folder=TournamentFolder(records, contest).format == 1)
        yield _built(contest, found, roster, workspace, director)


@contextmanager
def built_entry(contest: Contest, path: Path, director: Director) -> Iterator[tuple[Contest, Path]]:
    """With that one entry and enough rivals, and a temporary folder for the results."""
    rivals = [*contest.bots, *["greedy"] * (contest.seats - 1 - len(contest.bots))]
    with TemporaryDirectory(prefix="tilehall-") as temporary:
        out = Path(temporary)
        contest = replace(contest, bots=rivals).hiding(path, out)
        yield _built(contest, [one_hand_in(path)], None, out / "built", director), out


def _check_cluster(contest: Contest, address: str) -> None:
    if contest.sandbox is None or not contest.sandbox.isolated:
        raise RunnerError("an unconfined entry could take over the cluster: leave out --unconfined")
    if find_spec("distributed") is None:
        raise RunnerError(
            '--cluster needs Dask: install Tilehall with its extra, as in pip install ".[cluster]"'
        )
    from tilehall.arena.cluster import check_address

    check_address(address)


def _built(
    contest: Contest, hand_ins: list[HandIn], roster: Roster | None, workspace: Path, director: Director
) -> Contest:
    names, absent = name_hand_ins(hand_ins, roster, director.tell)
    entries = [Entry(hand_in, *called) for hand_in, called in zip(hand_ins, names, strict=True)]
    director.tell(f"Building and starting {len(entries):,} {'entry' if len(entries) == 1 else 'entries'}.")
    tasks = [(entry, workspace / str(index), contest.sandbox) for index, entry in enumerate(entries)]
    # Unlike an executor's, these threads do not hold up the exit after Ctrl-C.
    with ThreadPool(director.jobs or default_jobs(contest.sandbox, contest.seats)) as threads:
        entries = threads.starmap(prepare, tasks, chunksize=1)
    for entry in entries:
        if entry.fault:
            director.tell(one_line(f"{entry.name} did not start. {entry.fault}"))
    return replace(contest, absent=absent).with_entries(entries)


def play_contest(
    contest: Contest, out: Path, director: Director, records: Path | None, only_logs: bool = False
) -> TournamentReport:
    """The trial of one entry needs only the logs."""
    folder = TournamentFolder(records or out / GAMES, contest)
    if len(contest.bots) < contest.seats:
        if not records_in(folder.folder, contest):
            (out / SHEET).unlink(missing_ok=True)
            Logs(out / LOGS, contest)
            _write_sheet(out, _unplayed(contest, contest.entries))
        raise RunnerError(
            f"a game has {contest.seats} seats, and only {len(contest.entries)} of the entries started. "
            "--bot greedy adds an entrant"
        )
    tally = resume(contest, folder, director)
    # A sheet is only ever of a whole contest, and of the entries as they are now.
    (out / SHEET).unlink(missing_ok=True)
    logs = Logs(out / LOGS, contest)
    report = play_missing(tally, folder, director)
    report["entries"] += _unplayed(contest)
    if report["games_played"] == report["games_planned"] and not only_logs:
        _write_sheet(out, report["entries"])
        pages = write_site(out, contest, report, ((number, record) for number, _, record in folder.games()))
        logs.add_standings(report["standings"], pages)
    logs.add_games(folder)
    return report


def _unplayed(contest: Contest, without_rivals: Sequence[Entry] = ()) -> list[SheetRow]:
    lonely = "It is in order, but too few others started to make a game"
    entries = (*contest.unstarted, *without_rivals)
    return [
        *(sheet_row(entry.name, "did_not_start", one_line(entry.fault) or lonely) for entry in entries),
        *contest.absent,
    ]


def _write_sheet(out: Path, rows: list[SheetRow]) -> None:
    write_new_file(out / SHEET, [sheet([COLUMNS, *(row.values() for row in rows)])])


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
