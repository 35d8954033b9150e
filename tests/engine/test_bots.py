"""The built-in bots: legal, blind to hidden tiles, repeatable, and sensible where the best move is plain."""

import hashlib

import pytest

from tests.engine.positions import after, blockers, m
from tests.engine.samples import SETUPS, every_setup, sample
from tilehall_engine import Game, InvalidRequest, bots
from tilehall_engine.chance import new_secret
from tilehall_engine.registry import GAMES, RULESETS, sample_position
from tilehall_engine.rng import Rng

SECRET = new_secret(1)
both_games = pytest.mark.parametrize("name", RULESETS)


def choice(bot, game, secret=SECRET):
    return bots.choose(bot, game.view(game.to_move), secret)


def greedy_choices(game):
    return {choice("greedy", game, new_secret(seed)) for seed in range(8)}


def play(game, seated, plies=None):
    moves = []
    while not game.is_over and game.ply != plies:
        moves.append(game.play(choice(seated[game.to_move], game)))
    return moves


def digest_of(moves):
    return hashlib.sha256(" ".join(moves).encode()).hexdigest()[:12]


def everything(game):
    return [game.view(seat) for seat in range(game.seats)]


# Any game


@every_setup
def test_greedy_plays_a_whole_game_legally(number):
    name, seats, options = SETUPS[number]
    game = Game(name, seats, seed=number, **options)
    assert len(play(game, ["greedy"] * seats)) == game.ply
    assert game.is_over


@every_setup
def test_every_bot_chooses_a_legal_move(number, quick_search):
    last = len(sample(number).moves) - 1
    for game in sample(number).positions():
        if game.ply in (0, last // 2, last - 3, last):
            assert {choice(bot, game) for bot in bots.BOT_NAMES} <= set(game.legal_moves())


@every_setup
def test_greedy_neither_reads_hidden_tiles_nor_changes_the_position(number):
    """In training it is handed a whole position, not a view."""
    ruleset = RULESETS[sample(number).game]
    for game in sample(number).positions(every=9):
        if not game.is_over:
            view = game.view(game.to_move)
            states = [sample_position(view, Rng(seed)) for seed in range(3)]
            before = [ruleset.view(states[0], seat) for seat in range(game.seats)]
            assert len({GAMES[sample(number).game].greedy_move(state, Rng(7)) for state in states}) == 1
            assert [ruleset.view(states[0], seat) for seat in range(game.seats)] == before


@both_games
@pytest.mark.parametrize("bot", bots.BOT_NAMES)
def test_deals_that_look_the_same_give_the_same_move(name, bot, quick_search):
    game = Game(name, 3, seed=5)
    for plies in (0, 10, 20):
        play(game, ["greedy"] * 3, plies)
        twin = Game.from_view(game.view(game.to_move), seed=plies)
        assert everything(twin) != everything(game)
        assert choice(bot, twin) == choice(bot, game)


@both_games
def test_the_secret_decides_a_random_move(name):
    game = Game(name, 2, seed=3)
    assert len({choice("random", game, new_secret(seed)) for seed in range(8)}) > 1


@pytest.mark.parametrize(("name", "digest"), [("blockers", "54642ba8c29f"), ("m", "a0ef4e2651f5")])
def test_greedy_and_random_play_as_their_first_versions_did(name, digest):
    moves = []
    for number, (game, seats, options) in enumerate(SETUPS):
        if game == name and (name == "blockers" or number % 5 == 0):
            moves += play(Game(name, seats, seed=number, **options), ["greedy", "random", *["greedy"] * 4])
    assert digest_of(moves) == digest


@pytest.mark.parametrize(("name", "digest"), [("blockers", "ebb20c79ebc2"), ("m", "b6fee32803a4")])
def test_a_seeded_game_repeats(name, digest, quick_search):
    """Compiled or not. If a bot's moves change, so must its version."""
    assert digest_of(play(Game(name, 4, seed=11), bots.BOT_NAMES)) == digest


@pytest.mark.parametrize(("name", "digest"), [("blockers", "10653f0a8ec3"), ("m", "44af675f1e0c")])
def test_a_seeded_search_repeats_at_its_full_budget(name, digest):
    assert digest_of(play(Game(name, 2, seed=11), ["search"] * 2, plies=10)) == digest


@both_games
def test_greedy_beats_random(name):
    wins = 0
    for seed in range(10):
        game = Game(name, 4, seed=seed)
        play(game, ["greedy" if seat == seed % 4 else "random" for seat in range(4)])
        wins += game.score()["winners"] == [seed % 4]
    assert wins >= 9


def test_an_unknown_bot_and_a_seat_out_of_turn_are_refused():
    game = Game("m", seed=1)
    with pytest.raises(InvalidRequest, match="choose from random, greedy, search, expert"):
        choice("oracle", game)
    with pytest.raises(InvalidRequest, match="not this seat's turn"):
        bots.choose("greedy", game.view(1))


# Blockers


def test_greedy_joins_two_groups():
    assert greedy_choices(blockers("r.r", hand="2 B C 9 I")) == {"2@A2"}


def test_greedy_keeps_the_joker_when_another_tile_will_do():
    assert greedy_choices(blockers("r.r", hand="joker 2 C 9 I")) == {"2@A2"}


def test_greedy_spends_the_joker_to_join_three_groups():
    assert greedy_choices(blockers("r.r .r", hand="joker F G 9 I")) == {"joker@A2"}


def test_greedy_captures_to_join_groups():
    assert greedy_choices(blockers("rgr", hand="2 F G 9 I")) == {"2@A2"}


def test_greedy_captures_from_the_seat_that_costs_no_point():
    game = blockers("rgrbr", hand="A F G 9 I", seats=3, captured=["g"])
    assert greedy_choices(game) == {"A@A4"}


# M


def test_greedy_takes_the_tile_of_its_own_colour():
    game = m("r10o g40o", hand="b40o", taken=["r40x r30x y40x y30x", ""])
    assert greedy_choices(after(game, "blue-40-circle@2,0")) == {"take@0,0"}


def test_greedy_fills_a_hole_for_three_chips():
    drawing = """
        g10o g30o b30^
        y40o .    b10o
        n10o n40o n20^
    """
    game = m(drawing, hand="r20o")
    assert greedy_choices(game) == {"red-20-circle@1,1"}


def test_greedy_scores_a_line_only_if_it_wants_the_tiles():
    taken = ["r40x r30x y40x y30x", ""]
    wanted, unwanted = m("r40o g10#", "r30o", taken=taken), m("b40o g30#", "b30o", taken=taken)
    assert all(after(wanted, move).view(0)["state"]["phase"] == "take" for move in greedy_choices(wanted))
    assert all(after(unwanted, move).to_move == 1 for move in greedy_choices(unwanted))


def test_greedy_exchanges_rather_than_take_a_tile_that_costs_more_than_the_chip():
    game = m("b40o", "b40#", taken=["r40x r30x r20x y40x y30x y20x", ""], passing="exchange")
    assert greedy_choices(game) == {"exchange:blue-40-square"}
