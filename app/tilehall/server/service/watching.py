"""Passes other workers' commits on to this worker's waiters, in one read for all of them."""

import asyncio
from collections.abc import Callable, Collection, Sequence

from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.upkeep import Repeating, surviving
from tilehall.server.service.waiting import Waiter
from tilehall.server.storage.announcing import PLAYER_TOPIC
from tilehall.server.storage.players import PlayerReader
from tilehall.server.storage.store import Store
from tilehall.server.storage.workers import Status
from tilehall_engine.table import Table

# Signals can be lost, so all that is watched is checked this often anyway.
RECHECK_SECONDS = 1


class Watch:
    def __init__(self, store: Store, cache: GameCache, players: PlayerReader) -> None:
        self.players: dict[str, dict[Waiter, int | None]] = {}
        """Each player's waiters, with the notices that each has seen, or None if more may have come."""
        self._store = store
        self._cache = cache
        self._player_reader = players
        self._games: set[CachedGame] = set()
        self._games_to_read: set[CachedGame] = set()
        self._players_to_read = False
        self._is_alone = False
        self._has_work = asyncio.Event()
        self._has_waiters = asyncio.Event()

    async def until(
        self, waiter: Waiter, game: CachedGame, wants: Callable[[Table], bool], seconds: float
    ) -> Table:
        """The table once it is as wanted, the time is up, the client has gone or the server stops."""
        end = waiter.loop.time() + seconds
        self._add(waiter, (game,), wants)
        try:
            while not wants(table := game.current()) and (alarm := waiter.sleep(end)) is not None:
                await alarm
            return table
        finally:
            self._remove(waiter, (game,))

    async def until_any(self, waiter: Waiter, games: Collection[CachedGame], end: float) -> bool:
        """Whether any of the games changed before that time of the loop."""
        tables = [game.table for game in games]
        self._add(waiter, games, lambda table: True)
        try:
            while (alarm := waiter.sleep(end)) is not None:
                await alarm
                if tables != [game.table for game in games]:
                    return True
            return False
        finally:
            self._remove(waiter, games)

    async def catch_up(self, games: Collection[CachedGame]) -> None:
        """Read just those of the games that may have changed, which for hundreds is far quicker than all."""
        await self._store.catch_up(self)
        await self._cache.refresh_many([game for game in games if game.signals_seen != self._cache.signals])

    def _add(self, waiter: Waiter, games: Collection[CachedGame], wants: Callable[[Table], bool]) -> None:
        self._games.update(games)
        self._has_waiters.set()
        signals = self._cache.signals
        for game in games:
            game.waiters[waiter] = wants
            if game.signals_seen != signals:
                self._read_soon(game)

    def _remove(self, waiter: Waiter, games: Collection[CachedGame]) -> None:
        for game in games:
            del game.waiters[waiter]
            if not game.waiters:
                self._games.discard(game)

    def add_player(self, player: str, waiter: Waiter) -> dict[Waiter, int | None]:
        self._has_waiters.set()
        waiters = self.players.setdefault(player, {})
        waiters[waiter] = None
        return waiters

    def remove_player(self, player: str, waiter: Waiter) -> None:
        del self.players[player][waiter]
        if not self.players[player]:
            del self.players[player]

    def wake_player(self, player: str) -> None:
        waiters = self.players.get(player, {})
        for waiter in waiters:
            waiters[waiter] = None
            waiter.wake()

    async def note_workers(self, status: Status) -> None:
        """A worker that has the database to itself need not ask what others have written."""
        self._is_alone = len(status.workers) == 1
        self._has_waiters.set()

    async def wanted(self) -> None:
        while self._is_alone or not (self._games or self.players):
            self._has_waiters.clear()
            await self._has_waiters.wait()

    def signal(self, topics: Sequence[str] | None) -> None:
        if topics is None:
            self._cache.signals += 1
            return self._read_all_soon()
        for topic in topics:
            if topic == PLAYER_TOPIC:
                self._players_to_read = True
                self._has_work.set()
            elif topic.startswith(PLAYER_TOPIC):
                self.wake_player(topic.removeprefix(PLAYER_TOPIC))
            elif (game := self._cache.find(topic)) is not None:
                game.signals_seen = -1
                if game.waiters:
                    self._read_soon(game)

    async def run(self) -> None:
        rechecking = Repeating("Checking for lost signals", self._recheck, RECHECK_SECONDS, RECHECK_SECONDS)
        await asyncio.gather(self._store.watch(self), rechecking.run(), self._keep_reading())

    def _read_soon(self, game: CachedGame) -> None:
        self._games_to_read.add(game)
        self._has_work.set()

    def _read_all_soon(self) -> None:
        self._games_to_read |= self._games
        self._players_to_read = True
        self._has_work.set()

    async def _recheck(self) -> None:
        self.signal(None)
        await self._store.recover()

    async def _keep_reading(self) -> None:
        while True:
            await self._has_work.wait()
            self._has_work.clear()
            games, self._games_to_read = list(self._games_to_read), set()
            with surviving("Reading what others have written"):
                if games:
                    await self._cache.refresh_many(games)
                if self._players_to_read:
                    self._players_to_read = False
                    await self._read_players()

    async def _read_players(self) -> None:
        known = [(player, seen) for player, waiters in self.players.items() for seen in waiters.values()]
        if known:
            for player in await self._store.on_reader(
                lambda connection: self._player_reader.with_new_notices(connection, known)
            ):
                self.wake_player(player)
