"""Standings and crosstables, from results alone."""

import random

import pytest

from tilehall.common.competition.crosstable import crosstable
from tilehall.common.competition.results import Result, result_of
from tilehall.common.competition.schedule import schedule
from tilehall.common.competition.standings import standings
from tilehall_engine import bots
from tilehall_engine.table import Player, open_table, views


def test_a_shared_win_is_split_and_equal_shares_share_a_rank():
    results = [Result([0, 1], [1, 1]), Result([2, 0], [1, 2]), Result([1, 2], [2, 1])]
    table = standings("abcd", results)
    assert [(row["rank"], row["name"], row["games"], row["win_share"]) for row in table] == [
        (1, "c", 2, 1.0),
        (2, "a", 2, 0.25),
        (2, "b", 2, 0.25),
        (None, "d", 0, 0.0),
    ]
    assert [row["interval"] for row in table] == [None] * 4
    first, *_, idle = crosstable("abcd", results)
    assert idle == {"name": "d", "against": []}
    assert first["against"] == [
        {"name": "b", "games": 1, "ahead": 0, "level": 1, "behind": 0},
        {"name": "c", "games": 1, "ahead": 0, "level": 0, "behind": 1},
    ]


@pytest.mark.parametrize("seed", range(10))
def test_the_tables_add_up_whatever_the_order_of_the_results(seed):
    rng, names, seats = random.Random(seed), list("abcdefgh"), 2 + seed % 5
    results = []
    for _ in range(80):
        points = [rng.randrange(3) for _ in range(seats)]
        ranks = [1 + sum(other > own for other in points) for own in points]
        results.append(Result(rng.sample(range(8), seats), ranks))
    table, rows = standings(names, results), crosstable(names, results)
    assert sum(row["win_share"] * row["games"] for row in table) == pytest.approx(80)
    assert all(0 <= row["interval"][0] <= row["win_share"] <= row["interval"][1] <= 1 for row in table)
    cells = {(row["name"], cell["name"]): cell for row in rows for cell in row["against"]}
    assert all(cell["ahead"] == cells[other, name]["behind"] for (name, other), cell in cells.items())
    assert sum(cell["games"] for cell in cells.values()) == 80 * seats * (seats - 1)
    rng.shuffle(results)
    assert (standings(names, iter(results)), crosstable(names, iter(results))) == (table, rows)


@pytest.mark.parametrize("seed", range(10))
def test_the_order_of_entry_changes_nothing(seed):
    rng, names, seats = random.Random(seed), list("abcdefgh"), 2 + seed % 5
    games = [(rng.sample(names, seats), rng.choice([[1] * seats, [*range(1, seats + 1)]])) for _ in range(12)]
    statuses = {name: rng.choice(["active", "absent", "withdrawn", "removed"]) for name in names}

    def table(entered):
        results = [Result([*map(entered.index, seated)], ranks) for seated, ranks in games]
        return standings(entered, results, statuses=statuses)

    assert table(names) == table(rng.sample(names, len(names)))


def test_those_who_left_rank_below_all_who_stayed_even_those_with_no_game_yet():
    results = [Result([0, 1], [1, 2]), Result([3, 1], [2, 1], [0])]
    table = standings("abcd", results, statuses={"a": "withdrawn", "b": "absent", "d": "removed"})
    assert [(row["rank"], row["name"], row["win_share"], row["forfeits"]) for row in table] == [
        (1, "b", 0.5, 0),
        (None, "c", 0, 0),
        (3, "a", 1, 0),
        (4, "d", 0, 1),
    ]


def refereed(seated, away):
    """A game in which those who are away let their clock run out."""
    table = open_table({"game": "m"}, [Player()] * len(seated), seed=1, competitive=True)
    while (seat := table.to_move) is not None:
        if seated[seat] in away and table.forfeit_of(seat) is None:
            table.forfeit(seat, "timeout", 0)
        else:
            table.advance(bots.choose("random", views.position_view(table, seat), b"fixed"), 0)
    return result_of(seated, views.score(table), table.forfeits)


@pytest.mark.parametrize("seats", range(2, 7))
def test_the_seats_of_those_who_are_away_change_nothing(seats):
    rng, names, away = random.Random(seats), list("abcdefg"), range(1, 7)

    def tables():
        results = [refereed(rng.sample(game, seats), away) for game in schedule(7, seats, seats)]
        return standings(names, results), crosstable(names, results)

    table, rows = first = tables()
    assert tables() == first
    assert [(row["rank"], row["win_share"], row["forfeits"]) for row in table] == [
        (1, 1, 0),
        *[(2, 0, seats)] * 6,
    ]
    assert not any(cell["ahead"] for row in rows[1:] for cell in row["against"])
