"""Publishes in this worker what other workers have committed, with one read for all its waiters."""

import asyncio
from collections.abc import Collection, Sequence
from functools import partial

from tilehall.server.service.clocks.heartbeat import Heartbeat
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.upkeep import Repeating, surviving
from tilehall.server.service.waiting import Disconnect, Waiter, Waiters
from tilehall.server.storage import tournaments
from tilehall.server.storage.announcing import PLAYER_MARK, TOURNAMENT_MARK
from tilehall.server.storage.notices import NoticeReader
from tilehall.server.storage.store import Store

# Signals can be lost, so all that is waited for is checked this often anyway.
RECHECK_SECONDS = 1


class Watch:
    def __init__(
        self, store: Store, cache: GameCache, notices: NoticeReader, waiters: Waiters, heartbeat: Heartbeat
    ) -> None:
        self._store = store
        self._cache = cache
        self._notices = notices
        self._waiters = waiters
        self._topics = waiters.topics
        self._heartbeat = heartbeat
        self._to_check: set[str] = set()
        self._last_seen: dict[str, object] = {}
        """What each player and tournament that is waited for stood at, when they were last checked."""
        self._has_work = asyncio.Event()
        self._has_waiters = asyncio.Event()

    def waiter(self, topics: Collection[str], seconds: float, disconnect: Disconnect) -> Waiter:
        """Enter it before you look at a player or a tournament, so that no change is missed."""
        self._has_waiters.set()
        if stale := [topic for topic in topics if (game := self._cache.find(topic)) and self._is_stale(game)]:
            self._check_soon(stale)
        return Waiter(self._waiters, topics, seconds, disconnect)

    async def catch_up(self, games: Collection[CachedGame]) -> None:
        """Read just those of the games that may have changed, which for hundreds is far quicker than all."""
        await self._store.database.catch_up(self._store.on_writer, self)
        await self._cache.refresh_many(list(filter(self._is_stale, games)))

    async def wanted(self) -> None:
        # A worker that has the database to itself need not ask what others have written.
        while self._heartbeat.is_alone or not self._waiters.all:
            self._has_waiters.clear()
            await self._has_waiters.wait()

    def signal(self, topics: Sequence[str] | None) -> None:
        if topics is None:
            self._cache.signals += 1
            return self._check_soon(self._topics.listeners)
        for topic in topics:
            if (game := self._cache.find(topic)) is None:
                self._topics.publish(topic)
            else:
                game.signals_seen = -1
                if topic in self._topics.listeners:
                    self._check_soon([topic])

    async def run(self) -> None:
        rechecking = Repeating("Checking for lost signals", self._recheck, RECHECK_SECONDS, RECHECK_SECONDS)
        await asyncio.gather(
            self._store.database.watch(self._store.on_writer, self), rechecking.run(), self._keep_checking()
        )

    def _is_stale(self, game: CachedGame) -> bool:
        return game.signals_seen != self._cache.signals

    def _check_soon(self, topics: Collection[str]) -> None:
        self._to_check.update(topics)
        self._has_work.set()

    async def _recheck(self) -> None:
        self._has_waiters.set()
        self.signal(None)
        await self._store.recover()

    async def _keep_checking(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            topics, self._to_check = self._to_check, set()
            with surviving("Reading what others have written"):
                await self._cache.refresh_many(list(filter(None, map(self._cache.find, topics))))
                await self._check_others(topics)

    async def _check_others(self, topics: Collection[str]) -> None:
        seen: dict[str, object] = {}
        if players := [topic for topic in topics if topic.startswith(PLAYER_MARK)]:
            seen |= await self._store.on_reader(partial(self._notices.counts, players))
        if ids := [topic[1:] for topic in topics if topic.startswith(TOURNAMENT_MARK)]:
            seen |= {
                TOURNAMENT_MARK + each.id: each for each in await self._store.query(tournaments.find_all, ids)
            }
        for topic, state in seen.items():
            if self._last_seen.get(topic) != state:
                self._topics.publish(topic)
        self._last_seen = seen or self._last_seen
