"""Reading a game, moving in it and following it."""

from collections.abc import AsyncGenerator, Awaitable, Callable
from dataclasses import dataclass
from functools import partial

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.credentials import Credential, seat_for, viewer_for
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.games.showing import Presenter
from tilehall.server.service.waiting import Disconnect, Waiter
from tilehall.server.service.watching import Watch
from tilehall.server.storage.errors import Overloaded
from tilehall_engine import GameView
from tilehall_engine.shapes import GameEvent
from tilehall_engine.table import Table, views

KEEP_ALIVE_SECONDS = 4


def _has_event_after(after: int, table: Table) -> bool:
    return table.last_event_id > after or table.status == "finished"


def _ends_wait(seat: int, credential: Credential, table: Table) -> bool:
    # Only before the start can a seat change hands.
    return table.ends_wait(seat) or (table.ply == 0 and credential.seat_still_held(table) != seat)


async def _until(waiter: Waiter, game: CachedGame, wants: Callable[[Table], bool]) -> None:
    while not wants(game.current()) and await waiter.news(lambda: game.table is None or wants(game.table)):
        pass


@dataclass
class Play:
    _cache: GameCache
    _changes: Changes
    _clocks: Clocks
    _bots: BotMoves
    _show: Presenter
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
        mover, _ = await self.commit_move(game, [credential] if credential else [], move, ply)
        await self._bots.replies(game)
        if wait and (seat := mover.seat_still_held(game.current())) is not None:
            try:  # noqa: SIM105
                await self._wait(game, lambda table: table.ends_wait(seat), wait, disconnect)
            except Overloaded:
                # The move stands, so a lack of room to wait must not look like a failure.
                pass
        return self._show.view(table := game.current(), mover.seat_still_held(table))

    def commit_move(
        self, game: CachedGame, credentials: list[Credential], move: str, ply: int
    ) -> Awaitable[list[Credential]]:
        """Play as the seat whose move `ply` is. Gives that seat's credential, and then all of them."""

        def play(table: Table, now: int) -> list[Credential]:
            seats = [seat_for(table, credential) for credential in credentials] or [seat_for(table, None)]
            mover = table.moves[ply]["seat"] if ply < table.ply else table.to_move
            seat = mover if mover is not None and mover in seats else seats[0]
            seconds = self._clocks.charge(table) if table.is_timed and ply == table.ply else None
            table.play(seat, move, ply, now, seconds)
            return [credentials[seats.index(seat)], *credentials]

        return self._changes.change(game, play)

    async def read(self, game_id: str, credential: Credential | None) -> Table:
        """A game, for an answer that shows the same to everybody."""
        table = await self._changes.read(self._cache.get(game_id))
        viewer_for(table, credential)
        return table

    async def past_view(self, game_id: str, credential: Credential | None, ply: int) -> GameView:
        table = await self.read(game_id, credential)
        shown = table if ply == table.ply else views.rewind(table, ply)
        return self._show.view(shown, viewer_for(table, credential))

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
                self._bots.start(game)
            if seat is None or credential is None or after is not None:
                wants = partial(_has_event_after, table.last_event_id if after is None else after)
            else:
                wants = partial(_ends_wait, seat, credential)
            await self._wait(game, wants, wait, disconnect)
        # During a wait the seat may have changed hands, or the key may have been replaced.
        return self._show.view(table := game.current(), credential.seat_at(table) if credential else None)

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
        with self._watch.waiter([game_id], 0, disconnect) as waiter:
            while True:
                table = game.current()
                yield list(enumerate(self._show.events(table, after), after + 1))
                after = max(after, table.last_event_id)
                if table.status == "finished" or waiter.released:
                    return
                waiter.allow(KEEP_ALIVE_SECONDS)
                await _until(waiter, game, partial(_has_event_after, after))

    async def _wait(
        self, game: CachedGame, wants: Callable[[Table], bool], seconds: float, disconnect: Disconnect
    ) -> None:
        if not wants(game.current()):
            with self._watch.waiter([game.id], seconds, disconnect) as waiter:
                await _until(waiter, game, wants)
