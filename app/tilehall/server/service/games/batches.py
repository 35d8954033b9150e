"""Batches. Each item goes the way of a single request. They start together, so that they share commits."""

import asyncio
from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import TypeVar

import msgspec

from tilehall.server.schemas.errors import GameNotFound
from tilehall.server.schemas.game_requests import CreateGame, MoveItem
from tilehall.server.schemas.games import CreateResult, MoveResult
from tilehall.server.schemas.problems import problem
from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.credentials import Credential, viewer_for
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.play import Play
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.games.tables import Tables
from tilehall.server.service.idempotency import Identifiers
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.settings import Settings
from tilehall.server.storage.errors import Overloaded, TryAgain
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine import Refusal
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Table

T = TypeVar("T")
VIEWS_AT_ONCE = 8
# How long a batch still waits for bots once one of its games is on the clock.
HURRIED_SECONDS = 0.2
POOLED_BOTS = {name for name, bot in BOTS.items() if bot.needs_pool}


# A table, and the caller's tokens and key for it.
Seen = tuple[Table, list[Credential]]


def _in_rounds(queues: Iterable[tuple[int, Hashable]]) -> Iterable[list[int]]:
    """Items of one queue go in order, so each round has the next item of every queue."""
    rounds, counts = defaultdict[int, list[int]](list), dict[Hashable, int]()
    for index, queue in queues:
        place = counts[queue] = counts.get(queue, 0) + 1
        rounds[place].append(index)
    return rounds.values()


def _may_need_pool(game: CreateGame) -> bool:
    return any((seat.bot or (seat.player or "").lower()) in POOLED_BOTS for seat in game.seats)


def _viewer(table: Table, credentials: list[Credential]) -> int | None:
    """The seat to move if the caller holds it, or else the first that it does hold."""
    first = None
    for credential in credentials:
        if (seat := credential.seat_still_held(table)) is not None and seat == table.to_move:
            return seat
        first = seat if first is None else first
    return first


def _kept(refusal: Refusal) -> Refusal:
    # Its traceback would keep the refused game in memory until the collector runs.
    refusal.__context__ = None
    return refusal.with_traceback(None)


def _entry(result: T | Refusal, show: Callable[[T], object], shape: type) -> object:
    try:
        if not isinstance(result, Refusal):
            return show(result)
    except Refusal as refusal:
        result = _kept(refusal)
    return {**dict.fromkeys(shape.__annotations__), "error": problem(result)}


async def _outcomes(started: dict[int, Awaitable[T]]) -> dict[int, T | Refusal]:
    outcomes: dict[int, T | Refusal] = {}
    for index, outcome in started.items():
        try:
            outcomes[index] = await outcome
        except Refusal as refusal:
            outcomes[index] = _kept(refusal)
    return outcomes


class _Budget:
    """How long a batch waits for bots. Its answer may tell a seat of its turn, so a clock cuts that short."""

    def __init__(self, seconds: float) -> None:
        self._loop = asyncio.get_running_loop()
        self._seconds = seconds
        self._ends = self._loop.time() + seconds
        self._is_hurried = False
        self._cut_short: asyncio.Future[None] = self._loop.create_future()

    def note(self, table: Table) -> None:
        if self._is_hurried or not table.is_timed:
            return
        if table.status != "finished" and table.bot_to_move() is None:
            self._is_hurried = True
            self._loop.call_later(HURRIED_SECONDS, self._cut_short.set_result, None)

    def check(self) -> None:
        if self._cut_short.done():
            raise Overloaded("A clock is running in this batch, so it could not wait for more bot thinking.")
        if self._loop.time() > self._ends:
            raise Overloaded(f"This batch has used its {self._seconds:g} seconds of bot thinking.")

    async def wait(self, thinking: asyncio.Task[None] | None, may_overrun: bool) -> None:
        if thinking is not None:
            seconds = None if may_overrun else self._ends - self._loop.time()
            await asyncio.wait(
                [thinking, self._cut_short], timeout=seconds, return_when=asyncio.FIRST_COMPLETED
            )


