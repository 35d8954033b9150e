"""Every change to a game is decided on a copy of its table, and then committed."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.errors import DatabaseUnavailable
from tilehall_engine.bots import BOTS, choose
from tilehall_engine.errors import Conflict
from tilehall_engine.table import Table, views

T = TypeVar("T")
Command = Callable[[Table, int], T]
"""Changes a table at the given time, or raises a `Refusal`. It may be run more than once."""


def play_quick_bots(table: Table, now: int) -> None:
    """Bots that need no pool answer at once, so their moves share the commit that gave them the turn."""
    while (bot := table.bot_to_move()) is not None and not BOTS[bot].needs_pool:
        table.advance(choose(bot, views.position_view(table, table.to_move), table.header.secret), now)


@dataclass
class Commits:
    _cache: GameCache
    _time: SharedTime
    _directory: Directory

    def draft(self, base: Table, command: Command[T]) -> tuple[Table | None, T]:
        """The table after the command and the quick bots' replies, or None if that adds nothing."""
        draft, now = base.copy(), self._time.now()
        try:
            result = command(draft, now)
        except Conflict as refusal:
            # The referee calls a player by the only name that it has, which is the id.
            for player in filter(None, (seated.account for seated in base.players)):
                refusal.args = (str(refusal).replace(player, self._directory.name_of(player)),)
            raise
        play_quick_bots(draft, now)
        return draft if draft.event_count > base.event_count else None, result

    async def commit(self, game: CachedGame, command: Command[T]) -> T:
        """For a game that has just been read. If another writer is first, it tries again."""
        while True:
            while game.commit is not None and not game.commit.done():
                await asyncio.wait([game.commit])
            base = game.current()
            draft, result = self.draft(base, command)
            if draft is None or await self._cache.append(game, draft):
                return result
            await self._cache.refresh(game)
            if game.table is base:
                raise DatabaseUnavailable("The database refused the write.")
