"""A sequential probability ratio test of whether a new bot beats an old one."""

import math
from dataclasses import dataclass
from typing import Literal

Verdict = Literal["better", "not_better", "undecided"]

# As if four samples had already missed the mean by the most they can. Near-identical bots tie most deals,
# and without this a short run of ties would look like certainty.
PRIOR_MISFIT = 1.0


@dataclass(frozen=True)
class Sprt:
    """Tells a bot that finishes ahead in half of the games from one that does in `margin` more of them.

    Either is mistaken for the other with a chance of at most about `error_rate`.
    """

    margin: float = 0.05
    error_rate: float = 0.05

    @property
    def bound(self) -> float:
        return math.log((1 - self.error_rate) / self.error_rate)


class Evidence:
    """The test's running state. A sample is the share of one deal's games in which the new bot was ahead."""

    def __init__(self, test: Sprt) -> None:
        self.test = test
        self.count = 0
        self._sum = 0.0
        self._sum_of_squares = 0.0

    def add(self, sample: float) -> None:
        self.count += 1
        self._sum += sample
        self._sum_of_squares += sample * sample

    @property
    def log_likelihood_ratio(self) -> float:
        """Of the two means, each with the normal distribution that fits the samples best."""
        return self.count / 2 * math.log(self._misfit(0.5) / self._misfit(0.5 + self.test.margin))

    @property
    def verdict(self) -> Verdict:
        ratio = self.log_likelihood_ratio
        if abs(ratio) < self.test.bound:
            return "undecided"
        return "better" if ratio > 0 else "not_better"

    def _misfit(self, mean: float) -> float:
        return PRIOR_MISFIT + self._sum_of_squares - 2 * mean * self._sum + self.count * mean**2
