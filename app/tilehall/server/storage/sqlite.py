"""SQLite: one file that all workers of one machine share."""

import asyncio
import os
import sqlite3
import threading
import time
from collections.abc import Collection, Sequence
from contextlib import ExitStack, suppress
from functools import cached_property
from pathlib import Path
from typing import Any

import sqlalchemy as sa
from sqlalchemy.dialects import sqlite

from tilehall.server.storage.announcing import Sender, Watcher
from tilehall.server.storage.copying import insert_rows
from tilehall.server.storage.database import LOCK_SECONDS, MIGRATION, Batches, Database, OnWriter
from tilehall.server.storage.errors import DatabaseUnavailable, SetupError
from tilehall.server.storage.lock_file import LockFile, give_to_owner_of
from tilehall.server.storage.migrate import required_revision
from tilehall.server.storage.schema import announcements

# The first with RETURNING and DROP COLUMN.
OLDEST_VERSION = (3, 35)
POLL_SECONDS = 0.008
ANNOUNCEMENTS_KEPT = 64
ANNOUNCE = "INSERT INTO announcements (payload) VALUES (?)"
ANNOUNCED_SINCE = "SELECT number, payload FROM announcements WHERE number > ? ORDER BY number"
MIGRATION_LOCK_SECONDS = 600


def _prepare(connection: sqlite3.Connection, _: object) -> None:
    # Switching a new file to WAL ignores the busy timeout, and servers may start together.
    give_up = time.monotonic() + LOCK_SECONDS
    while True:
        try:
            connection.execute("PRAGMA journal_mode=WAL")
            break
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode & 255 != sqlite3.SQLITE_BUSY or time.monotonic() > give_up:
                raise
            time.sleep(0.01)
    connection.executescript("PRAGMA synchronous=FULL; PRAGMA fullfsync=ON; PRAGMA foreign_keys=ON")


def _path_in(address: str) -> Path:
    try:
        url = sa.make_url(address)
    except (sa.exc.ArgumentError, ValueError):
        url = None
    if url is None or url.host or url.username:
        raise SetupError("a SQLite URL has three slashes before its path, as in sqlite:///tilehall.db")
    if "?" in address:
        raise SetupError(
            "a SQLite URL takes no options, since Tilehall sets its own: remove all from the ? on"
        )
    if url.database in (None, "", ":memory:"):
        raise SetupError("games must outlive the server: name a file, as in sqlite:///tilehall.db")
    return Path(str(url.database)).expanduser().resolve()


