"""Who seeks a rated game, and everybody's ratings."""

from collections.abc import Collection, Sequence
from typing import Any, NamedTuple

import sqlalchemy as sa
from pydantic_core import from_json, to_json

from tilehall.common.competition.ladder_ratings import Career
from tilehall.server.storage.fixtures import FIXTURE, Fixture, read
from tilehall.server.storage.paging import Page, page_of
from tilehall.server.storage.schema import (
    fixtures,
    is_disabled,
    players,
    rating_history,
    ratings,
    seeks,
    unrated,
)
from tilehall_engine.shapes import Seat

BELOW_ALL_RATINGS = -(2**31)


class Seek(NamedTuple):
    player: str
    game: str
    seats: int
    concurrent: int
    lapses_at: int


class Contender(NamedTuple):
    """A player in one pool."""

    player: str
    game: str
    seats: int


class Rating(NamedTuple):
    of: Contender
    career: Career
    opponents: str = ""
    """Those of the last game that was counted."""
    ahead: Career | None = None
    """The career with the ended games that wait behind a running one, if there are any."""

    @property
    def shown(self) -> Career:
        return self.ahead or self.career


class PastRating(NamedTuple):
    player: str
    game: str
    seats: int
    games: int
    rating: float
    deviation: float
    at: int
    game_id: str
    before: float


_LIVE_SEEKS = seeks.select().where(seeks.c.lapses_at > sa.bindparam("now"))
_RATING = sa.select(
    *(ratings.c[name] for name in (*Contender._fields, *Career._fields, "opponents", "shown"))
)
_DISABLED = sa.select(players.c.id).where(is_disabled).correlate(None)


def _rating(row: Sequence[Any]) -> Rating:
    ahead = None if row[8] is None else Career(*from_json(row[8]))
    return Rating(Contender(*row[:3]), Career(row[3], row[4], row[5], from_json(row[6])), row[7], ahead)


def _cautious(rating: Rating) -> int:
    return round(10 * round(rating.shown.cautious, 1))


def _on_leaderboard(game: str, seats: int) -> sa.ColumnElement[bool]:
    return (ratings.c.game == game) & (ratings.c.seats == seats) & ratings.c.player.not_in(_DISABLED)


def _of(table: sa.Table, contender: Contender) -> sa.ColumnElement[bool]:
    return sa.and_(*(table.c[name] == value for name, value in contender._asdict().items()))


def set_seek(connection: sa.Connection, seek: Seek) -> None:
    end_seek(connection, seek.player)
    connection.execute(seeks.insert().values(seek._asdict()))


def end_seek(connection: sa.Connection, player: str) -> None:
    connection.execute(seeks.delete().where(seeks.c.player == player))


def prolong_seeks(connection: sa.Connection, lapses_at: dict[str, int]) -> None:
    statement = seeks.update().where(seeks.c.player == sa.bindparam("seeker"))
    connection.execute(
        statement, [{"seeker": player, "lapses_at": at} for player, at in sorted(lapses_at.items())]
    )


def live_seeks(connection: sa.Connection, now: int) -> list[Seek]:
    return [Seek(*row) for row in connection.execute(_LIVE_SEEKS, {"now": now}).all()]


def ratings_of(connection: sa.Connection, player_ids: Collection[str]) -> dict[Contender, Rating]:
    chosen = _RATING.where(ratings.c.player.in_(player_ids)).order_by(ratings.c.game, ratings.c.seats)
    return {rating.of: rating for rating in map(_rating, connection.execute(chosen).all())}


def save_ratings(connection: sa.Connection, changed: Collection[Rating]) -> None:
    rows = [
        {
            **rating.of._asdict(),
            **rating.career._asdict(),
            "recent": to_json(rating.career.recent).decode(),
            "opponents": rating.opponents,
            "cautious": _cautious(rating),
            "shown": rating.ahead and to_json(rating.ahead).decode(),
        }
        for rating in changed
    ]
    if rows:
        same_pool = [column == sa.bindparam(column.name) for column in ratings.primary_key]
        connection.execute(ratings.delete().where(*same_pool), rows)
        connection.execute(ratings.insert(), rows)


def add_history(connection: sa.Connection, history: Sequence[PastRating]) -> None:
    if history:
        connection.execute(rating_history.insert(), [past._asdict() for past in history])


def forget_ratings(connection: sa.Connection) -> None:
    for table in (ratings, rating_history, unrated):
        connection.execute(table.delete())


def add_unrated(connection: sa.Connection, games: Sequence[tuple[Contender, int]]) -> None:
    """Each is a player and the key of a fixture that it has a seat in."""
    if games:
        connection.execute(unrated.insert(), [{**each._asdict(), "fixture": key} for each, key in games])


