"""The new events of many games, for one request that waits for them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypedDict, TypeVar

from tilehall.server.service.errors import GameNotFound
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.waiting import Disconnect, Waiter, Waiters
from tilehall.server.service.watching import Watch
from tilehall_engine import Refusal
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

Encoded = TypeVar("Encoded")


class Seen(TypedDict):
    game_id: str
    after: int


class GameNews(NamedTuple):
    game_id: str
    last_event_id: int
    events: list[GameEvent]
    refusal: Refusal | None = None


@dataclass
class News:
    _cache: GameCache
    _waiters: Waiters
    _watch: Watch
    _limits: Limits
    _scheduler: Scheduler

    async def of_games(
        self,
        items: Sequence[Seen],
        wait: float,
        disconnect: Disconnect,
        encode: Callable[[GameNews], Encoded],
    ) -> list[Encoded]:
        """Only the games with events after those seen, or with a fault, answer."""
        end = self._waiters.loop.time() + wait
        with self._limits.watches.slot():
            # Reading every game takes milliseconds. A request that waits will hear of those that changed.
            games = await self._load([item["game_id"] for item in items], trust_cache=wait > 0)
            changed = await self._with_news(items, games)
            if changed and wait:
                await self._watch.catch_up([game for game in games.values() if game.table is not None])
                changed = await self._with_news(items, games)
            while wait and not changed:
                with Waiter(self._waiters, disconnect) as waiter:
                    if not await self._watch.until_any(waiter, games.values(), end):
                        break
                changed = await self._with_news(items, games)
            return await self._tell(games, changed, encode)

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

    async def _with_news(self, items: Sequence[Seen], games: dict[str, CachedGame]) -> list[Seen]:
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

    async def _tell(
        self,
        games: dict[str, CachedGame],
        changed: list[Seen],
        encode: Callable[[GameNews], Encoded],
    ) -> list[Encoded]:
        results = []
        async with self._limits.histories.slot():
            for item in changed:
                await self._scheduler.checkpoint()
                results.append(encode(_news_of(games, **item)))
        return results


def _rematch_events(games: dict[str, CachedGame], table: Table) -> list[GameEvent]:
    rematch = games.get(table.rematch_id or "")
    return views.rematch_events(table, None if rematch is None else rematch.table)


def _has_news(games: dict[str, CachedGame], game_id: str, after: int) -> bool:
    table = games[game_id].table
    return table is None or table.last_event_id + len(_rematch_events(games, table)) > after


def _news_of(games: dict[str, CachedGame], game_id: str, after: int) -> GameNews:
    try:
        table = games[game_id].current()
    except Refusal as refusal:
        return GameNews(game_id, after, [], refusal)
    later = _rematch_events(games, table)
    events = views.public_events(table, after) + later[max(0, after - table.last_event_id) :]
    return GameNews(game_id, table.last_event_id + len(later), events)
