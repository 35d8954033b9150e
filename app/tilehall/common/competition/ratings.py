"""The ratings of a whole field, fitted to all its games at once."""

import math
from collections.abc import Iterable, Sequence
from operator import mul
from typing import TypedDict

from tilehall.common.competition.bradley_terry import (
    LOGITS_PER_POINT,
    LONGEST_STEP,
    PRECISION,
    chance_ahead,
    comparison_weight,
    comparisons,
)
from tilehall.common.competition.results import Result

AVERAGE = 1500
# The prior is just strong enough to give a perfect score a finite rating.
PRIOR_DEVIATION = 1000
Matrix = list[list[float]]


class FittedRating(TypedDict):
    name: str
    rating: int
    deviation: int


def ratings(names: Sequence[str], results: Iterable[Result], anchor: str | None = None) -> list[FittedRating]:
    """Best first. The anchor, or else the field's mean, is at 1,500, and deviations are relative to it."""
    scores = _scores(len(names), results)
    fitted = [0.0] * len(names)
    while True:
        slopes, curvature = _derivatives(scores, fitted)
        factor = _cholesky(curvature)
        steps = _solve_backward(factor, _solve_forward(factor, slopes))
        longest = max(map(abs, steps))
        if longest < PRECISION:
            break
        fitted = [
            old + step * min(1, LONGEST_STEP / longest) for old, step in zip(fitted, steps, strict=True)
        ]
    reference = [1 / len(names) if anchor is None else float(name == anchor) for name in names]
    table: list[FittedRating] = []
    for entrant, name in enumerate(names):
        contrast = [(other == entrant) - weight for other, weight in enumerate(reference)]
        rating = AVERAGE + sum(map(mul, contrast, fitted))
        deviation = math.hypot(*_solve_forward(factor, contrast))
        table.append({"name": name, "rating": round(rating), "deviation": round(deviation)})
    return sorted(table, key=lambda entry: (-entry["rating"], entry["name"]))


def _scores(entrants: int, results: Iterable[Result]) -> Matrix:
    """How often each entrant finished ahead of each other one, by weight."""
    scores = [[0.0] * entrants for _ in range(entrants)]
    for seated, ranks, _ in results:
        weight = comparison_weight(len(ranks))
        for seat, entrant in enumerate(seated):
            for other, score in comparisons(ranks, seat):
                if seated[other] != entrant:
                    scores[entrant][seated[other]] += weight * score
    return scores


def _derivatives(scores: Matrix, fitted: Sequence[float]) -> tuple[list[float], Matrix]:
    """The gradient of the log posterior, and its negative Hessian, for a step of Newton's method."""
    slopes, curvature = [], []
    for entrant, own in enumerate(fitted):
        met = [ahead + row[entrant] for ahead, row in zip(scores[entrant], scores, strict=True)]
        chances = [chance_ahead(own - other) for other in fitted]
        surprise = sum(scores[entrant]) - sum(map(mul, met, chances))
        slopes.append(LOGITS_PER_POINT * surprise - own / PRIOR_DEVIATION**2)
        row = [-(LOGITS_PER_POINT**2) * games * p * (1 - p) for games, p in zip(met, chances, strict=True)]
        row[entrant] = PRIOR_DEVIATION**-2 - sum(row)
        curvature.append(row)
    return slopes, curvature


# NumPy is not a dependency of the commands, and these three are all the algebra that the fit needs.


def _cholesky(matrix: Matrix) -> Matrix:
    factor: Matrix = []
    for index, row in enumerate(matrix):
        left = _solve_forward(factor, row[:index])
        factor.append([*left, math.sqrt(row[index] - sum(map(mul, left, left)))])
    return factor


def _solve_forward(factor: Matrix, values: Sequence[float]) -> list[float]:
    solved: list[float] = []
    for row, value in zip(factor, values, strict=True):
        solved.append((value - sum(map(mul, row, solved))) / row[-1])
    return solved


def _solve_backward(factor: Matrix, values: Sequence[float]) -> list[float]:
    solved = list(values)
    for index, row in reversed(list(enumerate(factor))):
        solved[index] /= row[index]
        for earlier in range(index):
            solved[earlier] -= row[earlier] * solved[index]
    return solved
