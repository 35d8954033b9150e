"""Which workers are alive, and up to when. Each polls the database, and writes to it only when needed."""

import asyncio
import time
from collections.abc import Awaitable, Callable
from functools import partial

from tilehall.server.service.shared_time import SharedTime
from tilehall.server.service.upkeep import Repeating
from tilehall.server.storage import workers
from tilehall.server.storage.store import Store
from tilehall.server.storage.workers import Report, Status

POLL_MS = 200
# How long a worker may owe a heartbeat before it counts as gone: one whose process exists, and any other.
FROZEN_PATIENCE_SECONDS = 60
SILENT_PATIENCE_SECONDS = 2


class Heartbeat:
    def __init__(self, store: Store) -> None:
        self.time = SharedTime()
        self.polling = Repeating("The heartbeat", self.poll, POLL_MS / 1000, 0.01)
        self.on_status: list[Callable[[Status], Awaitable[None]]] = []
        self.on_pause: Callable[[int], None] = lambda since: None
        """Hears, before each poll and after a jump of the time, when this worker was last seen running."""
        self.report: Callable[[], Report] = lambda: Report(self.time.now(), self.time.now())
        self.owed_until = 0
        """A worker that has not reported up to this time owes a heartbeat. With 0 nothing is written."""
        self._store = store
        self._last_poll: float | None = None
        self._polled = asyncio.Event()
        self._owing_since: dict[tuple[int, int], float] = {}

    async def poll(self) -> None:
        try:
            if self._last_poll is not None:
                self.on_pause(self.time.at(self._last_poll) + POLL_MS)
            status = await self._read()
            gone, mine = self._gone_workers(status), status.workers.get(self._store.worker)
            if gone or mine is None or self._has_news(mine):
                await self._beat(gone)
                await self._read()
        finally:
            self._last_poll = time.monotonic()
            self._polled.set()
            self._polled.clear()

    async def next_poll(self) -> None:
        self.polling.hurry()
        await self._polled.wait()

    async def beat_a_last_time(self) -> None:
        """So that the outage which follows is counted from here."""
        await self._read()
        if self.owed_until:
            await self._beat([])

    async def _read(self) -> Status:
        store = self._store
        status = await store.on_writer(partial(workers.read_status, store.database, store.worker))
        jump = self.time.follow(status.now, status.asked_at, status.answered_at)
        if jump > 0 and self._last_poll is not None:
            # The clock was set forward, or the machine slept.
            self.on_pause(self.time.now() - jump)
        for listener in self.on_status:
            await listener(status)
        return status

    async def _beat(self, gone: list[int]) -> None:
        store, report = self._store, self.report()
        await store.on_writer(
            partial(workers.beat, store.database, store.worker, report, gone, self.time.now())
        )

    def _has_news(self, last: Report) -> bool:
        return last.handled_until < self.owed_until or bool(self.owed_until and self.report().delays)

    def _gone_workers(self, status: Status) -> list[int]:
        others = [
            (worker, last.reported_until)
            for worker, last in status.workers.items()
            if worker != self._store.worker
        ]
        now = time.monotonic()
        self._owing_since = {
            other: self._owing_since.get(other, now) for other in others if other[1] < self.owed_until
        }
        patience = SILENT_PATIENCE_SECONDS if status.present is None else FROZEN_PATIENCE_SECONDS
        return [
            worker
            for worker, until in others
            if (status.present is not None and worker not in status.present)
            or now - self._owing_since.get((worker, until), now) > patience
        ]
