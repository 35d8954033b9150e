"""The rating model, against results and strengths whose truth is known."""

import random
from itertools import pairwise
from statistics import fmean, linear_regression

import pytest

from tilehall.common.competition.ladder_ratings import RECENT_GAMES, Career, after_game
from tilehall.common.competition.ratings import ratings
from tilehall.common.competition.results import Result

SEAT_COUNTS = range(2, 7)
BOT = (1200, 0)


def drawn_ranks(chance, strengths):
    """Exponential times with these rates put each pair in order with the odds that the scale promises."""
    times = [chance.expovariate(10 ** (strength / 400)) for strength in strengths]
    return [1 + sum(other < own for other in times) for own in times]


def tied_ranks(chance, seats):
    points = [chance.randrange(4) for _ in range(seats)]
    return [1 + sum(other > own for other in points) for own in points]


def fitted(names, results, **options):
    return {row["name"]: row["rating"] for row in ratings(names, results, **options)}


def after_games(career, games):
    for strengths, ranks in games:
        career = after_game(career, 0, strengths, ranks)
    return career


def assert_true_to_scale(found):
    """Each is a true rating, its estimate and the stated deviation."""
    truths, estimates, _ = zip(*found, strict=True)
    slope = linear_regression(truths, estimates).slope
    one, two = (fmean(abs(got - true) <= k * stated for true, got, stated in found) for k in (1, 2))
    print(f"gaps are {slope:.1%} of the truth; one deviation covers {one:.0%}, and two {two:.0%}")
    # In theory 68% and 95%. The players of one run share their errors, which makes the counts noisy.
    assert 0.9 < slope < 1.1 and 0.56 < one < 0.82 and two > 0.87


# A whole field


def test_ten_wins_to_one_are_400_points_and_a_tie_counts_half():
    results = [Result([0, 1], [1, 2])] * 950 + [Result([0, 1], [2, 1])] * 50 + [Result([0, 1], [1, 1])] * 100
    assert fitted("ab", results) == {"a": 1700, "b": 1300}
    assert fitted("ab", results, anchor="b") == {"a": 1900, "b": 1500}


def test_the_bot_with_more_wins_is_rated_higher_however_late_its_losses():
    found = fitted("ab", [Result([0, 1], [2, 1])] * 51 + [Result([0, 1], [1, 2])] * 49)
    assert found == {"b": 1503, "a": 1497}


def test_with_six_seats_results_that_say_229_points_are_rated_so():
    first, last = Result(range(6), [1, 2, 2, 2, 2, 2]), Result(range(6), [6, 1, 1, 1, 1, 1])
    found = fitted("abcdef", [first] * 789 + [last] * 211)
    assert found["a"] - found["b"] == pytest.approx(229, abs=1)


def test_a_perfect_score_and_no_game_at_all_give_finite_ratings():
    winner, idle, loser = ratings("abc", [Result([0, 1], [1, 2])] * 100_000)
    assert 2000 < winner["rating"] < 3000 and winner["rating"] + loser["rating"] == 3000
    assert idle["rating"] == 1500 and idle["deviation"] > winner["deviation"]


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_the_order_of_a_fields_games_changes_nothing(seats):
    chance = random.Random(seats)
    results = [Result(chance.sample(range(8), seats), tied_ranks(chance, seats)) for _ in range(60)]
    assert ratings("abcdefgh", results) == ratings("abcdefgh", chance.sample(results, len(results)))


@pytest.mark.parametrize("seats", SEAT_COUNTS)
def test_a_field_of_known_strength_is_rated_true_to_scale(seats):
    chance, truth, found = random.Random(seats), range(1255, 1746, 70), []
    for _ in range(25):
        tables = [chance.sample(range(8), seats) for _ in range(480 // seats)]
        results = [Result(table, drawn_ranks(chance, [truth[each] for each in table])) for table in tables]
        rows = ratings("01234567", results)
        found += [(truth[int(row["name"])], row["rating"], row["deviation"]) for row in rows]
    assert_true_to_scale(found)


# The ladder


def test_among_new_players_a_shared_win_earns_more_than_third_place():
    found = [after_game(Career(), seat, [Career()[:2]] * 5, [1, 4, 3, 1, 5]).rating for seat in range(5)]
    assert found[0] == found[3] > found[2] == 1200 > found[1] > found[4]


@pytest.mark.parametrize("seed", range(20))
def test_a_better_rank_never_earns_less_and_equal_ranks_earn_the_same(seed):
    chance, seats = random.Random(seed), 2 + seed % 5

    def others():
        return [(chance.uniform(400, 2000), chance.uniform(0, 350)) for _ in range(seats)]

    games = chance.choice([0, 5, RECENT_GAMES + 5])
    career = after_games(Career(), [(others(), tied_ranks(chance, seats)) for _ in range(games)])
    for _ in range(10):
        ranks = [seats if chance.random() < 0.2 else rank for rank in tied_ranks(chance, seats)]
        earned = [after_game(career, seat, [career[:2]] * seats, ranks).rating for seat in range(seats)]
        for (rank, more), (next_rank, less) in pairwise(sorted(zip(ranks, earned, strict=True))):
            assert more == pytest.approx(less) if rank == next_rank else more >= less
        won, lost = (after_game(career, seat, others(), range(1, seats + 1)) for seat in (0, seats - 1))
        assert won.rating >= career.rating >= lost.rating


def test_32_results_give_one_rating_in_any_order():
    games = [([BOT, BOT], [2, 1])] * 14 + [([BOT, BOT], [1, 1])] + [([BOT, BOT], [1, 2])] * 17
    for order in (games, games[::-1], random.Random(1).sample(games, 32)):
        career = after_games(Career(), order)
        assert (round(career.rating), round(career.deviation)) == (1232, 61)


def test_two_who_both_forfeit_gain_nothing_from_each_other():
    assert after_game(Career(), 0, [Career()[:2], (1900, 30)], [2, 2]).rating == Career().rating


@pytest.mark.parametrize("seats", SEAT_COUNTS)
@pytest.mark.parametrize(
    ("games", "runs"), [(40, 16), pytest.param(300, 12, marks=pytest.mark.slow)], ids=["new", "veteran"]
)
def test_ladder_players_of_known_strength_are_rated_true_to_scale(seats, games, runs):
    chance, bots, found = random.Random(seats), [900, 1200, 1500], []
    truth = [*range(745, 1656, 130), *bots]
    for _ in range(runs):
        careers = [Career()] * 8 + [Career(rating, 0) for rating in bots]
        for _ in range(games * len(truth) // seats):
            table = chance.sample(range(len(truth)), seats)
            strengths = [careers[each][:2] for each in table]
            ranks = drawn_ranks(chance, [truth[each] for each in table])
            for seat, each in enumerate(table):
                if each < 8:
                    careers[each] = after_game(careers[each], seat, strengths, ranks)
        found += [(true, *career[:2]) for true, career in zip(truth[:8], careers, strict=False)]
    assert_true_to_scale(found)
