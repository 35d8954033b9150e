"""Long polls and event streams: requests that sleep until something has happened."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any, Self

from prometheus_client import Gauge

from tilehall.server.storage.errors import Overloaded

# Most waits are over at once, and are not worth a timer of their own or a task that watches the connection.
BRIEF_SECONDS = 0.25

Disconnect = Callable[[], Coroutine[Any, Any, None]]
"""Returns when the client has gone."""


class Waiters:
    """The waiters of one worker."""

    def __init__(self, limit: int, count: Gauge) -> None:
        self.closing = False
        # Asking for it each time would be a system call.
        self.loop = asyncio.get_running_loop()
        self._limit = limit
        self._count = count
        self._all: set[Waiter] = set()
        self._newer: set[Waiter] = set()
        self._older: set[Waiter] = set()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, waiter: "Waiter") -> None:
        if len(self._all) >= self._limit:
            raise Overloaded(f"The limit of {self._limit} waiters and streams is reached.")
        self._all.add(waiter)
        self._newer.add(waiter)
        if self._timer is None:
            self._timer = self.loop.call_later(BRIEF_SECONDS, self._catch_up)

    def remove(self, waiter: "Waiter") -> None:
        self._all.remove(waiter)
        # Left in these, it would keep its whole request in memory.
        self._newer.discard(waiter)
        self._older.discard(waiter)
        if self._timer is None:
            self._count.set(len(self._all))

    def release_all(self) -> None:
        self.closing = True
        for waiter in self._all:
            waiter.wake()

    def _catch_up(self) -> None:
        self._count.set(len(self._all))
        for waiter in self._older:
            waiter.watch_connection()
        self._older, self._newer = self._newer, set()
        self._timer = self.loop.call_later(BRIEF_SECONDS, self._catch_up) if self._older else None


class Waiter:
    """A context that holds one of the worker's places for waiting. Entering may raise `Overloaded`."""

    __slots__ = ("_alarm", "_disconnect", "_timer", "_waiters", "_watching", "loop")

    def __init__(self, waiters: Waiters, disconnect: Disconnect) -> None:
        self.loop = waiters.loop
        self._waiters = waiters
        self._disconnect = disconnect
        self._alarm: asyncio.Future[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self._timer: asyncio.TimerHandle | None = None

    def __enter__(self) -> Self:
        self._waiters.add(self)
        return self

    def __exit__(self, *_: object) -> None:
        if self._watching is not None:
            self._watching.cancel()
        self._stop_timer()
        self._waiters.remove(self)

    @property
    def released(self) -> bool:
        """Whether the client has gone or the server is stopping."""
        return self._waiters.closing or (self._watching is not None and self._watching.done())

    def sleep(self, until: float) -> asyncio.Future[None] | None:
        """Resolves when woken, or at that time of the loop, or earlier. None if the wait is over."""
        seconds = until - self.loop.time()
        if seconds <= 0 or self.released:
            return None
        self._alarm = self.loop.create_future()
        if self._watching is not None or seconds < 3 * BRIEF_SECONDS:
            self._stop_timer()
            self._timer = self.loop.call_later(seconds, self.wake)
        return self._alarm

    def wake(self, _: object = None) -> None:
        if self._alarm is not None and not self._alarm.done():
            self._alarm.set_result(None)

    def watch_connection(self) -> None:
        self._watching = self.loop.create_task(self._disconnect())
        self._watching.add_done_callback(self.wake)
        self.wake()

    def _stop_timer(self) -> None:
        if self._timer is not None:
            self._timer.cancel()
