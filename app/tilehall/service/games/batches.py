"""Batches, through the same code as single requests. Games go on side by side, so they share commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import Protocol, TypeVar

from tilehall.service.clocks.arrivals import Caller
from tilehall.service.clocks.vouching import Clocks
from tilehall.service.credentials import Credential, seat_for, viewer_for
from tilehall.service.errors import GameNotFound
from tilehall.service.games.cache import CachedGame, GameCache
from tilehall.service.games.changes import Changes
from tilehall.service.games.tables import Created, NewGame, Tables
from tilehall.service.options import Options
from tilehall.service.players.accounts import Accounts
from tilehall.service.sharing import LoopShare, Quota
from tilehall.storage.errors import Overloaded, TryAgain
from tilehall.storage.throttle import Throttle
from tilehall_engine import GameView, Refusal
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Table

T = TypeVar("T")
Shown = TypeVar("Shown")
Lot = TypeVar("Lot")
Encode = Callable[[list[Shown | Refusal]], Lot]
TASKS_AT_ONCE = 32
VIEWS_AT_ONCE = 8
# The queue of the items that wait for bots in the pool, one after the other.
THINKING = None
POOLED_BOTS = {name for name, bot in BOTS.items() if bot.needs_pool}


class MoveItem(Protocol):
    game_id: str
    tokens: list[str | None]
    move: str | None
    ply: int | None


# A table, and the caller's seats at it.
_Seen = tuple[Table, list[int]]


def _needs_pool(table: Table) -> bool:
    return not POOLED_BOTS.isdisjoint(table.bots())


def _queues_of(games: Sequence[NewGame], creator: str | None) -> list[object]:
    """Games that count against their creator's limits share a queue, so that the first are the ones made."""
    queues: list[object] = [THINKING if game.may_need_pool else index for index, game in enumerate(games)]
    limited = [
        index for index, game in enumerate(games) if creator and any(seat.player for seat in game.seats)
    ]
    shared = THINKING if any(queues[index] is THINKING for index in limited) else creator
    for index in limited:
        queues[index] = shared
    return queues


def _play_as(credentials: list[Credential], move: str, ply: int, table: Table, now: int) -> list[int]:
    held = [seat_for(table, credential) for credential in credentials] or [seat_for(table, None)]
    return _play(held, move, ply, table, now)


def _play(held: list[int], move: str, ply: int, table: Table, now: int) -> list[int]:
    """Play as the seat whose move `ply` is. Gives the seats held, that one first."""
    mover = table.moves[ply]["seat"] if ply < table.ply else table.to_move
    seat = mover if mover is not None and mover in held else held[0]
    table.play(seat, move, ply, now)
    return [seat, *held]


