"""Seeks, and the upkeep that turns them into games and the games' results into ratings."""

import random
import time
from collections import defaultdict
from collections.abc import Sequence

import sqlalchemy as sa

from tilehall.service.dealing import MOST_DEALT_AT_ONCE, Dealer, deal
from tilehall.service.ladder import ratings
from tilehall.service.ladder.pairing import Seeker, pair
from tilehall.service.ladder.ratings import LADDER
from tilehall.service.options import Options
from tilehall.service.players.accounts import Accounts
from tilehall.service.shared_time import SharedTime
from tilehall.service.upkeep import Repeating
from tilehall.service.watching import Watch
from tilehall.storage import fixtures, ladder
from tilehall.storage.ladder import PastRating, Rating, Seek
from tilehall.storage.paging import Page
from tilehall.storage.players import StoredPlayer
from tilehall.storage.store import Store
from tilehall_engine.registry import complete_rules
from tilehall_engine.table import Table, TimeControl

LAPSE_MS = 60_000
# A seek is prolonged in steps, so that a busy player does not cause a write for each request.
LAPSE_STEP_MS = 2000
BOTS_FILL_AFTER_SECONDS = 2


class Ladder:
    def __init__(
        self,
        options: Options,
        store: Store,
        shared_time: SharedTime,
        accounts: Accounts,
        watch: Watch,
        dealer: Dealer,
    ) -> None:
        self.upkeep = Repeating("Running the ladder", self._keep_up, 0.25, 0.05)
        self._time_control = TimeControl(options.ladder_seconds_per_move)
        self._store = store
        self._time = shared_time
        self._accounts = accounts
        self._watch = watch
        self._dealer = dealer
        self._free_since: dict[str, float] = {}
        self._chance = random.SystemRandom()

    async def register_bots(self) -> None:
        if await self._store.query(ratings.bots_out_of_date):
            await self._store.transact(LADDER, ratings.register_bots, self._time.now())

    async def seek(self, player: str, game: str, seats: int, concurrent: int) -> Seek:
        complete_rules({"game": game}, seats)
        seek = Seek(player, game, seats, concurrent, self._time.now() + LAPSE_MS)
        await self._store.transact(LADDER, ladder.set_seek, seek)
        self.upkeep.hurry()
        return seek

    async def stop_seeking(self, player: str) -> None:
        await self._store.transact(LADDER, ladder.end_seek, player)

    async def rated_player(self, name: str) -> tuple[StoredPlayer, list[Rating]]:
        player = await self._accounts.named(name)
        return player, await self._store.query(ladder.ratings_of, [player.name])

    async def history(
        self, name: str, game: str, seats: int, limit: int, before: int | None
    ) -> Page[PastRating]:
        player = await self._accounts.named(name)
        return await self._store.query(ladder.history_of, player.name, game, seats, limit, before)

    async def leaderboard(
        self, game: str, seats: int, limit: int, cursor: str | None
    ) -> Page[tuple[int, Rating]]:
        complete_rules({"game": game}, seats)
        return await self._store.query(ladder.leaderboard, game, seats, limit, cursor)

    async def _keep_up(self) -> None:
        seeks, has_results = await self._store.query(self._read_work)
        await self._prolong(seeks)
        if has_results:
            await self._store.transact(LADDER, ratings.rate_new_results)
        if not seeks:
            self._free_since = {}
        # Looking first, with no lock, leaves the database alone while nobody can be paired.
        elif await self._store.query(self._pairings) and await self._dealer.start_games(LADDER, self._deal):
            self.upkeep.hurry()

    def _read_work(self, connection: sa.Connection) -> tuple[list[Seek], bool]:
        return ladder.live_seeks(connection, self._time.now()), bool(
            fixtures.in_state(connection, None, "played", 1)
        )

    async def _prolong(self, seeks: Sequence[Seek]) -> None:
        last_seen, self._accounts.last_seen = self._accounts.last_seen, {}
        last_seen |= dict.fromkeys(self._watch.players, time.monotonic())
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
        tables = [deal({"game": game}, names, self._time_control, now) for game, names in pairings]
        if tables:
            fixtures.add_started(connection, tables)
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
        stored = (
            {rating[:3]: rating for rating in ladder.ratings_of(connection, self._free_since.keys())}
            if free
            else {}
        )
        pools = defaultdict(list)
        for seek in free:
            rating = stored.get(seek[:3]) or ratings.first_rating(*seek[:3])
            opponents = {
                *rating.opponents.split(),
                *(name for game in running[seek.player] for name in game.players),
            }
            has_waited = now - self._free_since[seek.player] >= BOTS_FILL_AFTER_SECONDS
            wanted = seek.concurrent - len(running[seek.player])
            pools[seek.game, seek.seats].append(
                Seeker(seek.player, rating.rating, wanted, has_waited, opponents)
            )
        return [
            (game, names)
            for (game, seats), seekers in pools.items()
            for names in pair(seekers, seats, ratings.bot_ratings(game, seats), self._chance)
        ]
