"""A contest's logs. Each goes to an entry's author, so it names no rival, seed or organiser's folder."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from tilehall.arena.commands import game_flags
from tilehall.arena.contest_plan import Contest
from tilehall.arena.entries import Entry
from tilehall.arena.game import Failure, Notes
from tilehall.arena.record_folder import KEPT_OUTPUT, TournamentFolder
from tilehall.arena.replay import ReplayCode
from tilehall.arena.runner.child import KEPT_FIRST_BYTES
from tilehall.common.printable import one_line, printable
from tilehall.common.shell import command_line


class Logs:
    """They are written anew on every run, from the games that count."""

    def __init__(self, folder: Path, contest: Contest) -> None:
        self._folder = folder
        self._contest = contest
        self._room: defaultdict[tuple[str, str], int] = defaultdict(lambda: KEPT_OUTPUT)
        folder.mkdir(exist_ok=True)
        for entry in (*contest.entries, *contest.unstarted):
            (folder / f"{entry.name}.log").write_text(opening_of_log(entry, contest), encoding="utf-8")

    def add_games(self, records: TournamentFolder) -> None:
        for number, record in records.games():
            notes = records.notes(number)
            for seat, index in enumerate(self._contest.seating(number)):
                if notes.outputs and index < len(self._contest.entries):
                    entry = self._contest.entries[index]
                    with (self._folder / f"{entry.name}.log").open("a", encoding="utf-8") as log:
                        log.writelines(self._passages(entry, number, seat, record["moves"], notes))

    def _passages(
        self, entry: Entry, number: int, seat: int, moves: list[str], notes: Notes
    ) -> Iterator[str]:
        if output := notes.outputs[seat]:
            cut = ", and more" if len(output.encode()) >= KEPT_FIRST_BYTES else ""
            yield self._if_room(entry, "output", f"\nGame {number} printed this{cut}:\n{_quoted(output)}")
        for failure in notes.failures:
            if failure.seat == seat:
                place = f"Game {number}, ply {failure.ply}, seat {seat}"
                yield f"\n{place}: forfeited. It {one_line(failure.summary)}\n"
                yield self._if_room(entry, "tracebacks", _quoted(failure.detail))
                yield _replay_line(self._contest, entry, failure, moves[: failure.ply])
        for failure in notes.final_view_failures:
            if failure.seat == seat:
                told = f"\nGame {number}: given its final view, it {one_line(failure.summary)}\n"
                yield self._if_room(entry, "tracebacks", told + _quoted(failure.detail))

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


def _quoted(text: str) -> str:
    """Marked line by line, so that an entry cannot pass off a command of its own as the log's."""
    return "".join(f"| {printable(line)}\n" for line in text.splitlines())


def _check_command(contest: Contest, entry: Entry, *more: str) -> str:
    words = ["tilehall", "contest", "--check", entry.path.name, *game_flags(contest)]
    words += ["--seats", str(contest.seats), *([] if contest.sandbox else ["--unconfined"]), *more]
    return printable(command_line(words)).replace("\n", "\\n")


def _replay_line(contest: Contest, entry: Entry, failure: Failure, moves: list[str]) -> str:
    number = failure.game
    code = ReplayCode(number, contest.game_id(number), contest.deal_seed(number), failure.seat, moves)
    return f"To play that game again: {_check_command(contest, entry, '--replay', str(code))}\n"
