"""Pages through the public games, newest first."""

from functools import cache
from typing import Any

import sqlalchemy as sa
from pydantic_core import from_json

from tilehall.responses import GameList, GameSummary
from tilehall.storage.schema import games, listed
from tilehall_engine.table.log import timestamp

NEWER_THAN_ALL = 2**63 - 1


@cache
def _statement(dialect: str, filters: tuple[str, ...]) -> sa.Select[*tuple[Any, ...]]:
    order = [games.c[name] for name in (*filters, "key")]
    wanted = [sa.bindparam(name, type_=sa.Text) for name in filters]
    before = sa.bindparam("before", type_=sa.BigInteger)
    if dialect == "postgresql":
        # Only the filters' own index can serve a range. Given `status = …` it may walk all games by key.
        row = sa.tuple_(*order)
        page = [row > sa.tuple_(*wanted, sa.literal_column("0")), row < sa.tuple_(*wanted, before)]
    else:
        page = [games.c.key < before, *(games.c[value.key] == value for value in wanted)]
    return (
        sa.select(games.c.key, games.c.id, games.c.status, games.c.created_at, games.c.roster, games.c.setup)
        .where(listed, *page)
        .order_by(*(column.desc() for column in order))
        .limit(sa.bindparam("limit", type_=sa.Integer))
    )


def list_games(
    connection: sa.Connection, filters: dict[str, str], limit: int, cursor: str | None
) -> GameList:
    before = NEWER_THAN_ALL if cursor is None else int(cursor)
    found = connection.execute(
        _statement(connection.dialect.name, tuple(filters)), {**filters, "before": before, "limit": limit + 1}
    ).all()
    page: list[GameSummary] = []
    for _, game_id, status, created_at, roster, stored_setup in found[:limit]:
        setup = from_json(stored_setup)
        page.append(
            {
                "id": game_id,
                "rules": setup["rules"],
                "status": status,
                "seats": [{"player": None, "invited": None, **seat} for seat in from_json(roster)],
                "seconds_per_move": setup["clock"],
                "preset_deal": setup["preset"],
                "created_at": timestamp(created_at),
            }
        )
    return {"games": page, "next_cursor": str(found[limit - 1].key) if len(found) > limit else None}
