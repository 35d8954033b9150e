"""Changes to a player, each within one transaction under the lock `PLAYERS`. None of them rewrites a game."""

import secrets

import sqlalchemy as sa

from tilehall.common.player_names import PLACEHOLDER
from tilehall.server.schemas.errors import NameTaken
from tilehall.server.service.ladder.ratings import LADDER
from tilehall.server.storage import entries, invitations, ladder, players, tournaments
from tilehall.server.storage.database import Database
from tilehall.server.storage.players import StoredPlayer
from tilehall.server.storage.tournaments import StoredTournament

HOUR_MS = 3_600_000


def check_free(connection: sa.Connection, name: str) -> None:
    if PLACEHOLDER.fullmatch(name):
        raise NameTaken(f"Names like {name} are kept for deleted players.")
    if players.find(connection, [name]):
        raise NameTaken(f"The name {name} is taken.")


def rename(connection: sa.Connection, player: StoredPlayer, name: str) -> None:
    if name.lower() != player.name.lower():
        check_free(connection, name)
    _set_name(connection, player, name)


def disable(
    connection: sa.Connection, database: Database, player: StoredPlayer, erasing: bool = False
) -> list[StoredTournament]:
    """Gives the player's unfinished tournaments. Any worker will then find its games, and unseat it."""
    unfinished = tournaments.unfinished_of(connection, player.id)
    for name in [LADDER, *(tournaments.lock_of(tournament.id) for tournament in unfinished)]:
        database.lock(connection, name)
    players.revoke(connection, player.id, disabled=True)
    ladder.end_seek(connection, player.id)
    # One of them may have started before it was locked.
    unfinished = tournaments.unfinished_of(connection, player.id)
    entries.leave_all(connection, player.id, unfinished, erasing)
    database.announce(connection, [tournaments.lock_of(tournament.id) for tournament in unfinished])
    return unfinished


def erase(connection: sa.Connection, database: Database, player: StoredPlayer) -> None:
    """The player stays, under a placeholder and with no key, so games, standings and ratings stay whole."""
    for tournament in disable(connection, database, player, erasing=True):
        if tournament.organiser == player.id and tournament.status == "open":
            tournaments.set_status(connection, database, tournament.id, "cancelled")
    for tournament in tournaments.organised_by(connection, player.id):
        if player.name.casefold() in tournament.terms.name.casefold():
            tournaments.set_terms(connection, tournament.id, tournament.terms._replace(name="Tournament"))
    while players.find(connection, [placeholder := f"deleted-{secrets.token_hex(4)}"]):
        pass
    _set_name(connection, player, placeholder)
    players.change(connection, player.id, key_hash=None, deleted=True)
    # An address stays while it counts towards the limit on registrations, so erasing cannot lift that.
    players.forget_addresses(connection, database.now(connection) - HOUR_MS)


def _set_name(connection: sa.Connection, player: StoredPlayer, name: str) -> None:
    players.change(connection, player.id, name=name, lower_name=name.lower())
    invitations.give_up_name(connection, player)
