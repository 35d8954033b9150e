"""Commits a batch of writes in one transaction."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tilehall import metrics
from tilehall.storage import rows
from tilehall.storage.database import Database, as_rows
from tilehall.storage.schema import events, games, last_seq
from tilehall_engine.table import Table

ATTEMPTS_TOGETHER = 3


class Write(NamedTuple):
    """The events of `table` past the first `after`. Without a `key` it is a new game."""

    table: Table
    key: int | None = None
    after: int = 0


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        source, (key, after) = database.json_rows(int, int)
        self._select_stale = sa.select(key).select_from(source).where(last_seq(key) != after)
        source, columns = database.json_rows(str, str, str, int, int, str, str)
        self._insert_games = (
            games.insert()
            .from_select(list(games.c)[1:], sa.select(*columns).select_from(source))
            .returning(games.c.id, games.c.key)
        )
        source, columns = database.json_rows(int, int, int, int, int, str)
        self._insert_events = events.insert().from_select(
            list(events.c), sa.select(*columns).select_from(source)
        )
        self._update_listing = games.update().where(games.c.key == sa.bindparam("changed"))

    def commit(self, connection: sa.Connection, writes: Sequence[Write]) -> list[int | None]:
        """Each write's game key, or None where the log was not as the writer knew it.

        A write goes in whole or not at all, and only right after its predecessor.
        """
        for _ in range(ATTEMPTS_TOGETHER if len(writes) > 1 else 1):
            try:
                return self._commit_together(connection, writes)
            except sa.exc.IntegrityError:
                # Another worker came between the check and the insert. The next check will see it.
                connection.rollback()
        if len(writes) == 1:
            return [None]
        return [self.commit(connection, [write])[0] for write in writes]

    def _commit_together(self, connection: sa.Connection, writes: Sequence[Write]) -> list[int | None]:
        expected = [(write.key, write.after) for write in writes if write.key is not None]
        new_games = [rows.game_row(write.table) for write in writes if write.key is None]
        stale = set(connection.scalars(self._select_stale, as_rows(expected))) if expected else set()
        new_keys: dict[str, int] = {}
        if new_games:
            new_keys.update(connection.execute(self._insert_games, as_rows(new_games)).all())

        keys: list[int | None] = []
        event_rows, listings, appended = [], [], []
        for table, key, after in writes:
            if key in stale:
                keys.append(None)
                continue
            if key is None:
                key = new_keys[table.header.id]
            else:
                appended.append(table.header.id)
                if any(event.kind != "move" for event in table.events[after:]):
                    listings.append({"changed": key, "status": table.status, "roster": rows.roster(table)})
            keys.append(key)
            event_rows += rows.event_rows(key, table, after)
        if event_rows:
            # In key order, or two workers' batches could deadlock on PostgreSQL.
            event_rows.sort(key=lambda row: row[0])
            connection.execute(self._insert_events, as_rows(event_rows))
        if listings:
            connection.execute(self._update_listing, listings)
        if appended:
            self._database.announce(connection, appended)
        connection.commit()

        metrics.COMMITS.inc()
        metrics.GAMES_CREATED.inc(len(new_games))
        metrics.MOVES.inc([row[3] for row in event_rows].count(rows.KIND_CODES["move"]))
        return keys
