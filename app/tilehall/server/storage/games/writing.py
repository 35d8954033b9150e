"""Commits a batch of writes in one transaction."""

from collections.abc import Sequence

import msgspec
import sqlalchemy as sa

from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.games import rows
from tilehall.server.storage.games.indexing import Indexer
from tilehall.server.storage.meters import COMMITS, GAMES_CREATED, MOVES
from tilehall.server.storage.schema import events, games, last_seq
from tilehall_engine.table import Table

ATTEMPTS_TOGETHER = 3


class Write(msgspec.Struct, frozen=True):
    """The events of `table` past the first `after`. Without a `key` it is a new game."""

    table: Table
    key: int | None = None
    after: int = 0


def count_commit(writes: Sequence[Write]) -> None:
    COMMITS.inc()
    GAMES_CREATED.inc(sum([write.key is None for write in writes]))
    kinds = [event.kind for write in writes for event in write.table.events_after(write.after)]
    MOVES.inc(kinds.count("move"))


class Writer:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._indexer = Indexer(database)
        source, (key, after) = database.json_rows(int, int)
        self._select_stale = sa.select(key).select_from(source).where(last_seq(key) != after)
        source, columns = database.json_rows(str, str, str, int, int, str, str, int)
        is_taken = sa.exists().where(games.c.id == columns[0]).correlate_except(games)
        self._insert_games = (
            games.insert()
            .from_select(list(games.c)[1:], sa.select(*columns).select_from(source).where(~is_taken))
            .returning(games.c.id, games.c.key)
        )
        source, columns = database.json_rows(int, int, int, int, int, str, int)
        self._insert_events = events.insert().from_select(
            list(events.c), sa.select(*columns).select_from(source)
        )

    def commit(self, connection: sa.Connection, writes: Sequence[Write]) -> list[int | None]:
        """A write goes in whole or not at all, and only right after its predecessor.

        Gives each write's game key, or None where the log was not as the writer knew it.
        """
        for _ in range(ATTEMPTS_TOGETHER):
            try:
                with self._database.writing(connection):
                    return self.add(connection, writes)
            except sa.exc.DBAPIError as error:
                # Another worker may have come between the check and the insert. The next check will see it.
                if not self._database.blames_data(error):
                    raise
        return [None] if len(writes) == 1 else [self.commit(connection, [write])[0] for write in writes]

    def add(self, connection: sa.Connection, writes: Sequence[Write]) -> list[int | None]:
        """The statements alone, for a transaction that does more."""
        expected = [(write.key, write.after) for write in writes if write.key is not None]
        # A creation that is repeated may come twice in one batch, or find its id taken.
        new_games = {write.table.header.id: index for index, write in enumerate(writes) if write.key is None}
        stale = set(connection.scalars(self._select_stale, as_rows(expected))) if expected else set()
        new_keys: dict[int, int] = {}
        if new_games:
            game_rows = as_rows([rows.game_row(writes[index].table) for index in new_games.values()])
            new_keys = {
                new_games[game_id]: key
                for game_id, key in connection.execute(self._insert_games, game_rows).all()
            }

        keys: list[int | None] = []
        accepted: list[tuple[int, Table, int | None]] = []
        for index, write in enumerate(writes):
            if write.key is None:
                key, known = new_keys.get(index), None
            else:
                key, known = None if write.key in stale else write.key, write.after
            keys.append(key)
            if key is not None:
                accepted.append((key, write.table, known))
        # In key order, or two workers' batches could deadlock on PostgreSQL.
        accepted.sort(key=lambda write: write[0])
        event_rows = [
            row for key, table, known in accepted for row in rows.event_rows(key, table, known or 0)
        ]
        if event_rows:
            connection.execute(self._insert_events, as_rows(event_rows))
        topics = [table.header.id for _, table, known in accepted if known is not None]
        self._database.announce(connection, [*topics, *self._indexer.update(connection, accepted)])
        return keys
