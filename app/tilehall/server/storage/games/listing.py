"""Pages through games, newest first, without replaying any."""

import logging
from collections.abc import Mapping, Sequence
from functools import cache
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.server.storage import ladder
from tilehall.server.storage.games import rows
from tilehall.server.storage.paging import Page, page_of
from tilehall.server.storage.schema import fixtures, games, listed, seats
from tilehall_engine.table import Header

COLUMNS = (games.c.key, games.c.id, games.c.status, games.c.created_at, games.c.setup, games.c.summary)
BEFORE = sa.bindparam("before", type_=sa.BigInteger)
LIMIT = sa.bindparam("limit", type_=sa.Integer)
log = logging.getLogger("tilehall")


class ListedGame(NamedTuple):
    header: Header
    status: Any
    summary: dict[str, Any]
    """See `rows.listing`."""


def listed_games(connection: sa.Connection, found: Sequence[Sequence[Any]]) -> list[ListedGame]:
    """From rows of `COLUMNS`. A damaged game is left out."""
    readable = []
    for key, game_id, status, created_at, setup, summary in found:
        try:
            readable.append(
                ListedGame(rows.header_from(game_id, created_at, setup), status, from_json(summary))
            )
        except Exception as error:
            log.error("The game with the key %d cannot be listed: %s", key, type(error).__name__)
    rated = [game for game in readable if game.header.source == "ladder" and game.status == "finished"]
    ladder.fill_in_ratings(connection, {game.header.id: game.summary["seats"] for game in rated})
    return readable


def _newest(
    dialect: str, equal: Sequence[tuple[sa.Column[Any], Any]], key: sa.Column[int], *columns: Any
) -> sa.Select[*tuple[Any, ...]]:
    """A page from the index on the `equal` columns and then `key`."""
    order = [*(column for column, _ in equal), key]
    if dialect == "postgresql":
        # Only that index can serve a range. Given `status = …` the planner may walk all games by key.
        row, values = sa.tuple_(*order), [value for _, value in equal]
        page = [row > sa.tuple_(*values, sa.literal_column("0")), row < sa.tuple_(*values, BEFORE)]
    else:
        page = [key < BEFORE, *(column == value for column, value in equal)]
    return sa.select(*columns).where(*page).order_by(*(column.desc() for column in order)).limit(LIMIT)


def _merged(parts: Sequence[sa.Select[*tuple[Any, ...]]]) -> sa.Subquery:
    return sa.union_all(*(part.subquery().select() for part in parts)).subquery()


@cache
def _public(dialect: str, filters: tuple[str, ...]) -> sa.Executable:
    equal = [(games.c[name], sa.bindparam(name, type_=sa.Text)) for name in filters]
    return _newest(dialect, equal, games.c.key, *COLUMNS).where(listed)


@cache
def _of_player(dialect: str, statuses: tuple[str, ...], with_private: bool) -> sa.Executable:
    player = (seats.c.player, sa.bindparam("player", type_=sa.Text))
    keys = _merged(
        [
            _newest(
                dialect,
                [player, (seats.c.status, status), (seats.c.public, public)],
                seats.c.game,
                seats.c.game,
            )
            for status in statuses
            for public in ((0, 1) if with_private else (1,))
        ]
    )
    return (
        sa.select(*COLUMNS)
        .join_from(keys, games, games.c.key == keys.c.game)
        .order_by(keys.c.game.desc())
        .limit(LIMIT)
    )


@cache
def _of_tournament(dialect: str, states: tuple[str, ...]) -> sa.Executable:
    tournament = (fixtures.c.tournament, sa.bindparam("tournament", type_=sa.Text))
    chosen = _merged(
        [
            _newest(
                dialect,
                [tournament, (fixtures.c.state, state)],
                fixtures.c.key,
                fixtures.c.key,
                fixtures.c.game_id,
            )
            for state in states
        ]
    )
    # A pruned game still takes its place on a page, so that the cursor gets past it.
    joined = chosen.outerjoin(games, games.c.id == chosen.c.game_id)
    return (
        sa.select(chosen.c.key, *COLUMNS[1:]).select_from(joined).order_by(chosen.c.key.desc()).limit(LIMIT)
    )


def _page(
    connection: sa.Connection, statement: sa.Executable, limit: int, before: int, **values: str
) -> Page[ListedGame]:
    bounds = {"before": before, "limit": limit + 1}
    page = page_of(connection.execute(statement, {**values, **bounds}).all(), limit, lambda row: row[0])
    return Page(listed_games(connection, [row for row in page.items if row.id is not None]), page.next_cursor)


def public_games(
    connection: sa.Connection, filters: Mapping[str, str], limit: int, before: int
) -> Page[ListedGame]:
    return _page(connection, _public(connection.dialect.name, tuple(filters)), limit, before, **filters)


def games_of_player(
    connection: sa.Connection, player: str, status: str | None, asker: str | None, limit: int, before: int
) -> Page[ListedGame]:
    statuses = ("waiting", "playing", "finished") if status is None else (status,)
    statement = _of_player(connection.dialect.name, statuses, with_private=asker == player)
    return _page(connection, statement, limit, before, player=player)


def games_of_tournament(
    connection: sa.Connection, tournament: str, only_finished: bool, limit: int, before: int
) -> Page[ListedGame]:
    statement = _of_tournament(
        connection.dialect.name, ("played",) if only_finished else ("playing", "played")
    )
    return _page(connection, statement, limit, before, tournament=tournament)
