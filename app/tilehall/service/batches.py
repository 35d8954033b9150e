"""Batches, through the same code as single requests. Games go on side by side, so they share commits."""

import asyncio
import time
from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from functools import partial
from typing import TypeVar

from tilehall.errors import Overloaded, TryAgain
from tilehall.requests import CreateGame, MoveItem
from tilehall.responses import CreatedGame
from tilehall.service.hall import Hall
from tilehall.service.rooms import Room
from tilehall.service.tokens import seat_for
from tilehall_engine import GameView, Refusal
from tilehall_engine.bots import ROLLOUTS
from tilehall_engine.table import Table, views

Item = TypeVar("Item")
T = TypeVar("T")
THINKING = None


async def _run(
    hall: Hall, items: Sequence[Item], queues: Sequence[object], handle: Callable[[Item], Awaitable[T]]
) -> list[T | Refusal]:
    """Items of one queue go in order. Those whose bots search share the THINKING queue and its budget."""
    results: dict[int, T | Refusal] = {}
    budget = hall.settings.batch_bot_seconds
    give_up = time.monotonic() + budget

    async def work(queue: object, indexes: list[int]) -> None:
        for index in indexes:
            try:
                if queue is THINKING and index != indexes[0] and time.monotonic() > give_up:
                    raise Overloaded(f"this batch has used its {budget:g} seconds of bot thinking")
                results[index] = await handle(items[index])
            except Refusal as refusal:
                results[index] = refusal

    by_queue: dict[object, list[int]] = {}
    for index, queue in enumerate(queues):
        by_queue.setdefault(queue, []).append(index)
    await asyncio.gather(*(work(queue, indexes) for queue, indexes in by_queue.items()))
    return [results[index] for index in range(len(items))]


async def create_games(hall: Hall, games: Sequence[CreateGame]) -> list[CreatedGame | Refusal]:
    queues = [
        THINKING if any(seat.bot in ROLLOUTS for seat in game.seats) else index
        for index, game in enumerate(games)
    ]
    return await _run(hall, games, queues, hall.create)


async def play_moves(hall: Hall, items: Sequence[MoveItem]) -> list[GameView | Refusal]:
    rooms: dict[str, Room] = {}
    for item in items:
        with suppress(Refusal):
            rooms[item.game_id] = hall.rooms.get(item.game_id)
    # Which games have bots that search is known only once they are loaded.
    unloaded = [room for room in rooms.values() if room.table is None]
    if unloaded:
        with suppress(TryAgain):
            await hall.rooms.refresh_many(unloaded)
    thinking = {game_id for game_id, room in rooms.items() if room.table and _has_thinker(room.table)}
    queues = [THINKING if item.game_id in thinking else item.game_id for item in items]
    return await _run(hall, items, queues, partial(_play_item, hall))


def _has_thinker(table: Table) -> bool:
    return any(player.bot in ROLLOUTS for player in table.players)


def _held_seats(table: Table, item: MoveItem) -> list[int]:
    return [seat_for(table, token) for token in item.tokens if token is not None]


def _play(item: MoveItem, move: str, ply: int, table: Table, now: int) -> list[int]:
    """Play as the seat whose move `ply` is. Gives the seats held, that one first."""
    held = _held_seats(table, item) or [seat_for(table, None)]
    mover = table.moves[ply]["seat"] if ply < table.ply else table.to_move
    seat = mover if mover is not None and mover in held else held[0]
    table.play(seat, move, ply, now)
    return [seat, *held]


async def _play_item(hall: Hall, item: MoveItem) -> GameView:
    room = hall.rooms.get(item.game_id)
    if item.move is None or item.ply is None:
        held = _held_seats(await hall.turns.look(room), item)
    else:
        held = await hall.turns.change(room, partial(_play, item, item.move, item.ply))
    table = room.current()
    return views.game_view(table, table.to_move if table.to_move in held else next(iter(held), None))
