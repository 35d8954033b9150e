"""Who plays whom in one pool."""

import random
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

# Those further apart meet only after one of them has waited.
NEAR_POINTS = 300
NEIGHBOURS = 16
# Chance enough that a player meets more than one bot.
BOT_SPREAD_POINTS = 200


@dataclass
class Seeker:
    name: str
    rating: float
    games_wanted: int
    has_waited: bool
    opponents: set[str]
    """Those of its last game and its running ones."""


def pair(
    seekers: Sequence[Seeker], seats: int, bots: Mapping[str, int], chance: random.Random
) -> list[list[str]]:
    """Tables in a drawn seat order. The seekers are updated as they are seated."""
    ranked = sorted(seekers, key=lambda seeker: seeker.rating)
    tables = []
    for place, seeker in sorted(enumerate(ranked), key=lambda entry: not entry[1].has_waited):
        near = ranked[max(0, place - NEIGHBOURS) : place + NEIGHBOURS + 1]
        while seeker.games_wanted > 0:
            seated = [seeker, *_partners(seeker, near)[: seats - 1]]
            if len(seated) < seats and not seeker.has_waited:
                break
            names = [each.name for each in seated] + _bots_for(seeker, seats - len(seated), bots, chance)
            for each in seated:
                each.games_wanted -= 1
                each.opponents.update(names)
            tables.append(chance.sample(names, seats))
    return tables


def _partners(seeker: Seeker, near: Sequence[Seeker]) -> list[Seeker]:
    def distance(other: Seeker) -> float:
        return abs(other.rating - seeker.rating)

    free = [other for other in near if other is not seeker and other.games_wanted > 0]
    fresh = [
        other for other in free if other.name not in seeker.opponents or seeker.name not in other.opponents
    ]
    return sorted(
        (other for other in fresh if seeker.has_waited or distance(other) <= NEAR_POINTS), key=distance
    )


def _bots_for(seeker: Seeker, count: int, bots: Mapping[str, int], chance: random.Random) -> list[str]:
    def unfitness(bot: str) -> float:
        repeat = NEAR_POINTS if bot in seeker.opponents else 0
        return abs(bots[bot] - seeker.rating) + repeat + chance.uniform(0, BOT_SPREAD_POINTS)

    best = sorted(bots, key=unfitness)
    return [best[index % len(best)] for index in range(count)]
