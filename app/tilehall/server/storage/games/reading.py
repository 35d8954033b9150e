"""Reads, for a batch of games in one statement, whatever their logs hold beyond what is known."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.games import rows
from tilehall.server.storage.schema import events, games, last_seq
from tilehall_engine.table import Event, Header
from tilehall_engine.table.log import RULES_VERSION


class Read(NamedTuple):
    """A game, and how many of its events the reader has. Without a `key` it has nothing."""

    game_id: str
    key: int | None = None
    known: int = 0


class Stored(NamedTuple):
    """The events past the known ones, or with a `header` the whole game. Without a `key` there is no game."""

    key: int | None
    header: Header | None
    events: list[Event]
    fault: str | None = None
    """Why this release cannot read the game."""


class Reader:
    def __init__(self, database: Database) -> None:
        self._database = database
        source, (index, game_id, key, known) = database.json_rows(int, str, int, int)
        last = last_seq(games.c.key)
        # A shorter log, or another key, means that the database was restored or the game seeded again.
        whole = sa.or_(key.is_(None), key != games.c.key, last < known)
        tail = (
            sa.select(database.json_list(*list(events.c)[1:]))
            .where(events.c.game == games.c.key, events.c.seq > sa.case((whole, 0), else_=known))
            .correlate_except(events)
        )
        # Games with nothing new give no row, so checking thousands of them is cheap.
        self._select_changes = (
            sa.select(
                index,
                games.c.key,
                games.c.created_at,
                games.c.rules_version,
                sa.case((whole, games.c.setup)),
                tail.scalar_subquery(),
            )
            .select_from(source.outerjoin(games, games.c.id == game_id))
            .where(sa.or_(games.c.key.is_(None), whole, last > known))
        )

    def read(self, connection: sa.Connection, reads: Sequence[Read]) -> list[Stored | None]:
        """What is new in each game, or None where nothing is."""
        wanted = as_rows([(index, *read) for index, read in enumerate(reads)])
        try:
            found = connection.execute(self._select_changes, wanted).all()
        except sa.exc.DBAPIError as error:
            if not self._database.blames_data(error):
                raise
            connection.rollback()
            if len(reads) == 1:
                return [Stored(reads[0].key, None, [], "the database cannot read its rows")]
            return [self.read(connection, [read])[0] for read in reads]
        changes: list[Stored | None] = [None] * len(reads)
        for index, *columns in found:
            changes[index] = _decoded(reads[index].game_id, *columns)
        return changes


def _decoded(
    game_id: str, key: int | None, created_at: int, version: int, setup: str | None, tail: str | None
) -> Stored:
    if key is not None and version != RULES_VERSION:
        return Stored(
            key, None, [], f"it has version {version} of the rules, and this release plays {RULES_VERSION}"
        )
    try:
        header = None if setup is None else rows.header_from(game_id, created_at, setup)
        return Stored(key, header, rows.events_from(created_at, from_json(tail or "[]")))
    except Exception as error:
        return Stored(key, None, [], f"decoding it failed with {type(error).__name__}")
