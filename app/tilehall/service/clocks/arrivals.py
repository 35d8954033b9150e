"""When a request reached this worker, even if the event loop was busy or frozen at the time."""

import asyncio
import time
from collections import deque

from tilehall.service.clocks.delays import Delays
from tilehall.service.clocks.time import SharedTime

PULSE_SECONDS = 0.01
# A request takes up to this many passes of the loop from its socket to the application.
PASSES = 3


class Caller:
    """Whose request this is, and when it came."""

    __slots__ = ("arrived", "client")

    def __init__(self, client: str, arrived: int) -> None:
        self.client = client
        self.arrived = arrived


class Arrivals:
    def __init__(self, shared_time: SharedTime, delays: Delays) -> None:
        self.unhandled: set[Caller] = set()
        """Requests with a move that is not yet committed or refused."""
        self._time = shared_time
        self._delays = delays
        self._pulses: deque[float] = deque(maxlen=PASSES)
        self._timer: asyncio.TimerHandle | None = None

    def earliest(self) -> int:
        """The earliest time at which a request that the application sees only now can have come."""
        return self._time.at(self._pulses[0]) if self._pulses else self._time.now()

    def handled_until(self) -> int:
        return min([self.earliest(), *(caller.arrived for caller in self.unhandled)])

    def keep_pulse(self, wanted: bool) -> None:
        """The pulse shows when the loop was last free. It is needed only while a clock runs."""
        if wanted and self._timer is None:
            self._pulse()
        elif not wanted and self._timer is not None:
            self._timer.cancel()
            self._timer = None
            self._pulses.clear()

    def _pulse(self) -> None:
        if self._pulses:
            self._delays.note(self._time.at(self._pulses[-1]))
        self._pulses.append(time.monotonic())
        self._timer = asyncio.get_running_loop().call_later(PULSE_SECONDS, self._pulse)
