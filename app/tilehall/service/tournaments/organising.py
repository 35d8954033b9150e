"""Creating, entering, starting and watching a tournament."""

import random
import secrets
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.competition.crosstable import CrosstableRow, crosstable
from tilehall.competition.results import Result
from tilehall.competition.schedule import games_planned, schedule
from tilehall.competition.standings import Standing, standings
from tilehall.service.bot_pool import BotPool
from tilehall.service.errors import (
    LimitReached,
    TooFewEntrants,
    TournamentFinished,
    TournamentNotFound,
    TournamentStarted,
)
from tilehall.service.options import Options
from tilehall.service.shared_time import SharedTime
from tilehall.service.tournaments.running import Running, lock_of
from tilehall.storage import fixtures, tournaments
from tilehall.storage.games import listing
from tilehall.storage.games.listing import ListedGame
from tilehall.storage.paging import Page
from tilehall.storage.store import Store
from tilehall.storage.threads import Batcher
from tilehall.storage.tournaments import Entry, StoredTournament, Terms
from tilehall_engine.errors import Forbidden
from tilehall_engine.table import Player, open_table

MOST_ENTRANTS = 512
MOST_GAMES = 100_000
TABLES_KEPT = 16


class Progress(NamedTuple):
    tournament: StoredTournament
    entries: list[Entry]
    standings: list[Standing]
    crosstable: list[CrosstableRow]


def _found(connection: sa.Connection, tournament_id: str) -> StoredTournament:
    tournament = (
        tournaments.find(connection, tournament_id)
        if tournament_id.isascii() and tournament_id.isalnum()
        else None
    )
    if tournament is None:
        raise TournamentNotFound
    return tournament


def _check_organiser(tournament: StoredTournament, player: str) -> None:
    if player != tournament.organiser:
        raise Forbidden(f"Only its organiser, {tournament.organiser}, can do this to the tournament.")


def _check_open(tournament: StoredTournament) -> None:
    if tournament.status != "open":
        raise TournamentStarted() if tournament.status == "running" else TournamentFinished()


