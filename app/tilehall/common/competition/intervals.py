"""Means with 95% intervals, from independent samples."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import NormalDist, fmean, variance

FEWEST_SAMPLES = 5
Z = NormalDist().inv_cdf(0.975)


@dataclass(frozen=True)
class Estimate:
    """A mean and its 95% interval, which is None with fewer than five samples."""

    mean: float
    low: float | None = None
    high: float | None = None


@lru_cache(maxsize=1024)
def student_t(freedom: int) -> float:
    """The 97.5% point of Student's distribution, by the Cornish-Fisher series: within 0.4% from 4 up."""
    terms = [
        Z,
        (Z**3 + Z) / 4,
        (5 * Z**5 + 16 * Z**3 + 3 * Z) / 96,
        (3 * Z**7 + 19 * Z**5 + 17 * Z**3 - 15 * Z) / 384,
    ]
    return math.fsum(term / freedom**power for power, term in enumerate(terms))


def estimate_mean(samples: Sequence[float]) -> Estimate:
    mean, count = fmean(samples), len(samples)
    if count < FEWEST_SAMPLES:
        return Estimate(mean)
    margin = student_t(count - 1) * math.sqrt(variance(samples) / count)
    return Estimate(mean, mean - margin, mean + margin)


def estimate_share(samples: Sequence[float]) -> Estimate:
    """For samples from 0 to 1."""
    return share_from_sums(len(samples), math.fsum(samples), math.fsum(sample**2 for sample in samples))


def share_from_sums(count: int, total: float, squares: float) -> Estimate:
    """Wilson's interval, which stays between 0 and 1, and gives a clean sweep a width."""
    mean = total / count
    if count < FEWEST_SAMPLES:
        return Estimate(mean)
    spread = (squares - total * mean) / (count - 1)
    # The number of coin tosses that would pin the share down as well as these samples do.
    tosses = count * mean * (1 - mean) / spread if spread > 1e-12 else count
    pull = student_t(count - 1) ** 2 / tosses
    centre = (mean + pull / 2) / (1 + pull)
    margin = math.sqrt(pull * mean * (1 - mean) + pull**2 / 4) / (1 + pull)
    return Estimate(mean, max(0.0, min(mean, centre - margin)), min(1.0, max(mean, centre + margin)))
