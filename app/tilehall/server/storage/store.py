"""The event loop's way to the database.

One thread writes games and one reads them. All else has threads of its own, so that it never holds up a move.
"""

import asyncio
import logging
import math
import secrets
import time
from collections.abc import Callable
from contextlib import AbstractAsyncContextManager
from functools import partial
from itertools import compress
from typing import Concatenate, ParamSpec, TypeVar

import sqlalchemy as sa

from tilehall.server.storage import players
from tilehall.server.storage.database import Database, cause_of
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.errors import DatabaseUnavailable
from tilehall.server.storage.games.reading import Read, Reader, Stored
from tilehall.server.storage.games.writing import Write, Writer, count_commit
from tilehall.server.storage.meters import DATABASE_ERRORS
from tilehall.server.storage.migrate import LATEST, stated_revision
from tilehall.server.storage.threads import Batcher, DatabaseThreads, Query

T = TypeVar("T")
P = ParamSpec("P")
CLOSE_SECONDS = 0.5
log = logging.getLogger("tilehall")


class Store:
    def __init__(
        self,
        database: Database,
        query_slot: Callable[[], AbstractAsyncContextManager[None]],
        note_call: Callable[[float, bool, bool], None],
        publish: Callable[[str], None],
    ) -> None:
        """`note_call` hears of each call on the way of moves, and `publish` of each changed topic."""
        self.database = database
        self.directory = Directory()
        self.writer = Writer(database)
        self.worker = secrets.randbits(62)
        self.generation = 0
        """Counts lost connections. After each, the database may have been restored from a backup."""
        self._note_call = note_call
        self._publish = publish
        self._available = True
        self._abandoned = False
        self._query_slot = query_slot
        self._reader = Reader(database)
        self._writing = DatabaseThreads("writer", 1, database, self._prepare_writer)
        self._reading = DatabaseThreads("reader", 1, database, database.prepare_for_moves)
        self._general = DatabaseThreads("general", 2, database)
        self._reads = Batcher(self.read_many)

    # Games

    def read(self, read: Read) -> asyncio.Future[Stored | None]:
        return self._reads.submit(read)

    async def read_many(self, reads: list[Read]) -> list[Stored | None]:
        return await self.on_reader(partial(self._reader.read, reads=reads))

    async def commit(self, writes: list[Write]) -> list[int | None]:
        """Each write's game key, or None if another writer came first."""
        commit = partial(self.writer.commit, writes=writes)
        # Guests' games need no names and no keys, and are spared a statement.
        is_among_players = any(write.table.has_accounts() for write in writes)
        keys = await self._call(self._writing, commit, for_player=True, with_players=is_among_players)
        if any(keys):
            self._note_recovery()
            count_commit(list(compress(writes, keys)))
        return keys

    # Other statements. Each must be safe to repeat: a connection that died while idle is replaced once.

    async def on_reader(self, query: Query[T]) -> T:
        return await self._call(self._reading, query, for_player=True)

    async def on_writer(self, query: Query[T]) -> T:
        """For the worker's own upkeep."""
        return await self._call(self._writing, query, with_players=False)

    async def query(
        self, query: Callable[Concatenate[sa.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        async with self._query_slot():
            return await self._call(self._general, lambda connection: query(connection, *args, **kwargs))

    async def transact(
        self,
        exclusive: str,
        change: Callable[Concatenate[sa.Connection, P], T],
        *args: P.args,
        **kwargs: P.kwargs,
    ) -> T:
        """A transaction that overlaps no other of the same name, on any worker."""

        def run(connection: sa.Connection) -> T:
            with self.database.writing(connection, exclusive):
                return change(connection, *args, **kwargs)

        return await self.query(run)

    # Health

    def busy_since(self) -> float:
        """The monotonic time at which the oldest unanswered call on the way of moves began."""
        return min(next(iter(threads.calls.values()), math.inf) for threads in (self._writing, self._reading))

    async def check_ready(self) -> None:
        await self.recover()
        revision = await self.query(stated_revision)
        if revision != LATEST:
            raise DatabaseUnavailable(f"The database has schema {revision}, and this release needs {LATEST}.")

    async def recover(self) -> None:
        """End an outage if the database takes writes again. A full disk still allows reads."""
        if not self._available:
            await self.on_writer(self._probe)
            self._note_recovery()

    def abandon(self) -> None:
        """Stop waiting for the database, so that a stopping server can still answer its requests."""
        self._abandoned = True
        for threads in (self._writing, self._reading, self._general):
            threads.abandon_calls()

    def close(self) -> None:
        self.abandon()
        give_up = time.monotonic() + CLOSE_SECONDS
        for threads in (self._writing, self._reading, self._general):
            threads.close(give_up)
        self.database.end_presence(self.worker)

    def _prepare_writer(self, connection: sa.Connection) -> None:
        self.database.prepare_for_moves(connection)
        self.database.show_presence(connection, self.worker)

    def _probe(self, connection: sa.Connection) -> None:
        with self.database.writing(connection):
            self.database.probe(connection)

    async def _run(self, threads: DatabaseThreads, query: Query[T], with_players: bool) -> T:
        """The query, and then a look at which players have changed, so that all its ids are known."""
        generation = self.generation
        known = self.directory.known_revision(generation)

        def run(connection: sa.Connection) -> tuple[T, list[str], list[players.StoredPlayer] | None]:
            result, topics = query(connection), connection.info.pop("announced", [])
            return result, topics, players.changed_since(connection, known) if with_players else None

        result, topics, changed = await threads.run(run)
        if changed:
            topics += [player.id for player in self.directory.take_in(changed, generation)]
        for topic in topics:
            # A game is published by the cache, once it has the new table.
            if not topic.isalnum():
                self._publish(topic)
        return result

    async def _call(
        self, threads: DatabaseThreads, query: Query[T], for_player: bool = False, with_players: bool = True
    ) -> T:
        started, failed = time.monotonic(), False
        try:
            for may_repeat in (True, False):
                if self._abandoned:
                    break
                try:
                    return await self._run(threads, query, with_players)
                except (sa.exc.DBAPIError, OSError) as error:
                    if isinstance(error, sa.exc.DBAPIError) and self.database.blames_data(error):
                        raise
                    DATABASE_ERRORS.inc()
                    lost = getattr(error, "connection_invalidated", False)
                    self.generation += lost
                    if not (lost and may_repeat):
                        self._note_outage(error, threads)
                        break
            failed = True
            raise DatabaseUnavailable
        finally:
            if threads is not self._general:
                self._note_call(started, failed, for_player)

    def _note_outage(self, error: Exception, threads: DatabaseThreads) -> None:
        if self._available:
            log.error("The database is unavailable: %s", cause_of(error))
            self._available = threads is self._general

    def _note_recovery(self) -> None:
        if not self._available:
            log.info("The database is available again")
            self._available = True
