"""OpenSkill's Plackett-Luce, on a scale like Elo's: 400 points more give odds of ten to one."""

import math
from collections.abc import Sequence

import sqlalchemy as sa

from tilehall.storage import fixtures, ladder, players
from tilehall.storage.fixtures import Fixture
from tilehall.storage.ladder import PastRating, Rating
from tilehall_engine.bots import BOTS
from tilehall_engine.registry import GAMES, RULESETS

# All changes to seeks and ratings take turns under this name.
LADDER = "ladder"
FIRST_RATING = 1200
FIRST_DEVIATION = 350
# What a deviation grows by before each game, since players change.
DRIFT = 6
POINTS_PER_LOGIT = 400 / math.log(10)
RATED_AT_ONCE = 200
POOLS = [
    (game, seats)
    for game, ruleset in RULESETS.items()
    for seats in range(ruleset.info["min_seats"], ruleset.info["max_seats"] + 1)
]


def bot_ratings(game: str, seats: int) -> dict[str, int]:
    """They never change, and so hold the pool's scale in place."""
    ratings = GAMES[game].ratings
    return ratings[max(count for count in ratings if count <= seats)]


def first_rating(player: str, game: str, seats: int) -> Rating:
    fixed = bot_ratings(game, seats).get(player)
    if fixed is None:
        return Rating(player, game, seats, FIRST_RATING, FIRST_DEVIATION)
    return Rating(player, game, seats, fixed, 0)


def after_game(before: Sequence[Rating], ranks: Sequence[int]) -> list[Rating]:
    """Each seat's new rating."""
    from openskill.models import PlackettLuce

    # With the library's own gamma, a deviation is still 80 after hundreds of games.
    model = PlackettLuce(beta=POINTS_PER_LOGIT / math.sqrt(len(before)), tau=DRIFT, gamma=lambda *_: 1)
    teams = [[model.rating(seat.rating, seat.deviation)] for seat in before]
    return [
        seat._replace(games=seat.games + 1)
        if seat.player in BOTS
        else seat._replace(
            rating=new.mu,
            deviation=new.sigma,
            games=seat.games + 1,
            opponents=" ".join(other.player for other in before if other is not seat),
        )
        for seat, (new,) in zip(before, model.rate(teams, ranks=list(ranks)), strict=True)
    ]


def _count(connection: sa.Connection, results: Sequence[Fixture]) -> None:
    names = {player for result in results for player in result.players}
    stored = {rating[:3]: rating for rating in ladder.ratings_of(connection, names)}
    changed: dict[tuple[object, ...], Rating] = {}
    history = []
    for result in results:
        pools = [(player, result.game, len(result.players)) for player in result.players]
        before = [changed.get(pool) or stored.get(pool) or first_rating(*pool) for pool in pools]
        for pool, new in zip(pools, after_game(before, result.ranks), strict=True):
            changed[pool] = new
            if new.player not in BOTS:
                history.append(
                    PastRating(
                        *pool, new.games, new.rating, new.deviation, result.finished_at, result.game_id
                    )
                )
    ladder.save_ratings(connection, changed.values(), history)


def rate_new_results(connection: sa.Connection) -> None:
    """The results are marked in the transaction that counts them, so each counts once."""
    if results := fixtures.in_state(connection, None, "played", RATED_AT_ONCE):
        results.sort(key=lambda result: result.finished_at)
        fixtures.mark_rated(connection, [result.key for result in results])
        _count(connection, results)


def rebuild(connection: sa.Connection) -> int:
    """Count all rated results again, in the same order. Gives their number."""
    ladder.forget_ratings(connection)
    ladder.save_ratings(connection, bots_out_of_date(connection))
    count = 0
    while results := fixtures.rated_after(connection, count, RATED_AT_ONCE):
        _count(connection, results)
        count += len(results)
    return count


def bots_out_of_date(connection: sa.Connection) -> list[Rating]:
    """The built-in bots' ratings that are not stored as this release has them."""
    stored = {rating[:3]: rating for rating in ladder.ratings_of(connection, list(BOTS))}
    fixed = [first_rating(bot, *pool) for bot in BOTS for pool in POOLS]
    wanted = [stored.get(rating[:3], rating)._replace(rating=rating.rating) for rating in fixed]
    return [rating for rating in wanted if stored.get(rating[:3]) != rating]


def register_bots(connection: sa.Connection, now: int) -> None:
    for bot in BOTS.keys() - players.find(connection, list(BOTS)).keys():
        players.add(connection, bot, None, None, now)
    if changed := bots_out_of_date(connection):
        ladder.save_ratings(connection, changed)
