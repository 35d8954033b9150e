"""How much one client may have in work on one worker."""

import asyncio
from collections import Counter
from collections.abc import Iterator
from contextlib import AbstractAsyncContextManager, contextmanager, nullcontext
from weakref import WeakValueDictionary

from tilehall.server.service.fairness.identity import SERVER, current_client
from tilehall.server.settings import Settings
from tilehall.server.storage.errors import Overloaded

LARGE_BODY_BYTES = 16 << 10
MOST_UNREAD_BYTES = 64 << 20
GAMES_READ_AT_ONCE = 32


class Limits:
    def __init__(self, settings: Settings) -> None:
        # Past these, the client's work waits.
        self.large_bodies = Throttle(2)
        """Parsed, dozens of them are so many objects that the garbage collector holds everybody up."""
        self._queries = Throttle(1)
        """One of the two threads for queries is always left for the others."""
        self.game_loads = Throttle(GAMES_READ_AT_ONCE)
        self.bulk_reads = Throttle(1)
        """Everybody's reads of games share one thread."""
        self.imports = Throttle(4)
        """Only a few at a time, because an import's hundred rows delay every move in the same commit."""
        self.new_games = Throttle(128)
        self.bulk_moves = Throttle(1)
        """One batch at a time commits its moves, because everybody's moves share that commit."""
        self.seatings = Throttle(1)
        """A player's open games are counted before it gets a seat, so two at once could pass the limit."""

        # Past these, it is refused.
        self.thinking = Quota(settings.max_queued_bots, "games that wait for a bot's thinking")
        self.batches = Quota(settings.max_open_batches, "batches at once")
        self.watches = Quota(settings.max_open_batches, "watches of many games at once")
        """Apart from the batches, because they wait for a minute and a batch may hold a move on a clock."""
        self.unread = Quota(MOST_UNREAD_BYTES, "bytes of answers that you have not read")

    def query_slot(self) -> AbstractAsyncContextManager[None]:
        """The server's own queries are not limited, so that one waiting for a lock holds up no other."""
        return nullcontext() if current_client() == SERVER else self._queries.slot()


class Throttle:
    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def slot(self) -> asyncio.Semaphore:
        client = current_client()
        return self._slots.get(client) or self._slots.setdefault(client, asyncio.Semaphore(self._limit))


class Quota:
    def __init__(self, limit: int, what: str) -> None:
        self._limit = limit
        self._what = what
        self._taken = Counter[str]()

    def allows(self, client: str) -> bool:
        return self._taken[client] < self._limit

    def take(self, client: str, amount: int = 1) -> None:
        if not self.allows(client):
            raise Overloaded(f"Your limit of {self._limit} {self._what} is reached.")
        self._taken[client] += amount

    def give_back(self, client: str, amount: int = 1) -> None:
        self._taken[client] -= amount
        if not self._taken[client]:
            del self._taken[client]

    @contextmanager
    def slot(self, amount: int = 1) -> Iterator[None]:
        self.take(client := current_client(), amount)
        try:
            yield
        finally:
            self.give_back(client, amount)
