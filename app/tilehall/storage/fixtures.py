"""The games of the ladder and of tournaments, from their planning to their result."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa

from tilehall.storage.schema import entries, fixtures
from tilehall_engine.table import Table, views

State = Literal["planned", "playing", "played", "rated"]


class Fixture(NamedTuple):
    key: int
    game: str
    players: list[str]
    ranks: list[int]
    game_id: str
    finished_at: int


_FIXTURE = sa.select(*(fixtures.c[name] for name in Fixture._fields))


def _fixtures(connection: sa.Connection, statement: sa.Executable) -> list[Fixture]:
    return [
        Fixture(
            key, game, players.split(), [int(rank) for rank in (ranks or "").split()], game_id, finished_at
        )
        for key, game, players, ranks, game_id, finished_at in connection.execute(statement).all()
    ]


def in_state(
    connection: sa.Connection, tournament: str | None, state: State, limit: int | None = None
) -> list[Fixture]:
    """Those of a tournament, or with None of the ladder, oldest first."""
    chosen = _FIXTURE.where(fixtures.c.tournament == tournament, fixtures.c.state == state)
    return _fixtures(
        connection, chosen.order_by(fixtures.c.tournament, fixtures.c.state, fixtures.c.key).limit(limit)
    )


def rated_after(connection: sa.Connection, count: int, limit: int) -> list[Fixture]:
    return _fixtures(
        connection, _FIXTURE.where(fixtures.c.rated > count).order_by(fixtures.c.rated).limit(limit)
    )


def add_started(connection: sa.Connection, tables: Sequence[Table]) -> None:
    rows = [
        {
            "game": table.header.rules["game"],
            "players": " ".join(str(player.account) for player in table.players),
            "game_id": table.header.id,
        }
        for table in tables
    ]
    connection.execute(fixtures.insert().values(state="playing"), rows)


def start(connection: sa.Connection, game_ids: dict[int, str]) -> None:
    """Give planned fixtures, by their keys, their games."""
    statement = fixtures.update().where(fixtures.c.key == sa.bindparam("started")).values(state="playing")
    connection.execute(statement, [{"started": key, "game_id": game_id} for key, game_id in game_ids.items()])


def note_result(connection: sa.Connection, table: Table) -> None:
    ranks = " ".join(str(seat["rank"]) for seat in views.score(table)["seats"])
    ended = fixtures.update().where(fixtures.c.game_id == table.header.id, fixtures.c.state == "playing")
    connection.execute(ended.values(state="played", ranks=ranks, finished_at=table.events[-1].at))
    if table.header.tournament_id is None:
        return
    entry = entries.update().where(entries.c.tournament == table.header.tournament_id)
    for seat, player in enumerate(table.players):
        forfeit = table.forfeit_of(seat)
        moved = any(
            move["seat"] == seat for move in table.moves[: None if forfeit is None else forfeit["ply"]]
        )
        if moved or (forfeit is not None and forfeit["reason"] == "timeout"):
            changed = entry.where(entries.c.player == player.account, entries.c.absent == moved)
            connection.execute(changed.values(absent=not moved))


def mark_rated(connection: sa.Connection, keys: Sequence[int]) -> None:
    last = connection.scalar(sa.select(sa.func.max(fixtures.c.rated))) or 0
    statement = fixtures.update().where(fixtures.c.key == sa.bindparam("counted")).values(state="rated")
    connection.execute(
        statement, [{"counted": key, "rated": place} for place, key in enumerate(keys, last + 1)]
    )
