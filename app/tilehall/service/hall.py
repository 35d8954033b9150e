"""What the API can do, one method an operation."""

import asyncio
import os
import secrets
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import asynccontextmanager, suppress
from functools import partial

from tilehall import clock
from tilehall.errors import Overloaded
from tilehall.requests import CreateGame, JoinGame
from tilehall.responses import CreatedGame, JoinedGame, LegalMoveList
from tilehall.service.bot_pool import BotPool
from tilehall.service.lookout import Lookout
from tilehall.service.rooms import Room, Rooms
from tilehall.service.tokens import claim_of, new_token, seat_for, viewer_for
from tilehall.service.turns import Turns, play_quick_bots
from tilehall.service.waiting import Disconnect, Waiter, Waiting
from tilehall.settings import Settings
from tilehall.storage.database import open_database
from tilehall.storage.store import Store
from tilehall_engine import GameView, InvalidRequest
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Player, Table, open_table, views

HEARTBEAT_SECONDS = 15
MOST_BOT_PROCESSES = 8


class Hall:
    def __init__(self, settings: Settings) -> None:
        self.settings = settings
        self.store = Store(open_database(settings.database_url), settings.max_queued_writes)
        self.rooms = Rooms(self.store, settings.max_cached_games)
        share_of_cores = min(MOST_BOT_PROCESSES, max(1, (os.cpu_count() or 1) // settings.workers))
        self._bots = BotPool(settings.bot_processes or share_of_cores, settings.max_queued_bots)
        self.turns = Turns(self.store, self.rooms, self._bots)
        self._lookout = Lookout(self.store, self.rooms)
        self._waiting = Waiting(self.turns, self._lookout, settings.max_waiters)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        lookout = asyncio.create_task(self._lookout.run())
        try:
            yield
        finally:
            lookout.cancel()
            await self.store.close()
            self._bots.close()

    def begin_closing(self) -> None:
        """Answer every waiter, close every stream and start no more thinking."""
        self._waiting.release_all()
        self._bots.refuse_more()

    async def create(self, request: CreateGame) -> CreatedGame:
        tokens = [None if seat.bot or seat.open else new_token() for seat in request.seats]
        now = clock.now()
        table = open_table(
            dict(request.rules),
            [
                Player(seat.name, seat.bot, seat.open, token and claim_of(token))
                for seat, token in zip(request.seats, tokens, strict=True)
            ],
            seed=request.seed,
            deal=request.deal,
            moves=request.moves,
            forfeits=request.forfeits,
            seconds_per_move=request.seconds_per_move,
            public=request.public,
            game_id=secrets.token_hex(16),
            now=now,
        )
        if table.status != "finished" and all(seat.bot for seat in request.seats):
            raise InvalidRequest("at least one seat must not be a bot", "seats")
        play_quick_bots(table, now)
        room = await self.rooms.create(table)
        async with room.lock:
            await self.turns.answer_with_bots(room)
        first_seat = next((seat for seat, token in enumerate(tokens) if token), None)
        return {"game": views.game_view(room.current(), first_seat), "tokens": tokens}

    async def look(self, game_id: str, token: str | None) -> Table:
        """A game, for a read that shows the same to everybody."""
        table = await self.turns.look(self.rooms.get(game_id))
        viewer_for(table, token)
        return table

    async def view(self, game_id: str, token: str | None, wait: float, disconnect: Disconnect) -> GameView:
        room = self.rooms.get(game_id)
        table = await self.turns.look(room)
        if not wait:
            return views.game_view(table, viewer_for(table, token))
        seat = seat_for(table, token)
        return views.game_view(await self._wait_for_turn(room, seat, wait, disconnect), seat)

    async def legal_moves(self, game_id: str, token: str | None) -> LegalMoveList:
        table = await self.turns.look(self.rooms.get(game_id))
        moves = views.describe_moves(table, seat_for(table, token))
        return {"ply": table.ply, "to_move": table.to_move, "moves": moves}

    async def play(
        self, game_id: str, token: str | None, move: str, ply: int, wait: float, disconnect: Disconnect
    ) -> GameView:
        def play(table: Table, now: int) -> int:
            seat = seat_for(table, token)
            table.play(seat, move, ply, now)
            return seat

        room = self.rooms.get(game_id)
        seat = await self.turns.change(room, play)
        if wait:
            # The move stands, so a lack of room to wait must not look like a failure.
            with suppress(Overloaded):
                await self._wait_for_turn(room, seat, wait, disconnect)
        return views.game_view(room.current(), seat)

    async def join(self, game_id: str, request: JoinGame) -> JoinedGame:
        token = request.token or new_token()
        room = self.rooms.get(game_id)
        seat = await self.turns.change(
            room, lambda table, now: table.join(request.seat, request.name, claim_of(token), now)
        )
        return {"seat": seat, "token": token, "game": views.game_view(room.current(), seat)}

    async def resign(self, game_id: str, token: str | None) -> GameView:
        def resign(table: Table, now: int) -> int:
            seat = seat_for(table, token)
            table.resign(seat, now)
            return seat

        room = self.rooms.get(game_id)
        seat = await self.turns.change(room, resign)
        return views.game_view(room.current(), seat)

    async def follow(
        self, game_id: str, token: str | None, after: int, disconnect: Disconnect
    ) -> AsyncGenerator[list[tuple[int, GameEvent]]]:
        """Each lot of events past `after`, with their ids: the first at once, an empty one as a heartbeat.

        Yields nothing at all if the game's last event is not past `after`.
        """
        room = self.rooms.get(game_id)
        table = await self.look(game_id, token)
        if table.status == "finished" and after >= len(table.events):
            return
        with Waiter(self._waiting, room, disconnect) as waiter:
            while True:
                yield list(enumerate(views.public_events(table, after), after + 1))
                after = max(after, len(table.events))
                if table.status == "finished" or waiter.released:
                    return
                table = await waiter.until(partial(_has_news, after), HEARTBEAT_SECONDS)

    async def _wait_for_turn(self, room: Room, seat: int, seconds: float, disconnect: Disconnect) -> Table:
        if room.current().ends_wait(seat):
            return room.current()
        with Waiter(self._waiting, room, disconnect) as waiter:
            return await waiter.until(lambda table: table.ends_wait(seat), seconds)


def _has_news(after: int, table: Table) -> bool:
    return len(table.events) > after or table.status == "finished"
