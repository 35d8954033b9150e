"""The intervals and the SPRT, against samples whose truth is known."""

import random

import pytest

from tilehall.common.competition.intervals import Estimate, estimate_mean, estimate_share, student_t
from tilehall.common.competition.sprt import Evidence, Sprt

RUNS = 1000


def independent_games(chance, share):
    return ((chance.random() < share) + (chance.random() < share)) / 2


def all_or_nothing(chance, share):
    return float(chance.random() < share)


def mostly_even(chance, share):
    """Near-identical bots split four deals in five."""
    return 0.5 if chance.random() < 0.8 else all_or_nothing(chance, 0.5 + 5 * (share - 0.5))


def simulate(test, deal, share, runs):
    """How often the verdict is wrong, and the mean number of deals that it takes."""
    chance = random.Random(1)
    wrong = deals = 0
    for _ in range(runs):
        evidence = Evidence(test)
        while evidence.verdict == "undecided":
            evidence.add(deal(chance, share))
        wrong += evidence.verdict == ("better" if share == 0.5 else "not_better")
        deals += evidence.count
    return wrong / runs, deals / runs


@pytest.mark.parametrize("deal", [independent_games, all_or_nothing, mostly_even])
@pytest.mark.parametrize("gain", [0, 1])
@pytest.mark.parametrize(
    ("test", "runs"),
    [(Sprt(0.1, 0.1), 500), pytest.param(Sprt(), 10_000, marks=pytest.mark.slow)],
    ids=["wide", "default"],
)
def test_sprt_keeps_its_error_rates(test, runs, gain, deal):
    error_rate, deals = simulate(test, deal, 0.5 + gain * test.margin, runs)
    print(f"{deal.__name__}, {gain=}: {error_rate:.1%} wrong after {deals:.0f} deals")
    simulation_noise = 2 * (test.error_rate / runs) ** 0.5
    assert error_rate < test.error_rate + simulation_noise


def test_sprt_settles_between_identical_bots():
    error_rate, deals = simulate(Sprt(), lambda chance, share: 0.5, 0.5, runs=1)
    assert error_rate == 0 and deals < 100


@pytest.mark.parametrize(("freedom", "published"), [(4, 2.776), (9, 2.262), (30, 2.042), (1000, 1.962)])
def test_student_t_matches_the_tables(freedom, published):
    assert student_t(freedom) == pytest.approx(published, rel=0.004)


@pytest.mark.parametrize("estimate", [estimate_mean, estimate_share])
@pytest.mark.parametrize("deal", [independent_games, all_or_nothing])
def test_intervals_cover_the_truth_95_times_in_100(estimate, deal):
    chance = random.Random(1)
    estimates = [estimate([deal(chance, 0.58) for _ in range(50)]) for _ in range(RUNS)]
    assert 0.93 < sum(each.low < 0.58 < each.high for each in estimates) / RUNS < 0.975


def test_a_clean_sweep_is_no_certainty():
    sweep = estimate_share([1.0] * 20)
    assert 0.75 < sweep.low < 0.9 and sweep.high == 1


def test_a_few_samples_give_no_interval():
    assert estimate_mean([1, 2, 3]) == Estimate(2, None, None)
