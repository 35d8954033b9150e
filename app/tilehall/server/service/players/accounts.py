"""Who a key belongs to, and what a player can do to its own account."""

import math
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import lru_cache, partial

import sqlalchemy as sa

from tilehall.server.schemas.errors import InvalidToken, LimitReached, PlayerNotFound
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.credentials import KEY_PREFIX, NO_PLAYERS_KEY, Credential, claim_of, new_key
from tilehall.server.service.fairness.identity import CALLER
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.games.sweeping import Sweeper
from tilehall.server.service.idempotency import IdempotencyKey, Identifiers
from tilehall.server.service.players import managing
from tilehall.server.service.players.managing import HOUR_MS
from tilehall.server.settings import Settings
from tilehall.server.storage import players
from tilehall.server.storage.notices import NoticeReader
from tilehall.server.storage.players import PLAYERS, StoredPlayer
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher

KEY_LENGTH = len(new_key())


class Accounts:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        notices: NoticeReader,
        sweeper: Sweeper,
        shared_time: SharedTime,
        limits: Limits,
    ) -> None:
        self.last_seen: dict[str, float] = {}
        """The monotonic time of each player's last request, until the ladder has taken note."""
        self._settings = settings
        self._store = store
        self._directory = store.directory
        self._sweeper = sweeper
        self._time = shared_time
        self._limits = limits
        # A token or key comes with every move, so its hash is kept.
        self._kept_as_token = lru_cache(maxsize=4096)(self._as_token)
        # Every call to the store brings its directory up to date, so this one need do nothing else.
        self._catching_up = Batcher[None, None](lambda asked: store.on_reader(lambda connection: asked))
        self._open_counts = Batcher[str, tuple[int, int]](
            lambda asked: store.on_reader(partial(notices.open_games_and_invitations, asked))
        )

    # Keys

    def recall(self, token: str) -> Credential | None:
        """What `identify` would give, if that needs no database."""
        # A long token must not take up room in the cache.
        credential = self._kept_as_token(token) if len(token) <= KEY_LENGTH else self._as_token(token)
        if not token.startswith(KEY_PREFIX):
            return credential
        if (player := self._directory.by_key.get(credential.claim)) is None:
            return None
        self.last_seen[player.id] = time.monotonic()
        return Credential(credential.claim, player.id, self._directory)

    def _as_token(self, token: str) -> Credential:
        return Credential(claim_of(token), None, self._directory)

    async def identify(self, token: str) -> Credential:
        """A seat's token is checked by its game. A player's key is checked here, and again by the game."""
        return self.recall(token) or Credential(
            claim_of(token), (await self.holder_of(token)).id, self._directory
        )

    async def holder_of(self, key: str) -> StoredPlayer:
        """As the database has it now."""
        await self._catching_up.submit(None)
        if (credential := self.recall(key)) is None or credential.player is None:
            raise InvalidToken(NO_PLAYERS_KEY)
        return self._directory.by_id[credential.player]

    async def named(self, name: str) -> StoredPlayer:
        await self._catching_up.submit(None)
        if not name.isascii() or (player := self._directory.by_name.get(name.lower())) is None:
            raise PlayerNotFound
        return player

    # Players

    async def register(self, name: str, once: IdempotencyKey | None) -> tuple[StoredPlayer, str]:
        address_hash, now = claim_of(CALLER.get().address), self._time.now()
        limit = self._settings.max_registrations_an_hour

        def add(connection: sa.Connection) -> str:
            key, is_repeat = self._next_key(connection, once, now)
            if is_repeat:
                return key
            managing.check_free(connection, name)
            count, oldest = players.registered_from(connection, address_hash, now - HOUR_MS)
            if count >= limit:
                raise LimitReached(
                    f"The limit of {limit} registrations an hour from one address is reached.",
                    retry_after=None if oldest is None else math.ceil((oldest + HOUR_MS - now) / 1000),
                )
            players.add(connection, name, claim_of(key), address_hash, now)
            return key

        key = await self._store.transact(PLAYERS, add)
        return await self.holder_of(key), key

    async def rotate_key(self, old_key: str, once: IdempotencyKey | None) -> str:
        def replace(connection: sa.Connection) -> str:
            key, is_repeat = self._next_key(connection, once, self._time.now())
            # A repeat carries the key that its first try replaced.
            if not is_repeat:
                players.revoke(connection, _holder(connection, old_key).id, key_hash=claim_of(key))
            return key

        if once is None:
            await self.holder_of(old_key)
        await self.holder_of(key := await self._store.transact(PLAYERS, replace))
        return key

    async def erase(self, key: str) -> None:
        database = self._store.database
        await self.holder_of(key)
        await self._store.transact(
            PLAYERS, lambda connection: managing.erase(connection, database, _holder(connection, key))
        )
        await self._sweeper.unseat_disabled()

    @staticmethod
    def _next_key(connection: sa.Connection, once: IdempotencyKey | None, now: int) -> tuple[str, bool]:
        """The key to give out, and whether an earlier try of this request has stored it."""
        made = once.use(connection, now) if once else Identifiers.random()
        return KEY_PREFIX + made.token("the player"), made.is_repeat

    @asynccontextmanager
    async def room_for(self, player: str | None, games: int, invitations: int = 0) -> AsyncIterator[None]:
        """Inside, the player may add that many. Its other requests to this worker wait their turn."""
        if player is None:
            yield
            return
        async with self._limits.seatings.slot():
            open_games, sent = await self._open_counts.submit(player)
            if games and open_games + games > self._settings.max_open_games:
                raise LimitReached(f"Your limit of {self._settings.max_open_games} open games is reached.")
            if invitations and sent + invitations > self._settings.max_invitations:
                raise LimitReached(
                    f"Your limit of {self._settings.max_invitations} unanswered invitations is reached."
                )
            yield


def _holder(connection: sa.Connection, key: str) -> StoredPlayer:
    """Looked up again under the lock, because another request may have come first."""
    if (player := players.with_key(connection, claim_of(key))) is None:
        raise InvalidToken(NO_PLAYERS_KEY)
    return player
