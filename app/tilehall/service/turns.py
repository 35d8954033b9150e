"""The way of every request through a game: load, settle bots and clocks, decide on a copy, commit."""

import math
from collections.abc import Callable
from contextlib import suppress
from typing import TypeVar

from tilehall import clock
from tilehall.errors import TryAgain
from tilehall.service.bot_pool import BotPool
from tilehall.service.rooms import Room, Rooms
from tilehall.storage.store import Store
from tilehall_engine import Refusal
from tilehall_engine.bots import ROLLOUTS, choose
from tilehall_engine.table import Table, views

T = TypeVar("T")
OUTAGE_GRACE_MS = 10_000


def play_quick_bots(table: Table, now: int) -> None:
    """Bots that do not search answer at once, so their moves share the commit that gave them the turn."""
    while (bot := table.bot_to_move()) is not None and bot not in ROLLOUTS:
        table.advance(choose(bot, views.position_view(table, table.to_move), table.header.secret), now)


class Turns:
    def __init__(self, store: Store, rooms: Rooms, bots: BotPool) -> None:
        self._store = store
        self._rooms = rooms
        self._bots = bots

    def timeout_at(self, table: Table) -> float:
        """When this worker may forfeit the seat to move. An outage costs nobody a game at once."""
        deadline = table.deadline()
        if deadline is None:
            return math.inf
        up_since = self._store.up_since
        if up_since is None:
            return max(deadline, clock.now() + OUTAGE_GRACE_MS)
        return deadline if deadline > up_since else up_since + OUTAGE_GRACE_MS

    def is_due(self, table: Table) -> bool:
        return table.bot_to_move() is not None or self.timeout_at(table) <= clock.now()

    async def look(self, room: Room) -> Table:
        """The game as its log has it, once bots and clocks are settled."""
        await self._rooms.refresh(room)
        if self.is_due(room.current()):
            async with room.lock:
                await self._settle(room)
        return room.current()

    async def change(self, room: Room, command: Callable[[Table, int], T]) -> T:
        """Run a command on a copy of the table, and commit what it adds."""
        async with room.lock:
            # A write needs no read first, because the commit checks that the cache was right.
            checked = not self._rooms.is_loaded(room) or self.is_due(room.current())
            while True:
                if checked:
                    await self._rooms.refresh(room)
                    await self._settle(room)
                base = room.current()
                draft, now = base.copy(), clock.now()
                try:
                    result = command(draft, now)
                except Refusal:
                    if checked:
                        raise
                else:
                    if len(draft.events) > len(base.events):
                        play_quick_bots(draft, now)
                        if await self._rooms.append(room, base, draft):
                            await self.answer_with_bots(room)
                            return result
                    elif checked:
                        return result
                checked = True

    async def answer_with_bots(self, room: Room) -> None:
        """Follows a commit, which stands even if the bots cannot move now. The caller holds the lock."""
        if room.current().bot_to_move() is not None:
            with suppress(TryAgain):
                await self._settle(room)

    async def _settle(self, room: Room) -> None:
        while self.is_due(base := room.current()):
            draft = base.copy()
            bot = base.bot_to_move()
            if bot is None:
                draft.forfeit(base.state.to_move, "timeout", clock.now())
            elif bot in ROLLOUTS:
                move = await self._bots.choose(
                    bot, views.position_view(base, base.to_move), base.header.secret
                )
                draft.advance(move, clock.now())
            play_quick_bots(draft, clock.now())
            await self._rooms.append(room, base, draft)
