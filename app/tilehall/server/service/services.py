"""Everything that one worker does, put together, started and stopped."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from typing import Self

from tilehall.server.service.analysis import Analysis
from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.clocks.arrivals import Arrivals
from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.clocks.heartbeat import Heartbeat
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.dealing import Dealer
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.batches import Batches
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.commits import Commits
from tilehall.server.service.games.feeds import Feeds
from tilehall.server.service.games.play import Play
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.games.sweeping import Sweeper
from tilehall.server.service.games.tables import Tables
from tilehall.server.service.idempotency import Idempotency
from tilehall.server.service.ladder.ladder import Ladder
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.service.players.turns import Turns
from tilehall.server.service.tournaments.crosstables import Crosstables
from tilehall.server.service.tournaments.directing import TournamentDirector
from tilehall.server.service.tournaments.organising import Tournaments
from tilehall.server.service.tournaments.viewing import TournamentViews
from tilehall.server.service.upkeep import Repeating
from tilehall.server.service.waiting import Topics, Waiters
from tilehall.server.service.watching import Watch
from tilehall.server.settings import Settings
from tilehall.server.storage.database import Database
from tilehall.server.storage.errors import TryAgain
from tilehall.server.storage.notices import NoticeReader
from tilehall.server.storage.store import Store

# How long a stopping worker still waits for its database, before it answers 503 to what is left.
PATIENCE_SECONDS = 2


class Services:
    def __init__(self, settings: Settings, database: Database) -> None:
        self.settings = settings
        self.loop = asyncio.get_running_loop()
        self.limits = limits = Limits(settings)
        self.scheduler = scheduler = Scheduler()
        topics, time = Topics(), SharedTime()
        delays = Delays(time)
        self.store = store = Store(database, limits.query_slot, delays.note_call, topics.publish)
        self.directory = directory = store.directory
        arrivals = Arrivals(time, delays)
        self._heartbeat = heartbeat = Heartbeat(store, time, delays, arrivals)
        self.clocks = clocks = Clocks(time, delays, arrivals, heartbeat)
        self.pool = pool = BotPool(settings, limits)
        self._waiters = waiters = Waiters(topics, settings.max_waiters)

        cache = GameCache(settings, store, limits, delays, topics)
        notices = NoticeReader(database)
        watch = Watch(store, cache, notices, waiters, heartbeat)
        commits = Commits(cache, time, directory)
        self._bots = bots = BotMoves(cache, commits, pool, limits)
        changes = Changes(cache, commits, bots, clocks, directory, scheduler)
        sweeper = Sweeper(store, cache, clocks, changes)
        self.accounts = accounts = Accounts(settings, store, notices, sweeper, time, limits)
        self.show = show = Presenter(directory, delays)
        self.play = play = Play(cache, changes, clocks, bots, show, watch)
        self.tables = tables = Tables(cache, changes, bots, show, accounts, directory, time, limits)
        self.batches = Batches(
            settings, cache, changes, bots, show, play, tables, accounts, clocks, limits, scheduler
        )
        self.feeds = Feeds(cache, show, watch, limits, scheduler)
        self.idempotency = Idempotency(store, time)
        self.analysis = Analysis(pool)
        self.turns = Turns(store, notices, accounts, cache, show, watch, scheduler)

        dealer = Dealer(store, cache, changes, bots, clocks)
        self.ladder = ladder = Ladder(settings, store, time, accounts, topics, dealer)
        director = TournamentDirector(store, dealer, topics)
        self.tournament_views = views = TournamentViews(store, watch, Crosstables(store, pool))
        self.tournaments = Tournaments(settings, store, time, pool, director, views)
        self._upkeep: list[Watch | Repeating] = [
            watch,
            heartbeat.polling,
            sweeper.upkeep,
            ladder.upkeep,
            director.upkeep,
        ]

    @asynccontextmanager
    async def running(self) -> AsyncIterator[Self]:
        tasks = []
        try:
            await self._heartbeat.poll()
            await self.ladder.register_bots()
            tasks = [asyncio.create_task(work.run()) for work in self._upkeep]
            yield self
        finally:
            for task in tasks:
                task.cancel()
            self._bots.stop()
            try:
                with suppress(TryAgain, TimeoutError):
                    async with asyncio.timeout(PATIENCE_SECONDS):
                        await self._heartbeat.beat_a_last_time()
            finally:
                self.clocks.arrivals.measure_lag(False)
                self.store.close()
                self.pool.close()

    def begin_closing(self) -> None:
        """Answer every waiter, close every stream and start no more thinking."""
        self._waiters.release_all()
        self.pool.refuse_more()
        self.loop.call_later(PATIENCE_SECONDS, self.store.abandon)
