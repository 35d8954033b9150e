"""Makes a creation safe to repeat: with the same `Idempotency-Key` it gets the same ids, tokens and keys.

They are derived from that key and a stored salt. The database has only the key's hash, so it gives none away.
"""

import hmac
import secrets
from hashlib import shake_256
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.service.errors import IdempotencyKeyReused
from tilehall.server.service.shared_time import SharedTime
from tilehall.server.storage import idempotency as stored
from tilehall.server.storage.store import Store


class Identifiers(NamedTuple):
    """All the ids and tokens of one creation. A deal never comes from here."""

    seed: bytes
    first_used_at: int | None = None
    """With an idempotency key, when that first came."""

    @classmethod
    def random(cls) -> "Identifiers":
        return cls(secrets.token_bytes(32))

    def id(self) -> str:
        return self._derived("id", 16).hex()

    def token(self, holder: object) -> str:
        return self._derived(f"token of {holder}", 24).hex()

    def of_item(self, index: int) -> "Identifiers":
        return self._replace(seed=self._derived(f"item {index}", 32))

    def _derived(self, purpose: str, length: int) -> bytes:
        return shake_256(self.seed + purpose.encode()).digest(length)


class IdempotencyKey:
    """A key, with the request that it came with."""

    def __init__(self, key: str, request: str) -> None:
        self._key = key.encode()
        self.hash = self._signed("key").hex()
        self._request_hash = self._signed(f"request {request}").hex()

    def earlier_use(self, connection: sa.Connection) -> Identifiers | None:
        use = stored.find(connection, self.hash)
        if use is not None and use.request_hash != self._request_hash:
            raise IdempotencyKeyReused
        return None if use is None else self._identifiers(use)

    def first_use(self, connection: sa.Connection, now: int) -> Identifiers:
        try:
            return self._identifiers(stored.add(connection, self.hash, self._request_hash, now))
        except sa.exc.IntegrityError:
            # Repeats take turns under one lock, so this was a request of another kind.
            raise IdempotencyKeyReused from None

    def _identifiers(self, use: stored.FirstUse) -> Identifiers:
        return Identifiers(self._signed(f"salt {use.salt}"), use.at)

    def _signed(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")


class Idempotency:
    def __init__(self, store: Store, time: SharedTime) -> None:
        self._store = store
        self._time = time

    async def identifiers(self, key: IdempotencyKey | None) -> Identifiers:
        """For what is stored under its id, so that a repeat finds the id taken."""
        if key is None:
            return Identifiers.random()
        return await self._store.transact(
            key.hash,
            lambda connection: key.earlier_use(connection) or key.first_use(connection, self._time.now()),
        )
