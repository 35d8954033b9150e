"""What a contest leaves for people to read: the sheet, and a log for each entry.

A log goes to the entry's author. So it names no rival, no seed and no folder of the organiser's.
"""

import shlex
from collections import Counter, defaultdict
from collections.abc import Sequence
from pathlib import Path

from tilehall.arena.contest import Contest, ReplayCode
from tilehall.arena.contest_folder import KEPT_OUTPUT, ContestFolder
from tilehall.arena.entries import Entry
from tilehall.arena.game import Failure
from tilehall.arena.runner.child import KEPT_FIRST_BYTES
from tilehall.arena.tournament import TournamentReport
from tilehall.cli._terminal.reports import game_flags
from tilehall.cli._terminal.text import counted
from tilehall.common.files.records import write_new_file
from tilehall.common.files.sheets import Cell, sheet
from tilehall.common.printable import one_line, printable

COLUMNS = (
    *("name", "status", "rank", "games", "win_share", "win_share_low", "win_share_high"),
    *("rating", "forfeits", "reason"),
)
Row = dict[str, Cell]


class Logs:
    """They are written anew on every run, from the games that count."""

    def __init__(self, folder: Path, entries: Sequence[Entry], contest: Contest) -> None:
        self._folder = folder
        self._room: defaultdict[tuple[str, str], int] = defaultdict(lambda: KEPT_OUTPUT)
        self.forfeits: defaultdict[str, Counter[str]] = defaultdict(Counter)
        """For each entry, how often each cause has cost it a game."""
        folder.mkdir(exist_ok=True)
        for entry in entries:
            self.path(entry).write_text(opening_of_log(entry, contest), encoding="utf-8")

    def path(self, entry: Entry) -> Path:
        return self._folder / f"{entry.name}.log"

    def add_games(self, contest: Contest, records: ContestFolder) -> None:
        for number, notes in records.all_notes():
            for seat, index in enumerate(contest.seating(number)):
                if index >= len(contest.entries):
                    continue
                entry, text = contest.entries[index], ""
                if output := notes.outputs[seat]:
                    cut = ", and more" if len(output.encode()) >= KEPT_FIRST_BYTES else ""
                    text += self._if_room(
                        entry, "output", f"\nGame {number} printed this{cut}:\n{_quoted(output)}"
                    )
                for failure in notes.failures:
                    if failure.seat == seat:
                        moves = records.read(number)["moves"][: failure.ply]
                        text += self._forfeit(entry, failure) + _replay_line(contest, entry, failure, moves)
                for failure in notes.final_view_failures:
                    if failure.seat == seat:
                        told = f"\nGame {number}: given its final view, it {one_line(failure.summary)}\n"
                        text += self._if_room(entry, "tracebacks", told + _quoted(failure.detail))
                if text:
                    with self.path(entry).open("a", encoding="utf-8") as log:
                        log.write(text)

    def _forfeit(self, entry: Entry, failure: Failure) -> str:
        cause = f"It {one_line(failure.summary)}"
        self.forfeits[entry.name][cause] += 1
        place = f"Game {failure.game}, ply {failure.ply}, seat {failure.seat}"
        return f"\n{place}: forfeited. {cause}\n{self._if_room(entry, 'tracebacks', _quoted(failure.detail))}"

    def _if_room(self, entry: Entry, kind: str, text: str) -> str:
        room = self._room[entry.name, kind]
        self._room[entry.name, kind] -= len(text.encode())
        if room < 0:
            return ""
        return text if len(text.encode()) <= room else f"\nThe log has no room for further {kind}.\n"


def opening_of_log(entry: Entry, contest: Contest) -> str:
    text = f"The log of {entry.name}. Lines that begin with | are its own.\n"
    text += f"To try it, in the folder that holds it: {_check_command(contest, entry)}\n"
    if entry.output:
        text += f"\nAs it was built and started, it printed:\n{_quoted(entry.output)}"
    if entry.fault:
        detail = "" if entry.detail in entry.output else _quoted(entry.detail)
        text += f"\nIt did not start. {one_line(entry.fault)}\n{detail}"
    return text


def sheet_rows(entries: Sequence[Entry], report: TournamentReport | None, logs: Logs) -> list[Row]:
    """Best first, and last those who did not play."""
    rows: list[Row] = []
    ratings = {fitted["name"]: fitted["rating"] for fitted in report["ratings"]} if report else {}
    for standing in report["standings"] if report else []:
        name = standing["name"]
        shares = [round(share, 6) for share in (standing["win_share"], *(standing["interval"] or ()))]
        causes = logs.forfeits[name].most_common(3)
        rows.append(
            {
                **dict.fromkeys(COLUMNS),
                "name": name,
                "status": "played",
                "rank": standing["rank"],
                "games": standing["games"],
                **dict(zip(("win_share", "win_share_low", "win_share_high"), shares, strict=False)),
                "rating": ratings[name],
                "forfeits": standing["forfeits"],
                "reason": "; ".join(f"{cause} ({counted(games, 'game')})" for cause, games in causes),
            }
        )
    for entry in entries:
        if entry.fault or report is None:
            reason = one_line(entry.fault) or "It is in order, but too few others started to make a game"
            unplayed: Row = {"name": entry.name, "status": "did_not_start", "games": 0, "forfeits": 0}
            rows.append({**dict.fromkeys(COLUMNS), **unplayed, "reason": reason})
    return rows


def write_sheet(path: Path, rows: Sequence[Row]) -> None:
    write_new_file(path, [sheet([COLUMNS, *(row.values() for row in rows)])])


def _quoted(text: str) -> str:
    """Marked line by line, so that an entry cannot pass off a command of its own as the log's."""
    return "".join(f"| {printable(line)}\n" for line in text.splitlines())


def _check_command(contest: Contest, entry: Entry, *more: str) -> str:
    words = ["tilehall", "contest", "--check", entry.path.name, *game_flags(contest)]
    words += ["--seats", str(contest.seats), *([] if contest.sandbox else ["--unconfined"]), *more]
    return printable(shlex.join(words)).replace("\n", "\\n")


def _replay_line(contest: Contest, entry: Entry, failure: Failure, moves: list[str]) -> str:
    number = failure.game
    code = ReplayCode(number, contest.game_id(number), contest.deal_seed(number), failure.seat, moves)
    return f"To play that game again: {_check_command(contest, entry, '--replay', str(code))}\n"
