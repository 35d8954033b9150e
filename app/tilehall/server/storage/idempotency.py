"""The idempotency keys that creations came with."""

import secrets
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.schema import idempotency_keys as keys

KEPT_MS = 25 * 3_600_000
MOST_FORGOTTEN_AT_ONCE = 16


class FirstUse(NamedTuple):
    request_hash: str
    salt: str
    at: int


def find(connection: sa.Connection, key_hash: str) -> FirstUse | None:
    row = connection.execute(sa.select(*list(keys.c)[1:]).where(keys.c.key_hash == key_hash)).one_or_none()
    return None if row is None else FirstUse(*row)


def add(connection: sa.Connection, key_hash: str, request_hash: str, now: int) -> FirstUse:
    """Each new key clears away a few old ones, so nothing else has to."""
    old = sa.select(keys.c.key_hash).where(keys.c.at < now - KEPT_MS).limit(MOST_FORGOTTEN_AT_ONCE)
    connection.execute(
        keys.delete().where(keys.c.key_hash.in_(old.with_for_update(skip_locked=True).correlate(None)))
    )
    use = FirstUse(request_hash, secrets.token_hex(16), now)
    connection.execute(keys.insert().values(key_hash=key_hash, **use._asdict()))
    return use
