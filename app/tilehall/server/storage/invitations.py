"""Who is invited to a private tournament. A name may be invited before anybody has it."""

from collections import defaultdict
from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.players import StoredPlayer, counting_notices, find
from tilehall.server.storage.schema import invitations, players
from tilehall_engine import InvalidRequest


class Invitation(NamedTuple):
    name: str
    player: str | None
    """None while nobody has the name."""
    notice: int | None
    declined: bool


is_invitee = (invitations.c.invitee == players.c.id) | (invitations.c.invitee == players.c.lower_name)
_INVITATION = sa.select(
    invitations.c.tournament,
    sa.func.coalesce(invitations.c.spelling, players.c.name),
    players.c.id,
    invitations.c.notice,
    invitations.c.declined,
).outerjoin_from(invitations, players, is_invitee)


def to_tournaments(connection: sa.Connection, tournament_ids: Collection[str]) -> dict[str, list[Invitation]]:
    found = defaultdict(list)
    if tournament_ids:
        chosen = _INVITATION.where(invitations.c.tournament.in_(tournament_ids))
        for tournament_id, *invitation in connection.execute(chosen.order_by(invitations.c.position)):
            found[tournament_id].append(Invitation(*invitation))
    return found


def replace(
    connection: sa.Connection,
    database: Database,
    tournament_id: str,
    names: Sequence[str],
    answered: Collection[str] = (),
) -> None:
    """Players who are new to the list get a notice, unless they are among those who have `answered`."""
    before = to_tournaments(connection, [tournament_id])[tournament_id]
    kept = {old.player or old.name.lower(): (old.notice, old.declined) for old in before}
    kept = dict.fromkeys(answered, (None, False)) | kept
    known = find(connection, names)
    for player in known.values():
        if player.deleted and player.id not in kept:
            raise InvalidRequest(f"{player.name} is a deleted player, and cannot be invited", "invited")
    new = [player.id for player in known.values() if player.id not in kept]
    counted = counting_notices(database).returning(players.c.id, players.c.notices)
    for player_id, notice in connection.execute(counted, as_rows([(each,) for each in new])).all():
        kept[player_id] = notice, False
    database.announce(connection, new)
    rows = []
    for position, name in enumerate(names):
        invitee = known[name.lower()].id if name.lower() in known else name.lower()
        rows.append((tournament_id, position, invitee, name, *kept.get(invitee, (0, False))))
    connection.execute(invitations.delete().where(invitations.c.tournament == tournament_id))
    if rows:
        connection.execute(invitations.insert().values(rows))


def _to(player: StoredPlayer) -> sa.Update:
    return invitations.update().where(invitations.c.invitee.in_([player.id, player.name.lower()]))


def answer(connection: sa.Connection, tournament_id: str, player: StoredPlayer, declined: bool) -> bool:
    """Whether the player is invited."""
    theirs = _to(player).where(invitations.c.tournament == tournament_id)
    return connection.execute(theirs.values(notice=None, declined=declined)).rowcount > 0


def give_up_name(connection: sa.Connection, player: StoredPlayer) -> None:
    """The player's invitations stay its own, and do not pass to whoever has the name next."""
    connection.execute(_to(player).values(invitee=player.id, spelling=None))
