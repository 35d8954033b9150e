"""Tournaments and their entrants."""

import json
from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from tilehall.storage.database import Database, as_rows
from tilehall.storage.paging import NEWER_THAN_ALL, Page, page_of
from tilehall.storage.schema import entries, fixtures, tournaments
from tilehall_engine.shapes import BotName, Rules

Status = Literal["open", "running", "finished", "cancelled"]


class Terms(NamedTuple):
    name: str
    rules: Rules
    seats: int
    games_each: int
    seconds_per_move: float
    bots: list[BotName]
    invited: list[str] | None


class StoredTournament(NamedTuple):
    key: int
    id: str
    organiser: str
    status: Status
    created_at: int
    games_planned: int
    terms: Terms
    games_played: int
    entrants: int
    """Those who have not withdrawn."""


class Entry(NamedTuple):
    player: str
    withdrawn_at: int | None
    absent: bool


def _count(*conditions: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    return sa.select(sa.func.count()).where(*conditions).correlate(tournaments).scalar_subquery()


_TOURNAMENT = sa.select(
    tournaments,
    _count(fixtures.c.tournament == tournaments.c.id, fixtures.c.state == "played"),
    _count(entries.c.tournament == tournaments.c.id, entries.c.withdrawn_at.is_(None)),
)
_RUNNING = _TOURNAMENT.where(tournaments.c.status == "running")
_UNFINISHED = tournaments.c.status.in_(["open", "running"])


def _stored(row: Sequence[Any]) -> StoredTournament:
    key, tournament_id, organiser, status, created_at, planned, terms, played, entrants = row
    return StoredTournament(
        key,
        tournament_id,
        organiser,
        status,
        created_at,
        planned,
        Terms(**json.loads(terms)),
        played,
        entrants,
    )


def add(connection: sa.Connection, tournament_id: str, organiser: str, terms: Terms, now: int) -> None:
    values = {"organiser": organiser, "created_at": now, "terms": json.dumps(terms._asdict())}
    connection.execute(
        tournaments.insert().values(id=tournament_id, status="open", games_planned=0, **values)
    )
    for bot in terms.bots:
        enter(connection, tournament_id, bot)


def find(connection: sa.Connection, tournament_id: str) -> StoredTournament | None:
    row = connection.execute(_TOURNAMENT.where(tournaments.c.id == tournament_id)).one_or_none()
    return None if row is None else _stored(row)


def running(connection: sa.Connection) -> list[StoredTournament]:
    return [_stored(row) for row in connection.execute(_RUNNING).all()]


def newest(
    connection: sa.Connection, status: str | None, limit: int, before: int | None
) -> Page[StoredTournament]:
    chosen = _TOURNAMENT.where(
        tournaments.c.key < sa.literal(NEWER_THAN_ALL if before is None else before, sa.BigInteger)
    )
    if status is not None:
        chosen = chosen.where(tournaments.c.status == status)
    found = connection.execute(chosen.order_by(tournaments.c.key.desc()).limit(limit + 1)).all()
    return page_of([_stored(row) for row in found], limit, lambda tournament: tournament.key)


def unfinished_of(connection: sa.Connection, player: str) -> int:
    """How many the player organises or is entered in."""
    entered = sa.select(entries.c.tournament).where(
        entries.c.player == player, entries.c.withdrawn_at.is_(None)
    )
    theirs = (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
    return connection.execute(sa.select(sa.func.count()).where(_UNFINISHED, theirs)).scalar_one()


def set_status(connection: sa.Connection, tournament_id: str, status: Status) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(status=status))


def start(
    connection: sa.Connection,
    database: Database,
    tournament: StoredTournament,
    seatings: Sequence[Sequence[str]],
) -> None:
    source, (names,) = database.json_rows(str)
    constants = map(sa.literal, (tournament.id, "planned", tournament.terms.rules["game"]))
    planned = sa.select(*constants, names).select_from(source)
    statement = fixtures.insert().from_select(["tournament", "state", "game", "players"], planned)
    connection.execute(statement, as_rows([(" ".join(seating),) for seating in seatings]))
    started = tournaments.update().where(tournaments.c.id == tournament.id)
    connection.execute(started.values(status="running", games_planned=len(seatings)))


def entries_of(connection: sa.Connection, tournament_id: str) -> list[Entry]:
    chosen = sa.select(*list(entries.c)[1:]).where(entries.c.tournament == tournament_id)
    return sorted(Entry(*row) for row in connection.execute(chosen).all())


def enter(connection: sa.Connection, tournament_id: str, player: str) -> None:
    connection.execute(entries.insert().values(tournament=tournament_id, player=player, absent=False))


def withdraw(connection: sa.Connection, tournament: StoredTournament, player: str, now: int) -> None:
    entry = (
        entries.c.tournament == tournament.id,
        entries.c.player == player,
        entries.c.withdrawn_at.is_(None),
    )
    if tournament.status == "open":
        connection.execute(entries.delete().where(*entry))
    else:
        connection.execute(entries.update().where(*entry).values(withdrawn_at=now))
