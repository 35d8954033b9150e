"""What an organiser and the entrants can do to a tournament."""

import random
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

import sqlalchemy as sa

from tilehall.common.competition.schedule import games_planned, schedule
from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.errors import (
    LimitReached,
    PlayerNotFound,
    TooFewEntrants,
    TournamentFinished,
    TournamentStarted,
)
from tilehall.server.service.fairness.identity import current_client
from tilehall.server.service.idempotency import Identifiers
from tilehall.server.service.options import Options
from tilehall.server.service.shared_time import SharedTime
from tilehall.server.service.tournaments.following import Details, Following, found
from tilehall.server.service.tournaments.running import Running, lock_of
from tilehall.server.service.watching import Watch
from tilehall.server.storage import entries, fixtures, invitations, tournaments
from tilehall.server.storage.store import Store
from tilehall.server.storage.tournaments import StoredTournament, Terms
from tilehall_engine.errors import Forbidden
from tilehall_engine.table import Player, open_table

T = TypeVar("T")
MOST_ENTRANTS = 512
MOST_GAMES = 100_000


def _check_organiser(tournament: StoredTournament, player: str) -> None:
    if player != tournament.organiser:
        raise Forbidden(f"Only its organiser, {tournament.organiser}, can do this to the tournament.")


def _check_open(tournament: StoredTournament) -> None:
    if tournament.status != "open":
        raise TournamentStarted() if tournament.status == "running" else TournamentFinished()


def _lower(names: Sequence[str] | None) -> set[str]:
    return {name.lower() for name in names or []}


def _names(connection: sa.Connection, tournament_id: str) -> list[str]:
    return [entrant.name for entrant in entries.entrants_of(connection, tournament_id)]


def _drawn_schedule(names: list[str], seats: int, games_each: int) -> list[str]:
    drawn = random.SystemRandom().sample(names, len(names))
    return fixtures.bundled(
        [[drawn[each] for each in game] for game in schedule(len(names), seats, games_each)]
    )


def _start_if_unchanged(
    names: list[str], bundles: list[str], connection: sa.Connection, tournament: StoredTournament
) -> None:
    terms = tournament.terms
    if tournament.status == "open" and _names(connection, tournament.id) == names:
        fixtures.add_bundles(connection, tournament.id, terms.rules["game"], bundles)
        planned = games_planned(len(names), terms.seats, terms.games_each)
        tournaments.set_status(connection, tournament.id, "running", games_planned=planned)