@dataclass
class Batches:
    _settings: Settings
    _cache: GameCache
    _changes: Changes
    _bots: BotMoves
    _presenter: Presenter
    _play: Play
    _tables: Tables
    _accounts: Accounts
    _clocks: Clocks
    _limits: Limits
    _scheduler: Scheduler

    async def create_games(
        self, games: Sequence[CreateGame], creator: StoredPlayer | None, identifiers: Identifiers
    ) -> list[msgspec.Raw]:
        async def create(index: int) -> tuple[CachedGame, Identifiers]:
            game = await self._tables.store_new(games[index], creator, own := identifiers.of_item(index))
            await budget.wait(self._bots.start(game), may_overrun=True)
            table = game.current()
            is_known = index in repeated or any(seat.open or seat.account for seat in table.header.players)
            if table.deadline() is not None and not is_known:
                # Only this answer holds the game's tokens, so its seats cannot know their turn any sooner.
                held.add(table.header.id)
            else:
                budget.note(table)
            return game, own

        def show(made: tuple[CachedGame, Identifiers]) -> CreateResult:
            return {**self._tables.shown(made[0].current(), made[1]), "error": None}

        repeated = await self._made_before(identifiers, len(games))
        # Games that count against their creator's limits go in order, so that the first are the ones made.
        limited = {
            index for index, game in enumerate(games) if creator and any(seat.player for seat in game.seats)
        }
        slow = {index for index, game in enumerate(games) if _may_need_pool(game)}
        slow = (slow | limited if slow & limited else slow) - repeated
        queues = [
            (index, creator if index in limited else index)
            for index in range(len(games))
            if index not in slow
        ]
        results: dict[int, tuple[CachedGame, Identifiers] | Refusal] = {}
        budget = _Budget(self._settings.batch_bot_seconds)
        with self._limits.batches.slot(), self._clocks.delays.holding() as held:
            for indexes in _in_rounds(queues):
                results |= await self._together(indexes, lambda index: self._scheduler.spawn(create(index)))
            results |= await self._one_by_one(sorted(slow), create, budget)
            return await self._encoded(results, show, CreateResult)

    async def play_moves(self, items: Sequence[MoveItem]) -> list[msgspec.Raw]:
        async def with_replies(index: int, credentials: list[Credential], may_overrun: bool) -> Seen:
            game = self._cache.get(items[index].game_id)
            is_seated = _viewer(game.current(), credentials) is not None
            await budget.wait(self._bots.start(game) if is_seated else None, may_overrun)
            budget.note(table := game.current())
            if is_seated and table.bot_to_move() is not None:
                raise Overloaded(
                    "The move is saved, but the bots have not replied yet. Send the same item again."
                )
            return table, credentials

        async def play_slowly(index: int) -> Seen:
            return await with_replies(index, await self._start_item(items[index]), may_overrun=True)

        results: dict[int, Seen | Refusal] = {}
        replies: dict[int, Awaitable[Seen]] = {}
        budget = _Budget(self._settings.batch_bot_seconds)
        with self._limits.batches.slot():
            with self._clocks.arrivals.handling():
                games, quick, slow = await self._plan(items)
                for indexes in _in_rounds(quick):
                    async with self._limits.bulk_moves.slot():
                        played = await self._together(indexes, lambda index: self._start_item(items[index]))
                    for index, credentials in played.items():
                        if isinstance(credentials, Refusal):
                            results[index] = credentials
                        elif (table := games[index].current()).bot_to_move() is None:
                            results[index] = table, credentials
                            budget.note(table)
                        else:
                            replies[index] = self._scheduler.spawn(
                                with_replies(index, credentials, may_overrun=False)
                            )
            results |= await self._one_by_one(slow, play_slowly, budget)
            results |= await _outcomes(replies)
            return await self._encoded(results, self._view, MoveResult)

    async def _made_before(self, identifiers: Identifiers, count: int) -> set[int]:
        """The items that an earlier request with the same idempotency key has stored."""
        if not identifiers.is_repeat:
            return set()
        indexes = {identifiers.of_item(index).id(): index for index in range(count)}
        return {indexes[game.id] for game in await self._cache.load(indexes)}

    async def _plan(
        self, items: Sequence[MoveItem]
    ) -> tuple[dict[int, CachedGame], list[tuple[int, str]], list[int]]:
        """Each item's game, the items that start at once, and those that take turns with bots' thinking."""
        games: dict[int, CachedGame] = {}
        for index, item in enumerate(items):
            try:  # noqa: SIM105
                games[index] = self._cache.get(item.game_id)
            except GameNotFound:
                pass
        if unloaded := {game for game in games.values() if game.table is None}:
            with suppress(TryAgain):
                await self._cache.refresh_many(list(unloaded))
        quick, slow, begun = [], [], set()
        for index, item in enumerate(items):
            table = games[index].table if index in games else None
            if table is None or POOLED_BOTS.isdisjoint(table.bots()):
                quick.append((index, item.game_id))
            elif table.is_timed and item.game_id not in begun:
                # A move on a clock cannot queue behind other games' thinking.
                quick.append((index, item.game_id))
                begun.add(item.game_id)
            else:
                slow.append(index)
        return games, quick, slow

    def _start_item(self, item: MoveItem) -> Awaitable[list[Credential]]:
        game = self._cache.get(item.game_id)
        tokens = [token for token in item.tokens if token is not None]
        credentials = [credential for token in tokens if (credential := self._accounts.recall(token))]
        if len(credentials) < len(tokens) or item.move is None or item.ply is None:
            return self._scheduler.spawn(self._with_lookups(game, item))
        return self._play.commit_move(game, credentials, item.move, item.ply)

    async def _with_lookups(self, game: CachedGame, item: MoveItem) -> list[Credential]:
        credentials = [await self._accounts.identify(token) for token in item.tokens if token is not None]
        if item.move is not None and item.ply is not None:
            return await self._play.commit_move(game, credentials, item.move, item.ply)
        table = await self._changes.read(game)
        return [credential for credential in credentials if viewer_for(table, credential) is not None]

    def _view(self, seen: Seen) -> MoveResult:
        return {"game": self._presenter.view(seen[0], _viewer(*seen)), "error": None}

    async def _together(
        self, indexes: list[int], start: Callable[[int], Awaitable[T]]
    ) -> dict[int, T | Refusal]:
        started, refused = {}, {}
        for index in indexes:
            await self._scheduler.checkpoint()
            try:
                started[index] = start(index)
            except Refusal as refusal:
                refused[index] = _kept(refusal)
        return await _outcomes(started) | refused

    async def _one_by_one(
        self, indexes: list[int], handle: Callable[[int], Awaitable[T]], budget: _Budget
    ) -> dict[int, T | Refusal]:
        results: dict[int, T | Refusal] = {}
        for index in indexes:
            await self._scheduler.checkpoint()
            try:
                if results:
                    budget.check()
                results[index] = await handle(index)
            except Refusal as refusal:
                results[index] = _kept(refusal)
        return results

    async def _encoded(
        self, results: dict[int, T | Refusal], show: Callable[[T], object], shape: type
    ) -> list[msgspec.Raw]:
        """A few views at a time are made and encoded, while they are still in the processor's cache."""
        in_order, parts = [results[index] for index in range(len(results))], []
        for start in range(0, len(in_order), VIEWS_AT_ONCE):
            await self._scheduler.checkpoint()
            entries = [_entry(result, show, shape) for result in in_order[start : start + VIEWS_AT_ONCE]]
            # They are a part of a longer array, so its brackets go.
            parts.append(msgspec.Raw(msgspec.json.encode(entries)[1:-1]))
        return parts
