"""This worker's memory of games. It is only a cache: the log in the database decides."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterable, Sequence
from contextlib import nullcontext
from typing import NamedTuple
from weakref import WeakValueDictionary

from tilehall.server.schemas.errors import GameNotFound, InternalError
from tilehall.server.service.clocks.delays import Delays
from tilehall.server.service.fairness.limits import GAMES_READ_AT_ONCE, Limits
from tilehall.server.service.waiting import Topics
from tilehall.server.settings import Settings
from tilehall.server.storage.errors import DatabaseUnavailable, Overloaded
from tilehall.server.storage.games.reading import Read, Stored
from tilehall.server.storage.games.writing import Write
from tilehall.server.storage.meters import CACHED_GAMES
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher
from tilehall_engine.table import Table

log = logging.getLogger("tilehall")


class CachedGame:
    """One game in this worker. Its table holds only committed events and is replaced, never changed."""

    __slots__ = (
        "__weakref__",
        "commit",
        "damaged",
        "generation",
        "id",
        "key",
        "signals_seen",
        "table",
        "thinking",
    )

    def __init__(self, game_id: str) -> None:
        self.id = game_id
        self.key: int | None = None
        self.table: Table | None = None
        self.damaged = False
        self.commit: asyncio.Future[bool] | None = None
        """The write that this worker has under way. Another has to wait for its end."""
        self.thinking: asyncio.Task[None] | None = None
        self.signals_seen = -1
        self.generation = -1

    def current(self) -> Table:
        if self.table is None:
            raise (
                InternalError("This game cannot be read. The server's log says why.")
                if self.damaged
                else GameNotFound()
            )
        return self.table


class _Asked(NamedTuple):
    read: Read
    table: Table | None
    generation: int


class GameCache:
    def __init__(
        self, settings: Settings, store: Store, limits: Limits, delays: Delays, topics: Topics
    ) -> None:
        self.signals = 0
        """Counts the signals that any game may have changed. A game notes the count as it checks its log."""
        self._delays = delays
        self._topics = topics
        self._store = store
        self._settings = settings
        self._limits = limits
        self._writes = Batcher(self._commit)
        self._recent: OrderedDict[str, CachedGame] = OrderedDict()
        # An entry stays the only one for its game while anybody uses it, cached or not.
        self._alive: WeakValueDictionary[str, CachedGame] = WeakValueDictionary()

    def get(self, game_id: str) -> CachedGame:
        game = self._recent.get(game_id)
        if game is not None:
            self._recent.move_to_end(game_id)
            return game
        if not (game_id.isascii() and game_id.isalnum()):
            raise GameNotFound
        game = self._alive.setdefault(game_id, CachedGame(game_id))
        if game.table is not None:
            self._keep(game)
        return game

    def find(self, game_id: str) -> CachedGame | None:
        return self._alive.get(game_id)

    def is_loaded(self, game: CachedGame) -> bool:
        return game.table is not None and game.generation == self._store.generation

    def has_events(self, game: CachedGame, count: int) -> bool:
        return self.is_loaded(game) and game.current().event_count >= count

    async def create(self, table: Table) -> CachedGame:
        """If the id is taken, by this very game or an earlier attempt at it, gives the stored one."""
        game = self.get(table.header.id)
        if not await self._write(game, Write(table)):
            await self.refresh(game)
            if game.table is None:
                raise DatabaseUnavailable("The database refused the write.")
        return game

    def append(self, game: CachedGame, draft: Table) -> asyncio.Future[bool]:
        """Commit the events that `draft` adds to the table. Gives False if another writer came first."""
        game.signals_seen = self.signals
        game.commit = self._write(game, Write(draft, game.key, game.current().event_count))
        return game.commit

    async def refresh(self, game: CachedGame) -> None:
        async with nullcontext() if self.is_loaded(game) else self._limits.game_loads.slot():
            asked = self._ask(game)
            self._apply(game, asked, await self._store.read(asked.read))

    async def refresh_many(self, games: Sequence[CachedGame]) -> None:
        unloaded = [game for game in games if not self.is_loaded(game)]
        groups = [[game for game in games if self.is_loaded(game)]]
        groups += [
            unloaded[at : at + GAMES_READ_AT_ONCE] for at in range(0, len(unloaded), GAMES_READ_AT_ONCE)
        ]
        for group in filter(None, groups):
            async with self._limits.bulk_reads.slot():
                await self._read_together(group)

    async def load(self, game_ids: Iterable[str]) -> list[CachedGame]:
        """Those of the games that can be read, up to date."""
        games = [self.get(game_id) for game_id in game_ids]
        await self.refresh_many(games)
        return [game for game in games if game.table is not None]

    def _write(self, game: CachedGame, write: Write) -> asyncio.Future[bool]:
        limit = self._settings.max_queued_writes
        # Refusing a move on a clock could cost its seat the game. Each game has only one write under way.
        if len(self._writes.items) >= limit and (game.table is None or game.table.deadline() is None):
            raise Overloaded(f"The limit of {limit} queued writes is reached.")
        return self._writes.submit((game, write))

    async def _commit(self, writes: list[tuple[CachedGame, Write]]) -> list[bool]:
        try:
            keys = await self._store.commit([write for _, write in writes])
        finally:
            for game, write in writes:
                if write.key is not None:
                    game.commit = None
        timed_turns = []
        for (game, write), key in zip(writes, keys, strict=True):
            old, new = game.table, write.table
            if key is None:
                continue
            if new.is_timed and (old is None or old.turn_started < new.turn_started):
                timed_turns.append(new)
            if write.key is None and old is None:
                self._load(game, key, new, self._store.generation)
            # A concurrent read may have found these events, and more, already.
            elif old is not None and old.event_count < new.event_count:
                self._replace(game, new)
        if timed_turns:
            self._delays.note_commit(timed_turns)
        return [key is not None for key in keys]

    async def _read_together(self, games: Sequence[CachedGame]) -> None:
        asked = [self._ask(game) for game in games]
        found = await self._store.read_many([each.read for each in asked])
        changed = [change for change in zip(games, asked, found, strict=True) if change[2] is not None]
        for count, change in enumerate(changed):
            if count and count % GAMES_READ_AT_ONCE == 0:
                await asyncio.sleep(0)
            self._apply(*change)

    def _ask(self, game: CachedGame) -> _Asked:
        game.signals_seen = self.signals
        known = (game.key, game.current().event_count) if self.is_loaded(game) else ()
        return _Asked(Read(game.id, *known), game.table, self._store.generation)

    def _apply(self, game: CachedGame, asked: _Asked, stored: Stored | None) -> None:
        if stored is None:
            return
        fault = stored.fault
        if fault is None:
            try:
                return self._take_in(game, asked, stored)
            except Exception as error:
                fault = f"replaying it failed with {type(error).__name__}"
        log.error("The game with the key %s cannot be read: %s", stored.key, fault)
        self._forget(game, damaged=True)

    def _take_in(self, game: CachedGame, asked: _Asked, stored: Stored) -> None:
        # Only a read that began after the table's last change can show that the log has really gone back.
        overtaken = game.table is not asked.table and game.table is not None
        if stored.key is None:
            if not overtaken:
                self._forget(game, damaged=False)
        elif stored.header is not None:
            if not overtaken or len(stored.events) >= game.current().event_count:
                table = Table(stored.header)
                table.replay(stored.events)
                self._load(game, stored.key, table, asked.generation)
        elif game.table is not None and game.table.event_count >= asked.read.known:
            unseen = stored.events[game.table.event_count - asked.read.known :]
            if unseen:
                table = game.table.copy()
                table.replay(unseen)
                self._replace(game, table)

    def _replace(self, game: CachedGame, table: Table | None) -> None:
        game.table = table
        self._topics.publish(game.id)

    def _forget(self, game: CachedGame, damaged: bool) -> None:
        game.damaged = damaged
        self._replace(game, None)
        self._recent.pop(game.id, None)

    def _load(self, game: CachedGame, key: int, table: Table, generation: int) -> None:
        game.key, game.generation = key, generation
        self._replace(game, table)
        self._keep(game)

    def _keep(self, game: CachedGame) -> None:
        self._recent[game.id] = game
        if len(self._recent) > self._settings.max_cached_games:
            self._recent.popitem(last=False)
        CACHED_GAMES.set(len(self._recent))
