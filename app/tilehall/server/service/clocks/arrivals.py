"""When a request reached this worker, even if the event loop was busy or frozen at the time."""

import asyncio
import time
from collections import deque
from collections.abc import Iterator
from contextlib import contextmanager

from tilehall.server.service.clocks import tuning
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.fairness.identity import CALLER


class Arrivals:
    def __init__(self, shared_time: SharedTime, delays: Delays) -> None:
        self.unhandled: dict[object, int] = {}
        """The arrival of each request with a move that is not yet committed or refused."""
        self._time = shared_time
        self._delays = delays
        self._ticks: deque[float] = deque(maxlen=tuning.PASSES)
        self._timer: asyncio.TimerHandle | None = None

    def earliest(self) -> int:
        """The earliest time at which a request that the application sees only now can have come."""
        now = self._time.now()
        # Backdate the arrival by the time that the event loop was blocked, which a late timer shows.
        return (
            min(now, self._time.at(self._ticks[0] + tuning.PASSES * tuning.TICK_SECONDS))
            if self._ticks
            else now
        )

    def of_request(self) -> int:
        """When the present request came. For the server's own work, now."""
        return CALLER.get().arrived or self._time.now()

    def note_handled(self) -> None:
        self.unhandled.pop(CALLER.get(), None)

    @contextmanager
    def handling(self) -> Iterator[None]:
        """For a request with many moves, which is unhandled until the end of the block."""
        self.unhandled[key := object()] = self.of_request()
        self.note_handled()
        try:
            yield
        finally:
            del self.unhandled[key]

    def measure_lag(self, wanted: bool) -> None:
        """A ticking timer shows when the loop was last free. It is needed only while a clock runs."""
        if wanted and self._timer is None:
            self._tick()
        elif not wanted and self._timer is not None:
            self._timer.cancel()
            self._timer = None
            self._ticks.clear()

    def _tick(self) -> None:
        if self._ticks:
            self._delays.note(self._time.at(self._ticks[-1]))
        self._ticks.append(time.monotonic())
        self._timer = asyncio.get_running_loop().call_later(tuning.TICK_SECONDS, self._tick)
