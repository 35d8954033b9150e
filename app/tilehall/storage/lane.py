"""A thread with one database connection, and the gathering of many callers into one call on it."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

import sqlalchemy as sa

from tilehall.errors import DatabaseUnavailable

T = TypeVar("T")
Item = TypeVar("Item")
ANSWER_SECONDS = 10


class Lane:
    def __init__(self, name: str, engine: sa.Engine, note_outage: Callable[[Exception], None]) -> None:
        self._engine = engine
        self._note_outage = note_outage
        self._thread = ThreadPoolExecutor(1, name)
        self._connection: sa.Connection | None = None

    async def run(self, query: Callable[[sa.Connection], T]) -> T:
        """The query must be safe to repeat: a connection that died while idle is replaced once."""
        for _ in range(2):
            try:
                async with asyncio.timeout(ANSWER_SECONDS):
                    return await asyncio.get_running_loop().run_in_executor(self._thread, self._call, query)
            except TimeoutError:
                self._note_outage(TimeoutError(f"no answer in {ANSWER_SECONDS} s"))
                break
            except sa.exc.DBAPIError as error:
                self._note_outage(error)
                if not error.connection_invalidated:
                    break
        raise DatabaseUnavailable

    async def close(self) -> None:
        await asyncio.get_running_loop().run_in_executor(self._thread, self._disconnect)
        self._thread.shutdown()

    def _call(self, query: Callable[[sa.Connection], T]) -> T:
        try:
            if self._connection is None:
                self._connection = self._engine.connect()
            result = query(self._connection)
            self._connection.commit()
        except Exception:
            self._disconnect()
            raise
        return result

    def _disconnect(self) -> None:
        connection, self._connection = self._connection, None
        if connection is not None:
            connection.invalidate()
            connection.close()


class Batcher(Generic[Item, T]):
    """Everything that arrives while one batch runs goes into the next."""

    def __init__(self, run: Callable[[list[Item]], Awaitable[Sequence[T]]]) -> None:
        self._run = run
        self._items: list[Item] = []
        self._futures: list[asyncio.Future[T]] = []
        self._draining: asyncio.Task[None] | None = None

    def __len__(self) -> int:
        return len(self._items)

    def submit(self, item: Item) -> asyncio.Future[T]:
        loop = asyncio.get_running_loop()
        future: asyncio.Future[T] = loop.create_future()
        self._items.append(item)
        self._futures.append(future)
        if self._draining is None:
            self._draining = loop.create_task(self._drain())
        return future

    async def finish(self) -> None:
        if self._draining is not None:
            await self._draining

    async def _drain(self) -> None:
        while self._items:
            items, futures = self._items, self._futures
            self._items, self._futures = [], []
            try:
                for future, result in zip(futures, await self._run(items), strict=True):
                    if not future.done():
                        future.set_result(result)
            except Exception as error:
                for future in futures:
                    if not future.done():
                        future.set_exception(error)
        self._draining = None
