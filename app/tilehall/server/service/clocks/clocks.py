"""Tells whether a seat's time has run out, from the heartbeats of all workers."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from functools import partial

from tilehall.server.service.clocks.arrivals import Arrivals
from tilehall.server.service.clocks.delays import OUTAGE_MS, SLOW_MS, Delays
from tilehall.server.service.heartbeat import POLL_MS, Heartbeat
from tilehall.server.storage import clocks as stored
from tilehall.server.storage.clocks import Due
from tilehall.server.storage.errors import Overloaded
from tilehall.server.storage.store import Store
from tilehall.server.storage.workers import Report, Status
from tilehall_engine.table import Table

# While clocks run a worker reports this often, so that if it is killed the others know about when.
BEAT_MS = 1000
BEATS_BEFORE_A_DEADLINE = 60
# If the workers have not agreed on a timeout by then, one of them is held up.
AGREEMENT_SECONDS = 1.5


def _owed_until(due: Due, now: int) -> int:
    if due.next_deadline is None:
        return 0
    interval = max(BEAT_MS, (due.next_deadline - now) // BEATS_BEFORE_A_DEADLINE)
    return max(now - interval, due.last_passed_deadline or 0)


class Clocks:
    def __init__(self, store: Store, heartbeat: Heartbeat) -> None:
        self.time = heartbeat.time
        self.delays = Delays(self.time)
        self.arrivals = Arrivals(self.time, self.delays)
        self.reported_until = 0
        """Every worker has reported all delays before this time."""
        self.handled_until = 0
        """Every worker has handled all moves that reached it before this time."""
        self.on_due: Callable[[Due], None] = lambda due: None
        self._store = store
        self._heartbeat = heartbeat
        self._delay_numbers = range(0)
        self._generation = store.generation
        heartbeat.on_status.append(self._follow)
        heartbeat.on_pause, heartbeat.report = self.delays.note, self._report
        store.on_call = self._note_call

    def has_run_out(self, table: Table, at: int) -> bool:
        deadline = table.deadline()
        return deadline is not None and deadline <= at and deadline + self.delays.extra_time(table) <= at

    def charge(self, table: Table) -> float:
        """The seconds that the seat to move has taken, up to the arrival of the present request."""
        arrived = self.arrivals.of_request()
        if self.has_run_out(table, min(arrived, self.reported_until)):
            # No report can still put the deadline off, but an earlier move may be waiting in a queue.
            raise Overloaded("The time for this move has run out, and the timeout is about to be declared.")
        return (arrived - table.turn_started - self.delays.extra_time(table, until=arrived)) / 1000

    async def await_agreement(self, current: Callable[[], Table], at: int) -> None:
        """Wait a moment for the heartbeats that confirm a timeout, or that put its deadline off."""
        with suppress(TimeoutError):
            async with asyncio.timeout(AGREEMENT_SECONDS):
                while self.has_run_out(current(), at) and not self.has_run_out(current(), self.handled_until):
                    await self._heartbeat.next_poll()

    async def _follow(self, status: Status) -> None:
        if self._generation != self._store.generation:
            self._generation, self._delay_numbers = self._store.generation, range(-1, -1)
        past, now = list(self.delays.unreported), self.time.now()
        # Read after the heartbeats, the delays include all that came with those.
        due = await self._store.on_writer(partial(stored.read_due, now, self._delay_numbers))
        self.delays.learn(due.delays, anew=not stored.continues(self._delay_numbers, due.delay_numbers))
        self.delays.drop(past if due.next_deadline is None else due.delays)
        self._delay_numbers = due.delay_numbers
        reports = status.workers.values() if self._store.worker in status.workers else ()
        self.reported_until = min((report.reported_until for report in reports), default=0)
        self.handled_until = min((report.handled_until for report in reports), default=0)
        self._heartbeat.owed_until = _owed_until(due, now)
        self.arrivals.measure_lag(due.next_deadline is not None)
        self.on_due(due)

    def _report(self) -> Report:
        until = self.arrivals.earliest()
        if (busy_since := self._store.busy_since()) < time.monotonic():
            until = min(until, self.time.at(busy_since))
        return Report(until, min([until, *self.arrivals.unhandled.values()]), self.delays.to_report())

    def _note_call(self, started: float, failed: bool, for_player: bool) -> None:
        milliseconds = (time.monotonic() - started) * 1000
        # Reporting a slow call is a call too, which must not keep itself going on a slow disk.
        if failed or milliseconds >= (SLOW_MS if for_player else BEAT_MS):
            # An outage may have begun at any time since the last poll.
            is_outage = failed or milliseconds >= OUTAGE_MS - POLL_MS
            self.delays.note(self.time.at(started) - (POLL_MS if is_outage else 0), failed)
