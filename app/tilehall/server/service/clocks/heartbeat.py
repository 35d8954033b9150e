"""Which workers are alive, and up to when. Each polls the database, and writes to it only when needed."""

import asyncio
import time
from functools import partial

from tilehall.server.service.clocks import tuning
from tilehall.server.service.clocks.arrivals import Arrivals
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.upkeep import Repeating
from tilehall.server.storage import clocks, workers
from tilehall.server.storage.clocks import Due
from tilehall.server.storage.store import Store
from tilehall.server.storage.workers import Report, Status


def _owed_until(due: Due, now: int) -> int:
    if due.next_deadline is None:
        return 0
    interval = max(tuning.BEAT_MS, (due.next_deadline - now) // tuning.BEATS_BEFORE_A_DEADLINE)
    return max(now - interval, due.last_passed_deadline or 0)


class Heartbeat:
    def __init__(self, store: Store, shared_time: SharedTime, delays: Delays, arrivals: Arrivals) -> None:
        self.polling = Repeating("The heartbeat", self.poll, tuning.POLL_MS / 1000, 0.01)
        self.polled = asyncio.Event()
        """Wakes those who wait for it at the end of each poll."""
        self.due = Due(None, None, None, range(0), [])
        self.is_alone = False
        self.reported_until = 0
        """Every worker has reported all delays before this time."""
        self.handled_until = 0
        """Every worker has handled all moves that reached it before this time."""
        self._owed_until = 0
        """A worker that has not reported up to this time owes a heartbeat. With 0 nothing is written."""
        self._store = store
        self._time = shared_time
        self._delays = delays
        self._arrivals = arrivals
        self._generation = store.generation
        self._last_poll: float | None = None
        self._owing_since: dict[tuple[int, int], float] = {}

    async def poll(self) -> None:
        try:
            if self._last_poll is not None:
                self._delays.note(self._time.at(self._last_poll) + tuning.POLL_MS)
            status = await self._read()
            gone, mine = self._gone_workers(status), status.workers.get(self._store.worker)
            if gone or mine is None or self._has_news(mine):
                await self._beat(gone)
                await self._read()
        finally:
            self._last_poll = time.monotonic()
            self.polled.set()
            self.polled.clear()

    async def beat_a_last_time(self) -> None:
        """So that the outage which follows is counted from here."""
        await self._read()
        if self._owed_until:
            await self._beat([])

    async def _read(self) -> Status:
        store = self._store
        status = await store.on_writer(partial(workers.read_status, store.database, store.worker))
        jump = self._time.follow(status.now, status.asked_at, status.answered_at)
        if jump > 0 and self._last_poll is not None:
            # The clock was set forward, or the machine slept.
            self._delays.note(self._time.now() - jump)
        # Read after the reports, the delays include all that came with those.
        await self._read_due()
        reports = status.workers.values() if store.worker in status.workers else ()
        self.is_alone = len(reports) == 1
        self.reported_until = min((report.reported_until for report in reports), default=0)
        self.handled_until = min((report.handled_until for report in reports), default=0)
        return status

    async def _read_due(self) -> None:
        known = self.due.delay_numbers if self._generation == self._store.generation else range(-1, -1)
        generation, past, now = self._store.generation, list(self._delays.unreported), self._time.now()
        self.due = due = await self._store.on_writer(partial(clocks.read_due, now, known))
        self._generation, self._owed_until = generation, _owed_until(due, now)
        self._delays.learn(due.delays, anew=not clocks.continues(known, due.delay_numbers))
        self._delays.drop(past if due.next_deadline is None else due.delays)
        self._arrivals.measure_lag(due.next_deadline is not None)

    async def _beat(self, gone: list[int]) -> None:
        store, until = self._store, self._arrivals.earliest()
        if (busy_since := store.busy_since()) < time.monotonic():
            until = min(until, self._time.at(busy_since))
        report = Report(until, min([until, *self._arrivals.unhandled.values()]), self._delays.to_report())
        await store.on_writer(
            partial(workers.beat, store.database, store.worker, report, gone, self._time.now())
        )

    def _has_news(self, last: Report) -> bool:
        return last.handled_until < self._owed_until or bool(self._owed_until and self._delays.to_report())

    def _gone_workers(self, status: Status) -> list[int]:
        others = [
            (worker, last.reported_until)
            for worker, last in status.workers.items()
            if worker != self._store.worker
        ]
        now = time.monotonic()
        self._owing_since = {
            other: self._owing_since.get(other, now) for other in others if other[1] < self._owed_until
        }
        patience = (
            tuning.SILENT_PATIENCE_SECONDS if status.present is None else tuning.FROZEN_PATIENCE_SECONDS
        )
        return [
            worker
            for worker, until in others
            if (status.present is not None and worker not in status.present)
            or now - self._owing_since.get((worker, until), now) > patience
        ]
