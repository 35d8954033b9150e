"""Hints and analyses: complete, repeatable, blind to hidden tiles, and right where the best move is plain."""

import pickle
from functools import cache

import pytest

from tests.engine.positions import blockers, m
from tilehall_engine import Game, InvalidRequest, bots
from tilehall_engine.analysis import analyse, hint
from tilehall_engine.table import Player, open_table, views

pytestmark = pytest.mark.usefixtures("quick_search")
both_games = pytest.mark.parametrize("name", ["blockers", "m"])


def play(table, plies=None, bot="greedy"):
    while table.to_move is not None and table.ply != plies:
        table.advance(bots.choose(bot, views.position_view(table, table.to_move), b"secret"), 0)
    return table


def new_table(name, seats=2, **settings):
    return open_table({"game": name}, [Player("someone")] * seats, **{"seed": 5, **settings})


@cache
def finished(name):
    return views.record(play(new_table(name)))


@both_games
def test_a_hint_lists_every_legal_move_best_first(name):
    view = views.game_view(new_table(name, 3), 0)
    moves = pickle.loads(pickle.dumps(hint(view)))
    assert sorted(move["move"] for move in moves) == sorted(view["legal_moves"])
    chances = [move["win_chance"] for move in moves]
    assert chances == sorted(chances, reverse=True)
    assert 0 <= chances[-1] < chances[0] < 1


@both_games
def test_a_hint_depends_on_the_position_alone(name):
    table = play(new_table(name, game_id="one"), 10)
    view = views.game_view(table, table.to_move)
    assert hint(view) == hint(Game.from_view(view, seed=9).view(table.to_move))


def test_a_hint_is_for_the_seat_to_move():
    with pytest.raises(InvalidRequest, match="not this seat's turn"):
        hint(Game("m", seed=1).view(1))


def test_a_hint_counts_no_rival_that_has_forfeited():
    table = play(new_table("blockers", 3), 3)
    before = hint(views.game_view(table, 0))[0]["win_chance"]
    table.resign(2, 0)
    assert hint(views.game_view(table, 0))[0]["win_chance"] > before + 0.05


def test_a_hint_joins_three_groups():
    game = blockers("r.r .r . . . . . . ggg", hand="2 F G 9 I", played=[20, 20])
    assert hint(game.view(0))[0]["move"] == "2@A2"


def test_a_hint_for_the_last_move_is_exact():
    game = m("r10o g10# \n b10^ .", "y10x", chips=[6, 7], pile=0, other_hands=0, trigger="both")
    best, *others = hint(game.view(0))
    assert best == {"move": "yellow-10-cross@1,1", "win_chance": 1.0}
    assert {other["win_chance"] for other in others} == {0.0}


@both_games
def test_an_analysis_follows_the_game_to_its_result(name):
    record = finished(name)
    moves = analyse(record)
    game = Game(name, deal=record["deal"])
    for ply, move in enumerate(moves):
        assert (move["ply"], move["seat"], move["move"]) == (ply, game.to_move, record["moves"][ply])
        assert move["best"] in game.legal_moves()
        assert (move["loss"] > 0) == (move["best"] != move["move"])
        assert 0 <= move["loss"] <= 1.001 - move["win_chances"][move["seat"]]
        assert sum(move["win_chances"]) == pytest.approx(1, abs=0.001)
        game.play(move["move"])
    winners = game.score()["winners"]
    assert moves[-1]["win_chances"] == [(seat in winners) / len(winners) for seat in range(2)]
    assert analyse(record, 0, 3) + analyse(record, 3, 4) + analyse(record, 4, 9) == moves[:9]
    assert analyse(record, len(moves) - 2, 999) == moves[-2:]
    assert analyse(record, 999) == analyse(record, 5, 5) == analyse(record, 5, 2) == []


@both_games
def test_a_move_is_judged_without_the_tiles_that_its_mover_could_not_see(name):
    record = finished(name)
    if name == "m":
        (tiles,) = record["deal"]
        deal = [tiles[:9] + tiles[:8:-1]]
    else:
        own, rivals = record["deal"]
        deal = [own[:5] + own[:4:-1], rivals[::-1]]
    other = views.record(play(new_table(name, seed=None, deal=deal, moves=record["moves"][:1])))
    assert other["moves"] != record["moves"]
    assert analyse(other, 0, 1) == analyse(record, 0, 1)


def test_random_moves_lose_more_than_the_bots_own():
    table = new_table("blockers")
    while table.ply < 12:
        play(table, table.ply + 1, ["search", "random"][table.to_move])
    table.resign(1, 0)
    moves = analyse(views.record(table))
    own, random = (sum(move["loss"] for move in moves[seat::2]) for seat in range(2))
    assert random > 0.1 + 2 * own


def test_a_seat_has_no_chance_from_its_forfeit_on():
    table = play(new_table("blockers", 3), 3)
    table.forfeit(0, "timeout", 0)
    play(table, 6).resign(1, 0)
    moves = analyse(views.record(table))
    assert [move["win_chances"][0] > 0 for move in moves] == [True] * 2 + [False] * 4
    assert (moves[3]["loss"], moves[3]["best"]) == (0, moves[3]["move"])
    assert sum(moves[2]["win_chances"]) == pytest.approx(1, abs=0.001)
    assert moves[-1]["win_chances"] == [0, 0, 1]


def test_a_game_of_no_moves_has_an_empty_analysis():
    resigned, cancelled = new_table("m"), open_table({"game": "m"}, [Player("host"), Player(open=True)])
    resigned.resign(0, 0)
    cancelled.cancel("expired", 0)
    assert analyse(views.record(resigned)) == analyse(views.record(cancelled)) == []


@pytest.mark.parametrize("plies", [(-1, None), (0, -1)])
def test_a_negative_ply_is_refused(plies):
    with pytest.raises(InvalidRequest, match="counts from 0, not -1"):
        analyse(finished("m"), *plies)
