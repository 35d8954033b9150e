"""The event loop's way to the database: one lane that writes, one that reads."""

import asyncio
import logging
from collections.abc import Callable
from functools import partial
from typing import TypeVar

import sqlalchemy as sa

from tilehall import clock, metrics
from tilehall.errors import DatabaseUnavailable, Overloaded
from tilehall.responses import GameList
from tilehall.storage.database import Database, Watcher, cause_of
from tilehall.storage.lane import Batcher, Lane
from tilehall.storage.listing import list_games
from tilehall.storage.migrate import LATEST, revision_of
from tilehall.storage.reading import News, Read, Reader
from tilehall.storage.writing import Write, Writer

T = TypeVar("T")
STALL_MS = 1000
log = logging.getLogger("tilehall")


class Store:
    def __init__(self, database: Database, max_queued_writes: int) -> None:
        self.up_since: int | None = clock.now()
        """When this worker started or last regained its database; None during an outage."""
        self.outages = 0
        self._database = database
        self._max_queued_writes = max_queued_writes
        self._reader = Reader(database)
        self._writer = Writer(database)
        self._read_lane = Lane("reader", database.engine, self.note_outage)
        self._write_lane = Lane("writer", database.engine, self.note_outage)
        self._reads = Batcher(self.read_many)
        self._writes = Batcher(self._commit)

    def read(self, read: Read) -> asyncio.Future[News | None]:
        return self._reads.submit(read)

    async def read_many(self, reads: list[Read]) -> list[News | None]:
        return await self._read_lane.run(partial(self._reader.read, reads=reads))

    def write(self, write: Write) -> asyncio.Future[int | None]:
        """Resolves after the commit, to the game's key; or to None if another writer came first."""
        if len(self._writes) >= self._max_queued_writes:
            raise Overloaded(f"the limit of {self._max_queued_writes} queued writes is reached")
        return self._writes.submit(write)

    async def list_games(self, filters: dict[str, str], limit: int, cursor: str | None) -> GameList:
        return await self._read_lane.run(partial(list_games, filters=filters, limit=limit, cursor=cursor))

    async def check_ready(self) -> None:
        await self.recover()
        revision = await self._read_lane.run(revision_of)
        if revision != LATEST:
            raise DatabaseUnavailable(f"the database has schema {revision}, and this release needs {LATEST}")

    async def recover(self) -> None:
        """End an outage if the database takes writes again. A full disk still allows reads."""
        if self.up_since is None:
            await self.on_writer(self._database.probe)
            self._note_recovery()

    async def watch(self, watcher: Watcher) -> None:
        await self._database.watch(self, watcher)

    async def close(self) -> None:
        for batcher, lane in ((self._writes, self._write_lane), (self._reads, self._read_lane)):
            await batcher.finish()
            await lane.close()

    async def on_writer(self, query: Callable[[sa.Connection], T]) -> T:
        return await self._write_lane.run(query)

    def note_outage(self, error: Exception) -> None:
        metrics.DATABASE_ERRORS.inc()
        if self.up_since is not None:
            log.error("The database is unavailable: %s", cause_of(error))
            self.outages += 1
        self.up_since = None

    def _note_recovery(self) -> None:
        if self.up_since is None:
            log.info("The database is available again")
            self.up_since = clock.now()

    async def _commit(self, writes: list[Write]) -> list[int | None]:
        started = clock.now()
        keys = await self.on_writer(partial(self._writer.commit, writes=writes))
        if any(keys):
            self._note_recovery()
            if clock.now() - started > STALL_MS:
                # Clocks have been running since before anybody could see these events.
                self.up_since = clock.now()
        return keys
