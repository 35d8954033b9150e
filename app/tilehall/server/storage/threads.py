"""Threads that each keep a database connection, and the gathering of many callers into one call."""

import asyncio
import threading
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from contextvars import Context
from queue import SimpleQueue
from typing import Any, Generic, TypeVar

import sqlalchemy as sa

from tilehall.server.storage.database import Database

T = TypeVar("T")
Item = TypeVar("Item")
Query = Callable[[sa.Connection], T]
ANSWER_SECONDS = 10
GATHER_SECONDS = 0.01


def _resolve(answer: asyncio.Future[Any], result: object, error: Exception | None) -> None:
    if answer.done():
        return
    if error is None:
        answer.set_result(result)
    else:
        answer.set_exception(error)


class DatabaseThreads:
    """Daemons, unlike an executor's threads, so that a database that hangs cannot keep the process alive."""

    def __init__(self, name: str, count: int, database: Database, prepare: Query[None] | None = None) -> None:
        self.calls: dict[asyncio.Future[Any], float] = {}
        """Those that await their answer, oldest first, with the monotonic time at which they began."""
        self._database = database
        self._prepare = prepare
        self._queue: SimpleQueue[tuple[Query[Any], asyncio.Future[Any]] | None] = SimpleQueue()
        self._threads = [threading.Thread(target=self._serve, name=name, daemon=True) for _ in range(count)]
        for thread in self._threads:
            thread.start()

    async def run(self, query: Query[T]) -> T:
        """Raises what the query raises, or `TimeoutError`."""
        loop = asyncio.get_running_loop()
        answer: asyncio.Future[T] = loop.create_future()
        timer = loop.call_later(ANSWER_SECONDS, self._time_out, answer)
        self.calls[answer] = time.monotonic()
        self._queue.put((query, answer))
        try:
            return await answer
        finally:
            timer.cancel()
            del self.calls[answer]

    def abandon_calls(self) -> None:
        for answer in self.calls:
            self._time_out(answer)

    def close(self, give_up: float) -> None:
        """Blocks until the connections are closed, or until that monotonic time."""
        for _ in self._threads:
            self._queue.put(None)
        for thread in self._threads:
            thread.join(max(0, give_up - time.monotonic()))

    def _time_out(self, answer: asyncio.Future[Any]) -> None:
        _resolve(answer, None, TimeoutError("no answer in time"))

    def _serve(self) -> None:
        connection: sa.Connection | None = None
        while (call := self._queue.get()) is not None:
            query, answer = call
            if answer.done():
                continue
            result, failure = None, None
            try:
                if connection is None:
                    connection = self._database.engine.connect()
                    if self._prepare is not None:
                        self._prepare(connection)
                        connection.commit()
                result = query(connection)
                connection.commit()
            except Exception as error:
                failure = error
                connection = self._after_failure(connection)
            with suppress(RuntimeError):  # The loop has closed.
                answer.get_loop().call_soon_threadsafe(_resolve, answer, result, failure)
        if connection is not None:
            connection.close()

    def _after_failure(self, connection: sa.Connection | None) -> sa.Connection | None:
        """The connection, if it can be used again. A reopened one would have lost its preparation."""
        if connection is not None:
            with suppress(sa.exc.DBAPIError):
                connection.rollback()
            if not connection.invalidated:
                return connection
            connection.close()
        return None


class Batcher(Generic[Item, T]):
    """Everything that arrives while one batch runs goes into the next."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Sequence[T]]]) -> None:
        self._run = run
        self.items: list[Item] = []
        """Those that wait for the next batch."""
        self._futures: list[asyncio.Future[T]] = []
        self._draining: asyncio.Task[None] | None = None

    def submit(self, item: Item) -> asyncio.Future[T]:
        if self._draining is None:
            # It works for all callers, so it takes nothing over from the first.
            self._draining = asyncio.create_task(self._drain(), context=Context())
        # Asking for the running loop would be a system call.
        future: asyncio.Future[T] = self._draining.get_loop().create_future()
        self.items.append(item)
        self._futures.append(future)
        return future

    async def _gather(self) -> None:
        """While each pass of the loop brings more, a moment's wait lets them share the cost of the call."""
        give_up, count = time.monotonic() + GATHER_SECONDS, 0
        while count < len(self.items) and time.monotonic() < give_up:
            count = len(self.items)
            # A request takes two passes from its socket to here.
            await asyncio.sleep(0)
            await asyncio.sleep(0)

    async def _drain(self) -> None:
        while self.items:
            await self._gather()
            items, futures = self.items, self._futures
            self.items, self._futures = [], []
            try:
                for future, result in zip(futures, await self._run(items), strict=True):
                    _resolve(future, result, None)
            except Exception as error:
                for future in futures:
                    _resolve(future, None, error)
        self._draining = None
