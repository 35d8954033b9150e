"""What anybody can see of tournaments, and the wait for their standings to change."""

from contextlib import nullcontext, suppress
from typing import NamedTuple, cast

import msgspec
import sqlalchemy as sa

from tilehall.common.answers import Standings, Tournament
from tilehall.common.competition.crosstable import CrosstableRow
from tilehall.common.competition.standings import GONE, Entrant, Standing, ranked
from tilehall.server.schemas.errors import TournamentNotFound
from tilehall.server.schemas.tournaments import tournament_summary
from tilehall.server.service.tournaments.crosstables import Crosstables
from tilehall.server.service.waiting import Disconnect
from tilehall.server.service.watching import Watch
from tilehall.server.storage import entries, tournaments
from tilehall.server.storage.store import Store
from tilehall.server.storage.threads import Batcher
from tilehall.server.storage.tournaments import StoredTournament, lock_of


class Progress(NamedTuple):
    tournament: StoredTournament
    standings: list[Standing]
    names: dict[str, str]
    """Each entrant's, by its id."""


def found(connection: sa.Connection, tournament_id: str) -> StoredTournament:
    is_id = tournament_id.isascii() and tournament_id.isalnum()
    tournament = tournaments.find(connection, tournament_id) if is_id else None
    if tournament is None:
        raise TournamentNotFound
    return tournament


def _read_progress(connection: sa.Connection, tournament_id: str) -> tuple[StoredTournament, list[Entrant]]:
    tournament, entrants = found(connection, tournament_id), entries.entrants_of(connection, tournament_id)
    # A game may have ended between the two reads.
    played = sum(entrant.tally.games for entrant in entrants) // tournament.terms.seats
    return tournament._replace(games_played=played), entrants


def _read_lists(
    connection: sa.Connection, tournament: StoredTournament
) -> tuple[StoredTournament, list[str]]:
    states = entries.states(connection, tournament.id)
    removed = [player for player, state in states.items() if state in ("removed", "barred")]
    return tournaments.with_invitations(connection, [tournament])[0], removed


class TournamentViews:
    def __init__(self, store: Store, watch: Watch, crosstables: Crosstables) -> None:
        self._store = store
        self._watch = watch
        self._crosstables = crosstables
        # All who watch share the work of the standings, and it takes just one of the database's threads.
        self._reads = Batcher(self._read_all)

    async def progress(self, tournament_id: str) -> Progress:
        progress = await self._reads.submit(tournament_id)
        if progress is None:
            raise TournamentNotFound
        return progress

    async def standings(
        self, tournament_id: str, wait: float, after: int | None, disconnect: Disconnect
    ) -> Standings:
        """Waits for a change, unless the tournament is over or has not played just `after` games."""
        with (
            self._watch.waiter([lock_of(tournament_id)], wait, disconnect)
            if wait
            else nullcontext() as waiter
        ):
            progress = first = await self.progress(tournament_id)
            if waiter and not first.tournament.is_over and after in (None, first.tournament.games_played):
                while progress == first and await waiter.news():
                    progress = await self.progress(tournament_id)
        stored = progress.tournament
        return {
            "status": stored.status,
            "games_played": stored.games_played,
            "games_planned": stored.games_planned,
            "standings": progress.standings,
        }

    async def details(self, tournament_id: str) -> Tournament:
        tournament, standings, names = await self.progress(tournament_id)
        crosstable = cast(
            list[CrosstableRow], msgspec.Raw(await self._crosstables.encoded(tournament, names))
        )
        tournament, removed = await self._store.query(_read_lists, tournament)
        return {
            **tournament_summary(tournament, self._store.directory),
            "standings": standings,
            "crosstable": crosstable,
            "withdrawn": sorted(standing["name"] for standing in standings if standing["status"] in GONE),
            "removed": sorted(map(self._store.directory.name_of, removed)),
            "declined": sorted({each.name for each in tournament.invitations if each.declined}),
            "unknown_invited": [each.name for each in tournament.invitations if each.player is None],
        }

    async def _read_all(self, tournament_ids: list[str]) -> list[Progress | None]:
        read = {}
        for tournament_id in set(tournament_ids):
            with suppress(TournamentNotFound):
                tournament, entrants = await self._store.query(_read_progress, tournament_id)
                names = {entrant.name: self._store.directory.name_of(entrant.name) for entrant in entrants}
                standings = ranked(entrant._replace(name=names[entrant.name]) for entrant in entrants)
                read[tournament_id] = Progress(tournament, standings, names)
        return [read.get(tournament_id) for tournament_id in tournament_ids]
