"""Reading a game, moving in it and following it."""

from collections.abc import AsyncGenerator, Awaitable, Callable, Sequence
from dataclasses import dataclass
from functools import partial
from operator import methodcaller

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.credentials import Credential, seat_for, viewer_for
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.thinking import Thinking
from tilehall.server.service.waiting import Disconnect, Waiter, Waiters
from tilehall.server.service.watching import Watch
from tilehall.server.storage.errors import Overloaded
from tilehall_engine import GameView
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

KEEP_ALIVE_SECONDS = 4


def _has_event_after(after: int, table: Table) -> bool:
    return table.last_event_id > after or table.status == "finished"


def _ends_wait(seat: int, credential: Credential | None, table: Table) -> bool:
    return table.ends_wait(seat) or (credential is not None and credential.seat_at(table) != seat)


@dataclass
class Play:
    _cache: GameCache
    _changes: Changes
    _clocks: Clocks
    _thinking: Thinking
    _waiters: Waiters
    _watch: Watch

    async def play(
        self,
        game_id: str,
        credential: Credential | None,
        move: str,
        ply: int,
        wait: float,
        disconnect: Disconnect,
    ) -> GameView:
        """Commit the move, let the bots reply, wait for the seat's next turn, and give its view."""
        game = self._cache.get(game_id)
        seat = (await self.commit_move(game, [credential], move, ply))[0]
        await self._thinking.replies(game)
        if wait:
            try:  # noqa: SIM105
                await self._wait(game, methodcaller("ends_wait", seat), wait, disconnect)
            except Overloaded:
                # The move stands, so a lack of room to wait must not look like a failure.
                pass
        return self._changes.view(game.current(), seat)

    def commit_move(
        self, game: CachedGame, credentials: Sequence[Credential | None], move: str, ply: int
    ) -> Awaitable[list[int]]:
        """Play as the seat whose move `ply` is. Gives that seat, and then those of all the credentials."""

        def play(table: Table, now: int) -> list[int]:
            seats = [seat_for(table, credential) for credential in credentials]
            mover = table.moves[ply]["seat"] if ply < table.ply else table.to_move
            seat = mover if mover is not None and mover in seats else seats[0]
            seconds = self._clocks.charge(table) if table.is_timed and ply == table.ply else None
            table.play(seat, move, ply, now, seconds)
            return [seat, *seats]

        return self._changes.change(game, play)

    async def read(self, game_id: str, credential: Credential | None) -> Table:
        """A game, for an answer that shows the same to everybody."""
        table = await self._changes.read(self._cache.get(game_id))
        viewer_for(table, credential)
        return table

    async def past_view(self, game_id: str, credential: Credential | None, ply: int) -> GameView:
        table = await self.read(game_id, credential)
        shown = table if ply == table.ply else views.rewind(table, ply)
        return self._changes.view(shown, viewer_for(table, credential))

    async def view(
        self,
        game_id: str,
        credential: Credential | None,
        wait: float,
        after: int | None,
        disconnect: Disconnect,
    ) -> GameView:
        """A wait is for the event past `after`; else for the seat's turn, or a spectator's next event."""
        game = self._cache.get(game_id)
        table = await self._changes.read(game)
        seat = viewer_for(table, credential)
        if wait:
            if seat is not None:
                self._thinking.start(game)
            if seat is None or after is not None:
                wants = partial(_has_event_after, table.last_event_id if after is None else after)
            else:
                wants = partial(_ends_wait, seat, credential)
            table = await self._wait(game, wants, wait, disconnect)
            # The seat may have changed hands meanwhile.
            seat = None if credential is None else credential.seat_at(table)
        return self._changes.view(table, seat)

    async def follow(
        self, game_id: str, credential: Credential | None, after: int, disconnect: Disconnect
    ) -> AsyncGenerator[list[tuple[int, GameEvent]]]:
        """The events past `after` with their ids: those so far, then new ones, and none to keep it alive.

        Yields nothing at all if the game's last event is not past `after`.
        """
        game = self._cache.get(game_id)
        table = await self.read(game_id, credential)
        if table.status == "finished" and after >= table.last_event_id:
            return
        with Waiter(self._waiters, disconnect) as waiter:
            while True:
                yield list(enumerate(views.public_events(table, after), after + 1))
                after = max(after, table.last_event_id)
                if table.status == "finished" or waiter.released:
                    return
                wants = partial(_has_event_after, after)
                table = await self._watch.until(waiter, game, wants, KEEP_ALIVE_SECONDS)

    async def _wait(
        self, game: CachedGame, wants: Callable[[Table], bool], seconds: float, disconnect: Disconnect
    ) -> Table:
        if wants(game.current()):
            return game.current()
        with Waiter(self._waiters, disconnect) as waiter:
            return await self._watch.until(waiter, game, wants, seconds)
