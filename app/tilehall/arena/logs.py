"""A contest's logs. Each goes to an entry's author, so it names no rival, seed or organiser's folder."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from tilehall.arena.commands import game_flags
from tilehall.arena.contest_plan import Contest
from tilehall.arena.entries import Entry
from tilehall.arena.game import Failure, Notes
from tilehall.arena.record_folder import KEPT_OUTPUT, TournamentFolder, notes_of
from tilehall.arena.replay import ReplayCode
from tilehall.arena.runner.child import KEPT_FIRST_BYTES
from tilehall.common.competition.standings import Standing
from tilehall.common.printable import one_line, printable
from tilehall.common.shell import command_line


class Logs:
    """They are written anew on every run, from the games that count."""

    def __init__(self, folder: Path, contest: Contest) -> None:
        self._folder = folder
        self._contest = contest
        self._room: defaultdict[tuple[str, str], int] = defaultdict(lambda: KEPT_OUTPUT)
        folder.mkdir(exist_ok=True)
        for stale in folder.glob("*.log"):
            stale.unlink()
        for entry in (*contest.entries, *contest.unstarted):
            self._add(entry, [opening_of_log(entry, contest)])

    def add_standings(self, standings: Sequence[Standing], pages: Mapping[str, str]) -> None:
        rows = {row["name"]: row for row in standings}
        for entry in self._contest.entries:
            row = rows[entry.name]
            won = f"It won {row['win_share']:.1%} of {row['games']:,} games and forfeited {row['forfeits']}."
            games = f"In the contest's site, {pages[entry.name]} lists them."
            self._add(entry, [f"\nRank {row['rank']} of {len(rows)}. {won} {games}\n"])

    def add_games(self, records: TournamentFolder) -> None:
        for number, path, record in records.games():
            notes = notes_of(path)
            for seat, index in enumerate(self._contest.seating(number)):
                if notes.outputs and index < len(self._contest.entries):
                    entry = self._contest.entries[index]
                    self._add(entry, self._passages(entry, number, seat, record["moves"], notes))

    def _add(self, entry: Entry, passages: Iterable[str]) -> None:
        with log_file(self._folder, entry).open("a", encoding="utf-8") as log:
            log.writelines(passages)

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


def log_file(folder: Path, entry: Entry) -> Path:
    """Its name is one that every system takes."""
    name = re.sub(r'[\\/:*?"<>|]', "_", entry.name).encode()[:240].decode(errors="ignore")
    return folder / f"{name}.log"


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
    # On its author's machine, it has no platform's prefix.
    item = "." if entry.hand_in.platform_id else entry.hand_in.items[0]
    confined = contest.sandbox is not None and contest.sandbox.isolated
    words = ["tilehall", "contest", "--check", item, *game_flags(contest)]
    words += ["--seats", str(contest.seats), *([] if confined else ["--unconfined"]), *more]
    return printable(command_line(words)).replace("\n", "\\n")


def _replay_line(contest: Contest, entry: Entry, failure: Failure, moves: list[str]) -> str:
    number = failure.game
    code = ReplayCode(number, contest.game_id(number), contest.deal_seed(number), failure.seat, moves)
    return f"To play that game again: {_check_command(contest, entry, '--replay', str(code))}\n"
