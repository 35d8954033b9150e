"""Seeks, and the upkeep that turns them into games and the games' results into ratings."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.dealing import MOST_DEALT_AT_ONCE, Dealer, deal
from tilehall.server.service.ladder import ratings
from tilehall.server.service.ladder.pairing import Seeker, pair
from tilehall.server.service.ladder.ratings import LADDER
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.service.upkeep import Repeating
from tilehall.server.service.waiting import Topics
from tilehall.server.settings import Settings
from tilehall.server.storage import fixtures, ladder
from tilehall.server.storage.announcing import RESULTS
from tilehall.server.storage.ladder import Contender, Seek
from tilehall.server.storage.players import PLAYERS
from tilehall.server.storage.store import Store
from tilehall_engine import GameView
from tilehall_engine.bots import BOTS
from tilehall_engine.registry import complete_rules
from tilehall_engine.table import Table

LAPSE_MS = 60_000
# A seek is prolonged in steps, so that a busy player does not cause a write for each request.
LAPSE_STEP_MS = 2000
BOTS_FILL_AFTER_SECONDS = 2


class Ladder:
    def __init__(
        self,
        settings: Settings,
        store: Store,
        shared_time: SharedTime,
        accounts: Accounts,
        topics: Topics,
        dealer: Dealer,
    ) -> None:
        self.upkeep = Repeating("Running the ladder", self._keep_up, 0.25, 0.05)
        self.time_control = settings.ladder_time_control
        self._store = store
        self._time = shared_time
        self._accounts = accounts
        self._topics = topics
        self._dealer = dealer
        self._free_since: dict[str, float] = {}
        self._chance = random.SystemRandom()
        topics.subscribe([RESULTS], self.upkeep.hurry)

    async def register_bots(self) -> None:
        if await self._store.query(ratings.bots_need_registering):
            await self._store.transact(PLAYERS, ratings.register_bots, self._store.database, self._time.now())

    async def seek(self, player: str, game: str, seats: int, concurrent: int) -> None:
        complete_rules({"game": game}, seats)
        seek = Seek(player, game, seats, concurrent, self._time.now() + LAPSE_MS)
        await self._store.transact(LADDER, ladder.set_seek, seek)
        self.upkeep.hurry()

    async def stop_seeking(self, player: str) -> None:
        await self._store.transact(LADDER, ladder.end_seek, player)

    async def with_ratings(self, view: GameView) -> GameView:
        """A game's log holds only the ratings that it began with."""
        if view["source"] == "ladder" and view["status"] == "finished":
            await self._store.query(ladder.fill_in_ratings, {view["id"]: view["seats"]})
        return view

    async def _keep_up(self) -> None:
        seeks, has_results = await self._store.query(self._read_work)
        await self._prolong(seeks)
        if has_results:
            await self._store.transact(LADDER, ratings.rate_new_results)
            self.upkeep.hurry()
        if not seeks:
            self._free_since = {}
        # Looking first, with no lock, leaves the database alone while nobody can be paired.
        elif await self._store.query(self._pairings) and await self._dealer.start_games(LADDER, self._deal):
            self.upkeep.hurry()

    def _read_work(self, connection: sa.Connection) -> tuple[list[Seek], bool]:
        has_results = bool(fixtures.in_state(connection, None, "played", 1))
        return ladder.live_seeks(connection, self._time.now()), has_results

    async def _prolong(self, seeks: Sequence[Seek]) -> None:
        last_seen, self._accounts.last_seen = self._accounts.last_seen, {}
        # A player who waits in `list_turns` is there all the time.
        last_seen |= {
            seek.player: time.monotonic() for seek in seeks if seek.player in self._topics.listeners
        }
        later = {
            seek.player: lapses_at + LAPSE_STEP_MS
            for seek in seeks
            if seek.player in last_seen
            and (lapses_at := self._time.at(last_seen[seek.player]) + LAPSE_MS) > seek.lapses_at
        }
        if later:
            await self._store.transact(LADDER, ladder.prolong_seeks, later)

    def _deal(self, connection: sa.Connection, now: int) -> list[Table]:
        pairings = self._pairings(connection)[:MOST_DEALT_AT_ONCE]
        stored = ladder.ratings_of(connection, {name for _, names in pairings for name in names})
        tables, unrated = [], []
        for game, names in pairings:
            seated = ratings.contenders(game, names)
            strengths = ratings.strengths_in(stored, seated)
            before = [rating for rating, _ in strengths]
            tables.append(deal({"game": game}, names, self.time_control, now, ratings=before))
            key = fixtures.add_started(connection, tables[-1], strengths)
            unrated += [(contender, key) for contender in seated if contender.player not in BOTS]
        ladder.add_unrated(connection, unrated)
        return tables

    def _pairings(self, connection: sa.Connection) -> list[tuple[str, list[str]]]:
        running = defaultdict(list)
        # A game keeps its players until it is rated, so that they are paired by what it showed.
        for fixture in fixtures.in_state(connection, None, "playing") + fixtures.in_state(
            connection, None, "played"
        ):
            for player in fixture.players:
                running[player].append(fixture)
        free = [
            seek
            for seek in ladder.live_seeks(connection, self._time.now())
            if len(running[seek.player]) < seek.concurrent
        ]
        now = time.monotonic()
        self._free_since = {seek.player: self._free_since.get(seek.player, now) for seek in free}
        stored = ladder.ratings_of(connection, self._free_since.keys()) if free else {}
        pools = defaultdict(list)
        for seek in free:
            rating = ratings.rating_in(stored, Contender(seek.player, seek.game, seek.seats))
            opponents = {
                *rating.opponents.split(),
                *(name for game in running[seek.player] for name in game.players),
            }
            has_waited = now - self._free_since[seek.player] >= BOTS_FILL_AFTER_SECONDS
            wanted = seek.concurrent - len(running[seek.player])
            pools[seek.game, seek.seats].append(
                Seeker(seek.player, rating.career.rating, wanted, has_waited, opponents)
            )
        return [
            (game, names)
            for (game, seats), seekers in pools.items()
            for names in pair(seekers, seats, ratings.bot_ratings(game, seats), self._chance)
        ]
