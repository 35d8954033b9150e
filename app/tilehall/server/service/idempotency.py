"""Makes a creation safe to repeat: with the same `Idempotency-Key` it gets the same ids, tokens and keys.

They are derived from that key and a stored salt. The database has only the key's hash, so it gives none away.
"""

import hmac
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from hashlib import shake_256
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.schemas.errors import IdempotencyKeyReused
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.storage import idempotency as stored
from tilehall.server.storage.store import Store
from tilehall_engine import Refusal


class Identifiers(NamedTuple):
    """All the ids and tokens of one creation. A deal never comes from here."""

    seed: bytes
    may_exist: bool = False
    """Whether it came with an idempotency key, so that another try may have stored what it stands for."""
    is_repeat: bool = False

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

    def use(self, connection: sa.Connection, now: int) -> Identifiers:
        """If the transaction fails, the key is not used up."""
        try:
            first = stored.use(connection, self.hash, self._request_hash, now)
        except sa.exc.IntegrityError:
            # Repeats take turns under one lock, so this was a request of another kind.
            raise IdempotencyKeyReused from None
        if first.request_hash != self._request_hash:
            raise IdempotencyKeyReused
        return Identifiers(self._signed(f"salt {first.salt}"), True, first.is_past)

    def _signed(self, text: str) -> bytes:
        return hmac.digest(self._key, text.encode(), "sha256")


class Idempotency:
    def __init__(self, store: Store, time: SharedTime) -> None:
        self._store = store
        self._time = time

    @asynccontextmanager
    async def identifiers(self, key: IdempotencyKey | None) -> AsyncIterator[Identifiers]:
        """For what is stored under its id, so that a repeat finds the id taken."""
        if key is None:
            yield Identifiers.random()
            return
        identifiers = await self._store.transact(key.hash, key.use, self._time.now())
        try:
            yield identifiers
        except Refusal as refusal:
            # After a 401 or a 503, something may have been made with the key.
            if refusal.status not in (401, 503):
                await self._store.transact(key.hash, stored.release, key.hash)
            raise
