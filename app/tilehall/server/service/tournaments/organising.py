"""What an organiser and the entrants can do to a tournament."""

import random
from collections.abc import Callable
from dataclasses import dataclass

import sqlalchemy as sa

from tilehall.common.answers import Tournament
from tilehall.common.competition.schedule import games_planned, schedule
from tilehall.server.schemas.errors import (
    LimitReached,
    PlayerNotFound,
    TooFewEntrants,
    TournamentFinished,
    TournamentStarted,
)
from tilehall.server.schemas.tournaments import MOST_ENTRANTS, CreateTournament, UpdateTournament
from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.clocks.shared_time import SharedTime
from tilehall.server.service.fairness.identity import current_client
from tilehall.server.service.idempotency import Identifiers
from tilehall.server.service.tournaments.directing import TournamentDirector
from tilehall.server.service.tournaments.viewing import TournamentViews, found
from tilehall.server.settings import Settings, competition_clock
from tilehall.server.storage import entries, fixtures, invitations, tournaments
from tilehall.server.storage.players import StoredPlayer
from tilehall.server.storage.store import Store
from tilehall.server.storage.tournaments import StoredTournament, Terms, lock_of
from tilehall_engine.errors import Forbidden
from tilehall_engine.table import Player, TimeControl, open_table

MOST_GAMES = 100_000


def _check_open(tournament: StoredTournament) -> None:
    if tournament.status != "open":
        raise TournamentStarted() if tournament.status == "running" else TournamentFinished()


def _entrants(connection: sa.Connection, tournament_id: str) -> list[str]:
    return [entrant.name for entrant in entries.entrants_of(connection, tournament_id)]


def _drawn_schedule(entrants: list[str], seats: int, games_each: int) -> list[str]:
    drawn = random.SystemRandom().sample(entrants, len(entrants))
    return fixtures.bundled(
        [[drawn[each] for each in game] for game in schedule(len(drawn), seats, games_each)]
    )


