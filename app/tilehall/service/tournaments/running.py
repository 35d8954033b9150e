"""Starts each game of a running tournament as its players come free."""

from collections.abc import Iterator, Sequence
from functools import partial

import sqlalchemy as sa

from tilehall.service.dealing import MOST_DEALT_AT_ONCE, Dealer, deal
from tilehall.service.fairness.identity import SERVER
from tilehall.service.games.cache import GameCache
from tilehall.service.games.changes import Changes
from tilehall.service.games.thinking import Thinking
from tilehall.service.upkeep import Repeating, surviving
from tilehall.storage import fixtures, tournaments
from tilehall.storage.fixtures import Fixture
from tilehall.storage.store import Store
from tilehall.storage.tournaments import Entry, StoredTournament
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Table, TimeControl

# How far ahead in the schedule to look for games whose players are free.
PLANNED_FOR_EACH_ENTRANT = 20
MOST_GAMES_OF_BOTS_ALONE = 4


def lock_of(tournament_id: str) -> str:
    return f"tournament {tournament_id}"


def startable(
    planned: Sequence[Fixture], playing: Sequence[Fixture], entries: Sequence[Entry]
) -> Iterator[Fixture]:
    """An entrant plays one game at a time. Bots, and those who are absent or withdrawn, make nobody wait."""
    withdrawn = {entry.player for entry in entries if entry.withdrawn_at is not None}
    never_busy = {entry.player for entry in entries if entry.absent} | withdrawn | BOTS.keys()
    busy = {player for fixture in playing for player in fixture.players} - never_busy
    of_bots_alone = sum(BOTS.keys() >= set(fixture.players) for fixture in playing)
    for fixture in planned:
        staying = set(fixture.players) - withdrawn
        if len(staying) <= 1:
            yield fixture
        elif BOTS.keys() >= staying:
            of_bots_alone += 1
            if of_bots_alone <= MOST_GAMES_OF_BOTS_ALONE:
                yield fixture
        elif busy.isdisjoint(staying):
            busy |= staying - never_busy
            yield fixture


def _deal_next(tournament_id: str, connection: sa.Connection, now: int) -> list[Table]:
    tournament = tournaments.find(connection, tournament_id)
    if tournament is None or tournament.status != "running":
        return []
    if tournament.games_played == tournament.games_planned:
        tournaments.set_status(connection, tournament_id, "finished")
        return []
    entries = tournaments.entries_of(connection, tournament_id)
    planned = fixtures.in_state(connection, tournament_id, "planned", PLANNED_FOR_EACH_ENTRANT * len(entries))
    chosen = list(startable(planned, fixtures.in_state(connection, tournament_id, "playing"), entries))
    terms, withdrawn = tournament.terms, _withdrawn(entries)
    tables = {
        fixture.key: deal(
            terms.rules, fixture.players, TimeControl.of(terms._asdict()), now, tournament_id, withdrawn
        )
        for fixture in chosen[:MOST_DEALT_AT_ONCE]
    }
    if tables:
        fixtures.start(connection, {key: table.header.id for key, table in tables.items()})
    return list(tables.values())


def _withdrawn(entries: Sequence[Entry]) -> list[str]:
    """The earliest first."""
    return [
        name
        for _, name in sorted((entry.withdrawn_at, entry.player) for entry in entries if entry.withdrawn_at)
    ]


def _games_to_resign(connection: sa.Connection, tournament_id: str) -> list[tuple[str, str]]:
    withdrawn = _withdrawn(tournaments.entries_of(connection, tournament_id))
    playing = fixtures.in_state(connection, tournament_id, "playing") if withdrawn else []
    return [(fixture.game_id, name) for name in withdrawn for fixture in playing if name in fixture.players]


def _resign(player: str, table: Table, now: int) -> None:
    seat = table.seat_of(None, player)
    if seat is not None and table.status == "playing" and table.forfeit_of(seat) is None:
        table.resign(seat, now)


class Running:
    def __init__(
        self, store: Store, cache: GameCache, changes: Changes, thinking: Thinking, dealer: Dealer
    ) -> None:
        self.upkeep = Repeating("Running tournaments", self._keep_up, 0.25, 0.02)
        self._store = store
        self._thinking = thinking
        self._cache = cache
        self._changes = changes
        self._dealer = dealer
        self._settled: list[StoredTournament] = []
        """As they stood when this worker last found nothing to do in them."""

    async def resign_for_withdrawn(self, tournament_id: str) -> None:
        for game_id, player in await self._store.query(_games_to_resign, tournament_id):
            game = self._cache.get(game_id)
            await self._changes.change(game, partial(_resign, player))
            self._thinking.start(game, SERVER)

    async def _keep_up(self) -> None:
        settled = []
        for tournament in await self._store.query(tournaments.running):
            with surviving("Running a tournament"):
                if tournament in self._settled or not await self._advance(tournament.id):
                    settled.append(tournament)
        self._settled = settled

    async def _advance(self, tournament_id: str) -> bool:
        started = await self._dealer.start_games(lock_of(tournament_id), partial(_deal_next, tournament_id))
        if started:
            self.upkeep.hurry()
        else:
            await self.resign_for_withdrawn(tournament_id)
        return bool(started)