class Batches:
    def __init__(
        self,
        options: Options,
        cache: GameCache,
        changes: Changes,
        tables: Tables,
        accounts: Accounts,
        clocks: Clocks,
        share: LoopShare,
    ) -> None:
        self._budget = options.batch_bot_seconds
        self._quota = Quota(options.max_open_batches, "batches at once")
        # So that one client cannot fill the queue of writes, or make a commit long.
        self._plain_batches, self._other_items = Throttle(1), Throttle(256)
        self._cache = cache
        self._changes = changes
        self._tables = tables
        self._accounts = accounts
        self._clocks = clocks
        self._share = share

    async def create_games(
        self,
        games: Sequence[NewGame],
        caller: Caller,
        creator: str | None,
        encode: Encode[tuple[GameView, Created], Lot],
    ) -> list[Lot]:
        async def create(index: int) -> Created:
            created = await self._tables.store_new(games[index], client, creator)
            if games[index].seconds_per_move is not None:
                held.add(created.game.id)
            await self._changes.bots_replies(created.game, caller.client)
            return created

        def shown(created: Created) -> tuple[GameView, Created]:
            return self._changes.view(created.game.current(), created.first_seat), created

        queues = _queues_of(games, creator)
        # Making games has a share of its own, so that it does not hold up the same client's moves.
        client = f"{caller.client} creating"
        with self._quota.holding(caller.client), self._clocks.delays.holding() as held:
            return await self._show(await self._run(queues, client, create), client, shown, encode)

    async def play_moves(
        self, items: Sequence[MoveItem], caller: Caller, encode: Encode[GameView, Lot]
    ) -> list[Lot]:
        with self._quota.holding(caller.client), self._clocks.delays.holding() as held:
            async with self._plain_batches.slot(caller.client):
                games = await self._games_of(items, caller.client)
                done = await self._play_plain_items(items, games, caller, held)
            rest = [item for index, item in enumerate(items) if index not in done]
            others = iter(await self._play_any_items(rest, games, caller, held))
            results = [done.get(index) or next(others) for index in range(len(items))]
            return await self._show(results, caller.client, self._view, encode)

    async def _play_plain_items(
        self, items: Sequence[MoveItem], games: dict[str, CachedGame], caller: Caller, held: set[str]
    ) -> dict[int, _Seen | Refusal]:
        """A game's first item is mostly a move that succeeds at once. Such need no task of their own."""
        untouched, begun = dict(games), {}
        for index, item in enumerate(items):
            if not self._share.is_free(caller.client):
                await self._share.turn(caller.client)
            game = untouched.pop(item.game_id, None)
            if game is None or game.table is None or item.move is None or item.ply is None:
                continue
            tokens = tuple(item.tokens)
            if seats := game.plain_holder.get(tokens) or self._plain_seats(game, tokens):
                command = partial(_play, seats, item.move, item.ply)
                if (change := self._changes.begin(game, caller, command)) is not None:
                    begun[index] = game, change
        done: dict[int, _Seen | Refusal] = {}
        for index, (game, change) in begun.items():
            try:
                if await change.commit:
                    done[index] = change.draft, self._changes.complete(game, change)
                    if change.draft.header.seconds_per_move is not None:
                        held.add(game.id)
            except TryAgain as refusal:
                done[index] = refusal
        return done

    def _plain_seats(self, game: CachedGame, tokens: tuple[str | None, ...]) -> list[int] | None:
        """None unless the game has started, needs no pool, and each token is known to hold a seat."""
        table = game.current()
        if table.status != "playing" or _needs_pool(table):
            return None
        credentials = [self._accounts.recall(token) for token in tokens if token is not None]
        seats = [seat for known in credentials if known and (seat := known.seat_at(table)) is not None]
        if len(seats) < len(credentials):
            return None
        # Seats no longer change hands, but a player's key can be revoked.
        if len(tokens) <= len(table.players) and not any(known and known.player for known in credentials):
            game.plain_holder = {tokens: seats}
        return seats

    async def _play_any_items(
        self, items: Sequence[MoveItem], games: dict[str, CachedGame], caller: Caller, held: set[str]
    ) -> list[_Seen | Refusal]:
        def queue_of(game_id: str) -> str | None:
            table = games[game_id].table if game_id in games else None
            # A move on a clock cannot queue behind other games' thinking, so only its replies are budgeted.
            return (
                THINKING
                if table and table.header.seconds_per_move is None and _needs_pool(table)
                else game_id
            )

        def note_handled(game_id: str | None) -> None:
            unhandled.discard(game_id)
            if not unhandled:
                self._clocks.arrivals.unhandled.discard(caller)

        async def play(index: int) -> _Seen:
            item = items[index]
            try:
                game = self._cache.get(item.game_id)
                async with self._other_items.slot(caller.client):
                    seats = await self._play_item(game, item, caller)
            finally:
                note_handled(item.game_id)
            table = game.current()
            if seats and table.header.seconds_per_move is not None:
                held.add(game.id)
            if seats and table.bot_to_move() is not None:
                table = await self._with_replies(game, caller, None if queues[index] is THINKING else give_up)
            return table, seats

        queues = [queue_of(item.game_id) for item in items]
        give_up, unhandled = time.monotonic() + self._budget, set(queues)
        note_handled(THINKING)
        return await self._run(queues, caller.client, play)

    async def _games_of(self, items: Sequence[MoveItem], client: str) -> dict[str, CachedGame]:
        """Which games have bots that need the pool is known only once they are loaded."""
        games: dict[str, CachedGame] = {}
        for item in items:
            try:  # noqa: SIM105
                games[item.game_id] = self._cache.get(item.game_id)
            except GameNotFound:
                pass
        if unloaded := [game for game in games.values() if game.table is None]:
            with suppress(TryAgain):
                await self._cache.refresh_many(unloaded, client)
        return games

    async def _play_item(self, game: CachedGame, item: MoveItem, caller: Caller) -> list[int]:
        credentials = [await self._accounts.identify(token) for token in item.tokens if token is not None]
        caller.client = next(
            (credential.player for credential in credentials if credential.player), caller.client
        )
        if item.move is not None and item.ply is not None:
            command = partial(_play_as, credentials, item.move, item.ply)
            return await self._changes.change(game, caller, command)
        table = await self._changes.look(game, caller)
        return [seat for credential in credentials if (seat := viewer_for(table, credential)) is not None]

    async def _with_replies(self, game: CachedGame, caller: Caller, give_up: float | None) -> Table:
        if (thinking := self._changes.start_thinking(game, caller.client)) is not None:
            await asyncio.wait([thinking], timeout=None if give_up is None else give_up - time.monotonic())
        if game.current().bot_to_move() is not None:
            raise Overloaded(
                "The move is saved, but the bots have not replied yet. Send the same item again."
            )
        return game.current()

    def _view(self, seen: _Seen) -> GameView:
        table, held = seen
        return self._changes.view(table, table.to_move if table.to_move in held else next(iter(held), None))

    async def _run(
        self, queues: Sequence[object], client: str, handle: Callable[[int], Awaitable[T]]
    ) -> list[T | Refusal]:
        """Items of one queue go in order. Those in the THINKING queue share a budget."""
        results: dict[int, T | Refusal] = {}
        give_up = time.monotonic() + self._budget

        async def work(queue: object, indexes: list[int]) -> None:
            for index in indexes:
                try:
                    if queue is THINKING and index != indexes[0] and time.monotonic() > give_up:
                        raise Overloaded(f"This batch has used its {self._budget:g} seconds of bot thinking.")
                    if not self._share.is_free(client):
                        await self._share.turn(client)
                    results[index] = await handle(index)
                except Refusal as refusal:
                    # Its traceback would keep the refused game in memory until the collector runs.
                    refusal.__context__ = None
                    results[index] = refusal.with_traceback(None)

        by_queue: dict[object, list[int]] = {}
        for index, queue in enumerate(queues):
            by_queue.setdefault(queue, []).append(index)
        tasks: list[asyncio.Task[None]] = []
        for queue, indexes in by_queue.items():
            # Starting a task is work too, and a client with many batches would start thousands in one pass.
            if len(tasks) % TASKS_AT_ONCE == 0:
                await self._share.turn(client)
            tasks.append(asyncio.create_task(work(queue, indexes)))
        await asyncio.gather(*tasks)
        return [results[index] for index in range(len(queues))]

    async def _show(
        self, results: list[T | Refusal], client: str, show: Callable[[T], Shown], encode: Encode[Shown, Lot]
    ) -> list[Lot]:
        """A few views at a time are made and encoded, while they are still in the processor's cache."""
        lots: list[Lot] = []
        for start in range(0, len(results), VIEWS_AT_ONCE):
            await self._share.turn(client)
            lot = results[start : start + VIEWS_AT_ONCE]
            lots.append(encode([result if isinstance(result, Refusal) else show(result) for result in lot]))
        return lots
