"""Reads, for a batch of games in one statement, whatever their logs hold beyond what is known."""

from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.storage import rows
from tilehall.storage.database import Database, as_rows
from tilehall.storage.schema import events, games, last_seq
from tilehall_engine.table import Event, Header


class Read(NamedTuple):
    """A game, and how many of its events the reader has. Without a `key` it has nothing."""

    game_id: str
    key: int | None = None
    known: int = 0


class News(NamedTuple):
    """The events past the known ones, or with a `header` the whole game. Without a `key` there is no game."""

    key: int | None
    header: Header | None
    events: list[Event]


class Reader:
    def __init__(self, database: Database) -> None:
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
        self._select_news = (
            sa.select(
                index,
                games.c.key,
                games.c.created_at,
                sa.case((whole, games.c.setup)),
                tail.scalar_subquery(),
            )
            .select_from(source.outerjoin(games, games.c.id == game_id))
            .where(sa.or_(games.c.key.is_(None), whole, last > known))
        )

    def read(self, connection: sa.Connection, reads: Sequence[Read]) -> list[News | None]:
        """Each game's news, or None where there is none."""
        news: list[News | None] = [None] * len(reads)
        wanted = as_rows([(index, *read) for index, read in enumerate(reads)])
        for index, key, created_at, setup, tail in connection.execute(self._select_news, wanted).all():
            header = None if setup is None else rows.header_from(reads[index].game_id, created_at, setup)
            news[index] = News(key, header, rows.events_from(created_at, from_json(tail or "[]")))
        return news
