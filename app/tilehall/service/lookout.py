"""Keeps the rooms that somebody waits in up to date with other workers, in one read for all of them."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress

from tilehall.errors import DatabaseUnavailable
from tilehall.service.rooms import Room, Rooms
from tilehall.storage.store import Store

# Hints can be lost, so every watched game is checked this often anyway.
RECHECK_SECONDS = 1
log = logging.getLogger("tilehall")


class Lookout:
    def __init__(self, store: Store, rooms: Rooms) -> None:
        self.watched: set[Room] = set()
        self._store = store
        self._rooms = rooms
        self._doubtful: set[Room] = set()
        self._has_doubts = asyncio.Event()
        self._has_watched = asyncio.Event()

    def listen(self, room: Room, listener: Callable[[], None]) -> None:
        room.listeners.add(listener)
        self.watched.add(room)
        self._has_watched.set()
        if room.hints_seen != self._rooms.hints:
            self._doubt(room)

    def leave(self, room: Room, listener: Callable[[], None]) -> None:
        room.listeners.discard(listener)
        if not room.listeners:
            self.watched.discard(room)
            if not self.watched:
                self._has_watched.clear()

    async def wanted(self) -> None:
        await self._has_watched.wait()

    def hint(self, game_ids: Sequence[str] | None) -> None:
        if game_ids is None:
            self._rooms.hints += 1
            self._doubt(*self.watched)
            return
        for room in filter(None, map(self._rooms.find, game_ids)):
            room.hints_seen = -1
            if room.listeners:
                self._doubt(room)

    def _doubt(self, *rooms: Room) -> None:
        if rooms:
            self._doubtful.update(rooms)
            self._has_doubts.set()

    async def run(self) -> None:
        await asyncio.gather(self._store.watch(self), self._recheck(), self._follow_doubts())

    async def _recheck(self) -> None:
        while True:
            await asyncio.sleep(RECHECK_SECONDS)
            self._doubt(*self.watched)
            with suppress(DatabaseUnavailable):
                await self._store.recover()

    async def _follow_doubts(self) -> None:
        while True:
            await self._has_doubts.wait()
            self._has_doubts.clear()
            rooms, self._doubtful = list(self._doubtful), set()
            try:
                await self._rooms.refresh_many(rooms)
            except DatabaseUnavailable:
                pass
            except Exception as error:
                # One damaged game must not leave every other waiter deaf.
                log.error("Could not bring watched games up to date: %s", type(error).__name__)
