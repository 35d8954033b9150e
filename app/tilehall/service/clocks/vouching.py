"""This worker's part in agreeing with the others on which deadlines have truly passed."""

import asyncio
import time
from collections.abc import Callable
from functools import partial

from tilehall.service.clocks.arrivals import Arrivals
from tilehall.service.clocks.delays import OUTAGE_MS, SLOW_MS, Delays
from tilehall.service.clocks.time import SharedTime
from tilehall.service.upkeep import Repeating
from tilehall.storage import clocks as stored
from tilehall.storage.clocks import Status
from tilehall.storage.store import Store
from tilehall_engine.table import Table

LOOK_MS = 200
# While clocks run a worker vouches this often, so that if it is killed the others know about when.
VOUCH_MS = 1000
VOUCHES_BEFORE_A_DEADLINE = 60
# How long a worker may hold up timeouts before it counts as gone: one that is known to exist, and any other.
FROZEN_PATIENCE_SECONDS = 60
SILENT_PATIENCE_SECONDS = 2


def _is_behind(vouched_until: int, status: Status) -> bool:
    if status.next_deadline is None:
        return False
    interval = max(VOUCH_MS, (status.next_deadline - status.now) // VOUCHES_BEFORE_A_DEADLINE)
    return vouched_until < max(status.now - interval, status.last_passed_deadline or 0)


class Clocks:
    def __init__(self, store: Store) -> None:
        self.time = SharedTime()
        self.delays = Delays(self.time)
        self.arrivals = Arrivals(self.time, self.delays)
        self.vouched_until = 0
        """By every worker."""
        self.on_status: list[Callable[[Status], None]] = []
        self.looking = Repeating("Keeping the clocks", self.look, LOOK_MS / 1000, 0.01)
        self._store = store
        self._delay_numbers = range(0)
        self._generation = store.generation
        self._last_look: float | None = None
        self._looked = asyncio.Event()
        self._behind_since: dict[tuple[int, int], float] = {}
        store.on_call = self._note_call

    def deadline(self, table: Table) -> int | None:
        deadline = table.deadline()
        return None if deadline is None else deadline + self.delays.extra_time(table)

    def has_run_out(self, table: Table, at: int) -> bool:
        deadline = table.deadline()
        return deadline is not None and deadline <= at and deadline + self.delays.extra_time(table) <= at

    async def next_look(self) -> None:
        self.looking.hurry()
        await self._looked.wait()

    async def look(self) -> None:
        try:
            status = await self._read()
            missing = self._missing_workers(status)
            if missing or self._must_vouch(status):
                status = await self._vouch(missing)
            for listener in self.on_status:
                listener(status)
        finally:
            self._last_look = time.monotonic()
            self._looked.set()
            self._looked.clear()

    async def vouch_a_last_time(self) -> None:
        """So that the outage which follows is counted from here."""
        if (await self._read()).next_deadline is not None:
            await self._vouch([])

    async def _read(self) -> Status:
        if self._last_look is not None and time.monotonic() - self._last_look > (LOOK_MS + SLOW_MS) / 1000:
            # The loop stood still, perhaps before it knew of any clock and so had no pulse.
            self.delays.note(self.time.at(self._last_look))
        if self._generation != self._store.generation:
            self._generation, self._delay_numbers = self._store.generation, range(-1, -1)
        past = list(self.delays.unreported)
        read = partial(stored.read_status, self._store.database, self._store.worker, self._delay_numbers)
        status = await self._store.on_writer(read)
        jump = self.time.follow(status.now, status.asked_at, status.answered_at)
        if jump > 0 and self._last_look is not None:
            # The clock was set forward, or the machine slept.
            self.delays.note(self.time.now() - jump)
        self._last_look = time.monotonic()
        self.delays.learn(status.delays, anew=not stored.continues(self._delay_numbers, status.delay_numbers))
        self._delay_numbers = status.delay_numbers
        self.vouched_until = min(status.workers.values()) if self._store.worker in status.workers else 0
        self.arrivals.keep_pulse(status.next_deadline is not None)
        if status.next_deadline is None:
            self.delays.drop(past)
        return status

    def _must_vouch(self, status: Status) -> bool:
        mine = status.workers.get(self._store.worker)
        return (
            mine is None
            or _is_behind(mine, status)
            or (status.next_deadline is not None and bool(self.delays.unreported))
        )

    async def _vouch(self, missing: list[int]) -> Status:
        until = self.arrivals.handled_until()
        if (busy_since := self._store.busy_since()) < time.monotonic():
            until = min(until, self.time.at(busy_since))
        reported = self.delays.to_report()
        write = partial(
            stored.vouch, self._store.database, self._store.worker, until, self.time.now(), reported, missing
        )
        await self._store.on_writer(write)
        status = await self._read()
        self.delays.drop(reported)
        return status

    def _missing_workers(self, status: Status) -> list[int]:
        others = [vouch for vouch in status.workers.items() if vouch[0] != self._store.worker]
        now = time.monotonic()
        self._behind_since = {
            vouch: self._behind_since.get(vouch, now) for vouch in others if _is_behind(vouch[1], status)
        }
        patience = SILENT_PATIENCE_SECONDS if status.present is None else FROZEN_PATIENCE_SECONDS
        return [
            vouch[0]
            for vouch in others
            if (status.present is not None and vouch[0] not in status.present)
            or now - self._behind_since.get(vouch, now) > patience
        ]

    def _note_call(self, started: float, failed: bool, for_player: bool) -> None:
        milliseconds = (time.monotonic() - started) * 1000
        # Reporting a slow call is a call too, which must not keep itself going on a slow disk.
        if failed or milliseconds >= (SLOW_MS if for_player else VOUCH_MS):
            # An outage may have begun at any time since the last look.
            is_outage = failed or milliseconds >= OUTAGE_MS - LOOK_MS
            self.delays.note(self.time.at(started) - (LOOK_MS if is_outage else 0), is_outage)
