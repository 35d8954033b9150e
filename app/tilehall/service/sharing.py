"""Fair shares. A *client* is a player if the request has its key, and otherwise an address."""

import asyncio
import time
from collections import Counter, deque
from collections.abc import Iterator
from contextlib import contextmanager

from tilehall.storage.errors import Overloaded

# Work that nobody asked for shares one client's part.
SERVER = ""
SLICE_SECONDS = 0.004
# After a piece of work that took this long, as a big body does, those who queue rest as long again.
LONG_WORK_SECONDS = 0.02
LONGEST_REST_SECONDS = 0.1
# While a busy client or two queue and others come by, the loop rests between slices too. The threads that
# carry the others' requests to the database then get the interpreter at once.
FEW_QUEUES = 2
COMPANY_SECONDS = 0.25
WOKEN_AT_ONCE = 48


class RoundRobin:
    """A queue for each client, served in turn."""

    def __init__(self) -> None:
        self.queues: dict[str, deque[asyncio.Future[None]]] = {}

    def join(self, client: str, first: bool = False) -> asyncio.Future[None]:
        place: asyncio.Future[None] = asyncio.get_running_loop().create_future()
        queue = self.queues.setdefault(client, deque())
        (queue.appendleft if first else queue.append)(place)
        return place

    def wake_next(self) -> bool:
        """Whether anybody was waiting."""
        while self.queues:
            client = next(iter(self.queues))
            queue = self.queues.pop(client)
            place = queue.popleft()
            if queue:
                self.queues[client] = queue
            if not place.done():
                place.set_result(None)
                return True
        return False


class LoopShare:
    """Keeps each pass of the event loop short, so that whatever one client asks, another's turn is near."""

    def __init__(self) -> None:
        self._waiting = RoundRobin()
        self._slice_ends: float | None = None
        self._is_resting = False
        self._company_until = 0.0

    def is_free(self, client: str) -> bool:
        """Whether the client may start a piece of work at once. If not, it awaits `turn`."""
        if queues := self._waiting.queues:
            if client in queues:
                return False
            self._company_until = time.monotonic() + COMPANY_SECONDS
        return self._has_time()

    async def turn(self, client: str) -> None:
        if self.is_free(client):
            return
        self._has_time()
        await self._waiting.join(client)
        while not self._has_time():
            await self._waiting.join(client, first=True)

    def _has_time(self) -> bool:
        now = time.monotonic()
        if self._slice_ends is None:
            self._slice_ends = now + SLICE_SECONDS
            asyncio.get_running_loop().call_soon(self._end_slice)
        return now < self._slice_ends

    def _end_slice(self) -> None:
        now = time.monotonic()
        overrun, self._slice_ends = now - (self._slice_ends or 0), None
        if self._is_resting:
            return
        if overrun >= LONG_WORK_SECONDS:
            rest = min(overrun, LONGEST_REST_SECONDS)
        elif overrun > 0 and now < self._company_until and len(self._waiting.queues) <= FEW_QUEUES:
            rest = SLICE_SECONDS
        else:
            return self._wake_some()
        self._is_resting = True
        asyncio.get_running_loop().call_later(rest, self._wake_some)

    def _wake_some(self) -> None:
        self._is_resting = False
        for _ in range(WOKEN_AT_ONCE):
            if not self._waiting.wake_next():
                return
        # Those just woken may all have been cancelled by the time that they run.
        asyncio.get_running_loop().call_soon(self._has_time)


class Quota:
    """How many of something each client may have at once."""

    def __init__(self, limit: int, what: str) -> None:
        self._limit = limit
        self._what = what
        self._held = Counter[str]()

    def allows(self, client: str) -> bool:
        return self._held[client] < self._limit

    def take(self, client: str) -> None:
        if not self.allows(client):
            raise Overloaded(f"Your limit of {self._limit} {self._what} is reached.")
        self._held[client] += 1

    def give_back(self, client: str) -> None:
        self._held[client] -= 1
        if not self._held[client]:
            del self._held[client]

    @contextmanager
    def holding(self, client: str) -> Iterator[None]:
        self.take(client)
        try:
            yield
        finally:
            self.give_back(client)
