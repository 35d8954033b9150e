"""Works out again, after the last migration, the stored data that follows from other stored data."""

import logging

import sqlalchemy as sa

from tilehall.server.service.ladder import ratings
from tilehall.server.storage import entries, players, tournaments
from tilehall.server.storage.games import rows
from tilehall.server.storage.games.indexing import turn_row
from tilehall.server.storage.schema import events, games, turns
from tilehall_engine.table.log import RULES_VERSION
from tilehall_engine.table.referee import replayed

log = logging.getLogger("tilehall.migrations")


def rebuild_derived_data(connection: sa.Connection, old_revision: str | None) -> None:
    if old_revision == "0001":
        _index_games(connection)
    # A player who was disabled while no server ran may still be in its tournaments.
    for player in players.changed_since(connection):
        if player.disabled:
            entries.leave_all(
                connection, player.id, tournaments.unfinished_of(connection, player.id), player.deleted
            )
    log.info("Counting the ladder's results")
    ratings.rebuild(connection)


def _index_games(connection: sa.Connection) -> None:
    """The first schema had no summaries and no turns. A private game that has ended needs neither."""
    needs_any = (games.c.status != "finished") | games.c.setup.contains('"public":true')
    chosen = sa.select(games.c.key).where(games.c.rules_version == RULES_VERSION, needs_any)
    for key in connection.scalars(chosen).all():
        game = connection.execute(games.select().where(games.c.key == key)).one()
        logged = connection.execute(sa.select(*list(events.c)[1:]).where(events.c.game == key))
        try:
            header = rows.header_from(game.id, game.created_at, game.setup)
            table = replayed(header, rows.events_from(game.created_at, [list(row) for row in logged]))
        except Exception:
            log.error("The game with the key %d is damaged, and stays as it is", key)
            continue
        summary, listed = rows.listing(table)
        connection.execute(games.update().where(games.c.key == key).values(summary=summary, listed=listed))
        if (turn := turn_row(key, table)) is not None:
            connection.execute(turns.insert().values(turn._asdict()))
