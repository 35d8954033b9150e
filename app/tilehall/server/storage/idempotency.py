"""The idempotency keys that creations came with."""

import secrets
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.schema import idempotency_keys as keys

KEPT_MS = 24 * 3_600_000
MOST_FORGOTTEN_AT_ONCE = 16


class FirstUse(NamedTuple):
    request_hash: str
    salt: str
    is_past: bool


def use(connection: sa.Connection, key_hash: str, request_hash: str, now: int) -> FirstUse:
    """The key's first use, which is this one unless it had another within a day.

    Each call clears away a few old keys, so nothing else has to.
    """
    is_old, is_this = keys.c.at <= now - KEPT_MS, keys.c.key_hash == key_hash
    others = sa.select(keys.c.key_hash).where(is_old).limit(MOST_FORGOTTEN_AT_ONCE)
    connection.execute(keys.delete().where(is_old, is_this))
    connection.execute(
        keys.delete().where(keys.c.key_hash.in_(others.with_for_update(skip_locked=True).correlate(None)))
    )
    released = (
        keys.update().where(is_this, keys.c.request_hash == "").values(request_hash=request_hash, at=now)
    )
    was_released = connection.execute(released).rowcount > 0
    first = connection.execute(sa.select(keys.c.request_hash, keys.c.salt).where(is_this)).one_or_none()
    if first is not None:
        return FirstUse(first.request_hash, first.salt, not was_released)
    salt = secrets.token_hex(16)
    connection.execute(keys.insert().values(key_hash=key_hash, request_hash=request_hash, salt=salt, at=now))
    return FirstUse(request_hash, salt, False)


def release(connection: sa.Connection, key_hash: str) -> None:
    """Let any request have the key. Its salt stays, since a twin of the request may have succeeded."""
    connection.execute(keys.update().where(keys.c.key_hash == key_hash).values(request_hash=""))
