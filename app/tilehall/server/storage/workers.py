"""The workers' heartbeats."""

import time
from collections.abc import Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.server.storage.clocks import Delay, add_delays
from tilehall.server.storage.database import Database
from tilehall.server.storage.schema import workers


class Report(NamedTuple):
    """What a worker says in a heartbeat. See the table `workers`."""

    reported_until: int
    handled_until: int
    delays: Sequence[Delay] = ()


class Status(NamedTuple):
    now: int
    asked_at: float
    answered_at: float
    """The monotonic times between which the database's clock showed `now`."""
    workers: dict[int, Report]
    """Each worker's last report, without its delays."""
    present: set[int] | None
    """The other workers whose process exists, or None if that cannot be known."""


_WORKERS = workers.select()


def read_status(database: Database, worker: int, connection: sa.Connection) -> Status:
    asked_at = time.monotonic()
    now = database.now(connection)
    answered_at = time.monotonic()
    reports = {other: Report(*times) for other, *times in connection.execute(_WORKERS).all()}
    others = reports.keys() - {worker}
    present = database.present(connection, others) if others else set()
    return Status(now, asked_at, answered_at, reports, present)


def beat(
    database: Database, worker: int, report: Report, gone: Sequence[int], now: int, connection: sa.Connection
) -> None:
    """Also strikes off the workers that have gone. Each one's absence is an outage since its last report."""
    delays = list(report.delays)
    with database.writing(connection, "delays" if delays or gone else None):
        connection.execute(workers.delete().where(workers.c.id == worker))
        connection.execute(
            workers.insert().values(
                id=worker, reported_until=report.reported_until, handled_until=report.handled_until
            )
        )
        if gone:
            struck = workers.delete().where(workers.c.id.in_(gone)).returning(workers.c.reported_until)
            delays += [Delay(since, now, "outage") for since in connection.scalars(struck).all()]
        if delays:
            add_delays(connection, delays, now)
