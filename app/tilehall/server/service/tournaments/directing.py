"""Starts each game of a running tournament as its players come free."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial
from itertools import islice

import sqlalchemy as sa

from tilehall.common.competition.standings import GONE, Entrant
from tilehall.server.service.dealing import MOST_DEALT_AT_ONCE, Dealer, deal
from tilehall.server.service.upkeep import Repeating, surviving
from tilehall.server.service.waiting import Topics
from tilehall.server.storage import entries, fixtures, tournaments
from tilehall.server.storage.announcing import RESULTS
from tilehall.server.storage.database import Database
from tilehall.server.storage.store import Store
from tilehall.server.storage.tournaments import StoredTournament, lock_of
from tilehall_engine.bots import BOTS
from tilehall_engine.table import Table

# How far ahead in the schedule to look for games whose players are free.
PLANNED_FOR_EACH_ENTRANT = 20
MOST_PLANNED = 2000
MOST_GAMES_OF_BOTS_ALONE = 4


def _gone(entrants: Sequence[Entrant]) -> set[str]:
    return {entrant.name for entrant in entrants if entrant.status in GONE}


def startable(
    planned: Mapping[int, list[str]],
    playing: Sequence[list[str]],
    entrants: Sequence[Entrant],
    concurrent: int,
) -> Iterator[int]:
    """The keys of the games that can start. Bots, and those who are absent or gone, make nobody wait."""
    limited = {entrant.name for entrant in entrants if entrant.status == "active"} - BOTS.keys()
    not_playing = _gone(entrants) | BOTS.keys()
    bots = BOTS.keys() - _gone(entrants)

    def is_for_bots_alone(names: list[str]) -> bool:
        return not_playing.issuperset(names) and not bots.isdisjoint(names)

    of_bots_alone = sum(map(is_for_bots_alone, playing))
    games = Counter(name for names in playing for name in names)
    busy = {name for name in limited if games[name] >= concurrent}
    for key, names in planned.items():
        if is_for_bots_alone(names):
            of_bots_alone += 1
            if of_bots_alone <= MOST_GAMES_OF_BOTS_ALONE:
                yield key
        elif busy.isdisjoint(names):
            games.update(names)
            busy.update(name for name in limited.intersection(names) if games[name] >= concurrent)
            yield key


def _deal_next(database: Database, tournament_id: str, connection: sa.Connection, now: int) -> list[Table]:
    tournament = tournaments.find(connection, tournament_id)
    if tournament is None or tournament.status != "running":
        return []
    if tournament.games_played == tournament.games_planned:
        tournaments.set_status(connection, database, tournament_id, "finished")
        return []
    entrants, terms = entries.entrants_of(connection, tournament_id), tournament.terms
    ahead = min(
        MOST_PLANNED * terms.concurrent, (PLANNED_FOR_EACH_ENTRANT + terms.concurrent) * len(entrants)
    )
    planned = fixtures.planned(connection, tournament_id, ahead)
    playing = [fixture.players for fixture in fixtures.in_state(connection, tournament_id, "playing")]
    tables = {
        key: deal(terms.rules, planned[key], terms.time_control, now, tournament, _gone(entrants))
        for key in islice(startable(planned, playing, entrants, terms.concurrent), MOST_DEALT_AT_ONCE)
    }
    if tables:
        fixtures.start(connection, {key: table.header.id for key, table in tables.items()})
    return list(tables.values())


def _seats_of_leavers(connection: sa.Connection, tournament_id: str) -> list[tuple[str, str]]:
    gone = _gone(entries.entrants_of(connection, tournament_id))
    playing = fixtures.in_state(connection, tournament_id, "playing") if gone else []
    return [(fixture.game_id, name) for fixture in playing for name in gone.intersection(fixture.players)]


class TournamentDirector:
    def __init__(self, store: Store, dealer: Dealer, topics: Topics) -> None:
        self.upkeep = Repeating("Running tournaments", self._keep_up, 0.25, 0.02)
        self._store = store
        self._dealer = dealer
        self._idle: list[StoredTournament] = []
        """As they stood when this worker last found nothing to do in them."""
        topics.subscribe([RESULTS], self.upkeep.hurry)

    async def forfeit_for_leavers(self, tournament_id: str) -> None:
        await self._dealer.withdraw(await self._store.query(_seats_of_leavers, tournament_id))

    async def _keep_up(self) -> None:
        idle = []
        for tournament in await self._store.query(tournaments.running):
            with surviving("Running a tournament"):
                if tournament in self._idle or not await self._advance(tournament):
                    idle.append(tournament)
        self._idle = idle

    async def _advance(self, tournament: StoredTournament) -> bool:
        lock, store = lock_of(tournament.id), self._store
        unbundled = await store.transact(
            lock, fixtures.unbundle, store.database, tournament.id, tournament.terms.seats
        )
        if (
            await self._dealer.start_games(lock, partial(_deal_next, store.database, tournament.id))
            or unbundled
        ):
            self.upkeep.hurry()
            return True
        await self.forfeit_for_leavers(tournament.id)
        return False
