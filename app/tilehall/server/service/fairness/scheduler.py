"""Keeps each pass of the event loop short, so that no client waits long for another's work."""

import asyncio
import math
import time
import types
from collections.abc import Awaitable, Generator
from typing import Any, TypeVar

from tilehall.server.service.fairness.identity import current_client
from tilehall.server.service.fairness.round_robin import RoundRobin

T = TypeVar("T")
SLICE_SECONDS = 0.004
# How long after its last step a client that did not have to queue is expected to take another.
EXPECTED_SECONDS = 0.25
LONGEST_PAUSE_SECONDS = 0.1
WOKEN_AT_ONCE = 48


class Scheduler:
    """Once a pass has used up its time slice, further work queues by client for the next ones."""

    def __init__(self) -> None:
        self._loop = asyncio.get_running_loop()
        self._waiting = RoundRobin()
        self._slice_ends: float | None = None
        self._served: set[str] = set()
        """The clients that have taken a step in this slice."""
        self._light_client_seen = -math.inf
        self._is_paused = False

    @types.coroutine
    def run(self, work: Awaitable[T]) -> Generator[Any, None, T]:
        """Await the work, and have it queue whenever it starts or resumes.

        One move or one read can wake thousands of requests, so queueing only at the start would not do.
        """
        client, steps = current_client(), work.__await__()
        error: BaseException | None = None
        while True:
            if error is None and not self._may_step(client):
                try:
                    yield from self._queue(client)
                except BaseException as interruption:
                    error = interruption
            try:
                awaited = steps.send(None) if error is None else steps.throw(error)
            except StopIteration as end:
                result: T = end.value
                return result
            finally:
                error = None
            try:
                yield awaited
            except BaseException as failure:
                error = failure

    def spawn(self, work: Awaitable[T]) -> asyncio.Task[T]:
        """A task that queues as the present client's request does."""

        async def scheduled() -> T:
            return await self.run(work)

        return self._loop.create_task(scheduled())

    async def checkpoint(self) -> None:
        """For a long loop that awaits nothing else: gives way once the slice is used up."""
        if not self._has_time():
            await asyncio.sleep(0)

    def _may_step(self, client: str) -> bool:
        """A client's first step in a slice never waits, so one that asks little never queues."""
        if queues := self._waiting.queues:
            if client in queues:
                return False
            self._light_client_seen = time.monotonic()
        may_step = self._has_time() or client not in self._served
        self._served.add(client)
        return may_step

    def _queue(self, client: str) -> Generator[Any, None, None]:
        yield from self._waiting.join(client)
        while not self._has_time():
            yield from self._waiting.join(client, first=True)

    def _has_time(self) -> bool:
        now = time.monotonic()
        if self._slice_ends is None:
            self._slice_ends = now + SLICE_SECONDS
            self._loop.call_soon(self._end_slice, now)
        return now < self._slice_ends

    def _end_slice(self, started: float) -> None:
        self._slice_ends = None
        self._served.clear()
        now, queues = time.monotonic(), len(self._waiting.queues)
        if self._is_paused or not queues:
            return
        if now - started < SLICE_SECONDS or now - self._light_client_seen > EXPECTED_SECONDS:
            return self._wake_some()
        # A request needs the database's threads, and they get little of the interpreter beside a busy loop.
        # So the queues pause for as long as each has worked, and the other client's requests get through.
        self._is_paused = True
        self._loop.call_later(min((now - started) / queues, LONGEST_PAUSE_SECONDS), self._wake_some)

    def _wake_some(self) -> None:
        self._is_paused = False
        for _ in range(WOKEN_AT_ONCE):
            if not self._waiting.wake_next():
                return
        # Those just woken may all be cancelled, and then nobody would start the next slice.
        self._loop.call_soon(self._has_time)
