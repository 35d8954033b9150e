"""Every change to a game is decided on a copy of its table, and then committed."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import TypeVar

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.storage.errors import DatabaseUnavailable
from tilehall_engine import GameView, Refusal
from tilehall_engine.bots import BOTS, choose
from tilehall_engine.table import Table, views

T = TypeVar("T")
Command = Callable[[Table, int], T]
"""Changes a table at the given time, or raises a `Refusal`. It may be run more than once."""


def play_quick_bots(table: Table, now: int) -> None:
    """Bots that need no pool answer at once, so their moves share the commit that gave them the turn."""
    while (bot := table.bot_to_move()) is not None and not BOTS[bot].needs_pool:
        table.advance(choose(bot, views.position_view(table, table.to_move), table.header.secret), now)


def _has_expired(table: Table, at: int) -> bool:
    return (expiry := table.expiry()) is not None and expiry <= at


class Changes:
    def __init__(self, cache: GameCache, clocks: Clocks, scheduler: Scheduler) -> None:
        self.on_timeout: Callable[[CachedGame], object] = lambda game: None
        """Hears of a game that may have gone on by itself, to a bot's turn."""
        self._cache = cache
        self._clocks = clocks
        self._arrivals = clocks.arrivals
        self._scheduler = scheduler
        cache.on_timed_turns = clocks.delays.note_commit

    def view(self, table: Table, seat: int | None) -> GameView:
        return views.game_view(table, seat, self._clocks.delays.extra_time(table) if table.is_timed else 0)

    async def read(self, game: CachedGame) -> Table:
        """The game as its log has it, with any timeout or expiry that was due when the request came."""
        await self._cache.refresh(game)
        if self._is_overdue(game.current()):
            arrived = self._arrivals.of_request()
            await self._clocks.await_agreement(game.current, arrived)
            await self.end_overdue(game, arrived)
        return game.current()

    def change(self, game: CachedGame, command: Command[T]) -> Awaitable[T]:
        """Run a command and commit what it adds. It starts at once, so many changes can share a commit."""
        if self._cache.is_loaded(game) and game.commit is None:
            # The commit will check that the cache was right, so a change that succeeds needs no read.
            base = game.current()
            try:
                if not self._is_overdue(base):
                    draft, result = self._draft(base, command)
                    if draft is not None:
                        return self._confirm(self._cache.append(game, draft), result, game, command)
            except Refusal:
                pass
        return self._scheduler.spawn(self._change_after_reading(game, command))

    async def commit(self, game: CachedGame, command: Command[T]) -> T:
        """Like `change`, for a game that has just been read. If another writer is first, it tries again."""
        while True:
            while game.commit is not None and not game.commit.done():
                await asyncio.wait([game.commit])
            base = game.current()
            draft, result = self._draft(base, command)
            if draft is None or await self._cache.append(game, draft):
                return result
            await self._cache.refresh(game)
            if game.table is base:
                raise DatabaseUnavailable("The database refused the write.")

    async def end_overdue(self, game: CachedGame, at: int) -> None:
        """Expire the game, or declare the timeout that all workers agree on, if either is due."""

        def end(table: Table, now: int) -> None:
            if _has_expired(table, at):
                table.cancel("expired", now)
            elif self._clocks.has_run_out(table, self._clocks.handled_until):
                table.forfeit(table.state.to_move, "timeout", now)

        await self.commit(game, end)
        self.on_timeout(game)

    async def _confirm(self, commit: Awaitable[bool], result: T, game: CachedGame, command: Command[T]) -> T:
        if not await commit:
            return await self._change_after_reading(game, command)
        self._arrivals.note_handled()
        return result

    async def _change_after_reading(self, game: CachedGame, command: Command[T]) -> T:
        await self.read(game)
        result = await self.commit(game, command)
        self._arrivals.note_handled()
        return result

    def _is_overdue(self, table: Table) -> bool:
        """Whether it was due to expire or time out when the present request came."""
        if table.status == "waiting":
            return _has_expired(table, self._arrivals.of_request())
        return table.is_timed and self._clocks.has_run_out(table, self._arrivals.of_request())

    def _draft(self, base: Table, command: Command[T]) -> tuple[Table | None, T]:
        """The table after the command and the quick bots' replies, or None if that adds nothing."""
        draft, now = base.copy(), self._clocks.time.now()
        result = command(draft, now)
        play_quick_bots(draft, now)
        return draft if draft.event_count > base.event_count else None, result
