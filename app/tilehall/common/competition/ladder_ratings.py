"""One player's rating on a ladder, fitted again to its recent games after each of them."""

import math
from collections.abc import Sequence
from statistics import fmean
from typing import NamedTuple

from tilehall.common.competition.bradley_terry import (
    LOGITS_PER_POINT,
    LONGEST_STEP,
    PRECISION,
    chance_ahead,
    comparison_weight,
    comparisons,
)

FIRST_RATING = 1200
FIRST_DEVIATION = 350
RECENT_GAMES = 100
# A player meets the same few opponents again and again, so the errors in their ratings do not average out.
USUAL_OPPONENTS = 6
Strength = Sequence[float]
"""A rating and its deviation."""


class Career(NamedTuple):
    """A player's rating in one pool, and all that its next one depends on."""

    rating: float = FIRST_RATING
    deviation: float = FIRST_DEVIATION
    games: int = 0
    recent: Sequence[Sequence[Strength]] = ()
    """The opponents in each of its recent games, oldest first."""

    @property
    def cautious(self) -> float:
        """What ranks a player, so that a few lucky games do not head a leaderboard."""
        return self.rating - 2 * self.deviation


def after_game(career: Career, seat: int, strengths: Sequence[Strength], ranks: Sequence[int]) -> Career:
    """`strengths` and `ranks` are by seat.

    The old rating explains the old results, so the new one need only explain as much more as this game
    scored. That is the exact fit while all games are recent. Later, older games fade without ever pulling
    at the rating as they go: a win never lowers it, and a loss never raises it.
    """
    compared, weight = comparisons(ranks, seat), comparison_weight(len(ranks))
    opponents = [strengths[other] for other, _ in compared]
    recent = [opponent for game in career.recent for opponent in game]
    earlier, latest = _doubted(recent), _doubted(opponents)
    scored = sum(trust * score for (_, trust), (_, score) in zip(latest, compared, strict=True))
    target = _expectation(career.rating, earlier, weight)[0] + LOGITS_PER_POINT * weight * scored

    rating = career.rating
    while True:
        expected, information = _expectation(rating, earlier + latest, weight)
        step = (target - expected) / information
        if abs(step) < PRECISION:
            break
        rating += max(-LONGEST_STEP, min(LONGEST_STEP, step))
    deviation = _deviation(information, career.games, [*recent, *opponents])
    return Career(rating, deviation, career.games + 1, [*career.recent, opponents][-RECENT_GAMES:])


def _deviation(information: float, earlier_games: int, opponents: Sequence[Strength]) -> float:
    # Faded games still steady the rating. In the long run they halve its variance.
    faded = max(0, earlier_games - RECENT_GAMES) / RECENT_GAMES
    own = (1 + math.exp(-2 * faded)) / 2 / information
    inherited = fmean([deviation for _, deviation in opponents] or [0]) ** 2 / USUAL_OPPONENTS
    # In the first games, Glicko's factor already allows for that.
    return math.sqrt(own + inherited * min(1, earlier_games / RECENT_GAMES))


def _doubted(opponents: Sequence[Strength]) -> list[tuple[float, float]]:
    """Each rating with Glicko's factor, by which a lead over an uncertain rating counts for less."""
    return [
        (rating, 1 / math.sqrt(1 + 3 * (LOGITS_PER_POINT * deviation / math.pi) ** 2))
        for rating, deviation in opponents
    ]


def _expectation(
    rating: float, opponents: Sequence[tuple[float, float]], weight: float
) -> tuple[float, float]:
    """The evidence that it takes to hold a rating against these opponents and the prior, and its slope."""
    score = variance = 0.0
    for other, trust in opponents:
        chance = chance_ahead(trust * (rating - other))
        score += trust * chance
        variance += trust * trust * chance * (1 - chance)
    return (
        LOGITS_PER_POINT * weight * score + (rating - FIRST_RATING) / FIRST_DEVIATION**2,
        LOGITS_PER_POINT**2 * weight * variance + FIRST_DEVIATION**-2,
    )
