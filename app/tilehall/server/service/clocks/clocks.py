"""Tells whether a seat's time has run out, from the heartbeats of all workers."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass

from tilehall.server.service.clocks import tuning
from tilehall.server.service.clocks.arrivals import Arrivals
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.clocks.heartbeat import Heartbeat
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.storage.errors import Overloaded
from tilehall_engine.table import Table


@dataclass
class Clocks:
    time: SharedTime
    delays: Delays
    arrivals: Arrivals
    heartbeat: Heartbeat

    def has_run_out(self, table: Table, at: int) -> bool:
        deadline = table.deadline()
        return deadline is not None and deadline <= at and deadline + self.delays.extra_time(table) <= at

    def is_timeout_agreed(self, table: Table) -> bool:
        return self.has_run_out(table, self.heartbeat.handled_until)

    def charge(self, table: Table) -> float:
        """The seconds that the seat to move has taken, up to the arrival of the present request."""
        arrived = self.arrivals.of_request()
        if self.has_run_out(table, min(arrived, self.heartbeat.reported_until)):
            # No report can still put the deadline off, but an earlier move may be waiting in a queue.
            raise Overloaded("The time for this move has run out, and the timeout is about to be declared.")
        return (arrived - table.turn_started - self.delays.extra_time(table, until=arrived)) / 1000

    async def await_agreement(self, current: Callable[[], Table], at: int) -> None:
        """Wait a moment for the heartbeats that confirm a timeout, or that put its deadline off."""
        with suppress(TimeoutError):
            async with asyncio.timeout(tuning.AGREEMENT_SECONDS):
                while self.has_run_out(current(), at) and not self.is_timeout_agreed(current()):
                    self.heartbeat.polling.hurry()
                    await self.heartbeat.polled.wait()
