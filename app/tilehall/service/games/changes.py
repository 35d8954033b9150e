"""The way of every request through a game: load it, settle what is overdue, decide on a copy, commit."""

import asyncio
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Generic, TypeVar

from tilehall.service.bot_pool import BotPool
from tilehall.service.clocks.arrivals import Caller
from tilehall.service.clocks.vouching import Clocks
from tilehall.service.games.cache import CachedGame, GameCache
from tilehall.service.sharing import SERVER
from tilehall.service.upkeep import surviving
from tilehall.storage.errors import DatabaseUnavailable
from tilehall_engine import GameView, Refusal
from tilehall_engine.bots import BOTS, choose
from tilehall_engine.table import Table, views

T = TypeVar("T")
Command = Callable[[Table, int], T]
# If the workers have not agreed on a timeout by then, one of them is held up, and the seat is not to blame.
AGREEMENT_SECONDS = 1.5
# Another worker may have made the move of a bot that has queued for this long.
LONG_QUEUE_SECONDS = 1


class Begun(Generic[T]):
    __slots__ = ("commit", "draft", "result")

    def __init__(self, commit: asyncio.Future[int | None], draft: Table, result: T) -> None:
        self.commit = commit
        self.draft = draft
        self.result = result


def play_quick_bots(table: Table, now: int) -> None:
    """Bots that need no pool answer at once, so their moves share the commit that gave them the turn."""
    while (bot := table.bot_to_move()) is not None and not BOTS[bot].needs_pool:
        table.advance(choose(bot, views.position_view(table, table.to_move), table.header.secret), now)


def _has_expired(table: Table, at: int) -> bool:
    return (expiry := table.expiry()) is not None and expiry <= at


class Changes:
    def __init__(self, cache: GameCache, clocks: Clocks, pool: BotPool) -> None:
        self._cache = cache
        self._clocks = clocks
        self._pool = pool
        self._thinking: set[asyncio.Task[None]] = set()

    def view(self, table: Table, seat: int | None) -> GameView:
        timed = table.header.seconds_per_move is not None
        return views.game_view(table, seat, self._clocks.delays.extra_time(table) if timed else 0)

    async def look(self, game: CachedGame, caller: Caller) -> Table:
        """The game as its log has it, once a deadline that passed before the request came is settled."""
        await self._cache.refresh(game, caller.client)
        if self._is_overdue(game.current(), caller.arrived):
            await self._await_agreement(game, caller.arrived)
            await self.settle(game, caller.arrived)
        return game.current()

    async def change(self, game: CachedGame, caller: Caller, command: Command[T]) -> T:
        """Run a command on a copy of the table, and commit what it adds. Bots in the pool reply later."""
        if (begun := self.begin(game, caller, command)) is not None and await begun.commit:
            return self.complete(game, begun)
        await self.look(game, caller)
        return await self._commit(game, command)

    def begin(self, game: CachedGame, caller: Caller, command: Command[T]) -> Begun[T] | None:
        """Start to commit a command with no read first, if it plainly succeeds on the cached table.

        The commit checks that the cache was right. A refusal could be due to a stale one.
        """
        if not self._cache.is_loaded(game) or (game.commit is not None and not game.commit.done()):
            return None
        base = game.current()
        if self._is_overdue(base, caller.arrived):
            return None
        try:
            draft, result = self._drafted(base, command)
            return None if draft is None else Begun(self._cache.begin_append(game, draft), draft, result)
        except Refusal:
            return None

    def complete(self, game: CachedGame, committed: Begun[T]) -> T:
        self._cache.note_appended(game, committed.draft)
        return committed.result

    async def settle(self, game: CachedGame, at: int) -> None:
        """Expire the game, or call the timeout that all workers agree on, if either is due."""

        def end_overdue(table: Table, now: int) -> None:
            if _has_expired(table, at):
                table.cancel("expired", now)
            elif self._clocks.has_run_out(table, self._clocks.vouched_until):
                table.forfeit(table.state.to_move, "timeout", now)

        await self._commit(game, end_overdue)
        self.start_thinking(game, SERVER)

    def start_thinking(self, game: CachedGame, client: str) -> asyncio.Task[None] | None:
        """The task that makes the bots' moves, if one is to move and the client's quota allows."""
        if (
            game.thinking is None
            and game.current().bot_to_move() is not None
            and self._pool.quota.allows(client)
        ):
            self._pool.quota.take(client)
            game.thinking = asyncio.create_task(self._think(game, client))
            self._thinking.add(game.thinking)
            game.thinking.add_done_callback(self._thinking.discard)
        return game.thinking

    async def bots_replies(self, game: CachedGame, client: str) -> None:
        """Follows a commit, which stands even if the bots cannot move now."""
        if (thinking := self.start_thinking(game, client)) is not None:
            await asyncio.wait([thinking])

    def stop_thinking(self) -> None:
        for task in self._thinking:
            task.cancel()

    def _is_overdue(self, table: Table, at: int) -> bool:
        if table.status == "waiting":
            return _has_expired(table, at)
        return table.header.seconds_per_move is not None and self._clocks.has_run_out(table, at)

    async def _await_agreement(self, game: CachedGame, at: int) -> None:
        clocks = self._clocks
        with suppress(TimeoutError):
            async with asyncio.timeout(AGREEMENT_SECONDS):
                while clocks.has_run_out(game.current(), at) and not clocks.has_run_out(
                    game.current(), clocks.vouched_until
                ):
                    await clocks.next_look()

    def _drafted(self, base: Table, command: Command[T]) -> tuple[Table | None, T]:
        """The table after the command and the quick bots' replies, or None if that adds nothing."""
        draft, now = base.copy(), self._clocks.time.now()
        result = command(draft, now)
        play_quick_bots(draft, now)
        return draft if draft.event_count > base.event_count else None, result

    async def _commit(self, game: CachedGame, command: Command[T]) -> T:
        while True:
            while game.commit is not None and not game.commit.done():
                await asyncio.wait([game.commit])
            base = game.current()
            draft, result = self._drafted(base, command)
            if draft is None:
                return result
            if await self._cache.begin_append(game, draft):
                self._cache.note_appended(game, draft)
                return result
            await self._cache.refresh(game)
            if game.table is base:
                raise DatabaseUnavailable("The database refused the write.")

    async def _think(self, game: CachedGame, client: str) -> None:
        try:
            with surviving("A bot's move"):
                while game.current().bot_to_move() is not None:
                    await self._commit(game, await self._next_bot_move(game, client))
        finally:
            game.thinking = None
            self._pool.quota.give_back(client)

    async def _next_bot_move(self, game: CachedGame, client: str) -> Command[None]:
        queued_at = time.monotonic()
        async with self._pool.turn(client):
            if time.monotonic() - queued_at > LONG_QUEUE_SECONDS or not self._cache.is_loaded(game):
                await self._cache.refresh(game)
            base = game.current()
            if (bot := base.bot_to_move()) is None:
                return lambda table, now: None
            move = await self._pool.run(
                choose, bot, views.position_view(base, base.to_move), base.header.secret
            )

        def advance(table: Table, now: int) -> None:
            # Bots are deterministic, so losing a race for this move to another worker is harmless.
            if table.ply == base.ply and table.bot_to_move() == bot:
                table.advance(move, now)

        return advance
