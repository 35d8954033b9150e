"""Counts the ladder's results into ratings.

A player's games count in the order in which they were dealt, against the ratings that its opponents had
then. So it gains nothing by ending its wins early and dragging its losses out. The figure that is shown
counts each game as it ends, so that a game left running hides no later ones.
"""

from collections.abc import Collection, Mapping, Sequence
from itertools import takewhile

import sqlalchemy as sa

from tilehall.common.competition.ladder_ratings import Career, after_game
from tilehall.server.storage import fixtures, ladder, players
from tilehall.server.storage.database import Database
from tilehall.server.storage.fixtures import Fixture
from tilehall.server.storage.ladder import Contender, PastRating, Rating
from tilehall_engine.bots import BOTS
from tilehall_engine.registry import GAMES, RULESETS

# All changes to seeks and ratings take turns under this name.
LADDER = "ladder"
# Few enough that moves never wait long for the database.
RATED_AT_ONCE = 16
REBUILT_AT_ONCE = 500
Ratings = Mapping[Contender, Rating]


def bot_ratings(game: str, seats: int) -> dict[str, int]:
    """They never change, and so hold the pool's scale in place."""
    ratings = GAMES[game].ratings
    return ratings[max(count for count in ratings if count <= seats)]


def rating_in(known: Ratings, contender: Contender) -> Rating:
    """Or else its first."""
    fixed = bot_ratings(contender.game, contender.seats).get(contender.player)
    return known.get(contender) or Rating(contender, Career() if fixed is None else Career(fixed, 0))


def contenders(game: str, names: Sequence[str]) -> list[Contender]:
    return [Contender(name, game, len(names)) for name in names]


def strengths_in(known: Ratings, seated: Sequence[Contender]) -> list[list[float]]:
    careers = [rating_in(known, contender).career for contender in seated]
    return [[round(career.rating, 1), round(career.deviation, 1)] for career in careers]


def _after(career: Career, contender: Contender, fixture: Fixture) -> Career:
    return after_game(career, fixture.players.index(contender.player), fixture.strengths, fixture.ranks)


class _Counting:
    """Ratings as games are counted into them, until they are saved."""

    def __init__(self, stored: Ratings) -> None:
        self.ratings = dict(stored)
        self.history: list[PastRating] = []
        self._changed: set[Contender] = set()

    def count(self, contender: Contender, fixture: Fixture) -> None:
        rating = rating_in(self.ratings, contender)
        before = rating.career
        if contender.player in BOTS:
            self.ratings[contender] = Rating(contender, before._replace(games=before.games + 1))
        else:
            after = _after(before, contender, fixture)
            opponents = " ".join(name for name in fixture.players if name != contender.player)
            self.ratings[contender] = rating._replace(career=after, opponents=opponents)
            ended = fixture.finished_at, fixture.game_id
            self.history.append(
                PastRating(*contender, after.games, after.rating, after.deviation, *ended, before.rating)
            )
        self._changed.add(contender)

    def show(self, contender: Contender, fixture: Fixture | None) -> None:
        """Count a game into the figure that is shown. With None, that figure is the rating again."""
        rating = rating_in(self.ratings, contender)
        self.ratings[contender] = rating._replace(ahead=fixture and _after(rating.shown, contender, fixture))
        self._changed.add(contender)

    def save_history(self, connection: sa.Connection) -> None:
        ladder.add_history(connection, self.history)
        self.history = []

    def save(self, connection: sa.Connection) -> None:
        self.save_history(connection)
        ladder.save_ratings(connection, [self.ratings[contender] for contender in self._changed])


def _seated(fixture: Fixture) -> list[Contender]:
    """A built-in bot may have several seats, and is given once."""
    return list(dict.fromkeys(contenders(fixture.game, fixture.players)))


