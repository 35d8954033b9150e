"""What awaits a player in all of its games, and the wait for more."""

from dataclasses import dataclass
from typing import NamedTuple

from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.cache import GameCache
from tilehall.server.service.games.changes import Changes
from tilehall.server.service.players.accounts import Accounts
from tilehall.server.service.waiting import Disconnect, Waiter, Waiters
from tilehall.server.service.watching import Watch
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.players import Notices, PlayerReader
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher
from tilehall.server.storage.tournaments import StoredTournament
from tilehall_engine import GameView


class Awaiting(NamedTuple):
    turns: list[GameView]
    invitations: list[ListedGame]
    finished: list[ListedGame]
    tournament_invitations: list[StoredTournament]
    cursor: int


@dataclass
class Turns:
    _store: Store
    _reader: PlayerReader
    _accounts: Accounts
    _cache: GameCache
    _changes: Changes
    _waiters: Waiters
    _watch: Watch
    _scheduler: Scheduler

    def __post_init__(self) -> None:
        self._reads = Batcher(self._read)

    async def awaiting(
        self, player: str, key: str, cursor: int | None, wait: float, disconnect: Disconnect
    ) -> Awaiting:
        if not wait:
            return await self._since(player, cursor)
        with Waiter(self._waiters, disconnect) as waiter:
            end = waiter.loop.time() + wait
            seen = self._watch.add_player(player, waiter)
            try:
                while True:
                    # A notice that comes during the read puts None here again.
                    seen[waiter] = cursor or 0
                    found = await self._since(player, cursor)
                    # During the wait the key may have been revoked, or its player renamed.
                    if (name := (await self._accounts.identify(key)).player) != player:
                        return await self._since(str(name), cursor)
                    if found.turns or found.invitations or found.finished or found.tournament_invitations:
                        return found
                    cursor = found.cursor
                    if seen[waiter] is not None:
                        seen[waiter] = cursor
                    while seen[waiter] is not None:
                        if (alarm := waiter.sleep(end)) is None:
                            return found
                        await alarm
            finally:
                self._watch.remove_player(player, waiter)
                self._accounts.recall(key)

    async def _since(self, player: str, cursor: int | None) -> Awaiting:
        notices = await self._reads.submit((player, cursor))
        turns = []
        games = [self._cache.get(game_id) for game_id in notices.turns]
        if behind := [game for game in games if not self._cache.has_events(game, *notices.turns[game.id])]:
            await self._cache.refresh_many(behind)
        for table in filter(None, [game.table for game in games]):
            await self._scheduler.checkpoint()
            seat = table.seat_of(None, player)
            if table.to_move == seat and table.bot_to_move() is None:
                turns.append(self._changes.view(table, seat))
        return Awaiting(
            turns, notices.invitations, notices.finished, notices.tournament_invitations, notices.cursor
        )

    async def _read(self, asked: list[tuple[str, int | None]]) -> list[Notices]:
        return await self._store.on_reader(lambda connection: self._reader.notices(connection, asked))
