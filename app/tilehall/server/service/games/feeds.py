"""Many games for one request: their records, or their new events, for which it may wait."""

import time
from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from tilehall.server.schemas.errors import GameNotFound
from tilehall.server.schemas.games import RecordList
from tilehall.server.schemas.problems import problem
from tilehall.server.schemas.watching import WatchItem, WatchResult
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.waiting import Disconnect
from tilehall.server.service.watching import Watch
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.paging import Page
from tilehall_engine import Refusal
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

# A mebibyte, less the punctuation between the results.
MOST_FEED_BYTES = (1 << 20) - 1024


@dataclass
class Feeds:
    _cache: GameCache
    _show: Presenter
    _watch: Watch
    _limits: Limits
    _scheduler: Scheduler

    async def records(self, finished: Page[ListedGame]) -> RecordList:
        records = []
        for game in await self._cache.load([game.header.id for game in finished.items]):
            await self._scheduler.checkpoint()
            records.append(self._show.record(game.current()))
        return {"records": records, "next_cursor": finished.next_cursor}

    async def of_games(
        self, items: Sequence[WatchItem], wait: float, disconnect: Disconnect
    ) -> list[msgspec.Raw]:
        """Only the games with events after those seen, or with a fault, answer, and only as far as fits."""
        end = time.monotonic() + wait
        with self._limits.watches.slot():
            # Reading every game takes milliseconds. A request that waits will hear of those that changed.
            games = await self._load([item["game_id"] for item in items], trust_cache=wait > 0)
            changed = await self._with_news(items, games)
            if changed and wait:
                await self._watch.catch_up([game for game in games.values() if game.table is not None])
                changed = await self._with_news(items, games)
            while wait and not changed:
                with self._watch.waiter(list(games), end - time.monotonic(), disconnect) as waiter:
                    if not await waiter.news():
                        break
                changed = await self._with_news(items, games)
            return await self._tell(games, changed)

    async def _load(self, game_ids: list[str], trust_cache: bool = False) -> dict[str, CachedGame]:
        games, unread = {}, []
        for game_id in game_ids:
            try:
                game = games[game_id] = self._cache.get(game_id)
            except GameNotFound:
                games[game_id] = CachedGame(game_id)
                continue
            if game.table is None or not trust_cache:
                unread.append(game)
        await self._cache.refresh_many(unread)
        return games

    async def _with_news(self, items: Sequence[WatchItem], games: dict[str, CachedGame]) -> list[WatchItem]:
        likely = [
            item
            for item in items
            if (table := games[item["game_id"]].table) is None
            or table.event_count > item["after"]
            or table.rematch_ids
        ]
        # The end of a rematch's wait is an event of the game before it, so the rematch is watched too.
        offers = {table.rematch_id for item in likely if (table := games[item["game_id"]].table)}
        if unread := [game_id for game_id in offers if game_id and game_id not in games]:
            games |= await self._load(unread)
            return await self._with_news(items, games)
        return [item for item in likely if _has_news(games, **item)]

    async def _tell(self, games: dict[str, CachedGame], changed: list[WatchItem]) -> list[msgspec.Raw]:
        results, room = [], MOST_FEED_BYTES
        for item in changed:
            await self._scheduler.checkpoint()
            new = self._new_events(games, **item)
            whole = len(new["events"])
            while len(result := msgspec.json.encode(new)) > room and len(new["events"]) > 1:
                del new["events"][len(new["events"]) // 2 :]
                new["last_event_id"] = item["after"] + len(new["events"])
            if (room := room - len(result)) >= 0:
                results.append(msgspec.Raw(result))
            if room < 0 or len(new["events"]) < whole:
                break
        return results

    def _new_events(self, games: dict[str, CachedGame], game_id: str, after: int) -> WatchResult:
        try:
            table = games[game_id].current()
        except Refusal as refusal:
            return {"game_id": game_id, "events": [], "last_event_id": after, "error": problem(refusal)}
        later = _rematch_events(games, table)
        events = self._show.events(table, after) + later[max(0, after - table.last_event_id) :]
        last = table.last_event_id + len(later)
        return {"game_id": game_id, "events": events, "last_event_id": last, "error": None}


def _rematch_events(games: dict[str, CachedGame], table: Table) -> list[GameEvent]:
    rematch = games.get(table.rematch_id or "")
    return views.rematch_events(table, None if rematch is None else rematch.table)


def _has_news(games: dict[str, CachedGame], game_id: str, after: int) -> bool:
    table = games[game_id].table
    return table is None or table.last_event_id + len(_rematch_events(games, table)) > after
