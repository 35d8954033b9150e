"""Long polls and event streams: requests that sleep until a game has what they want."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Self

from tilehall import clock, metrics
from tilehall.errors import Overloaded, TryAgain
from tilehall.service.lookout import Lookout
from tilehall.service.rooms import Room
from tilehall.service.turns import Turns
from tilehall_engine.table import Table

# The request that gave a bot its turn is making its move, perhaps on another worker. A waiter steps in
# only when that takes too long. It also waits this long after failing to.
PATIENCE_MS = 1000
UNWATCHED_SECONDS = 0.1

Disconnect = Callable[[], Awaitable[None]]
"""Returns when the client has gone."""


class Waiting:
    """The waiters of one worker."""

    def __init__(self, turns: Turns, lookout: Lookout, limit: int) -> None:
        self.turns = turns
        self.lookout = lookout
        self.limit = limit
        self.waiters: set[Waiter] = set()
        self.closing = False

    def release_all(self) -> None:
        self.closing = True
        for waiter in self.waiters:
            waiter.wake()


class Waiter:
    """A context that holds one of the worker's places for waiting. Entering may raise `Overloaded`."""

    __slots__ = (
        "_alarm",
        "_disconnect",
        "_room",
        "_settle_at",
        "_waiting",
        "_wants",
        "_watching",
        "abandoned",
    )

    def __init__(self, waiting: Waiting, room: Room, disconnect: Disconnect) -> None:
        self._waiting = waiting
        self._room = room
        self._disconnect = disconnect
        self._alarm: asyncio.Future[None] | None = None
        self._watching: asyncio.Task[None] | None = None
        self._wants: Callable[[Table], bool] = bool
        self._settle_at = math.inf
        self.abandoned = False

    def __enter__(self) -> Self:
        waiting = self._waiting
        if len(waiting.waiters) >= waiting.limit:
            raise Overloaded(f"the limit of {waiting.limit} waiters and streams is reached")
        waiting.waiters.add(self)
        waiting.lookout.listen(self._room, self._on_change)
        metrics.WAITERS.set(len(waiting.waiters))
        return self

    def __exit__(self, *_: object) -> None:
        if self._watching is not None:
            self._watching.cancel()
        self._waiting.waiters.discard(self)
        self._waiting.lookout.leave(self._room, self._on_change)
        metrics.WAITERS.set(len(self._waiting.waiters))

    @property
    def released(self) -> bool:
        return self.abandoned or self._waiting.closing

    async def until(self, wants: Callable[[Table], bool], seconds: float) -> Table:
        """The table once it is as wanted, the time is up, the client has gone or the server stops."""
        self._wants = wants
        loop = asyncio.get_running_loop()
        end = loop.time() + seconds
        not_before = 0
        while not wants(table := self._room.current()) and not self.released and loop.time() < end:
            self._settle_at = max(self._next_duty(table), not_before)
            pause = (self._settle_at - clock.now()) / 1000
            if pause > 0:
                await self._sleep(min(pause, end - loop.time()))
                continue
            if not self._room.lock.locked():
                with suppress(TryAgain):
                    await self._waiting.turns.look(self._room)
                    continue
            not_before = clock.now() + PATIENCE_MS
        return table

    def wake(self) -> None:
        if self._alarm is not None and not self._alarm.done():
            self._alarm.set_result(None)

    def _next_duty(self, table: Table) -> float:
        if table.bot_to_move() is not None:
            return table.turn_started + PATIENCE_MS
        return self._waiting.turns.timeout_at(table)

    def _on_change(self) -> None:
        table = self._room.table
        if table is None or self._wants(table) or self._next_duty(table) < self._settle_at:
            self.wake()

    async def _sleep(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        self._alarm = loop.create_future()
        # Most waits are over at once, and are not worth a task that watches the connection.
        if self._watching is None and seconds > UNWATCHED_SECONDS:
            timer = loop.call_later(UNWATCHED_SECONDS, self._watch_connection)
        else:
            timer = loop.call_later(seconds, self.wake)
        try:
            await self._alarm
        finally:
            timer.cancel()

    def _watch_connection(self) -> None:
        async def watch() -> None:
            await self._disconnect()
            self.abandoned = True
            self.wake()

        self._watching = asyncio.create_task(watch())
        self.wake()
