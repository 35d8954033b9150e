"""Finds the games that nobody is looking at, but in which something is overdue or a bot must move."""

import asyncio
from collections.abc import Sized

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.upkeep import Repeating, surviving
from tilehall.server.storage import clocks as stored
from tilehall.server.storage.games.indexing import BOT_PATIENCE_MS
from tilehall.server.storage.store import Store

# So that a game that cannot be read does not stand in the others' way.
DAMAGED_RETRY_MS = 600_000


class Sweeper:
    def __init__(self, store: Store, cache: GameCache, clocks: Clocks, changes: Changes) -> None:
        self.upkeep = Repeating("Ending overdue turns", self._sweep, 0, 0)
        self._store = store
        self._cache = cache
        self._heartbeat = clocks.heartbeat
        self._clocks = clocks
        self._changes = changes
        self._unseated: set[tuple[str, str, bool]] = set()

    async def unseat_disabled(self) -> None:
        """Their games may go on without them, so each seat is looked at once."""
        found = await self._store.query(stored.seats_of_disabled_players)
        games = await self._cache.load({game_id for game_id, *_ in found - self._unseated})
        await asyncio.gather(*(self._changes.end_overdue(game, self._clocks.time.now()) for game in games))
        self._unseated = found

    async def _sweep(self) -> None:
        await self._heartbeat.polled.wait()
        due, now = self._heartbeat.due, self._clocks.time.now()
        if due.next_deadline is not None and due.next_deadline <= self._heartbeat.handled_until:
            await self._pass_deadlines()
        if due.next_check is not None and due.next_check <= now:
            game_ids = await self._store.transact(
                "sweep", stored.claim_checks, now, now + BOT_PATIENCE_MS // 2
            )
            await self._end_overdue(await self._cache.load(game_ids))
            self._hurry_if_more(game_ids)
        if self._store.directory.disabled:
            await self.unseat_disabled()

    async def _pass_deadlines(self) -> None:
        due = await self._store.query(stored.passed_deadlines, self._heartbeat.handled_until)
        games = {game.id: game for game in await self._cache.load(game_id for game_id, _, _ in due)}
        await self._end_overdue(list(games.values()))
        put_off = []
        for game_id, key, old in due:
            table = games[game_id].table if game_id in games else None
            if table is None:
                put_off.append((key, old, self._clocks.time.now() + DAMAGED_RETRY_MS))
            elif (base := table.deadline()) is not None and base <= old < (
                new := base + self._clocks.delays.extra_time(table)
            ):
                put_off.append((key, old, new))
        if put_off:
            await self._store.transact("sweep", stored.put_off_deadlines, put_off)
        self._hurry_if_more(due)

    async def _end_overdue(self, games: list[CachedGame]) -> None:
        async def end(game: CachedGame) -> None:
            with surviving("Ending an overdue turn"):
                await self._changes.end_overdue(game, self._clocks.time.now())

        await asyncio.gather(*map(end, games))

    def _hurry_if_more(self, found: Sized) -> None:
        if len(found) == stored.MOST_DUE_AT_ONCE:
            self._heartbeat.polling.hurry()