class Tournaments:
    def __init__(
        self, options: Options, store: Store, time: SharedTime, pool: BotPool, running: Running
    ) -> None:
        self._limit = options.max_tournaments
        self._store = store
        self._time = time
        self._pool = pool
        self._running = running
        self._last_shown: dict[str, Progress] = {}
        # All who watch share the work of the standings, and it takes just one of the database's threads.
        self._reads = Batcher(self._read_all)

    async def create(self, organiser: str, terms: Terms) -> Progress:
        # Opening a table checks the rules against the seats, and fills in the defaults.
        rules = open_table(terms.rules, [Player()] * terms.seats).header.rules
        terms = terms._replace(rules=rules, bots=list(dict.fromkeys(terms.bots)))
        tournament_id = secrets.token_hex(16)

        def add(connection: sa.Connection) -> None:
            if tournaments.find(connection, tournament_id) is None:
                self._check_room(connection, organiser)
                tournaments.add(connection, tournament_id, organiser, terms, self._time.now())

        await self._store.transact(f"tournaments of {organiser}", add)
        return await self.progress(tournament_id)

    async def enter(self, tournament_id: str, player: str) -> Progress:
        def enter(connection: sa.Connection, tournament: StoredTournament) -> None:
            entries = tournaments.entries_of(connection, tournament_id)
            if any(entry.player == player and entry.withdrawn_at is None for entry in entries):
                return
            _check_open(tournament)
            terms = tournament.terms
            if terms.invited is not None and player.lower() not in map(str.lower, terms.invited):
                raise Forbidden(f"This tournament is for invited players, and {player} is not among them.")
            count = len(entries) + 1
            if (
                count > MOST_ENTRANTS
                or games_planned(max(count, terms.seats), terms.seats, terms.games_each) > MOST_GAMES
            ):
                raise LimitReached(
                    f"The tournament is full: the limits are {MOST_ENTRANTS} entrants and {MOST_GAMES} games."
                )
            if player != tournament.organiser:
                self._check_room(connection, player)
            tournaments.enter(connection, tournament_id, player)

        return await self._change(tournament_id, enter)

    async def withdraw(self, tournament_id: str, player: str) -> Progress:
        def withdraw(connection: sa.Connection, tournament: StoredTournament) -> None:
            if tournament.status in ("open", "running"):
                tournaments.withdraw(connection, tournament, player, self._time.now())

        await self._change(tournament_id, withdraw)
        await self._running.resign_for_withdrawn(tournament_id)
        return await self.progress(tournament_id)

    async def start(self, tournament_id: str, player: str) -> Progress:
        while True:
            progress = await self.progress(tournament_id)
            tournament, terms = progress.tournament, progress.tournament.terms
            _check_organiser(tournament, player)
            if tournament.status in ("running", "finished"):
                return progress
            _check_open(tournament)
            if len(progress.entries) < terms.seats:
                raise TooFewEntrants(
                    f"A table needs {terms.seats} entrants, and there are {len(progress.entries)}."
                )
            names = random.SystemRandom().sample(
                [entry.player for entry in progress.entries], len(progress.entries)
            )
            planned = await self._pool.compute(schedule, len(names), terms.seats, terms.games_each)
            seatings = [[names[entrant] for entrant in game] for game in planned]
            await self._change(tournament_id, partial(self._start_if_unchanged, progress.entries, seatings))

    async def cancel(self, tournament_id: str, player: str) -> Progress:
        def cancel(connection: sa.Connection, tournament: StoredTournament) -> None:
            _check_organiser(tournament, player)
            if tournament.status == "finished":
                raise TournamentFinished
            tournaments.set_status(connection, tournament_id, "cancelled")

        return await self._change(tournament_id, cancel)

    async def progress(self, tournament_id: str) -> Progress:
        progress = await self._reads.submit(tournament_id)
        if progress is None:
            raise TournamentNotFound
        return progress

    async def newest(self, status: str | None, limit: int, before: int | None) -> Page[StoredTournament]:
        return await self._store.query(tournaments.newest, status, limit, before)

    async def games(
        self, tournament_id: str, only_finished: bool, limit: int, before: int | None
    ) -> Page[ListedGame]:
        await self._store.query(_found, tournament_id)
        return await self._store.query(
            listing.games_of_tournament, tournament_id, only_finished, limit, before
        )

    async def _change(
        self, tournament_id: str, change: Callable[[sa.Connection, StoredTournament], None]
    ) -> Progress:
        await self._store.query(_found, tournament_id)
        await self._store.transact(
            lock_of(tournament_id), lambda connection: change(connection, _found(connection, tournament_id))
        )
        self._running.upkeep.hurry()
        return await self.progress(tournament_id)

    def _start_if_unchanged(
        self,
        entries: list[Entry],
        seatings: list[list[str]],
        connection: sa.Connection,
        tournament: StoredTournament,
    ) -> None:
        if tournament.status == "open" and tournaments.entries_of(connection, tournament.id) == entries:
            tournaments.start(connection, self._store.database, tournament, seatings)

    def _check_room(self, connection: sa.Connection, player: str) -> None:
        if tournaments.unfinished_of(connection, player) >= self._limit:
            raise LimitReached(f"Your limit of {self._limit} unfinished tournaments is reached.")

    async def _read_all(self, tournament_ids: list[str]) -> list[Progress | None]:
        found = {}
        for tournament_id in set(tournament_ids):
            with suppress(TournamentNotFound):
                last = self._last_shown.pop(tournament_id, None)
                found[tournament_id] = await self._store.query(self._read_progress, tournament_id, last)
        self._last_shown = dict([*self._last_shown.items(), *found.items()][-TABLES_KEPT:])
        return [found.get(tournament_id) for tournament_id in tournament_ids]

    def _read_progress(
        self, connection: sa.Connection, tournament_id: str, last: Progress | None
    ) -> Progress:
        tournament, entries = (
            _found(connection, tournament_id),
            tournaments.entries_of(connection, tournament_id),
        )
        if last is not None and (last.tournament, last.entries) == (tournament, entries):
            return last
        names = [entry.player for entry in entries]
        index = {name: number for number, name in enumerate(names)}
        played = fixtures.in_state(connection, tournament_id, "played") if tournament.games_planned else []
        results = [Result([index[name] for name in fixture.players], fixture.ranks) for fixture in played]
        return Progress(
            tournament._replace(games_played=len(played)),
            entries,
            standings(names, results),
            crosstable(names, results),
        )
