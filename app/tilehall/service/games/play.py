"""Looking at a game, moving in it and following it."""

from collections.abc import AsyncGenerator, Callable
from functools import partial
from operator import methodcaller

from tilehall.service.clocks.arrivals import Arrivals, Caller
from tilehall.service.credentials import Credential, seat_for, viewer_for
from tilehall.service.games.cache import CachedGame, GameCache
from tilehall.service.games.changes import Changes
from tilehall.service.sharing import LoopShare
from tilehall.service.waiting import Disconnect, Waiter, Waiters
from tilehall.service.watching import Watch
from tilehall.storage.errors import Overloaded
from tilehall_engine import GameView
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

HEARTBEAT_SECONDS = 4


def _has_event_after(after: int, table: Table) -> bool:
    return table.last_event_id > after or table.status == "finished"


class Play:
    def __init__(
        self,
        cache: GameCache,
        changes: Changes,
        arrivals: Arrivals,
        waiters: Waiters,
        watch: Watch,
        share: LoopShare,
    ) -> None:
        self._cache = cache
        self._changes = changes
        self._arrivals = arrivals
        self._waiters = waiters
        self._watch = watch
        self._share = share

    async def look(self, game_id: str, caller: Caller, credential: Credential | None) -> Table:
        """A game, for a read that shows the same to everybody."""
        table = await self._changes.look(self._cache.get(game_id), caller)
        viewer_for(table, credential)
        # One read or one move sets many requests going at once, so what follows takes its turn again.
        await self._share.turn(caller.client)
        return table

    async def past_view(
        self, game_id: str, caller: Caller, credential: Credential | None, ply: int
    ) -> GameView:
        table = await self.look(game_id, caller, credential)
        shown = table if ply == table.ply else views.rewind(table, ply)
        return self._changes.view(shown, viewer_for(table, credential))

    async def view(
        self,
        game_id: str,
        caller: Caller,
        credential: Credential | None,
        wait: float,
        after: int | None,
        disconnect: Disconnect,
    ) -> GameView:
        """A wait is for the event past `after`; else for the seat's turn, or a spectator's next event."""
        game = self._cache.get(game_id)
        table = await self._changes.look(game, caller)
        seat = viewer_for(table, credential)
        if wait:
            if seat is not None:
                self._changes.start_thinking(game, caller.client)
            if seat is None or after is not None:
                wants = partial(_has_event_after, table.last_event_id if after is None else after)
            else:
                wants = partial(_ends_wait, seat, credential)
            table = await self._wait(game, wants, wait, disconnect)
            await self._share.turn(caller.client)
            # The seat may have changed hands meanwhile.
            seat = None if credential is None else credential.seat_at(table)
        return self._changes.view(table, seat)

    async def play(
        self,
        game_id: str,
        caller: Caller,
        credential: Credential | None,
        move: str,
        ply: int,
        wait: float,
        disconnect: Disconnect,
    ) -> GameView:
        def play(table: Table, now: int) -> int:
            seat = seat_for(table, credential)
            table.play(seat, move, ply, now)
            return seat

        game = self._cache.get(game_id)
        seat = await self._changes.change(game, caller, play)
        self._arrivals.unhandled.discard(caller)
        if game.current().bot_to_move() is not None:
            await self._changes.bots_replies(game, caller.client)
        if wait:
            try:  # noqa: SIM105
                await self._wait(game, methodcaller("ends_wait", seat), wait, disconnect)
            except Overloaded:
                # The move stands, so a lack of room to wait must not look like a failure.
                pass
            if len(game.waiters) > game.current().state.seats:
                await self._share.turn(caller.client)
        return self._changes.view(game.current(), seat)

    async def follow(
        self, game_id: str, caller: Caller, credential: Credential | None, after: int, disconnect: Disconnect
    ) -> AsyncGenerator[list[tuple[int, GameEvent]]]:
        """Each lot of events past `after`, with their ids: the first at once, an empty one as a heartbeat.

        Yields nothing at all if the game's last event is not past `after`.
        """
        game = self._cache.get(game_id)
        table = await self.look(game_id, caller, credential)
        if table.status == "finished" and after >= table.last_event_id:
            return
        with Waiter(self._waiters, disconnect) as waiter:
            while True:
                yield list(enumerate(views.public_events(table, after), after + 1))
                after = max(after, table.last_event_id)
                if table.status == "finished" or waiter.released:
                    return
                table = await self._watch.until(
                    waiter, game, partial(_has_event_after, after), HEARTBEAT_SECONDS
                )
                await self._share.turn(caller.client)

    async def _wait(
        self, game: CachedGame, wants: Callable[[Table], bool], seconds: float, disconnect: Disconnect
    ) -> Table:
        if wants(game.current()):
            return game.current()
        with Waiter(self._waiters, disconnect) as waiter:
            return await self._watch.until(waiter, game, wants, seconds)


def _ends_wait(seat: int, credential: Credential | None, table: Table) -> bool:
    return table.ends_wait(seat) or (credential is not None and credential.seat_at(table) != seat)
