"""Tournaments: their terms, status and progress."""

import json
from collections.abc import Collection, Sequence
from typing import Any, Literal, NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.announcing import TOURNAMENT_MARK
from tilehall.server.storage.database import Database
from tilehall.server.storage.invitations import Invitation, is_invitee, to_tournaments
from tilehall.server.storage.paging import Page, page_of
from tilehall.server.storage.schema import entries, invitations, is_absent, players, tournaments
from tilehall_engine.shapes import BotName, Rules
from tilehall_engine.table import TimeControl

Status = Literal["open", "running", "finished", "cancelled"]
MOST_INVITATIONS_SHOWN = 100


class Terms(NamedTuple):
    name: str
    rules: Rules
    seats: int
    games_each: int
    time_control: TimeControl
    bots: list[BotName]
    private: bool
    """Whether only those who are invited may enter."""
    concurrent: int

    def stored(self) -> str:
        return json.dumps(self._asdict() | {"time_control": self.time_control.settings()})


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
    absent: int
    seated: int
    """Those who have games in it, or will have."""
    invitations: list[Invitation]

    @property
    def invited(self) -> list[str] | None:
        return list(dict.fromkeys(each.name for each in self.invitations)) if self.terms.private else None

    @property
    def games_each_planned(self) -> int | None:
        return self.games_planned * self.terms.seats // self.seated if self.games_planned else None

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
    _over_entries(sa.func.count(), entries.c.state != "barred"),
)
_RUNNING = _TOURNAMENT.where(tournaments.c.status == "running")
_UNFINISHED = tournaments.c.status.in_(["open", "running"])


def lock_of(tournament_id: str) -> str:
    """All changes to one tournament take turns under this name. It is also the tournament's topic."""
    return TOURNAMENT_MARK + tournament_id


def _stored(row: Sequence[Any]) -> StoredTournament:
    *columns, stored_terms, seats_played, entrants, absent, seated = row
    fields = json.loads(stored_terms)
    terms = Terms(**fields | {"time_control": TimeControl.of(fields["time_control"])})
    return StoredTournament._make(
        [*columns, terms, seats_played // terms.seats, entrants, absent, seated, []]
    )


def _all(connection: sa.Connection, statement: sa.Executable) -> list[StoredTournament]:
    return [_stored(row) for row in connection.execute(statement).all()]


def with_invitations(connection: sa.Connection, found: list[StoredTournament]) -> list[StoredTournament]:
    """Only answers need these, so the other queries leave them out."""
    invited = to_tournaments(connection, [each.id for each in found if each.terms.private])
    return [each._replace(invitations=invited[each.id]) for each in found]


def _update(connection: sa.Connection, tournament_id: str, **values: object) -> None:
    connection.execute(tournaments.update().where(tournaments.c.id == tournament_id).values(**values))


def add(connection: sa.Connection, tournament_id: str, organiser: str, terms: Terms, now: int) -> None:
    values = {"organiser": organiser, "created_at": now, "terms": terms.stored()}
    connection.execute(
        tournaments.insert().values(id=tournament_id, status="open", games_planned=0, **values)
    )


def set_terms(connection: sa.Connection, tournament_id: str, terms: Terms) -> None:
    _update(connection, tournament_id, terms=terms.stored())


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
        players.c.id == player, is_invitee, invitations.c.notice > after, invitations.c.notice <= up_to
    )
    chosen = _TOURNAMENT.where(tournaments.c.id.in_(theirs)).order_by(tournaments.c.key.desc())
    return with_invitations(connection, _all(connection, chosen.limit(MOST_INVITATIONS_SHOWN))[::-1])


def newest(connection: sa.Connection, status: str | None, limit: int, before: int) -> Page[StoredTournament]:
    chosen = _TOURNAMENT.where(tournaments.c.key < sa.literal(before, sa.BigInteger))
    if status is not None:
        chosen = chosen.where(tournaments.c.status == status)
    found = _all(connection, chosen.order_by(tournaments.c.key.desc()).limit(limit + 1))
    return page_of(with_invitations(connection, found), limit, lambda tournament: tournament.key)


def unfinished_of(connection: sa.Connection, player: str) -> list[StoredTournament]:
    """Those that the player organises or is entered in."""
    entered = sa.select(entries.c.tournament).where(entries.c.player == player, _STAYING).correlate(None)
    theirs = (tournaments.c.organiser == player) | tournaments.c.id.in_(entered)
    return _all(connection, _TOURNAMENT.where(_UNFINISHED, theirs).order_by(tournaments.c.key))


def organised_by(connection: sa.Connection, player: str) -> list[StoredTournament]:
    return _all(connection, _TOURNAMENT.where(tournaments.c.organiser == player))


def set_status(
    connection: sa.Connection, database: Database, tournament_id: str, status: Status, **values: object
) -> None:
    """A tournament never opens again, so its invitations lapse."""
    _update(connection, tournament_id, status=status, **values)
    connection.execute(
        invitations.update().where(invitations.c.tournament == tournament_id).values(notice=None)
    )
    database.announce(connection, [lock_of(tournament_id)])
