"""This worker's memory of games. It is only a cache: the log in the database decides."""

import asyncio
from collections import OrderedDict
from collections.abc import Callable, Sequence
from weakref import WeakValueDictionary

from tilehall import metrics
from tilehall.errors import DatabaseUnavailable, GameNotFound
from tilehall.storage.reading import News, Read
from tilehall.storage.store import Store
from tilehall.storage.writing import Write
from tilehall_engine.table import Table


class Room:
    """One game in this worker. Its table holds only committed events and is replaced, never changed."""

    __slots__ = ("__weakref__", "game_id", "hints_seen", "key", "listeners", "lock", "outages_seen", "table")

    def __init__(self, game_id: str) -> None:
        self.game_id = game_id
        self.key: int | None = None
        self.table: Table | None = None
        self.lock = asyncio.Lock()
        self.listeners: set[Callable[[], None]] = set()
        self.hints_seen = -1
        self.outages_seen = -1

    def current(self) -> Table:
        if self.table is None:
            raise GameNotFound
        return self.table

    def show(self, table: Table | None) -> None:
        self.table = table
        for listener in self.listeners:
            listener()


class Rooms:
    def __init__(self, store: Store, capacity: int) -> None:
        self.hints = 0
        """Counts the hints that any game may have changed. A room notes the count when it checks its log."""
        self._store = store
        self._capacity = capacity
        self._recent: OrderedDict[str, Room] = OrderedDict()
        # A room stays the only one for its game while anybody uses it, cached or not.
        self._alive: WeakValueDictionary[str, Room] = WeakValueDictionary()

    def get(self, game_id: str) -> Room:
        room = self._recent.get(game_id)
        if room is not None:
            self._recent.move_to_end(game_id)
            return room
        if not (game_id.isascii() and game_id.isalnum()):
            raise GameNotFound
        room = self._alive.setdefault(game_id, Room(game_id))
        if room.table is not None:
            self._keep(room)
        return room

    def find(self, game_id: str) -> Room | None:
        return self._alive.get(game_id)

    def is_loaded(self, room: Room) -> bool:
        """After an outage nothing is trusted: the database may have been restored from a backup."""
        return room.table is not None and room.outages_seen == self._store.outages

    async def create(self, table: Table) -> Room:
        key = await self._store.write(Write(table))
        if key is None:
            # The connection broke during the commit, and the second attempt met the first.
            raise DatabaseUnavailable
        room = self.get(table.header.id)
        if room.table is None:
            self._load(room, key, table)
        return room

    async def append(self, room: Room, base: Table, draft: Table) -> bool:
        """Commit the events that `draft` adds to `base`. If another writer came first, catch up instead."""
        room.hints_seen = self.hints
        if room.key is not None and await self._store.write(Write(draft, room.key, len(base.events))):
            # A concurrent read may have found these events, and more, already.
            if room.table is not None and len(room.table.events) < len(draft.events):
                room.show(draft)
            return True
        await self.refresh(room)
        if room.table is base:
            raise DatabaseUnavailable("the database refused the write")
        return False

    async def refresh(self, room: Room) -> None:
        read = self._read_for(room)
        self._absorb(room, read, await self._store.read(read))

    async def refresh_many(self, rooms: Sequence[Room]) -> None:
        reads = [self._read_for(room) for room in rooms]
        for room, read, news in zip(rooms, reads, await self._store.read_many(reads), strict=True):
            self._absorb(room, read, news)

    def _read_for(self, room: Room) -> Read:
        room.hints_seen = self.hints
        if self.is_loaded(room):
            return Read(room.game_id, room.key, len(room.current().events))
        return Read(room.game_id)

    def _absorb(self, room: Room, read: Read, news: News | None) -> None:
        if news is None:
            return
        if news.key is None:
            room.show(None)
            self._recent.pop(room.game_id, None)
        elif news.header is not None and (read.key is not None or not self.is_loaded(room)):
            table = Table(news.header)
            table.replay(news.events)
            self._load(room, news.key, table)
        elif room.table is not None and len(room.table.events) >= read.known:
            unseen = news.events[len(room.table.events) - read.known :]
            if unseen:
                table = room.table.copy()
                table.replay(unseen)
                room.show(table)

    def _load(self, room: Room, key: int, table: Table) -> None:
        room.key = key
        room.outages_seen = self._store.outages
        room.show(table)
        self._keep(room)

    def _keep(self, room: Room) -> None:
        self._recent[room.game_id] = room
        if len(self._recent) > self._capacity:
            self._recent.popitem(last=False)
        metrics.CACHED_GAMES.set(len(self._recent))
