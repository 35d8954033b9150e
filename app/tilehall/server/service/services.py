"""Everything that one worker does, put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress

from tilehall.server.service.analysis import Analysis
from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.dealing import Dealer
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.batches import Batches
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.lists import Lists
from tilehall.server.service.games.news import News
from tilehall.server.service.games.play import Play
from tilehall.server.service.games.sweeping import Sweeper
from tilehall.server.service.games.tables import Tables
from tilehall.server.service.games.thinking import Thinking
from tilehall.server.service.heartbeat import Heartbeat
from tilehall.server.service.idempotency import Idempotency
from tilehall.server.service.ladder.ladder import Ladder
from tilehall.server.service.options import Options
from tilehall.server.service.pictures import Pictures
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.service.players.turns import Turns
from tilehall.server.service.tournaments.crosstables import Crosstables
from tilehall.server.service.tournaments.following import Following
from tilehall.server.service.tournaments.organising import Tournaments
from tilehall.server.service.tournaments.running import Running
from tilehall.server.service.waiting import Waiters
from tilehall.server.service.watching import Watch
from tilehall.server.storage.database import Database
from tilehall.server.storage.errors import TryAgain
from tilehall.server.storage.games.writing import Written
from tilehall.server.storage.meters import Meters
from tilehall.server.storage.players import PlayerReader
from tilehall.server.storage.store import Store

# How long a stopping worker still waits for its database, before it answers 503 to what is left.
PATIENCE_SECONDS = 2


class Services:
    def __init__(self, options: Options, database: Database, meters: Meters) -> None:
        self.options = options
        self.loop = asyncio.get_running_loop()
        self.limits = limits = Limits(options)
        self.scheduler = scheduler = Scheduler()
        self.store = store = Store(database, meters, limits.query_slot)
        self.heartbeat = heartbeat = Heartbeat(store)
        self.clocks = clocks = Clocks(store, heartbeat)
        self._pool = pool = BotPool(options, limits, meters.queued_bots)
        self._waiters = waiters = Waiters(options.max_waiters, meters.waiters)

        cache = GameCache(options, store, limits, meters.cached_games)
        players = PlayerReader(database)
        self._watch = watch = Watch(store, cache, players)
        heartbeat.on_status.append(watch.note_workers)
        self.accounts = accounts = Accounts(options, store, players, heartbeat, limits)
        changes = Changes(cache, clocks, scheduler)
        self._thinking = thinking = Thinking(cache, changes, pool, limits)
        self._sweeper = Sweeper(store, cache, heartbeat, clocks, changes)
        self.play = play = Play(cache, changes, clocks, thinking, waiters, watch)
        self.tables = tables = Tables(cache, changes, thinking, accounts, heartbeat.time, limits)
        self.batches = Batches(
            options, cache, changes, thinking, play, tables, accounts, clocks, limits, scheduler
        )
        self.news = News(cache, waiters, watch, limits, scheduler)
        self.idempotency = Idempotency(store, heartbeat.time)
        self.analysis = Analysis(pool)
        self.pictures = Pictures(pool)
        self.lists = Lists(store, cache, accounts, scheduler)
        self.turns = Turns(store, players, accounts, cache, changes, waiters, watch, scheduler)

        dealer = Dealer(store, cache, changes, thinking, clocks)
        self.ladder = Ladder(options, store, heartbeat.time, accounts, watch, dealer)
        self._running = running = Running(store, dealer)
        self.following = following = Following(store, waiters, Crosstables(store, pool))
        self.tournaments = Tournaments(options, store, heartbeat.time, pool, watch, running, following)
        store.on_commit = self._after_commit

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks = []
        try:
            await self.heartbeat.poll()
            await self.ladder.register_bots()
            upkeep = [
                self.heartbeat.polling,
                self._sweeper.sweeping,
                self.ladder.upkeep,
                self._running.upkeep,
                self.following.upkeep,
            ]
            tasks = [
                asyncio.create_task(work) for work in (self._watch.run(), *(each.run() for each in upkeep))
            ]
            yield
        finally:
            for task in tasks:
                task.cancel()
            self._thinking.stop()
            try:
                with suppress(TryAgain, TimeoutError):
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await self.heartbeat.beat_a_last_time()
            finally:
                self.clocks.arrivals.measure_lag(False)
                self.store.close()
                self._pool.close()

    def begin_closing(self) -> None:
        """Answer every waiter, close every stream and start no more thinking."""
        self._waiters.release_all()
        self._pool.refuse_more()
        self.loop.call_later(PATIENCE_SECONDS, self.store.abandon)

    def _after_commit(self, written: Written) -> None:
        for player in written.notified:
            self._watch.wake_player(player)
        if written.results:
            self.ladder.upkeep.hurry()
            self._running.upkeep.hurry()
            self.following.upkeep.hurry()
