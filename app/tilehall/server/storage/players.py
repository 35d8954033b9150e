"""Players and their keys. All changes to them take turns under the lock `PLAYERS`."""

import secrets
from collections.abc import Collection
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.announcing import PLAYER_MARK
from tilehall.server.storage.database import Database
from tilehall.server.storage.schema import is_disabled, players

PLAYERS = "players"


class StoredPlayer(NamedTuple):
    id: str
    name: str
    key_hash: str | None
    created_at: int
    disabled: bool
    deleted: bool
    revocations: int
    revision: int

    @property
    def bot(self) -> bool:
        return not self.id.startswith(PLAYER_MARK)


_PLAYER = sa.select(*(players.c[name] for name in StoredPlayer._fields))
_NAMED = _PLAYER.where(players.c.lower_name.in_(sa.bindparam("names", expanding=True)))
_CHANGED = _PLAYER.where(players.c.revision > sa.bindparam("known"))
_NEXT_REVISION = sa.select(sa.func.coalesce(sa.func.max(players.c.revision), 0) + 1).correlate(None)


def find(connection: sa.Connection, names: Collection[str]) -> dict[str, StoredPlayer]:
    """By their names in lower case."""
    found = connection.execute(_NAMED, {"names": [name.lower() for name in names]})
    return {row.name.lower(): StoredPlayer(*row) for row in found}


def with_key(connection: sa.Connection, key_hash: str) -> StoredPlayer | None:
    row = connection.execute(_PLAYER.where(players.c.key_hash == key_hash, ~is_disabled)).one_or_none()
    return None if row is None else StoredPlayer(*row)


def changed_since(connection: sa.Connection, revision: int = 0) -> list[StoredPlayer]:
    """By default, everybody."""
    return [StoredPlayer(*row) for row in connection.execute(_CHANGED, {"known": revision}).all()]


def add(
    connection: sa.Connection, name: str, key_hash: str | None, address_hash: str | None, now: int
) -> None:
    """With no key, a built-in bot."""
    row = {
        "id": name if key_hash is None else PLAYER_MARK + secrets.token_urlsafe(9),
        "name": name,
        "lower_name": name.lower(),
        "key_hash": key_hash,
        "address_hash": address_hash,
        "created_at": now,
    }
    fresh = {"disabled": False, "deleted": False, "notices": 0, "revocations": 0}
    connection.execute(players.insert().values(**row, **fresh, revision=_NEXT_REVISION.scalar_subquery()))


def change(connection: sa.Connection, player: str, **values: object) -> None:
    changed = players.update().where(players.c.id == player)
    connection.execute(changed.values(**values, revision=_NEXT_REVISION.scalar_subquery()))


def revoke(connection: sa.Connection, player: str, **values: object) -> None:
    """A change that also ends the player's seat tokens and host tokens."""
    change(connection, player, **values, revocations=players.c.revocations + 1)


def counting_notices(database: Database) -> sa.Update:
    """Gives one more notice to each player in its `rows`."""
    source, (player,) = database.json_rows(str)
    chosen = sa.select(player).select_from(source)
    if database.engine.dialect.name == "postgresql":
        # The rows stay locked until the commit, so each player's notices become visible in their order.
        chosen = sa.select(players.c.id).where(players.c.id.in_(chosen)).order_by(players.c.id)
        chosen = chosen.with_for_update(key_share=True).correlate(None)
    return players.update().where(players.c.id.in_(chosen)).values(notices=players.c.notices + 1)


def registered_from(connection: sa.Connection, address_hash: str, since: int) -> tuple[int, int | None]:
    """How many players came from the address since then, and when the first of them did."""
    recent = sa.select(sa.func.count(), sa.func.min(players.c.created_at)).where(
        players.c.address_hash == address_hash, players.c.created_at > since
    )
    count, first = connection.execute(recent).one()
    return count, first


def forget_addresses(connection: sa.Connection, registered_by: int) -> None:
    """Those of disabled and deleted players."""
    past = players.c.address_hash.is_not(None) & (players.c.created_at <= registered_by)
    connection.execute(players.update().where(is_disabled, past).values(address_hash=None))
