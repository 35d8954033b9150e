"""The calls of `Game` that a search is made of."""

import pickle
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from tests.engine.oracles import BLOCKERS_FACES, M_BOX
from tests.engine.positions import after, blockers, m
from tests.engine.samples import SETUPS, every_setup, sample
from tilehall_engine import Game, IllegalMove, InvalidRequest, MalformedMove, bots

both_games = pytest.mark.parametrize("name", ["blockers", "m"])


def everything(game):
    """Each seat's view but for the past moves, of which a game from a view knows only the latest."""
    return [{**game.view(seat), "recent_moves": None} for seat in range(game.seats)]


def played_out(game, *arguments, **keywords):
    game = game.copy()
    game.play_out(*arguments, **keywords)
    return game


@every_setup
def test_redeal_and_win_chances_tell_a_seat_nothing_that_it_cannot_see(number):
    for game in sample(number).positions(every=11):
        seat = [*range(game.seats), None][game.ply // 11 % (game.seats + 1)]
        key, lookalike = game.key(), Game.from_view(game.view(seat), seed=game.ply)
        world, twin = game.redeal(seat, 5), lookalike.redeal(seat, 5)
        assert world.view(seat) == game.view(seat)
        assert (world.key(), everything(world)) == (twin.key(), everything(twin))
        assert pickle.dumps(world.redeal(seat, 6)) == pickle.dumps(game.redeal(seat, 6))
        assert game.win_chances(seat) == lookalike.win_chances(seat) == world.win_chances(seat)
        assert sum(game.win_chances(seat)) == pytest.approx(1)
        assert game.key() == key


@both_games
def test_a_redeal_may_put_any_unseen_tile_in_a_rivals_hand(name):
    game = Game(name, seed=1)
    unseen = (
        set(BLOCKERS_FACES)
        if name == "blockers"
        else {tile for tile in M_BOX if str(game.view(0)).count(f"'{tile}'") < M_BOX.count(tile)}
    )
    assert {tile for seed in range(300) for tile in game.redeal(0, seed).view(1)["state"]["hand"]} == unseen
    assert game.redeal(0).key() != game.redeal(0).key()


def test_a_redeal_hides_whether_a_known_zero_has_a_twin():
    def world(hand):
        view = m("r10o", hand, passing="exchange").view(0)
        view["state"]["seats"][0]["known_hand"] = ["red-0"]
        return Game.from_view(view, 1).redeal(1, 1).view(0)["state"]["hand"]

    assert world("g10o r0 b10o r0")[0] == world("g10o y10o b10o r0")[0] == "red-0"


@both_games
def test_the_chances_of_a_finished_game_are_its_result(name):
    game = played_out(Game(name, 3, seed=2), 1)
    winners = game.score()["winners"]
    assert game.win_chances(0) == [(seat in winners) / len(winners) for seat in range(3)]


@both_games
def test_the_seat_that_plays_far_better_has_the_better_chance(name):
    game = Game(name, seed=3)
    while game.ply < 40:
        game.play_out(game.ply, "greedy" if game.to_move else "random", moves=1)
    assert min(game.win_chances(seat)[1] for seat in (0, 1, None)) > 0.7


def test_threads_judge_alike():
    games = [played_out(Game("m", 4, seed=seed), 1, moves=30) for seed in range(8)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(Game.win_chances, games)) == [game.win_chances() for game in games]


@every_setup
def test_actions_are_the_legal_moves_in_order_and_play_the_same_game(number):
    played = sample(number)
    game = played.start()
    for move in played.moves:
        if game.ply % 5 == 0:
            assert list(map(game.move_of, game.legal_actions())) == game.legal_moves()
        assert game.act(game.action_of(move)) == move
    assert [seat["points"] for seat in game.score()["seats"]] == played.expected[-1].points
    assert game.legal_actions() == []
    with pytest.raises(IllegalMove, match="the game is over"):
        game.act(0)


def test_a_refused_action_changes_nothing():
    game = Game("blockers", seed=7)
    for action, error in [(0, IllegalMove), (352, MalformedMove), (-1, MalformedMove), ("x", MalformedMove)]:
        with pytest.raises(error):
            game.act(action)
    assert game.key() == Game("blockers", seed=7).key()
    assert game.act(np.int64(211)) == "club@E8"


@every_setup
def test_each_position_of_a_game_has_a_key_of_its_own_that_copies_share(number):
    keys = [game.key() for game in sample(number).positions()]
    assert len(set(keys)) == len(keys)
    for game in sample(number).positions(every=40):
        assert game.copy().key() == pickle.loads(pickle.dumps(game)).key() == keys[game.ply]


def test_the_order_of_the_moves_leaves_no_trace_in_a_key():
    game = Game("blockers", deal=[sorted(BLOCKERS_FACES, key=lambda face: face not in "ABCD")] * 2)
    assert (
        after(game, "A@A1", "C@C1", "B@B1", "D@D1").key() == after(game, "B@B1", "D@D1", "A@A1", "C@C1").key()
    )
    assert after(game, "A@A1", "A@A2").key() != after(game, "A@A2", "A@A1").key()


@both_games
def test_hidden_tiles_and_options_count_in_a_key(name):
    game = Game(name, 3, seed=1)
    assert len({game.redeal(0, seed).key() for seed in range(20)}) == 20
    setups = [options for game, seats, options in SETUPS if (game, seats) == (name, 3)]
    assert len({Game(name, 3, seed=1, **options).key() for options in setups}) == len(setups)


@both_games
@pytest.mark.parametrize("bot", [*bots.BOT_NAMES, "glance"])
def test_a_playout_repeats_stops_where_asked_and_reads_no_hidden_tile(name, bot, quick_search):
    game = Game(name, 3, seed=4)
    assert [played_out(game, 1, bot, moves).ply for moves in (0, np.int64(8))] == [0, 8]
    assert played_out(game, 1, bot, 8).key() == played_out(game, 1, bot=bot, moves=8).key()
    for _ in range(12):
        # A spectator sees the move, and not the tile that is drawn after it.
        seen = played_out(game.redeal(game.to_move, 9), 2, bot, 1).view()
        game.play_out(2, bot, 1)
        assert game.view() == seen


@both_games
def test_a_limit_beyond_the_end_finishes_the_game(name):
    game = Game(name, seed=1)
    assert played_out(game, 1, "greedy", 2**70).key() == played_out(game, 1, "greedy").key()
    assert played_out(game, 1, "greedy").is_over


def test_a_playout_makes_the_bots_own_moves():
    game = blockers("r.r .r", hand="joker F G 9 I")
    assert played_out(game, 1, "greedy", 1).key() == after(game, "joker@A2").key()


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda game: game.play_out(1, "gredy"), "choose from random, greedy"),
        (lambda game: game.play_out(1, moves=-1), "moves is 0 or more"),
        (lambda game: game.play_out(1, moves=1.5), "moves is an integer"),
        (lambda game: game.redeal(2, 1), "the seats are 0 to 1"),
        (lambda game: game.redeal(0, -1), "a seed is an integer"),
        (lambda game: game.win_chances(-1), "the seats are 0 to 1"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(InvalidRequest, match=message):
        call(Game("m"))
