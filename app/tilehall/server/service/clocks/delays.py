"""The delays that were no seat's fault, and what they do to a deadline."""

import time
from bisect import bisect_right, insort
from collections import deque
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter

from tilehall.server.service.clocks import tuning
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.storage.clocks import Delay
from tilehall_engine.table import Table

_END = attrgetter("ended")


def fair_deadline(started: int, deadline: int, delays: Iterable[Delay]) -> int:
    """The deadline of a turn that began at `started`, once it is not charged for the delays."""
    credited_until = started
    slow_left, reconnects = tuning.MOST_SLOW_MS, 0
    last_outage_end = None
    for delay in sorted(delays):
        if delay.started >= deadline:
            break
        # A seat may know of its turn by the time that a later answer is held.
        if delay.ended <= started or (delay.kind == "held" and delay.started > started):
            continue
        credited_from = max(delay.started, credited_until)
        lost = max(0, delay.ended - credited_from)
        if delay.kind == "slow":
            lost = min(lost, slow_left)
            slow_left -= lost
        deadline += lost
        credited_until = credited_from + lost
        if delay.kind == "outage":
            reconnects += last_outage_end is None or delay.started > last_outage_end
            last_outage_end = max(delay.ended, last_outage_end or 0)
            if reconnects <= tuning.MOST_RECONNECTS:
                deadline = max(deadline, delay.ended + tuning.RECONNECT_MS)
    return deadline


class Delays:
    """Those in the database, and this worker's own that are not there yet."""

    def __init__(self, shared_time: SharedTime) -> None:
        self.unreported: list[Delay] = []
        self._time = shared_time
        self._work_done: deque[tuple[int, float]] = deque(maxlen=512)
        """Recent times, each with the CPU time that this process had used by then."""
        self._of_all: list[Delay] = []
        self._of_game: dict[str, list[Delay]] = {}
        self._holds: dict[object, tuple[int, set[str]]] = {}

    def extra_time(self, table: Table, until: int | None = None) -> int:
        """What the seat to move gets beyond its clock, for all delays or for those before a time."""
        deadline = table.deadline()
        if deadline is None:
            return 0
        game_id, started = table.header.id, table.turn_started
        delays = self._of_all[bisect_right(self._of_all, started, key=_END) :] if self._of_all else []
        delays += self._of_game.get(game_id, ())
        if self.unreported:
            delays += [delay for delay in self.unreported if not delay.games or game_id in delay.games]
        if self._holds:
            delays += [
                Delay(since, self._time.now(), "held")
                for since, games in self._holds.values()
                if game_id in games
            ]
        if not delays:
            return 0
        if until is not None:
            delays = [
                delay._replace(ended=min(delay.ended, until)) for delay in delays if delay.started < until
            ]
        return fair_deadline(started, deadline, delays) - deadline

    def note(self, started: int, failed: bool = False) -> None:
        """The server was held up, for everybody, from then until now.

        It does not count if the server was busy, because any player can make it so.
        """
        now, worked = self._time.now(), self._work_since(started)
        if failed or now - started - worked >= tuning.OUTAGE_MS:
            delay = Delay(started, now, "outage")
        elif now - started >= tuning.SLOW_MS and worked < max(
            tuning.BUSY_MS, tuning.BUSY_SHARE * (now - started)
        ):
            delay = Delay(started, now, "slow")
        else:
            return
        last = self.unreported[-1] if self.unreported else None
        if last is not None and last.kind == delay.kind and last.ended >= started:
            self.unreported[-1] = delay._replace(started=min(started, last.started))
        else:
            self.unreported.append(delay)

    def note_call(self, started: float, failed: bool, for_player: bool) -> None:
        """A call to the database, which began at that monotonic time, has ended."""
        milliseconds = (time.monotonic() - started) * 1000
        # Reporting a slow call is a call too, which must not keep itself going on a slow disk.
        if failed or milliseconds >= (tuning.SLOW_MS if for_player else tuning.BEAT_MS):
            # An outage may have begun at any time since the last poll.
            is_outage = failed or milliseconds >= tuning.OUTAGE_MS - tuning.POLL_MS
            self.note(self._time.at(started) - (tuning.POLL_MS if is_outage else 0), failed)

    def note_commit(self, turns: Sequence[Table]) -> None:
        """These games' turns have just been committed, and nobody could know of them sooner."""
        started = min(table.turn_started for table in turns)
        self.unreported += self._held(started, (table.header.id for table in turns))

    @contextmanager
    def holding(self) -> Iterator[set[str]]:
        """Until the end of the block, nobody can know of the new games whose ids are added to the set."""
        hold = object()
        started, games = self._holds[hold] = self._time.now(), set[str]()
        try:
            yield games
        finally:
            del self._holds[hold]
            self.unreported += self._held(started, games)

    def to_report(self) -> list[Delay]:
        return [*self.unreported, *(delay for hold in self._holds.values() for delay in self._held(*hold))]

    def drop(self, done: Sequence[Delay]) -> None:
        self.unreported = [delay for delay in self.unreported if delay not in done]

    def learn(self, stored: Iterable[Delay], anew: bool) -> None:
        if anew:
            self._of_all, self._of_game = [], {}
        for delay in stored:
            if not delay.games:
                insort(self._of_all, delay, key=_END)
            for game_id in delay.games.split():
                self._of_game.setdefault(game_id, []).append(delay)

    def _work_since(self, started: int) -> float:
        """The milliseconds of CPU time that this process has used since then, as far back as is known."""
        used = time.process_time()
        before = next((then for at, then in reversed(self._work_done) if at <= started), used)
        self._work_done.append((self._time.now(), used))
        return (used - before) * 1000

    def _held(self, started: int, games: Iterable[str]) -> list[Delay]:
        now = self._time.now()
        return (
            [Delay(started, now, "held", ids)]
            if now - started >= tuning.SLOW_MS and (ids := " ".join(games))
            else []
        )