def rate_new_results(connection: sa.Connection) -> None:
    """A game leaves a player's queue in the transaction that counts it, so each counts once."""
    results = fixtures.in_state(connection, None, "played", RATED_AT_ONCE)
    counting = _Counting(ladder.ratings_of(connection, {name for each in results for name in each.players}))
    rated = []
    for result in results:
        seated = _seated(result)
        if not all(_catch_up(connection, counting, each) for each in seated if each.player not in BOTS):
            break
        for each in seated:
            if each.player in BOTS:
                counting.count(each, result)
            elif (first_held_up := ladder.first_unrated_result(connection, each)) is None:
                counting.show(each, None)
            elif first_held_up <= result.key or rating_in(counting.ratings, each).ahead:
                counting.show(each, result)
        rated.append(result.key)
    fixtures.mark_rated(connection, rated)
    counting.save(connection)


def _catch_up(connection: sa.Connection, counting: _Counting, contender: Contender) -> bool:
    """Count a player's games up to the first that still runs. False if there may be more for a later pass."""
    ended = list(takewhile(lambda game: game.ranks, ladder.unrated_of(connection, contender, RATED_AT_ONCE)))
    for fixture in ended:
        counting.count(contender, fixture)
    if ended:
        ladder.drop_unrated(connection, contender, ended[-1].key)
    return len(ended) < RATED_AT_ONCE


def rebuild(connection: sa.Connection) -> int:
    """Count all results again. Gives their number."""
    ladder.forget_ratings(connection)
    counting, count, last_key = _Counting({}), 0, 0
    unrated: list[tuple[Contender, int]] = []
    held_up: set[Contender] = set()
    while dealt := fixtures.of_ladder_after(connection, last_key, REBUILT_AT_ONCE):
        # Games of release 0.2.0 were dealt without noting the ratings.
        found = {}
        for fixture in dealt:
            if not fixture.strengths:
                found[fixture.key] = strengths_in(counting.ratings, contenders(fixture.game, fixture.players))
                fixture = fixture._replace(strengths=found[fixture.key])
            for contender in _seated(fixture):
                if fixture.ranks and contender not in held_up:
                    counting.count(contender, fixture)
                elif contender.player not in BOTS:
                    held_up.add(contender)
                    unrated.append((contender, fixture.key))
                    if fixture.ranks:
                        counting.show(contender, fixture)
        ended = [fixture.key for fixture in dealt if fixture.ranks]
        fixtures.set_strengths(connection, found)
        fixtures.mark_rated(connection, ended)
        counting.save_history(connection)
        count, last_key = count + len(ended), dealt[-1].key
    counting.save(connection)
    ladder.add_unrated(connection, unrated)
    ladder.save_ratings(connection, _bots_out_of_date(connection))
    return count


def _bots_out_of_date(connection: sa.Connection) -> list[Rating]:
    """The built-in bots' ratings that are not stored as this release has them."""
    stored = ladder.ratings_of(connection, list(BOTS))
    fixed = {
        Contender(name, game, seats): rating
        for game, ruleset in RULESETS.items()
        for seats in range(ruleset.info["min_seats"], ruleset.info["max_seats"] + 1)
        for name, rating in bot_ratings(game, seats).items()
    }
    return [
        Rating(bot, rating_in(stored, bot).career._replace(rating=rating))
        for bot, rating in fixed.items()
        if bot not in stored or stored[bot].career.rating != rating
    ]


def _unregistered_bots(connection: sa.Connection) -> Collection[str]:
    return BOTS.keys() - players.find(connection, list(BOTS)).keys()


def bots_need_registering(connection: sa.Connection) -> bool:
    return bool(_unregistered_bots(connection) or _bots_out_of_date(connection))


def register_bots(connection: sa.Connection, database: Database, now: int) -> None:
    database.lock(connection, LADDER)
    for bot in _unregistered_bots(connection):
        players.add(connection, bot, None, None, now)
    ladder.save_ratings(connection, _bots_out_of_date(connection))
