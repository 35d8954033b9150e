"""Backups and restores.

A backup of either database is a SQLite file with the schema that the database had. So later releases can
restore it for the same reason that they can open an old database: they have its migrations.
"""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.common.errors import failing_as
from tilehall.common.files.private import private_file
from tilehall.common.wording import counted
from tilehall.server.storage.copying import copy_tables
from tilehall.server.storage.database import MIGRATION, Database, cause_of
from tilehall.server.storage.errors import SetupError
from tilehall.server.storage.migrate import LATEST, drop_tables, required_revision, revision_of, upgrade
from tilehall.server.storage.schema import games, players, workers

PG_DUMP_MARK = b"PGDMP"


class Backup(NamedTuple):
    path: Path
    connection: sa.Connection
    revision: str


class Contents(NamedTuple):
    games: int
    players: int

    def __str__(self) -> str:
        return f"{counted(self.games, 'game')} and {counted(self.players, 'player')}"


def back_up(database: Database, target: Path) -> None:
    """Only its owner can read the file, and it replaces the last one whole or not at all."""
    target = target.expanduser().resolve()
    _check_apart(database, target)
    if os.path.exists(f"{target}-wal"):
        raise SetupError(f"{target} is a database in use, since it has a write-ahead log: name another file")
    if os.path.exists(target) and not os.path.isfile(target):
        raise SetupError(f"{target} is not a plain file")
    with failing_as(f"cannot write {target}", SetupError), private_file(target) as draft:
        database.copy_to(draft)


@contextmanager
def open_backup(path: Path) -> Iterator[Backup]:
    """Checks that the file is a whole backup, and never writes to it."""
    path = path.expanduser().resolve()
    with failing_as(f"cannot read {path}", SetupError), path.open("rb") as file:
        mark = file.read(len(PG_DUMP_MARK))
    if mark == PG_DUMP_MARK:
        raise SetupError(
            f"{path} was made by pg_dump, as backups of Tilehall 0.2.0 were. Restore it into an empty"
            f" database with: pg_restore --no-owner --single-transaction --dbname=URL {path}"
            " (if Tilehall had a schema of its own, run CREATE SCHEMA for it first)"
        )
    # A database that was stopped cleanly has no write-ahead log, and reading it must not leave one.
    access = "mode=ro" if os.path.exists(f"{path}-wal") else "immutable=1"
    engine = sa.create_engine(
        "sqlite://",
        creator=lambda: sqlite3.connect(f"{path.as_uri()}?{access}", uri=True),
        poolclass=sa.NullPool,
    )
    with engine.connect() as connection:
        try:
            connection.exec_driver_sql("BEGIN")
            if connection.exec_driver_sql("PRAGMA quick_check(1)").scalar() != "ok":
                raise SetupError(f"the backup {path} is damaged")
            revision = required_revision(connection, str(path))
        except sa.exc.DBAPIError as error:
            raise SetupError(f"{path} is no backup of Tilehall, or is damaged: {cause_of(error)}") from None
        yield Backup(path, connection, revision)


def contents(connection: sa.Connection) -> Contents:
    """Of a database with any schema, or none."""
    has_table, count = sa.inspect(connection).has_table, sa.select(sa.func.count())
    registered = count.where(players.c.key_hash.is_not(None))
    return Contents(
        connection.execute(count.select_from(games)).scalar_one() if has_table(games.name) else 0,
        connection.execute(registered).scalar_one() if has_table(players.name) else 0,
    )


def what_restoring_replaces(database: Database, backup: Backup) -> Contents:
    _check_apart(database, backup.path)
    with database.connect() as connection:
        if revision_of(connection, database.location) is None:
            return Contents(0, 0)
        _check_stopped(database, connection)
        return contents(connection)


def restore(database: Database, backup: Backup) -> None:
    """One transaction replaces Tilehall's tables and migrates them. Other programs' tables stay."""
    with database.connect() as connection, database.writing(connection, MIGRATION):
        if (revision := revision_of(connection, database.location)) is not None:
            _check_stopped(database, connection)
            drop_tables(connection, revision)
        copy_tables(backup.connection, connection, backup.revision, database.load)
        upgrade(connection, LATEST)


def _check_apart(database: Database, file: Path) -> None:
    if str(file).startswith(f"{database.location}-") or str(file) == database.location:
        raise SetupError(f"{file} belongs to the database itself: name another file")


def _check_stopped(database: Database, connection: sa.Connection) -> None:
    if sa.inspect(connection).has_table(workers.name) and database.present(
        connection, connection.scalars(sa.select(workers.c.id)).all()
    ):
        raise SetupError(f"a server is using the database {database.location}: stop it first")
