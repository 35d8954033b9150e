"""Tournaments: their terms, status and progress."""

import json
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.paging import NEWER_THAN_ALL, Page, page_of
from tilehall.server.storage.schema import entries, invitations, is_absent, is_disabled, players, tournaments
from tilehall_engine.shapes import BotName, Rules
from tilehall_engine.table import TimeControl

Status = Literal["open", "running", "finished", "cancelled"]


class Terms(NamedTuple):
    name: str
    rules: Rules
    seats: int
    games_each: int
    seconds_per_move: float | None
    bots: list[BotName]
    invited: list[str] | None
    concurrent: int = 1
    bank_seconds: float | None = None
    increment_seconds: float | None = None

    @property
    def time_control(self) -> TimeControl:
        return TimeControl.of(self._asdict())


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
    """Those who have not withdrawn or been removed."""
    absent: int = 0

    @property
    def is_over(self) -> bool:
        return self.status in ("finished", "cancelled")


def _over_entries(total: sa.ColumnElement[int], *conditions: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    own = entries.c.tournament == tournaments.c.id
    return sa.select(total).where(own, *conditions).correlate(tournaments).scalar_subquery()


_STAYING = entries.c.state == "entered"
_TOURNAMENT = sa.select(
    tournaments,
    _over_entries(sa.func.coalesce(sa.func.sum(entries.c.games), 0)),
    _over_entries(sa.func.count(), _STAYING),
    _over_entries(sa.func.count(), is_absent),
)
_RUNNING = _TOURNAMENT.where(tournaments.c.status == "running")
_UNFINISHED = tournaments.c.status.in_(["open", "running"])
_DISABLED_ENTRANTS = (
    sa.select(entries.c.tournament, entries.c.player)
    .join_from(entries, tournaments, tournaments.c.id == entries.c.tournament)
    .where(entries.c.player.in_(sa.select(players.c.name).where(is_disabled)), _STAYING, _UNFINISHED)
)


def _stored(row: Sequence[Any]) -> StoredTournament:
    key, tournament_id, organiser, status, created_at, planned, stored_terms, seats_played, *counts = row
    terms = Terms(**json.loads(stored_terms))
    played = seats_played // terms.seats
    return StoredTournament(
        key, tournament_id, organiser, status, created_at, planned, terms, played, *counts
    )


def _all(connection: sa.Connection, statement: sa.Executable) -> list[StoredTournament]:
    return [_stored(row) for row in connection.execute(statement).all()]


def _update(connection: sa.Connection, tournament_id: str, **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(**values))


def add(connection: sa.Connection, tournament_id: str, organiser: str, terms: Terms, now: int) -> None:
    values = {"organiser": organiser, "created_at": now, "terms": json.dumps(terms._asdict())}
    connection.execute(
        tournaments.insert().values(id=tournament_id, status="open", games_planned=0, **values)
    )


def set_terms(connection: sa.Connection, tournament_id: str, terms: Terms) -> None:
    _update(connection, tournament_id, terms=json.dumps(terms._asdict()))


def find(connection: sa.Connection, tournament_id: str) -> StoredTournament | None:
    row = connection.execute(_TOURNAMENT.where(tournaments.c.id == tournament_id)).one_or_none()
    return None if row is None else _stored(row)


def running(connection: sa.Connection) -> list[StoredTournament]:
    return _all(connection, _RUNNING)


def find_all(connection: sa.Connection, tournament_ids: Collection[str]) -> list[StoredTournament]:
    return _all(connection, _TOURNAMENT.where(tournaments.c.id.in_(tournament_ids)))


def inviting(connection: sa.Connection, player: str, after: int, up_to: int) -> list[StoredTournament]:
    """Those whose invitation came between these two of the player's notices."""
    theirs = sa.select(invitations.c.tournament).where(
        invitations.c.lower_name == player.lower(),
        invitations.c.notice > after,
        invitations.c.notice <= up_to,
    )
    return _all(connection, _TOURNAMENT.where(tournaments.c.id.in_(theirs)).order_by(tournaments.c.key))


def with_disabled_entrants(connection: sa.Connection) -> list[tuple[str, str]]:
    """Each unfinished tournament that a disabled player is still in, with that player."""
    return [(tournament_id, player) for tournament_id, player in connection.execute(_DISABLED_ENTRANTS)]


def newest(
    connection: sa.Connection, status: str | None, limit: int, before: int | None
) -> Page[StoredTournament]:
    chosen = _TOURNAMENT.where(
        tournaments.c.key < sa.literal(NEWER_THAN_ALL if before is None else before, sa.BigInteger)
    )
    if status is not None:
        chosen = chosen.where(tournaments.c.status == status)
    found = _all(connection, chosen.order_by(tournaments.c.key.desc()).limit(limit + 1))
    return page_of(found, limit, lambda tournament: tournament.key)


def unfinished_of(connection: sa.Connection, player: str) -> int:
    """How many the player organises or is entered in."""
    entered = sa.select(entries.c.tournament).where(entries.c.player == player, _STAYING)
    theirs = (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
    return connection.execute(sa.select(sa.func.count()).where(_UNFINISHED, theirs)).scalar_one()


def set_status(connection: sa.Connection, tournament_id: str, status: Status, **values: object) -> None:
    """A tournament never opens again, so its invitations lapse."""
    _update(connection, tournament_id, status=status, **values)
    connection.execute(invitations.delete().where(invitations.c.tournament == tournament_id))


def cancel_open_of(connection: sa.Connection, organiser: str) -> None:
    theirs = sa.select(tournaments.c.id).where(
        tournaments.c.status == "open", tournaments.c.organiser == organiser
    )
    for tournament_id in connection.scalars(theirs).all():
        set_status(connection, tournament_id, "cancelled")
