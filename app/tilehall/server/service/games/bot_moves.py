"""Makes the moves of the built-in bots that think in the pool, with a commit for each move."""

import asyncio
import time

from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.fairness.identity import SERVER, current_client
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.commits import Command, Commits
from tilehall.server.service.upkeep import surviving
from tilehall_engine.bots import choose
from tilehall_engine.table import Table, views

# Another worker may have made the move of a bot that has queued for this long.
LONG_QUEUE_SECONDS = 1


class BotMoves:
    def __init__(self, cache: GameCache, commits: Commits, pool: BotPool, limits: Limits) -> None:
        self._cache = cache
        self._commits = commits
        self._pool = pool
        self._quota = limits.thinking
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, game: CachedGame, client: str | None = None) -> asyncio.Task[None] | None:
        """The task that makes the bots' moves, if one is to move and the client's quota allows."""
        if game.thinking is None and game.current().bot_to_move() is not None:
            client = current_client() if client is None else client
            header = game.current().header
            if client == SERVER and header.tournament_id is not None:
                # The organiser asked for this work, so one player's tournaments cannot crowd out another's.
                client = header.host_account or SERVER
            if self._quota.allows(client):
                self._quota.take(client)
                game.thinking = asyncio.create_task(self._think(game, client))
                self._tasks.add(game.thinking)
                game.thinking.add_done_callback(self._tasks.discard)
        return game.thinking

    async def replies(self, game: CachedGame) -> None:
        """Wait for the bots after a commit, which stands even if they cannot move now."""
        if (thinking := self.start(game)) is not None:
            await asyncio.wait([thinking])

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _think(self, game: CachedGame, client: str) -> None:
        try:
            with surviving("A bot's move"):
                while game.current().bot_to_move() is not None:
                    await self._commits.commit(game, await self._next_move(game, client))
        finally:
            game.thinking = None
            self._quota.give_back(client)

    async def _next_move(self, game: CachedGame, client: str) -> Command[None]:
        queued_at = time.monotonic()
        async with self._pool.process(client):
            if time.monotonic() - queued_at > LONG_QUEUE_SECONDS or not self._cache.is_loaded(game):
                await self._cache.refresh(game)
            base = game.current()
            if (bot := base.bot_to_move()) is None:
                return lambda table, now: None
            view = views.position_view(base, base.to_move)
            move = await self._pool.run(choose, bot, view, base.header.secret)

        def advance(table: Table, now: int) -> None:
            # Bots are deterministic, so losing a race for this move to another worker is harmless.
            if table.ply == base.ply and table.bot_to_move() == bot:
                table.advance(move, now)

        return advance
