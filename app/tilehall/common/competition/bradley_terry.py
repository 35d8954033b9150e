"""The rating model. A game compares each pair of its seats, and 400 points are odds of ten to one."""

import math
from collections.abc import Sequence

LOGITS_PER_POINT = math.log(10) / 400
# A fit takes steps of Newton's method. One no longer than this, in points, cannot make the fit worse.
LONGEST_STEP = 150
PRECISION = 0.001


def chance_ahead(lead: float) -> float:
    """The chance that a player with this lead in points finishes ahead of the other."""
    return (1 + math.tanh(LOGITS_PER_POINT * lead / 2)) / 2


def comparison_weight(seats: int) -> float:
    """A seat's comparisons in one game share its luck, so together they count for less than so many games.

    Between equals, this weight makes the fit's stated variance the true one.
    """
    return 3 / (seats + 1)


def comparisons(ranks: Sequence[int], seat: int) -> list[tuple[int, float]]:
    """Other seats, each with 1 if this one finished ahead of it, a half if level and 0 if behind.

    Two seats share the last rank only if both forfeited, which says nothing about which is stronger.
    """
    own = ranks[seat]
    return [
        (other, (own < rank) + (own == rank) / 2)
        for other, rank in enumerate(ranks)
        if other != seat and not own == rank == len(ranks)
    ]
