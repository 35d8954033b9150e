"""The schedule and the standings, which local and served tournaments share."""

import random
from collections import Counter
from itertools import combinations

import pytest

from tilehall.common.competition.schedule import games_planned, schedule


def spread(counts):
    return max(counts) - min(counts)


def meetings(games, entrants):
    met = Counter(pair for game in games for pair in combinations(sorted(game), 2))
    return [met[pair] for pair in combinations(range(entrants), 2)]


def sizes(seed, count, seat_counts):
    rng = random.Random(seed)
    for _ in range(count):
        seats = rng.choice(seat_counts)
        yield rng.randint(seats, 24), seats, rng.randint(1, 40)


@pytest.mark.parametrize(("entrants", "seats", "each"), [*sizes(1, 40, [2]), *sizes(2, 12, [3, 4, 5, 6])])
def test_games_seats_and_meetings_are_even(entrants, seats, each):
    games = schedule(entrants, seats, each)
    assert len(games) == games_planned(entrants, seats, each)
    assert all(len(set(game)) == len(game) == seats for game in games)
    due = next(number for number in range(each, each + seats) if entrants * number % seats == 0)
    assert Counter(entrant for game in games for entrant in game) == dict.fromkeys(range(entrants), due)
    sat = Counter(place for game in games for place in enumerate(game))
    assert all(spread([sat[seat, entrant] for seat in range(seats)]) <= 1 for entrant in range(entrants))
    assert spread(meetings(games, entrants)) <= (1 if seats == 2 else 2)


@pytest.mark.parametrize("size", [(30, 2, 29), (7, 3, 3), (9, 3, 4), (13, 4, 4)])
def test_every_pair_meets_once_where_that_is_possible(size):
    assert set(meetings(schedule(*size), size[0])) == {1}
    assert schedule(*size) == schedule(*size)


def test_a_round_robin_comes_in_rounds_in_which_everybody_plays():
    games = schedule(30, 2, 29)
    for start in range(0, 435, 15):
        assert sorted(entrant for game in games[start : start + 15] for entrant in game) == list(range(30))


@pytest.mark.parametrize("size", [(2, 3, 1), (4, 1, 1), (4, 2, 0)])
def test_numbers_that_make_no_game_are_refused(size):
    with pytest.raises(ValueError, match="at least"):
        schedule(*size)
