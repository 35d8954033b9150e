"""Who seeks a rated game, and everybody's ratings."""

from collections.abc import Collection, Sequence
from typing import NamedTuple

import sqlalchemy as sa

from tilehall.storage.paging import NEWER_THAN_ALL, Page, page_of
from tilehall.storage.schema import players, rating_history, ratings, seeks


class Seek(NamedTuple):
    player: str
    game: str
    seats: int
    concurrent: int
    lapses_at: int


class Rating(NamedTuple):
    player: str
    game: str
    seats: int
    rating: float
    deviation: float
    games: int = 0
    opponents: str = ""

    @property
    def cautious(self) -> int:
        """The rating less two deviations, in thousandths."""
        return round(1000 * (self.rating - 2 * self.deviation))


class PastRating(NamedTuple):
    player: str
    game: str
    seats: int
    games: int
    rating: float
    deviation: float
    at: int
    game_id: str


_RATING = sa.select(*(ratings.c[name] for name in Rating._fields))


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
    return [Seek(*row) for row in connection.execute(seeks.select().where(seeks.c.lapses_at > now)).all()]


def ratings_of(connection: sa.Connection, names: Collection[str]) -> list[Rating]:
    found = connection.execute(
        _RATING.where(ratings.c.player.in_(names)).order_by(ratings.c.game, ratings.c.seats)
    )
    return [Rating(*row) for row in found.all()]


def save_ratings(
    connection: sa.Connection, changed: Collection[Rating], history: Sequence[PastRating] = ()
) -> None:
    rows = [{**rating._asdict(), "cautious": rating.cautious} for rating in changed]
    same_pool = [column == sa.bindparam(column.name) for column in ratings.primary_key]
    connection.execute(ratings.delete().where(*same_pool), rows)
    connection.execute(ratings.insert(), rows)
    if history:
        connection.execute(rating_history.insert(), [past._asdict() for past in history])


def forget_ratings(connection: sa.Connection) -> None:
    connection.execute(ratings.delete())
    connection.execute(rating_history.delete())


def history_of(
    connection: sa.Connection, player: str, game: str, seats: int, limit: int, before: int | None
) -> Page[PastRating]:
    past = rating_history.c
    older = past.games < sa.literal(NEWER_THAN_ALL if before is None else before, sa.BigInteger)
    chosen = rating_history.select().where(
        past.player == player, past.game == game, past.seats == seats, older
    )
    found = connection.execute(chosen.order_by(past.games.desc()).limit(limit + 1)).all()
    return page_of([PastRating(*row) for row in found], limit, lambda rating: rating.games)


def leaderboard(
    connection: sa.Connection, game: str, seats: int, limit: int, cursor: str | None
) -> Page[tuple[int, Rating]]:
    """Ratings with their ranks. A cursor is the last one's rank, cautious estimate and player."""
    disabled = sa.select(players.c.disabled).where(players.c.name == ratings.c.player).scalar_subquery()
    chosen = _RATING.where(ratings.c.game == game, ratings.c.seats == seats, ~disabled)
    rank = "0"
    if cursor is not None:
        rank, cautious, player = cursor.split(".")
        last = sa.tuple_(sa.literal(int(cautious), sa.BigInteger), sa.literal(player))
        chosen = chosen.where(sa.tuple_(ratings.c.cautious, ratings.c.player) < last)
    found = connection.execute(
        chosen.order_by(ratings.c.cautious.desc(), ratings.c.player.desc()).limit(limit + 1)
    )
    ranked = [(place, Rating(*row)) for place, row in enumerate(found.all(), int(rank) + 1)]
    return page_of(ranked, limit, lambda last: f"{last[0]}.{last[1].cautious}.{last[1].player}")
