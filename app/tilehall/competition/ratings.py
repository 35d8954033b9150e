"""Ratings from the games of a local tournament."""

import math
from collections.abc import Iterable, Sequence
from statistics import fmean
from typing import TypedDict

from openskill.models import PlackettLuce

from tilehall.competition.standings import Result

AVERAGE = 1500


class Rating(TypedDict):
    name: str
    rating: int
    deviation: int


def ratings(names: Sequence[str], results: Iterable[Result]) -> list[Rating]:
    """OpenSkill's Plackett-Luce ratings, best first. As in Elo's, a lead of 400 is odds of ten to one."""
    # With tau at 0 no game is forgotten: a bot stays the same throughout.
    model = PlackettLuce(tau=0)
    skills = [model.rating() for _ in names]
    for entrants, ranks in results:
        rated = model.rate([[skills[entrant]] for entrant in entrants], ranks=list(ranks))
        for entrant, [skill] in zip(entrants, rated, strict=True):
            skills[entrant] = skill
    scale = 400 / (math.log(10) * math.sqrt(2) * model.beta)
    mean = fmean(skill.mu for skill in skills)
    table: list[Rating] = [
        {
            "name": name,
            "rating": round(AVERAGE + scale * (skill.mu - mean)),
            "deviation": round(scale * skill.sigma),
        }
        for name, skill in zip(names, skills, strict=True)
    ]
    return sorted(table, key=lambda entry: -entry["rating"])
