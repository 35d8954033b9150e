"""What anybody can see of tournaments, and the wait for their standings to change."""

from contextlib import suppress
from typing import NamedTuple, cast

import orjson
import sqlalchemy as sa

from tilehall.common.competition.crosstable import CrosstableRow
from tilehall.common.competition.standings import Standing, ranked
from tilehall.server.service.errors import TournamentNotFound
from tilehall.server.service.tournaments.crosstables import Crosstables
from tilehall.server.service.upkeep import Repeating
from tilehall.server.service.waiting import Disconnect, Waiter, Waiters
from tilehall.server.storage import entries, players, tournaments
from tilehall.server.storage.games import listing
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.paging import Page
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher
from tilehall.server.storage.tournaments import StoredTournament


class Progress(NamedTuple):
    tournament: StoredTournament
    standings: list[Standing]


class Details(NamedTuple):
    progress: Progress
    crosstable: list[CrosstableRow]
    unknown_invited: list[str]


def found(connection: sa.Connection, tournament_id: str) -> StoredTournament:
    is_id = tournament_id.isascii() and tournament_id.isalnum()
    tournament = tournaments.find(connection, tournament_id) if is_id else None
    if tournament is None:
        raise TournamentNotFound
    return tournament


def _read_progress(connection: sa.Connection, tournament_id: str) -> Progress:
    tournament, entrants = found(connection, tournament_id), entries.entrants_of(connection, tournament_id)
    # A game may have ended between the two reads.
    played = sum(entrant.tally.games for entrant in entrants) // tournament.terms.seats
    return Progress(tournament._replace(games_played=played), ranked(entrants))


class Following:
    def __init__(self, store: Store, waiters: Waiters, crosstables: Crosstables) -> None:
        self.upkeep = Repeating("Watching standings", self._wake_waiters, 0.25, 0.1)
        self._store = store
        self._waiters = waiters
        self._crosstables = crosstables
        self._seen_by: dict[Waiter, StoredTournament] = {}
        # All who watch share the work of the standings, and it takes just one of the database's threads.
        self._reads = Batcher(self._read_all)

    async def progress(self, tournament_id: str) -> Progress:
        progress = await self._reads.submit(tournament_id)
        if progress is None:
            raise TournamentNotFound
        return progress

    async def changed_progress(
        self, tournament_id: str, wait: float, after: int | None, disconnect: Disconnect
    ) -> Progress:
        """Waits for a change, unless the tournament is over or has not played just `after` games."""
        progress = await self.progress(tournament_id)
        seen = progress.tournament
        if not wait or seen.is_over or after not in (None, seen.games_played):
            return progress
        with Waiter(self._waiters, disconnect) as waiter:
            end = waiter.loop.time() + wait
            self._seen_by[waiter] = seen
            try:
                while waiter in self._seen_by and (alarm := waiter.sleep(end)) is not None:
                    await alarm
            finally:
                has_changed = self._seen_by.pop(waiter, None) is None
        return await self.progress(tournament_id) if has_changed else progress

    async def details(self, tournament_id: str) -> Details:
        progress = await self.progress(tournament_id)
        names = sorted(standing["name"] for standing in progress.standings)
        crosstable = orjson.Fragment(await self._crosstables.encoded(progress.tournament, names))
        invited = progress.tournament.terms.invited or []
        known = await self._store.query(players.find, invited) if invited else {}
        unknown = [name for name in invited if name.lower() not in known]
        return Details(progress, cast(list[CrosstableRow], crosstable), unknown)

    async def newest(self, status: str | None, limit: int, before: int | None) -> Page[StoredTournament]:
        return await self._store.query(tournaments.newest, status, limit, before)

    async def games(
        self, tournament_id: str, only_finished: bool, limit: int, before: int | None
    ) -> Page[ListedGame]:
        await self._store.query(found, tournament_id)
        return await self._store.query(
            listing.games_of_tournament, tournament_id, only_finished, limit, before
        )

    async def _read_all(self, tournament_ids: list[str]) -> list[Progress | None]:
        read = {}
        for tournament_id in set(tournament_ids):
            with suppress(TournamentNotFound):
                read[tournament_id] = await self._store.query(_read_progress, tournament_id)
        return [read.get(tournament_id) for tournament_id in tournament_ids]

    async def _wake_waiters(self) -> None:
        if waiting := self._seen_by.copy():
            stored = await self._store.query(tournaments.find_all, {seen.id for seen in waiting.values()})
            now = {tournament.id: tournament for tournament in stored}
            for waiter, seen in waiting.items():
                if now.get(seen.id) != seen:
                    self._seen_by.pop(waiter, None)
                    waiter.wake()