def unrated_of(connection: sa.Connection, contender: Contender, limit: int) -> list[Fixture]:
    """The games that its rating has yet to count, in the order dealt."""
    chosen = FIXTURE.join_from(unrated, fixtures, fixtures.c.key == unrated.c.fixture)
    return read(connection, chosen.where(_of(unrated, contender)).order_by(unrated.c.fixture).limit(limit))


def first_unrated_result(connection: sa.Connection, contender: Contender) -> int | None:
    """The key of the first of those games that has ended."""
    ended = sa.select(unrated.c.fixture).join_from(unrated, fixtures, fixtures.c.key == unrated.c.fixture)
    ended = ended.where(_of(unrated, contender), fixtures.c.ranks.is_not(None))
    first: int | None = connection.scalar(ended.order_by(unrated.c.fixture).limit(1))
    return first


def drop_unrated(connection: sa.Connection, contender: Contender, last_key: int) -> None:
    connection.execute(unrated.delete().where(_of(unrated, contender), unrated.c.fixture <= last_key))


def fill_in_ratings(connection: sa.Connection, seats_by_game: dict[str, list[Seat]]) -> None:
    """Give the seats of finished ladder games what those games did to their ratings."""
    if not seats_by_game:
        return
    past = rating_history.c
    counted = sa.select(past.game_id, past.player, past.before, past.rating).where(
        past.game_id.in_(seats_by_game)
    )
    changes = {(row[0], row[1]): row[2:] for row in connection.execute(counted)}
    for fixture in read(connection, FIXTURE.where(fixtures.c.game_id.in_(seats_by_game))):
        seats = seats_by_game[fixture.game_id]
        for seat, player, (dealt, _) in zip(seats, fixture.players, fixture.strengths, strict=True):
            before, after = changes.get((fixture.game_id, player), (dealt, dealt if seat["bot"] else None))
            seat["rating"] = {"before": round(before, 1), "after": None if after is None else round(after, 1)}


def history_of(connection: sa.Connection, contender: Contender, limit: int, before: int) -> Page[PastRating]:
    games = rating_history.c.games
    older = games < sa.literal(before, sa.BigInteger)
    chosen = rating_history.select().where(_of(rating_history, contender), older)
    found = connection.execute(chosen.order_by(games.desc()).limit(limit + 1)).all()
    return page_of([PastRating(*row) for row in found], limit, lambda rating: rating.games)


def _rank(connection: sa.Connection, rating: Rating) -> int:
    above = _on_leaderboard(rating.of.game, rating.of.seats) & (ratings.c.cautious > _cautious(rating))
    return 1 + connection.execute(sa.select(sa.func.count()).where(above)).scalar_one()


def ranked_ratings_of(connection: sa.Connection, player: str) -> list[tuple[int, Rating]]:
    """Each with its rank on its pool's leaderboard."""
    return [(_rank(connection, rating), rating) for rating in ratings_of(connection, [player]).values()]


def leaderboard(
    connection: sa.Connection, game: str, seats: int, limit: int, cursor: str | None
) -> Page[tuple[int, Rating]]:
    """Ratings with their ranks. A cursor is the last one's place in the list, cautious rating and name."""
    chosen = _RATING.add_columns(players.c.name).join(players, players.c.id == ratings.c.player)
    chosen, passed = chosen.where(_on_leaderboard(game, seats)), "0"
    below = sa.select(ratings.c.cautious).where(_on_leaderboard(game, seats)).correlate(None)
    if cursor is not None:
        passed, cautious, name = cursor.split(".", 2)
        last = sa.literal(int(cautious), sa.BigInteger)
        chosen = chosen.where(
            ratings.c.cautious <= last, (ratings.c.cautious < last) | (players.c.name < name)
        )
        below = below.where(ratings.c.cautious < last)
    # Bound the page from below too. PostgreSQL might otherwise sort the whole pool by name.
    lowest = below.order_by(ratings.c.cautious.desc()).offset(limit).limit(1).scalar_subquery()
    chosen = chosen.where(ratings.c.cautious >= sa.func.coalesce(lowest, BELOW_ALL_RATINGS))
    found = connection.execute(
        chosen.order_by(ratings.c.cautious.desc(), players.c.name.desc()).limit(limit + 1)
    )
    placed = [(place, _rating(row), row.name) for place, row in enumerate(found.all(), int(passed) + 1)]
    # The first on this page may share its rank with some on the page before.
    ranks = {_cautious(rating): _rank(connection, rating) for _, rating, _ in placed[:1]}
    page = page_of(placed, limit, lambda last: f"{last[0]}.{_cautious(last[1])}.{last[2]}")
    ranked = [(ranks.setdefault(_cautious(rating), place), rating) for place, rating, _ in page.items]
    return Page(ranked, page.next_cursor)
