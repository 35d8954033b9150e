"""Reads and changes games, after ending whatever is overdue in them."""

from collections.abc import Awaitable
from dataclasses import dataclass
from typing import TypeVar

from tilehall.server.service.clocks.clocks import Clocks
from tilehall.server.service.fairness.identity import SERVER
from tilehall.server.service.fairness.scheduler import Scheduler
from tilehall.server.service.games.bot_moves import BotMoves
from tilehall.server.service.games.cache import CachedGame, GameCache
from tilehall.server.service.games.commits import Command, Commits
from tilehall.server.storage.directory import Directory
from tilehall_engine import Refusal
from tilehall_engine.table import Table

T = TypeVar("T")


def _has_expired(table: Table, at: int) -> bool:
    return (expiry := table.expiry()) is not None and expiry <= at


@dataclass
class Changes:
    _cache: GameCache
    _commits: Commits
    _bots: BotMoves
    _clocks: Clocks
    _directory: Directory
    _scheduler: Scheduler

    async def read(self, game: CachedGame) -> Table:
        """The game as its log has it, with all that was overdue when the request came."""
        await self._cache.refresh(game)
        if self._is_overdue(game.current()):
            arrived = self._clocks.arrivals.of_request()
            await self._clocks.await_agreement(game.current, arrived)
            await self.end_overdue(game, arrived)
        return game.current()

    def change(self, game: CachedGame, command: Command[T]) -> Awaitable[T]:
        """Run a command and commit what it adds. It starts at once, so many changes can share a commit."""
        if self._cache.is_loaded(game) and game.commit is None:
            # The commit will check that the cache was right, so a change that succeeds needs no read.
            base = game.current()
            try:
                if not self._is_overdue(base):
                    draft, result = self._commits.draft(base, command)
                    if draft is not None:
                        return self._confirm(self._cache.append(game, draft), result, game, command)
            except Refusal:
                pass
        return self._scheduler.spawn(self._change_after_reading(game, command))

    async def end_overdue(self, game: CachedGame, at: int) -> None:
        """Expire the game, declare the timeout that all workers agree on, and unseat players who are gone."""

        def end(table: Table, now: int) -> None:
            if _has_expired(table, at):
                table.cancel("expired", now)
            elif self._clocks.is_timeout_agreed(table):
                table.forfeit(table.state.to_move, "timeout", now)
            while (seat := self._seat_left_behind(table)) is not None:
                if self._directory.by_id[str(table.players[seat].account)].deleted:
                    table.resign(seat, now)
                else:
                    table.forfeit(seat, "withdrawn", now)

        await self._commits.commit(game, end)
        self._bots.start(game, SERVER)

    async def _confirm(self, commit: Awaitable[bool], result: T, game: CachedGame, command: Command[T]) -> T:
        if not await commit:
            return await self._change_after_reading(game, command)
        self._clocks.arrivals.note_handled()
        return result

    async def _change_after_reading(self, game: CachedGame, command: Command[T]) -> T:
        await self.read(game)
        result = await self._commits.commit(game, command)
        self._clocks.arrivals.note_handled()
        return result

    def _is_overdue(self, table: Table) -> bool:
        """Whether `end_overdue` had something to do when the present request came."""
        if self._directory.disabled and self._seat_left_behind(table) is not None:
            return True
        if table.status == "waiting":
            return _has_expired(table, self._clocks.arrivals.of_request())
        return table.is_timed and self._clocks.has_run_out(table, self._clocks.arrivals.of_request())

    def _seat_left_behind(self, table: Table) -> int | None:
        """A deleted player leaves all its games, and a disabled one those of the ladder and tournaments."""
        for seat, player in enumerate(table.players):
            if player.account in self._directory.disabled and table.forfeit_of(seat) is None:
                must_leave = (
                    table.header.source in ("ladder", "tournament")
                    or self._directory.by_id[player.account].deleted
                )
                if must_leave and table.status != "finished":
                    return seat
        return None
