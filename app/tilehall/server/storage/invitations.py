"""Unanswered invitations to open tournaments. A name may have one before it is registered."""

from collections.abc import Collection

import sqlalchemy as sa

from tilehall.server.storage.announcing import PLAYER_TOPIC
from tilehall.server.storage.database import Database
from tilehall.server.storage.schema import invitations, players


def send(
    connection: sa.Connection, database: Database, tournament_id: str, names: Collection[str]
) -> list[str]:
    """Gives the registered players among them, who now have a notice."""
    lower_names = {name.lower() for name in names}
    # Locked in the same order as by a commit of games.
    named = sa.select(players.c.name).where(players.c.lower_name.in_(lower_names)).order_by(players.c.name)
    counted = players.update().where(
        players.c.name.in_(named.with_for_update(key_share=True).correlate(None))
    )
    notified = connection.execute(
        counted.values(notices=players.c.notices + 1).returning(players.c.name, players.c.notices)
    ).all()
    notices = dict.fromkeys(lower_names, 0) | {name.lower(): notice for name, notice in notified}
    if notices:
        rows = [{"lower_name": name, "notice": notice} for name, notice in notices.items()]
        connection.execute(invitations.insert().values(tournament=tournament_id), rows)
    if notified:
        database.announce(connection, [PLAYER_TOPIC + name for name, _ in notified])
    return [name for name, _ in notified]


def drop(connection: sa.Connection, tournament_id: str, names: Collection[str]) -> None:
    named = invitations.c.lower_name.in_([name.lower() for name in names])
    connection.execute(invitations.delete().where(invitations.c.tournament == tournament_id, named))
