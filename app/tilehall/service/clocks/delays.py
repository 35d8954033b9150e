"""The delays that were no seat's fault, and what they do to a deadline."""

from bisect import bisect_right, insort
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from operator import attrgetter

from tilehall.service.shared_time import SharedTime
from tilehall.storage.clocks import Delay
from tilehall_engine.table import Table

# A shorter delay is ordinary latency. A longer one than OUTAGE_MS, or any failure, is an outage.
SLOW_MS = 250
OUTAGE_MS = 3000
RECONNECT_MS = 10_000
# Bounds for one turn, so that a server that often stumbles still has clocks.
MOST_RECONNECTS = 3
MOST_SLOW_MS = 10_000
_END = attrgetter("ended")


def fair_deadline(started: int, deadline: int, delays: Iterable[Delay]) -> int:
    """The deadline of a turn that began at `started`, once it is not charged for the delays."""
    credited_until = started
    slow_left, reconnects = MOST_SLOW_MS, 0
    last_outage_end = first_hold = None
    for delay in sorted(delays):
        if delay.started >= deadline:
            break
        if delay.ended <= started:
            continue
        if delay.kind == "held":
            # The answer to the first held request told the seat of its turn.
            first_hold = delay.started if first_hold is None else first_hold
            if delay.started != first_hold:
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
            if reconnects <= MOST_RECONNECTS:
                deadline = max(deadline, delay.ended + RECONNECT_MS)
    return deadline


class Delays:
    """Those in the database, and this worker's own that are not there yet."""

    def __init__(self, time: SharedTime) -> None:
        self.unreported: list[Delay] = []
        self._time = time
        self._of_all: list[Delay] = []
        self._of_game: dict[str, list[Delay]] = {}
        self._holds: dict[object, tuple[int, set[str]]] = {}

    def extra_time(self, table: Table) -> int:
        """What the seat to move gets beyond its clock."""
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
        return fair_deadline(started, deadline, delays) - deadline if delays else 0

    def note(self, started: int, failed: bool = False) -> None:
        """The server was held up, for everybody, from then until now."""
        now = self._time.now()
        if not failed and now - started < SLOW_MS:
            return
        delay = Delay(started, now, "outage" if failed or now - started >= OUTAGE_MS else "slow")
        last = self.unreported[-1] if self.unreported else None
        if last is not None and last.kind == delay.kind and last.ended >= started:
            self.unreported[-1] = delay._replace(started=min(started, last.started))
        else:
            self.unreported.append(delay)

    @contextmanager
    def holding(self) -> Iterator[set[str]]:
        """The server keeps back an answer about the games whose ids are added to the set."""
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

    def _held(self, started: int, games: set[str]) -> list[Delay]:
        now = self._time.now()
        return [Delay(started, now, "held", " ".join(games))] if games and now - started >= SLOW_MS else []