@dataclass
class Tournaments:
    _options: Options
    _store: Store
    _time: SharedTime
    _pool: BotPool
    _watch: Watch
    _running: Running
    _following: Following

    async def create(self, organiser: str, terms: Terms, identifiers: Identifiers) -> Details:
        # Opening a table checks the rules against the seats, and fills in the defaults.
        rules = open_table(terms.rules, [Player()] * terms.seats).header.rules
        terms = terms._replace(rules=rules, bots=list(dict.fromkeys(terms.bots)))
        tournament_id = identifiers.id()

        def add(connection: sa.Connection) -> list[str]:
            if tournaments.find(connection, tournament_id) is not None:
                return []
            self._check_room(connection, organiser)
            tournaments.add(connection, tournament_id, organiser, terms, self._time.now())
            for bot in terms.bots:
                entries.add(connection, tournament_id, bot)
            return invitations.send(connection, self._store.database, tournament_id, terms.invited or [])

        for player in await self._store.transact(f"tournaments of {organiser}", add):
            self._watch.wake_player(player)
        return await self._following.details(tournament_id)

    async def update(self, tournament_id: str, player: str, changes: Mapping[str, Any]) -> Details:
        """`changes` are fields of its terms. An entrant that is no longer invited stays entered."""

        def update(connection: sa.Connection, tournament: StoredTournament) -> list[str]:
            _check_organiser(tournament, player)
            old, new = tournament.terms, tournament.terms._replace(**changes)
            if new.invited != old.invited:
                _check_open(tournament)
            tournaments.set_terms(connection, tournament_id, new)
            invitations.drop(connection, tournament_id, _lower(old.invited) - _lower(new.invited))
            answered = _lower([*entries.states(connection, tournament_id)])
            added = _lower(new.invited) - _lower(old.invited) - answered
            return invitations.send(connection, self._store.database, tournament_id, added)

        for invited in await self._change(tournament_id, update):
            self._watch.wake_player(invited)
        return await self._following.details(tournament_id)

    async def enter(self, tournament_id: str, player: str) -> Details:
        def enter(connection: sa.Connection, tournament: StoredTournament) -> None:
            state, terms = entries.states(connection, tournament_id).get(player), tournament.terms
            if state == "entered":
                return
            if state in ("removed", "barred"):
                raise Forbidden(f"{player} was removed from this tournament, and cannot enter it again.")
            _check_open(tournament)
            if terms.invited is not None and player.lower() not in _lower(terms.invited):
                raise Forbidden(f"This tournament is for invited players, and {player} is not among them.")
            count = tournament.entrants + 1
            if (
                count > MOST_ENTRANTS
                or games_planned(max(count, terms.seats), terms.seats, terms.games_each) > MOST_GAMES
            ):
                raise LimitReached(
                    f"The tournament is full: it may have {MOST_ENTRANTS} entrants and {MOST_GAMES} games.",
                    retry_after=None,
                )
            if player != tournament.organiser:
                self._check_room(connection, player)
            entries.add(connection, tournament_id, player)
            invitations.drop(connection, tournament_id, [player])

        await self._change(tournament_id, enter)
        return await self._following.details(tournament_id)

    async def withdraw(self, tournament_id: str, player: str) -> Details:
        """Also declines an invitation."""

        def withdraw(connection: sa.Connection, tournament: StoredTournament) -> None:
            invitations.drop(connection, tournament_id, [player])
            entries.take_out(connection, tournament, player, "withdrawn")

        await self._change(tournament_id, withdraw)
        await self._running.forfeit_for_leavers(tournament_id)
        return await self._following.details(tournament_id)

    async def remove(self, tournament_id: str, player: str, name: str) -> Details:
        def remove(connection: sa.Connection, tournament: StoredTournament) -> None:
            _check_organiser(tournament, player)
            states = entries.states(connection, tournament_id)
            entrant = next((each for each in states if each.lower() == name.lower()), None)
            if entrant is None:
                raise PlayerNotFound("Nobody with this name has entered the tournament.")
            if states[entrant] in ("removed", "barred"):
                return
            if tournament.is_over:
                raise TournamentFinished
            entries.set_state(
                connection, tournament_id, entrant, "barred" if tournament.status == "open" else "removed"
            )

        await self._change(tournament_id, remove)
        await self._running.forfeit_for_leavers(tournament_id)
        return await self._following.details(tournament_id)

    async def start(self, tournament_id: str, player: str) -> Details:
        while True:
            tournament = await self._store.query(found, tournament_id)
            _check_organiser(tournament, player)
            if tournament.status in ("running", "finished"):
                return await self._following.details(tournament_id)
            _check_open(tournament)
            names, terms = await self._store.query(_names, tournament_id), tournament.terms
            if len(names) < terms.seats:
                raise TooFewEntrants(f"A table needs {terms.seats} entrants, and there are {len(names)}.")
            # Outside the quota, which the bots of the organiser's other tournaments may have used up.
            async with self._pool.process(current_client()):
                bundles = await self._pool.run(_drawn_schedule, names, terms.seats, terms.games_each)
            await self._change(tournament_id, partial(_start_if_unchanged, names, bundles))

    async def cancel(self, tournament_id: str, player: str) -> Details:
        def cancel(connection: sa.Connection, tournament: StoredTournament) -> None:
            _check_organiser(tournament, player)
            if tournament.status == "finished":
                raise TournamentFinished
            tournaments.set_status(connection, tournament_id, "cancelled")

        await self._change(tournament_id, cancel)
        return await self._following.details(tournament_id)

    async def _change(self, tournament_id: str, change: Callable[[sa.Connection, StoredTournament], T]) -> T:
        await self._store.query(found, tournament_id)
        result = await self._store.transact(
            lock_of(tournament_id), lambda connection: change(connection, found(connection, tournament_id))
        )
        self._running.upkeep.hurry()
        return result

    def _check_room(self, connection: sa.Connection, player: str) -> None:
        if tournaments.unfinished_of(connection, player) >= self._options.max_tournaments:
            raise LimitReached(
                f"Your limit of {self._options.max_tournaments} unfinished tournaments is reached."
            )