class SQLite(Database):
    def __init__(self, address: str, create: bool) -> None:
        self.path = _path_in(address)
        self.location = str(self.path)
        if not create and not os.path.isfile(self.path):
            raise SetupError(f"there is no database {self.path}")
        try:
            # The file holds every hidden tile, so only its owner may read it.
            descriptor = os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600)
            give_to_owner_of(self.path.parent, descriptor)
            os.close(descriptor)
        except FileExistsError:
            if not (os.access(self.path, os.W_OK) and os.access(self.path.parent, os.W_OK)):
                raise SetupError(f"cannot write to the database {self.path} or its folder") from None
        except OSError as error:
            raise SetupError(f"cannot create the database {self.path}: {error.strerror}") from None
        self.engine = sa.create_engine(
            sa.URL.create("sqlite", database=self.location),
            connect_args={"timeout": LOCK_SECONDS, "isolation_level": "IMMEDIATE"},
            poolclass=sa.NullPool,
            hide_parameters=True,
        )
        sa.event.listen(self.engine, "connect", _prepare)
        self._among_threads = threading.Lock()
        self._sender = Sender()
        self._data_version: object = None
        self._last_announcement = 0
        self._presence: dict[int, LockFile] = {}

    @cached_property
    def _among_processes(self) -> LockFile:
        return self._lock_file("lock")

    def _lock_file(self, suffix: str) -> LockFile:
        return LockFile(Path(f"{self.path}-{suffix}"), owned_like=self.path)

    def json_rows(self, *types: type[int] | type[str]) -> tuple[sa.FromClause, list[sa.ColumnElement[Any]]]:
        table = sa.func.json_each(sa.bindparam("rows")).table_valued("value")
        paths: list[sa.ColumnElement[str]] = [sa.literal_column(f"'$[{n}]'") for n in range(len(types))]
        return table, [sa.func.json_extract(table.c.value, path) for path in paths]

    def json_list(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[str | None]:
        return sa.func.json_group_array(sa.func.json_array(*columns))

    def insert(self, table: sa.Table) -> sqlite.Insert:
        return sqlite.insert(table)

    def _begin(self, connection: sa.Connection, exclusive: str | None, held: ExitStack) -> None:
        """SQLite before 3.51.3 can lose a commit if one connection writes while another checkpoints.

        A checkpoint runs inside a commit but outside SQLite's own write lock, so these locks cover both.
        """
        seconds = MIGRATION_LOCK_SECONDS if exclusive == MIGRATION else LOCK_SECONDS
        for lock in (self._among_threads, self._among_processes):
            if not lock.acquire(timeout=seconds):
                raise TimeoutError("database is locked")
            held.callback(lock.release)
        # The driver begins by itself before an INSERT, an UPDATE or a DELETE.
        if exclusive is not None:
            connection.exec_driver_sql("BEGIN IMMEDIATE")

    def lock(self, connection: sa.Connection, exclusive: str) -> None:
        """No two writing transactions overlap anyway."""

    def check_version(self, connection: sa.Connection) -> None:
        if sqlite3.sqlite_version_info < OLDEST_VERSION:
            oldest = ".".join(map(str, OLDEST_VERSION))
            raise SetupError(
                f"this Python has SQLite {sqlite3.sqlite_version}, and Tilehall needs {oldest} or later"
            )
        connection.exec_driver_sql("SELECT json_array()")

    def prepare_for_moves(self, connection: sa.Connection) -> None:
        """SQLite's plans need no help."""

    def blames_data(self, error: sa.exc.DBAPIError) -> bool:
        # Text that is not UTF-8 fails in Python's driver, with no code.
        code = getattr(error.orig, "sqlite_errorcode", None)
        return isinstance(error, sa.exc.IntegrityError) or code is None or "JSON" in str(error.orig)

    def now(self, connection: sa.Connection) -> int:
        return time.time_ns() // 1_000_000

    def probe(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("PRAGMA user_version=0")

    def show_presence(self, connection: sa.Connection, worker: int) -> None:
        if worker not in self._presence:
            self._presence[worker] = self._lock_file(f"worker-{worker:x}")
            self._presence[worker].acquire()

    def end_presence(self, worker: int) -> None:
        if (lock := self._presence.pop(worker, None)) is not None:
            lock.remove()

    def present(self, connection: sa.Connection, workers: Collection[int]) -> set[int]:
        found = set(workers)
        for worker in workers:
            if (lock := self._lock_file(f"worker-{worker:x}")).acquire():
                lock.remove()
                found.remove(worker)
        return found

    def tell_others(self, connection: sa.Connection, topics: Sequence[str]) -> None:
        number = connection.exec_driver_sql(ANNOUNCE, (self._sender.payload(topics),)).lastrowid
        if number % ANNOUNCEMENTS_KEPT == 0:
            old = announcements.c.number <= number - ANNOUNCEMENTS_KEPT
            connection.execute(announcements.delete().where(old))

    async def watch(self, on_writer: OnWriter, watcher: Watcher) -> None:
        while True:
            await watcher.wanted()
            with suppress(DatabaseUnavailable):
                await self.catch_up(on_writer, watcher)
            await asyncio.sleep(POLL_SECONDS)

    async def catch_up(self, on_writer: OnWriter, watcher: Watcher) -> None:
        for topics in await on_writer(self._new_topics):
            watcher.signal(topics)

    def _new_topics(self, connection: sa.Connection) -> list[list[str] | None]:
        # The writer's own connection does not count its own commits.
        version = connection.exec_driver_sql("PRAGMA data_version").scalar()
        if version == self._data_version:
            return []
        found = connection.exec_driver_sql(ANNOUNCED_SINCE, (self._last_announcement,)).all()
        topics = [self._sender.topics_in(payload) for _, payload in found]
        has_gap = bool(found) and found[0].number != self._last_announcement + 1
        self._data_version = version
        self._last_announcement = found[-1].number if found else self._last_announcement
        return [None] if has_gap or None in topics else topics

    def copy_to(self, file: Path) -> None:
        with self.connect() as connection:
            required_revision(connection, self.location)
            connection.exec_driver_sql("VACUUM INTO ?", (str(file),))

    def load(self, connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
        insert_rows(connection, table, batches)
