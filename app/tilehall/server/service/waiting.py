"""The one way to wait: a request names its topics, and sleeps until one of them is published."""

import asyncio
from collections.abc import Callable, Collection, Coroutine
from typing import Any, Self

from tilehall.server.storage.errors import Overloaded
from tilehall.server.storage.meters import WAITERS

# Most waits are over at once, and are not worth a timer of their own or a task that watches the connection.
BRIEF_SECONDS = 0.25

Disconnect = Callable[[], Coroutine[Any, Any, None]]
"""Returns when the client has gone."""
Listener = Callable[[], None]


def _anything() -> bool:
    return True


class Topics:
    """Who in this worker listens for what."""

    def __init__(self) -> None:
        self.listeners: dict[str, set[Listener]] = {}

    def subscribe(self, topics: Collection[str], listener: Listener) -> None:
        for topic in topics:
            self.listeners.setdefault(topic, set()).add(listener)

    def unsubscribe(self, topics: Collection[str], listener: Listener) -> None:
        for topic in topics:
            self.listeners[topic].remove(listener)
            if not self.listeners[topic]:
                del self.listeners[topic]

    def publish(self, topic: str) -> None:
        for listener in self.listeners.get(topic, ()):
            listener()


class Waiters:
    """The waiters of one worker."""

    def __init__(self, topics: Topics, limit: int) -> None:
        self.topics = topics
        self.closing = False
        self.all: set[Waiter] = set()
        # Asking for it each time would be a system call.
        self.loop = asyncio.get_running_loop()
        self._limit = limit
        self._newer: set[Waiter] = set()
        self._older: set[Waiter] = set()
        self._timer: asyncio.TimerHandle | None = None

    def add(self, waiter: "Waiter") -> None:
        if len(self.all) >= self._limit:
            raise Overloaded(f"The limit of {self._limit} waiters and streams is reached.")
        self.all.add(waiter)
        self._newer.add(waiter)
        if self._timer is None:
            self._timer = self.loop.call_later(BRIEF_SECONDS, self._catch_up)

    def remove(self, waiter: "Waiter") -> None:
        self.all.remove(waiter)
        # Left in these, it would keep its whole request in memory.
        self._newer.discard(waiter)
        self._older.discard(waiter)
        if self._timer is None:
            WAITERS.set(len(self.all))

    def release_all(self) -> None:
        self.closing = True
        for waiter in self.all:
            waiter.wake()

    def _catch_up(self) -> None:
        WAITERS.set(len(self.all))
        for waiter in self._older:
            waiter.watch_connection()
        self._older, self._newer = self._newer, set()
        self._timer = self.loop.call_later(BRIEF_SECONDS, self._catch_up) if self._older else None


class Waiter:
    """A context that holds one of the worker's places for waiting. Entering may raise `Overloaded`."""

    __slots__ = ("_alarm", "_disconnect", "_ends", "_heard", "_topics", "_waiters", "_wants", "_watching")

    def __init__(
        self, waiters: Waiters, topics: Collection[str], seconds: float, disconnect: Disconnect
    ) -> None:
        self._waiters = waiters
        self._topics = topics
        self._disconnect = disconnect
        self._heard = False
        self._wants: Callable[[], bool] = _anything
        self._alarm: asyncio.Future[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self.allow(seconds)

    def __enter__(self) -> Self:
        self._waiters.add(self)
        self._waiters.topics.subscribe(self._topics, self._hear)
        return self

    def __exit__(self, *_: object) -> None:
        if self._watching is not None:
            self._watching.cancel()
        self._waiters.topics.unsubscribe(self._topics, self._hear)
        self._waiters.remove(self)

    @property
    def released(self) -> bool:
        """Whether the client has gone or the server is stopping."""
        return self._waiters.closing or (self._watching is not None and self._watching.done())

    def allow(self, seconds: float) -> None:
        self._ends = self._waiters.loop.time() + seconds

    async def news(self, wants: Callable[[], bool] = _anything) -> bool:
        """True once a topic has been published since the last call, and False if the wait is over first.

        While it sleeps, it is not even woken unless `wants` says so.
        """
        loop, self._wants = self._waiters.loop, wants
        while not self._heard and (seconds := self._ends - loop.time()) > 0 and not self.released:
            self._alarm = loop.create_future()
            is_timed = self._watching is not None or seconds < 3 * BRIEF_SECONDS
            timer = loop.call_later(seconds, self.wake) if is_timed else None
            await self._alarm
            if timer is not None:
                timer.cancel()
        heard, self._heard, self._wants = self._heard, False, _anything
        return heard

    def wake(self, _: object = None) -> None:
        if self._alarm is not None and not self._alarm.done():
            self._alarm.set_result(None)

    def watch_connection(self) -> None:
        self._watching = self._waiters.loop.create_task(self._disconnect())
        self._watching.add_done_callback(self.wake)
        self.wake()

    def _hear(self) -> None:
        if self._wants():
            self._heard = True
            self.wake()
