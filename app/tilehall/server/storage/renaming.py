"""Changes a player's name in every table.

Columns are found by what they are called, so a new table that follows these names needs nothing here.
"""

import json
import re

import sqlalchemy as sa

from tilehall.server.storage.schema import invitations, metadata, players, tournaments

ONE_NAME = ("player", "organiser", "inviter")
NAMES_WITH_SPACES = ("players", "opponents")


def rename_in_tables(connection: sa.Connection, old: str, new: str) -> None:
    """All but the games themselves."""
    _rename_in_terms(connection, old, new)
    _rename_in_invitations(connection, old.lower(), new.lower())
    connection.execute(players.update().where(players.c.name == old).values(name=new, lower_name=new.lower()))
    for table in metadata.sorted_tables:
        for column in table.c:
            if column.name in ONE_NAME:
                connection.execute(table.update().where(column == old).values({column: new}))
            elif column.name in NAMES_WITH_SPACES:
                _rename_in_list(connection, column, old, new)


def _rename_in_list(connection: sa.Connection, column: sa.Column[str], old: str, new: str) -> None:
    renamed = padded = " " + column + " "
    # Twice, because the name may follow itself, and one space then belongs to both.
    for _ in range(2):
        renamed = sa.func.replace(renamed, f" {old} ", f" {new} ")
    holding = column.table.update().where(padded.contains(f" {old} ", autoescape=True))
    connection.execute(holding.values({column: sa.func.trim(renamed)}))


def _rename_in_invitations(connection: sa.Connection, old: str, new: str) -> None:
    if old != new:
        # The new name may have been invited before anybody had it.
        theirs = sa.select(invitations.c.tournament).where(invitations.c.lower_name == old).correlate(None)
        twice = invitations.c.tournament.in_(theirs) & (invitations.c.lower_name == new)
        connection.execute(invitations.delete().where(twice))
        connection.execute(invitations.update().where(invitations.c.lower_name == old).values(lower_name=new))


def _rename_in_terms(connection: sa.Connection, old: str, new: str) -> None:
    """In the lists of who is invited, and in the titles of the player's own tournaments."""
    as_a_word = re.compile(rf"(?<![\w-]){re.escape(old)}(?![\w-])", re.IGNORECASE)
    found = sa.select(tournaments.c.key, tournaments.c.organiser, tournaments.c.terms).where(
        tournaments.c.terms.icontains(old, autoescape=True)
    )
    for key, organiser, stored in connection.execute(found).all():
        terms = json.loads(stored)
        renamed = dict(terms)
        if organiser == old:
            renamed["name"] = as_a_word.sub(new, terms["name"])
        if terms["invited"]:
            invited = (new if name.lower() == old.lower() else name for name in terms["invited"])
            renamed["invited"] = list({name.lower(): name for name in invited}.values())
        if renamed != terms:
            connection.execute(
                tournaments.update().where(tournaments.c.key == key).values(terms=json.dumps(renamed))
            )
