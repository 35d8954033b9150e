"""A player is a name and a key."""

import asyncio
import math
import re
import time
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager
from functools import lru_cache

import sqlalchemy as sa

from tilehall.server.service.credentials import KEY_PREFIX, Credential, claim_of, new_key
from tilehall.server.service.errors import InvalidToken, LimitReached, NameTaken, PlayerNotFound
from tilehall.server.service.fairness.identity import CALLER
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.heartbeat import Heartbeat
from tilehall.server.service.idempotency import IdempotencyKey, Identifiers
from tilehall.server.service.options import Options
from tilehall.server.storage import players
from tilehall.server.storage.players import PlayerReader, StoredPlayer
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher
from tilehall.server.storage.workers import Status

NAME_PATTERN = "[A-Za-z0-9_.-]{2,32}"
# Keys are remembered only while the count of revoked ones is known this freshly.
TRUST_SECONDS = 0.8
HOLD_POLL_SECONDS = 0.05
HOUR_MS = 3_600_000
KEY_LENGTH = len(new_key())
NO_PLAYERS_KEY = "This is no player's key. It may have been replaced, or its player disabled."
# The key of a player who is being renamed or erased. Its requests wait to learn who they are from.
HELD = Credential("held")


@lru_cache(maxsize=4096)
def _bearer_of(token: str) -> Credential:
    """A token or key comes with every move, so its hash is kept."""
    return Credential(claim_of(token))


def _key_from(identifiers: Identifiers) -> str:
    return KEY_PREFIX + identifiers.token("the player")


class Accounts:
    def __init__(
        self, options: Options, store: Store, reader: PlayerReader, heartbeat: Heartbeat, limits: Limits
    ) -> None:
        self.last_seen: dict[str, float] = {}
        """The monotonic time of each player's last request, until the ladder has taken note."""
        self._options = options
        self._store = store
        self._reader = reader
        self._time = heartbeat.time
        self._known: dict[str, Credential] = {}
        self._revocations = (-1, -1)
        self._trusted_until = 0.0
        self._lookups = Batcher(self._look_up)
        self._open_counts = Batcher(self._count_open)
        self._limits = limits
        heartbeat.on_status.append(self._note_revocations)

    # Keys

    def recall(self, token: str) -> Credential | None:
        """What `identify` would give, if that needs no database."""
        # A long token must not take up room in the cache.
        bearer = _bearer_of(token) if len(token) <= KEY_LENGTH else Credential(claim_of(token))
        if not token.startswith(KEY_PREFIX):
            return bearer
        now = time.monotonic()
        credential = self._known.get(bearer.claim) if now < self._trusted_until else None
        if credential is not None and credential.player is not None:
            self.last_seen[credential.player] = now
        return credential

    async def identify(self, token: str) -> Credential:
        """A seat's token is checked by its game. A player's key is checked here."""
        credential = self.recall(token) or await self._lookups.submit(claim_of(token))
        while credential is HELD:
            await asyncio.sleep(HOLD_POLL_SECONDS)
            credential = await self._lookups.submit(claim_of(token))
        if credential is None:
            raise InvalidToken(NO_PLAYERS_KEY)
        return credential

    async def holder_of(self, key: str) -> str | None:
        try:
            return (await self.identify(key)).player
        except InvalidToken:
            return None

    async def _look_up(self, claims: list[str]) -> list[Credential | None]:
        revocations = self._revocations
        holders = await self._store.on_reader(
            lambda connection: self._reader.holders(connection, set(claims))
        )
        now = self._time.now()
        found = {claim: Credential(claim, name) for claim, (name, held) in holders.items() if held <= now}
        self.last_seen |= {name: time.monotonic() for name, _ in holders.values()}
        if revocations == self._revocations:
            self._known |= found
        return [found.get(claim, HELD if claim in holders else None) for claim in claims]

    async def _note_revocations(self, status: Status) -> None:
        self._forget_keys_unless((status.revocations, self._store.generation))
        self._trusted_until = status.asked_at + TRUST_SECONDS

    def _forget_keys_unless(self, revocations: tuple[int, int]) -> None:
        if revocations != self._revocations:
            self._revocations, self._known = revocations, {}

    # Players

    async def register(self, name: str, once: IdempotencyKey | None) -> tuple[StoredPlayer, str]:
        address_hash, now = claim_of(CALLER.get().address), self._time.now()
        limit = self._options.max_registrations_an_hour

        def add(connection: sa.Connection) -> Identifiers:
            if once and (earlier := once.earlier_use(connection)):
                return earlier
            if players.find(connection, [name]):
                raise NameTaken(f"The name {name} is taken.")
            count, oldest = players.registered_from(connection, address_hash, now - HOUR_MS)
            if count >= limit:
                raise LimitReached(
                    f"The limit of {limit} registrations an hour from one address is reached.",
                    retry_after=None if oldest is None else math.ceil((oldest + HOUR_MS - now) / 1000),
                )
            made = once.first_use(connection, now) if once else Identifiers.random()
            players.add(connection, name, claim_of(_key_from(made)), address_hash, now)
            return made

        made = await self._store.transact("players", add)
        return StoredPlayer(name, False, made.first_used_at or now, False), _key_from(made)

    async def rotate_key(self, old_key: str, once: IdempotencyKey | None) -> str:
        def replace(connection: sa.Connection, name: str) -> Identifiers:
            if once and (earlier := once.earlier_use(connection)):
                return earlier
            made = once.first_use(connection, self._time.now()) if once else Identifiers.random()
            if not players.replace_key(connection, name, claim_of(_key_from(made)), claim_of(old_key)):
                raise InvalidToken("This key has just been replaced.")
            return made

        if (name := await self.holder_of(old_key)) is not None:
            made = await self._store.transact("players", replace, name)
            self._forget_keys_unless((-1, self._store.generation))
            return _key_from(made)
        # A repeat carries the key that its first try replaced.
        if once and (earlier := await self._store.query(once.earlier_use)):
            return _key_from(earlier)
        raise InvalidToken(NO_PLAYERS_KEY)

    async def find(self, names: Collection[str]) -> dict[str, StoredPlayer]:
        return await self._store.query(
            players.find, [name for name in names if re.fullmatch(NAME_PATTERN, name)]
        )

    async def named(self, name: str) -> StoredPlayer:
        found = await self.find([name])
        if not found:
            raise PlayerNotFound
        return found[name.lower()]

    @asynccontextmanager
    async def room_for(self, player: str | None, games: int, invitations: int = 0) -> AsyncIterator[None]:
        """Inside, the player may add that many. Its other requests to this worker wait their turn."""
        if player is None:
            yield
            return
        async with self._limits.seatings.slot():
            open_games, sent = await self._open_counts.submit(player)
            if games and open_games + games > self._options.max_open_games:
                raise LimitReached(f"Your limit of {self._options.max_open_games} open games is reached.")
            if invitations and sent + invitations > self._options.max_invitations:
                raise LimitReached(
                    f"Your limit of {self._options.max_invitations} unanswered invitations is reached."
                )
            yield

    async def _count_open(self, names: list[str]) -> list[tuple[int, int]]:
        return await self._store.on_reader(
            lambda connection: self._reader.open_games_and_invitations(connection, names)
        )
