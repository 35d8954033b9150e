"""Copies all of Tilehall's tables from one database to another, of either kind."""

from collections.abc import Callable

import sqlalchemy as sa

from tilehall.server.storage.database import Batches
from tilehall.server.storage.migrate import tables_at, upgrade

ROWS_AT_ONCE = 5000
Load = Callable[[sa.Connection, sa.Table, Batches], None]


def copy_tables(source: sa.Connection, target: sa.Connection, revision: str, load: Load) -> None:
    """The source has that schema and is read in one snapshot. The target has none of the tables yet."""
    upgrade(target, revision)
    tables = tables_at(revision)
    for table in reversed(tables):
        target.execute(table.delete())
    for table in tables:
        with source.execute(sa.select(table).execution_options(yield_per=ROWS_AT_ONCE)) as rows:
            load(target, table, rows.partitions())


def insert_rows(connection: sa.Connection, table: sa.Table, batches: Batches) -> None:
    """Loads a table of SQLite."""
    insert = str(table.insert().compile(connection))
    for rows in batches:
        connection.exec_driver_sql(insert, list(map(tuple, rows)))
