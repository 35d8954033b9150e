"""SQLite: one file that all workers of one machine share."""

import asyncio
import os
import sqlite3
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

import sqlalchemy as sa

from tilehall.errors import DatabaseUnavailable, SetupError
from tilehall.storage.database import LOCK_SECONDS, Database, Host, Watcher

POLL_SECONDS = 0.008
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


def _data_version(connection: sa.Connection) -> object:
    return connection.exec_driver_sql("PRAGMA data_version").scalar()


class SQLite(Database):
    def __init__(self, url: sa.URL) -> None:
        if url.database in (None, "", ":memory:"):
            raise SetupError("games must outlive the server: name a file, as in sqlite:///tilehall.db")
        self.path = Path(str(url.database)).expanduser().resolve()
        self.location = str(self.path)
        try:
            # The file holds every hidden tile, so only its owner may read it.
            os.close(os.open(self.path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600))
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

    def json_rows(self, *types: type[int] | type[str]) -> tuple[sa.FromClause, list[sa.ColumnElement[Any]]]:
        table = sa.func.json_each(sa.bindparam("rows")).table_valued("value")
        paths: list[sa.ColumnElement[str]] = [sa.literal_column(f"'$[{n}]'") for n in range(len(types))]
        return table, [sa.func.json_extract(table.c.value, path) for path in paths]

    def json_list(self, *columns: sa.ColumnElement[Any]) -> sa.ColumnElement[str | None]:
        return sa.func.json_group_array(sa.func.json_array(*columns))

    def lock_for_migration(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql(f"PRAGMA busy_timeout={MIGRATION_LOCK_SECONDS * 1000}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    def probe(self, connection: sa.Connection) -> None:
        connection.exec_driver_sql("PRAGMA user_version=0")

    def announce(self, connection: sa.Connection, game_ids: Sequence[str]) -> None:
        """Nothing to do: every commit changes the `data_version` that the others poll."""

    async def watch(self, host: Host, watcher: Watcher) -> None:
        version = None
        while True:
            await watcher.wanted()
            with suppress(DatabaseUnavailable):
                # The writer's own connection does not count its own commits.
                version, before = await host.on_writer(_data_version), version
                if version != before:
                    watcher.hint(None)
            await asyncio.sleep(POLL_SECONDS)
