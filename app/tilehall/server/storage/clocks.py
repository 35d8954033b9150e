"""The delays that workers have reported, and which games are due."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.schema import delays, games, is_disabled, players, seats, turns

# A turn may be committed some time after it began.
KEPT_BEFORE_OLDEST_TURN_MS = 60_000
MOST_DUE_AT_ONCE = 256


class Delay(NamedTuple):
    started: int
    ended: int
    kind: Literal["slow", "outage", "held"]
    games: str = ""


class Due(NamedTuple):
    """When games next need attention, and the delays that may put their deadlines off."""

    next_deadline: int | None
    last_passed_deadline: int | None
    next_check: int | None
    delay_numbers: range
    delays: list[Delay]
    """All of them if the first number has changed, else the new ones."""


def _least(column: sa.Column[int]) -> sa.ScalarSelect[int]:
    return sa.select(sa.func.min(column)).where(column.is_not(None)).scalar_subquery()


def _greatest(column: sa.Column[int], *conditions: sa.ColumnElement[bool]) -> sa.ScalarSelect[int]:
    return sa.select(sa.func.max(column)).where(*conditions).scalar_subquery()


_DUE = sa.select(
    _least(turns.c.deadline),
    _greatest(turns.c.deadline, turns.c.deadline <= sa.bindparam("now", type_=sa.BigInteger)),
    _least(turns.c.check_at),
    _least(delays.c.number),
    _greatest(delays.c.number),
)


_OF_DISABLED = (
    sa.select(games.c.id, players.c.id, players.c.deleted)
    .join_from(seats, games)
    .join(players, players.c.id == seats.c.player)
    .where(seats.c.player.in_(sa.select(players.c.id).where(is_disabled).correlate(None)))
    .where(seats.c.status.in_(["invited", "waiting", "playing"]))
)


def read_due(now: int, known: range, connection: sa.Connection) -> Due:
    next_deadline, last_passed, next_check, first, last = connection.execute(_DUE, {"now": now}).one()
    numbers = range(0) if first is None else range(first, last + 1)
    new: list[Delay] = []
    if numbers != known:
        start = known.stop if continues(known, numbers) else numbers.start
        wanted = sa.select(*list(delays.c)[1:]).where(
            delays.c.number >= start, delays.c.number < numbers.stop
        )
        new = [Delay(*row) for row in connection.execute(wanted)]
    return Due(next_deadline, last_passed, next_check, numbers, new)


def continues(known: range, stored: range) -> bool:
    return stored.start == known.start and stored.stop >= known.stop


def add_delays(connection: sa.Connection, new: Sequence[Delay], now: int) -> None:
    last, oldest_turn = connection.execute(
        sa.select(
            _greatest(delays.c.number),
            sa.select(sa.func.min(turns.c.started)).where(turns.c.deadline.is_not(None)).scalar_subquery(),
        )
    ).one()
    first = (last or 0) + 1
    connection.execute(
        delays.insert(), [{"number": number, **delay._asdict()} for number, delay in enumerate(new, first)]
    )
    needed = delays.c.ended >= (oldest_turn or now) - KEPT_BEFORE_OLDEST_TURN_MS
    first_needed = connection.scalar(
        sa.select(delays.c.number).where(needed).order_by(delays.c.number).limit(1)
    )
    connection.execute(delays.delete().where(delays.c.number < (first_needed or first)))


def passed_deadlines(connection: sa.Connection, until: int) -> list[tuple[str, int, int]]:
    """The id, key and stored deadline of games whose time may be up."""
    due = (
        sa.select(games.c.id, turns.c.game, turns.c.deadline)
        .join_from(turns, games)
        .where(turns.c.deadline <= until)
    )
    return [
        (row[0], row[1], row[2])
        for row in connection.execute(due.order_by(turns.c.deadline).limit(MOST_DUE_AT_ONCE))
    ]


def put_off_deadlines(connection: sa.Connection, changes: Sequence[tuple[int, int, int]]) -> None:
    """Each change is a game's key, its stored deadline and a later one."""
    same = sa.select(turns.c.game).where(
        turns.c.game == sa.bindparam("key"), turns.c.deadline == sa.bindparam("old")
    )
    # Waiting for a row that a move is changing could deadlock.
    unchanged = turns.update().where(turns.c.game.in_(same.with_for_update(skip_locked=True).correlate(None)))
    connection.execute(
        unchanged, [{"key": key, "old": old, "deadline": new} for key, old, new in sorted(changes)]
    )


def seats_of_disabled_players(connection: sa.Connection) -> set[tuple[str, str, bool]]:
    """The id of each unfinished game of a disabled player, with that player and whether it is deleted."""
    return {(row[0], row[1], row[2]) for row in connection.execute(_OF_DISABLED)}


def claim_checks(connection: sa.Connection, now: int, again_at: int) -> list[str]:
    """The ids of games that need a look. Other workers leave them alone until `again_at`."""
    due = (
        sa.select(turns.c.game)
        .where(turns.c.check_at <= now)
        .order_by(turns.c.check_at)
        .limit(MOST_DUE_AT_ONCE)
    )
    keys = connection.scalars(due.with_for_update(skip_locked=True)).all()
    connection.execute(turns.update().where(turns.c.game.in_(keys)).values(check_at=again_at))
    return list(connection.scalars(sa.select(games.c.id).where(games.c.key.in_(keys))))
