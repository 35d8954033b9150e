"""Finds and deletes the games in which nothing has happened for a long time."""

from collections.abc import Sequence

import sqlalchemy as sa

from tilehall.server.storage.database import Database
from tilehall.server.storage.schema import events, fixtures, games

# Few enough that a running server's writes never wait long.
GAMES_A_TRANSACTION = 200


def _idle_since(cutoff: int) -> sa.ColumnElement[bool]:
    recent = sa.exists().where(events.c.game == games.c.key, events.c.at >= cutoff - games.c.created_at)
    return sa.and_(games.c.created_at < cutoff, ~recent)


def idle_games(
    connection: sa.Connection, cutoff: int, with_competitions: bool
) -> Sequence[sa.Row[int, str, str, str]]:
    """The key, id, game and status of each game whose last event came before the cutoff, oldest first.

    A game of the ladder or a tournament counts only `with_competitions`, and never before its end.
    """
    statement = sa.select(games.c.key, games.c.id, games.c.game, games.c.status).where(_idle_since(cutoff))
    fixture = sa.exists().where(fixtures.c.game_id == games.c.id)
    statement = statement.where(~fixture | (games.c.status == "finished") if with_competitions else ~fixture)
    return connection.execute(statement.order_by(games.c.key)).all()


def delete_games(database: Database, connection: sa.Connection, keys: Sequence[int], cutoff: int) -> int:
    """Delete those of the games that are still idle, with their events, and count them."""
    deleted = 0
    for start in range(0, len(keys), GAMES_A_TRANSACTION):
        chosen = games.c.key.in_(keys[start : start + GAMES_A_TRANSACTION])
        with database.writing(connection):
            # On PostgreSQL this waits for appends in flight, so that the next statement sees them.
            connection.execute(
                sa.select(games.c.key).where(chosen).order_by(games.c.key).with_for_update()
            ).all()
            deleted += connection.execute(games.delete().where(chosen, _idle_since(cutoff))).rowcount
    return deleted
