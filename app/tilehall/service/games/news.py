"""The new events of many games, for one request that waits for them all."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import NamedTuple, TypeVar

from tilehall.service.errors import GameNotFound
from tilehall.service.fairness.limits import Limits
from tilehall.service.fairness.scheduler import Scheduler
from tilehall.service.games.cache import CachedGame, GameCache
from tilehall.service.waiting import Disconnect, Waiter, Waiters
from tilehall.service.watching import Watch
from tilehall_engine import Refusal
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

Encoded = TypeVar("Encoded")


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
        seen: Sequence[tuple[str, int]],
        wait: float,
        disconnect: Disconnect,
        encode: Callable[[GameNews], Encoded],
    ) -> list[Encoded]:
        """`seen` has each game's id with that of its last event. Only games with more, or a fault, answer."""
        end = self._waiters.loop.time() + wait
        with self._limits.batches.slot():
            games = await self._load([game_id for game_id, _ in seen], wait)
            while True:
                likely = [
                    (game_id, after)
                    for game_id, after in seen
                    if (table := games[game_id].table) is None
                    or table.event_count > after
                    or table.rematch_ids
                ]
                # The end of a rematch's wait is an event of the game before it.
                offers = {table.rematch_id for game_id, _ in likely if (table := games[game_id].table)}
                if unread := [game_id for game_id in offers if game_id and game_id not in games]:
                    games |= await self._load(unread, wait)
                    continue
                if changed := [each for each in likely if _has_news(games, *each)]:
                    return await self._tell(games, changed, encode)
                if not wait:
                    return []
                with Waiter(self._waiters, disconnect) as waiter:
                    if not await self._watch.until_any(waiter, games.values(), end):
                        return []

    async def _load(self, game_ids: list[str], wait: float) -> dict[str, CachedGame]:
        games = {}
        for game_id in game_ids:
            try:
                games[game_id] = self._cache.get(game_id)
            except GameNotFound:
                games[game_id] = CachedGame("")
        # An answer that does not wait has no later chance to hear of a signal that is on its way.
        refresh = self._watch.catch_up if wait else self._cache.refresh_many
        await refresh([game for game in games.values() if game.id])
        return games

    async def _tell(
        self,
        games: dict[str, CachedGame],
        changed: list[tuple[str, int]],
        encode: Callable[[GameNews], Encoded],
    ) -> list[Encoded]:
        results = []
        async with self._limits.histories.slot():
            for game_id, after in changed:
                await self._scheduler.checkpoint()
                results.append(encode(_news_of(games, game_id, after)))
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