@dataclass
class Tournaments:
    _settings: Settings
    _store: Store
    _time: SharedTime
    _pool: BotPool
    _director: TournamentDirector
    _views: TournamentViews

    async def create(self, organiser: str, wish: CreateTournament, identifiers: Identifiers) -> Tournament:
        clock, tournament_id = competition_clock(TimeControl.of(vars(wish))), identifiers.id()
        # Opening a table checks the rules against the seats, and fills in the defaults.
        rules = open_table(vars(wish.rules), [Player()] * wish.seats).header.rules
        bots, private = list(dict.fromkeys(wish.bots)), wish.invited is not None
        terms = Terms(wish.name, rules, wish.seats, wish.games_each, clock, bots, private, wish.concurrent)

        def add(connection: sa.Connection) -> None:
            if tournaments.find(connection, tournament_id) is None:
                self._check_room(connection, organiser)
                tournaments.add(connection, tournament_id, organiser, terms, self._time.now())
                for bot in terms.bots:
                    entries.add(connection, tournament_id, bot)
                invitations.replace(connection, self._store.database, tournament_id, wish.invited or [])

        await self._store.transact(f"tournaments of {organiser}", add)
        return await self._views.details(tournament_id)

    async def update(self, tournament_id: str, player: str, wish: UpdateTournament) -> Tournament:
        """An entrant that is no longer invited stays entered."""

        def update(connection: sa.Connection, tournament: StoredTournament) -> None:
            self._check_organiser(tournament, player)
            terms = tournament.terms._replace(name=wish.name or tournament.terms.name)
            (before,) = tournaments.with_invitations(connection, [tournament])
            if (wish.open_to_all or wish.invited is not None) and wish.invited != before.invited:
                _check_open(tournament)
                terms = terms._replace(private=not wish.open_to_all)
                answered = entries.states(connection, tournament_id)
                invitations.replace(
                    connection, self._store.database, tournament_id, wish.invited or [], answered
                )
            tournaments.set_terms(connection, tournament_id, terms)

        return await self._change(tournament_id, update)

    async def enter(self, tournament_id: str, player: StoredPlayer) -> Tournament:
        def enter(connection: sa.Connection, tournament: StoredTournament) -> None:
            state, terms = entries.states(connection, tournament_id).get(player.id), tournament.terms
            if state == "entered":
                return
            if state in ("removed", "barred"):
                raise Forbidden(f"{player.name} was removed from this tournament, and cannot enter it again.")
            _check_open(tournament)
            if terms.private and not invitations.answer(connection, tournament_id, player, declined=False):
                raise Forbidden(
                    f"This tournament is for invited players, and {player.name} is not among them."
                )
            count = tournament.entrants + 1
            if (
                count > MOST_ENTRANTS
                or games_planned(max(count, terms.seats), terms.seats, terms.games_each) > MOST_GAMES
            ):
                raise LimitReached(
                    f"The tournament is full: it may have {MOST_ENTRANTS} entrants and {MOST_GAMES} games.",
                    retry_after=None,
                )
            if player.id != tournament.organiser:
                self._check_room(connection, player.id)
            entries.add(connection, tournament_id, player.id)

        return await self._change(tournament_id, enter)

    async def withdraw(self, tournament_id: str, player: StoredPlayer) -> Tournament:
        """Also declines an invitation."""

        def withdraw(connection: sa.Connection, tournament: StoredTournament) -> None:
            if tournament.status == "open":
                invitations.answer(connection, tournament_id, player, declined=True)
            entries.take_out(connection, tournament, player.id, "withdrawn")

        return await self._change(tournament_id, withdraw, has_leavers=True)

    async def remove(self, tournament_id: str, player: str, name: str) -> Tournament:
        def remove(connection: sa.Connection, tournament: StoredTournament) -> None:
            self._check_organiser(tournament, player)
            states = entries.states(connection, tournament_id)
            named = self._store.directory.by_name.get(name.lower())
            if named is None or (entrant := named.id) not in states:
                raise PlayerNotFound("Nobody with this name has entered the tournament.")
            if states[entrant] in ("removed", "barred"):
                return
            if tournament.is_over:
                raise TournamentFinished
            entries.set_state(
                connection, tournament_id, entrant, "barred" if tournament.status == "open" else "removed"
            )

        return await self._change(tournament_id, remove, has_leavers=True)

    async def start(self, tournament_id: str, player: str) -> Tournament:
        def start_if_unchanged(connection: sa.Connection, tournament: StoredTournament) -> None:
            if tournament.status == "open" and _entrants(connection, tournament_id) == entrants:
                fixtures.add_bundles(connection, tournament_id, terms.rules["game"], bundles)
                planned = games_planned(len(entrants), terms.seats, terms.games_each)
                tournaments.set_status(
                    connection, self._store.database, tournament_id, "running", games_planned=planned
                )

        while True:
            tournament = await self._store.query(found, tournament_id)
            self._check_organiser(tournament, player)
            if tournament.status in ("running", "finished"):
                return await self._views.details(tournament_id)
            _check_open(tournament)
            entrants, terms = await self._store.query(_entrants, tournament_id), tournament.terms
            if len(entrants) < terms.seats:
                raise TooFewEntrants(f"A table needs {terms.seats} entrants, and there are {len(entrants)}.")
            # Outside the quota, which the bots of the organiser's other tournaments may have used up.
            async with self._pool.process(current_client()):
                bundles = await self._pool.run(_drawn_schedule, entrants, terms.seats, terms.games_each)
            await self._change(tournament_id, start_if_unchanged)

    async def cancel(self, tournament_id: str, player: str) -> Tournament:
        def cancel(connection: sa.Connection, tournament: StoredTournament) -> None:
            self._check_organiser(tournament, player)
            if tournament.status == "finished":
                raise TournamentFinished
            tournaments.set_status(connection, self._store.database, tournament_id, "cancelled")

        return await self._change(tournament_id, cancel)

    async def _change(
        self,
        tournament_id: str,
        change: Callable[[sa.Connection, StoredTournament], None],
        has_leavers: bool = False,
    ) -> Tournament:
        def run(connection: sa.Connection) -> None:
            change(connection, found(connection, tournament_id))
            self._store.database.announce(connection, [lock_of(tournament_id)])

        await self._store.query(found, tournament_id)
        await self._store.transact(lock_of(tournament_id), run)
        self._director.upkeep.hurry()
        if has_leavers:
            await self._director.forfeit_for_leavers(tournament_id)
        return await self._views.details(tournament_id)

    def _check_organiser(self, tournament: StoredTournament, player: str) -> None:
        if player != tournament.organiser:
            organiser = self._store.directory.name_of(tournament.organiser)
            raise Forbidden(f"Only its organiser, {organiser}, can do this to the tournament.")

    def _check_room(self, connection: sa.Connection, player: str) -> None:
        if len(tournaments.unfinished_of(connection, player)) >= self._settings.max_tournaments:
            raise LimitReached(
                f"Your limit of {self._settings.max_tournaments} unfinished tournaments is reached."
            )
