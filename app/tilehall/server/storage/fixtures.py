"""The games of the ladder and of tournaments, from their planning to their result."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tilehall.common.competition.results import counted_ranks
from tilehall.server.storage.database import Database, as_rows
from tilehall.server.storage.schema import fixtures
from tilehall_engine.table import Table, views

State = Literal["bundled", "planned", "playing", "played", "rated"]
# Few enough that writing them holds up no move for long.
GAMES_IN_A_BUNDLE = 2500


class Fixture(NamedTuple):
    key: int
    game: str
    players: list[str]
    ranks: list[int]
    """Empty until the game has ended."""
    game_id: str
    finished_at: int
    strengths: list[list[float]]
    """On the ladder, each seat's rating and deviation when the game was dealt."""


FIXTURE = sa.select(*(fixtures.c[name] for name in Fixture._fields))
_END = (
    fixtures.update()
    .where(fixtures.c.game_id == sa.bindparam("ended"), fixtures.c.state == "playing")
    .values(state="played")
)


def read(connection: sa.Connection, statement: sa.Executable) -> list[Fixture]:
    """The statement is `FIXTURE` with its conditions."""
    return [
        Fixture(
            key,
            game,
            names.split(),
            [*map(int, (ranks or "").split())],
            game_id,
            at,
            from_json(rated or "[]"),
        )
        for key, game, names, ranks, game_id, at, rated in connection.execute(statement).all()
    ]


def _in_state(tournament: str | None, state: State) -> sa.ColumnElement[bool]:
    return (fixtures.c.tournament == tournament) & (fixtures.c.state == state)


_OLDEST_FIRST = (fixtures.c.tournament, fixtures.c.state, fixtures.c.key)


def in_state(
    connection: sa.Connection, tournament: str | None, state: State, limit: int | None = None
) -> list[Fixture]:
    """Those of a tournament, or with None of the ladder, oldest first."""
    return read(connection, FIXTURE.where(_in_state(tournament, state)).order_by(*_OLDEST_FIRST).limit(limit))


def note_results(connection: sa.Connection, tables: Sequence[Table]) -> None:
    rows = [
        {
            "ended": table.header.id,
            "ranks": " ".join(map(str, counted_ranks(views.score(table), table.forfeits))),
            "finished_at": table.events[-1].at,
        }
        for table in tables
    ]
    connection.execute(_END, rows)


# Tournaments


def bundled(seatings: Sequence[Sequence[str]]) -> list[str]:
    """A schedule in a few long rows, which are quick to write. `unbundle` makes each game a row later."""
    return [
        " ".join(name for seating in seatings[start : start + GAMES_IN_A_BUNDLE] for name in seating)
        for start in range(0, len(seatings), GAMES_IN_A_BUNDLE)
    ]


def add_bundles(connection: sa.Connection, tournament: str, game: str, bundles: Sequence[str]) -> None:
    statement = fixtures.insert().values(tournament=tournament, state="bundled", game=game)
    connection.execute(statement, [{"players": bundle} for bundle in bundles])


def unbundle(connection: sa.Connection, database: Database, tournament: str, seat_count: int) -> bool:
    """Plan the games of the next bundle. Whether there was one."""
    for bundle in in_state(connection, tournament, "bundled", 1):
        source, (names,) = database.json_rows(str)
        planned = sa.select(*map(sa.literal, (tournament, "planned", bundle.game)), names).select_from(source)
        starts = range(0, len(bundle.players), seat_count)
        connection.execute(
            fixtures.insert().from_select(["tournament", "state", "game", "players"], planned),
            as_rows([(" ".join(bundle.players[start : start + seat_count]),) for start in starts]),
        )
        connection.execute(fixtures.delete().where(fixtures.c.key == bundle.key))
        return True
    return False


def planned(connection: sa.Connection, tournament: str, limit: int) -> dict[int, list[str]]:
    """The players of the next games, by their keys."""
    chosen = sa.select(fixtures.c.key, fixtures.c.players).where(_in_state(tournament, "planned"))
    found = connection.execute(chosen.order_by(*_OLDEST_FIRST).limit(limit))
    return {key: names.split() for key, names in found.all()}


def start(connection: sa.Connection, game_ids: dict[int, str]) -> None:
    """Give planned fixtures, by their keys, their games."""
    statement = fixtures.update().where(fixtures.c.key == sa.bindparam("started")).values(state="playing")
    connection.execute(statement, [{"started": key, "game_id": game_id} for key, game_id in game_ids.items()])


def results_as_json(connection: sa.Connection, database: Database, tournament: str) -> str:
    """The `players` and `ranks` of each finished game. The database does the work, and leaves Python free."""
    listed = sa.select(database.json_list(fixtures.c.players, fixtures.c.ranks))
    return connection.scalar(listed.where(_in_state(tournament, "played"))) or "[]"


# The ladder


def add_started(connection: sa.Connection, table: Table, strengths: list[list[float]]) -> int:
    """Gives its key."""
    statement = fixtures.insert().values(
        state="playing",
        game=table.header.rules["game"],
        players=" ".join(str(player.account) for player in table.players),
        game_id=table.header.id,
        strengths=to_json(strengths).decode(),
    )
    key: int = connection.execute(statement.returning(fixtures.c.key)).scalar_one()
    return key


def of_ladder_after(connection: sa.Connection, key: int, limit: int) -> list[Fixture]:
    """In the order in which they were dealt."""
    # By its column this condition would use the index by state, and each page would sort the whole ladder.
    on_ladder = sa.func.coalesce(fixtures.c.tournament, "") == ""
    return read(
        connection, FIXTURE.where(on_ladder, fixtures.c.key > key).order_by(fixtures.c.key).limit(limit)
    )


def set_strengths(connection: sa.Connection, strengths: dict[int, list[list[float]]]) -> None:
    rows = [{"dealt": key, "strengths": to_json(seated).decode()} for key, seated in strengths.items()]
    if rows:
        connection.execute(fixtures.update().where(fixtures.c.key == sa.bindparam("dealt")), rows)


def mark_rated(connection: sa.Connection, keys: Sequence[int]) -> None:
    connection.execute(fixtures.update().where(fixtures.c.key.in_(keys)).values(state="rated"))
