"""The features, the network, the search and the trainer behind `search` and `expert`."""

import math
import random
import subprocess
import sys

import pytest
from librt.vecs import vec
from mypy_extensions import i64

from tests.engine.samples import SETUPS, every_setup, sample
from tilehall_engine import COMPILED, Game, bitset, grid
from tilehall_engine.blockers import pattern_features
from tilehall_engine.blockers.rules import Blockers, make_tile
from tilehall_engine.bots.evaluator import CERTAIN, Evaluator
from tilehall_engine.bots.games import WEIGHTS_FOLDER, new_evaluator, shipped_network
from tilehall_engine.bots.learner import Learner, Part
from tilehall_engine.bots.network import LARGEST_WEIGHT, WIDTH, Network
from tilehall_engine.bots.search import Effort, rank_moves
from tilehall_engine.bots.training import Training
from tilehall_engine.bots.training import every_setup as training_setups
from tilehall_engine.features import MOST_ROWS, PUBLIC, UNIT, RowList
from tilehall_engine.registry import GAMES, sample_position
from tilehall_engine.rng import Rng

both_games = pytest.mark.parametrize("name", GAMES)


def blank_network(name="blockers"):
    return Network(GAMES[name].features())


def row_list(rows):
    position = RowList()
    for row in rows:
        position.add(row)
    return position


def chances(evaluator, state):
    return [evaluator.win_chance(state, seat) / CERTAIN for seat in range(state.seats)]


def test_sets_of_bits_agree_with_pythons_sets():
    rng = random.Random(1)
    for count in range(1, 90):
        members = rng.sample(range(90), count)
        bits = bitset.nothing()
        for member in members:
            bits = bitset.either(bits, bitset.only(member))
        assert (bitset.size(bits), bitset.lowest(bits)) == (count, min(members))
    assert (grid.count_cells(2**56 - 1), grid.lowest_cell(2**55)) == (56, 55)


@every_setup
def test_listed_moves_are_legal_and_judged_without_hidden_tiles(number):
    """In a rollout and in training the evaluator is handed a whole position, not a view."""
    evaluator = new_evaluator(sample(number).game)
    for game in sample(number).positions(every=13 if COMPILED else 47):
        if not game.is_over:
            seen = []
            for seed in range(2):
                state = sample_position(game.view(game.to_move), Rng(seed))
                moves = list(evaluator.shortlist(state, 256))
                assert len(set(moves)) == len(moves) > 0
                assert set(moves) <= set(state.legal())
                hand = evaluator.features.kept_hand(state, moves[0])
                state.apply(moves[0])
                while state.mid_turn():
                    state.apply(state.legal()[0])
                evaluator.judge(state, game.to_move, hand)
                seen.append((moves, chances(evaluator, state)))
            assert seen[0] == seen[1]
            assert sum(seen[0][1]) == pytest.approx(1, abs=0.01)


@every_setup
def test_the_win_chances_of_a_finished_game_are_its_result(number):
    *_, game = sample(number).positions()
    winners = [rank == 1 for rank in sample(number).expected[-1].ranks]
    found = chances(new_evaluator(sample(number).game), sample_position(game.view(0), Rng(0)))
    assert found == pytest.approx([won / sum(winners) for won in winners], abs=1e-4)


def test_win_chances_are_a_softmax_over_the_seats_that_play_on():
    evaluator = new_evaluator("m")
    state = sample_position(Game("m", 4, seed=1).view(0), Rng(0))
    evaluator.sharpness, evaluator.forfeited = 512, 0b0100
    for seat, merit in enumerate([0, UNIT, 9 * UNIT, -UNIT // 2]):
        evaluator.expected[seat] = merit
    odds = [1, math.exp(2), 0, math.exp(-1)]
    assert chances(evaluator, state) == pytest.approx([each / sum(odds) for each in odds], abs=0.002)


def rows_for(board):
    """The rows for red, which still has a face for every row, column and block."""
    features = GAMES["blockers"].features()
    state = Blockers(
        2, 2, True, vec[i64]([make_tile(colour, face) for colour in (0, 1) for face in range(28)])
    )
    for (row, column), colour in board.items():
        state.put(make_tile(colour, 0), 10 * row + column)
    features.survey(state)
    position = row_list([])
    features.describe(state, 0, 0, PUBLIC, position)
    return sorted(position.rows[: position.count])


def test_a_blockers_board_looks_the_same_turned_or_mirrored():
    rng, seen = random.Random(4), set()
    for tiles in range(4, 80, 5):
        board = {divmod(cell, 9): rng.randrange(2) for cell in rng.sample(range(81), tiles)}
        rows = rows_for(board)
        assert rows_for({(column, row): colour for (row, column), colour in board.items()}) == rows
        assert rows_for({(8 - row, column): colour for (row, column), colour in board.items()}) == rows
        seen.update(row for row in rows if row < pattern_features.SPACE.size)
    assert len(seen) > 100


def test_only_patterns_that_are_alike_by_symmetry_share_a_number():
    """By Burnside's lemma: the mean number of patterns that each of the square's eight symmetries keeps."""
    assert len(set(pattern_features.NUMBERS)) == (3**8 + 2 * 3**2 + 3**4 + 4 * 3**5) // 8


@pytest.mark.parametrize("extreme", [None, LARGEST_WEIGHT, -LARGEST_WEIGHT])
def test_packed_weights_add_up_as_plain_ones_do(extreme):
    rng, network = random.Random(2), blank_network()
    weights = [[extreme or rng.randint(-127, 127) for _ in range(WIDTH)] for _ in range(MOST_ROWS)]
    flat = [weight for row in weights for weight in row]
    for word in range(len(flat) // 4):
        network.rows[word] = sum(
            weight << 16 * lane for lane, weight in enumerate(flat[4 * word : 4 * word + 4])
        )
    bias, *outputs = [rng.randint(-300, 300) for _ in range(WIDTH)]
    for unit, output in enumerate([bias, *outputs]):
        network.outputs[WIDTH + unit] = output
    linear, *units = map(sum, zip(*weights, strict=True))
    hidden = sum(max(unit, 0) * output for unit, output in zip(units, outputs, strict=True))
    assert network.gain(row_list(range(MOST_ROWS)), 1) == bias + (linear * UNIT + hidden) // 256


def test_the_learner_fits_a_function_that_no_sum_of_rows_can():
    network = blank_network()
    learner = Learner(network, Rng(3), 1)
    learner.rate = 0.02
    exclusive_or = {(0, 2): 0.0, (0, 3): 0.25, (1, 2): 0.25, (1, 3): 0.0}
    for _ in range(600):
        for rows, target in exclusive_or.items():
            part = Part(vec[i64](rows), 0)
            learner.learn_gain(part, target - learner.gain(part))
    learner.publish()
    learned = [network.gain(row_list(rows), 0) / UNIT for rows in exclusive_or]
    assert learned == pytest.approx(list(exclusive_or.values()), abs=0.03)


@both_games
def test_the_search_ranks_every_move_and_rolls_out_the_one_it_follows(name):
    state = sample_position(Game(name, 2, seed=4).view(0), Rng(0))
    evaluator = new_evaluator(name)
    moves = evaluator.shortlist(state, 8)
    worst = rank_moves(evaluator, state, moves, Effort(shortlist=8), Rng(0))[-1]
    assert worst.deals == 0
    ranked = rank_moves(
        evaluator, state, moves, Effort(8, finalists=4, budget=40, horizon=1), Rng(0), worst.move
    )
    assert sorted(candidate.move for candidate in ranked) == sorted(moves)
    deals = {candidate.move: candidate.deals for candidate in ranked}
    assert deals[worst.move] == deals[ranked[0].move] > ranked[-1].deals == 0


def test_training_covers_every_seat_count_and_option():
    trained = [(setup.seats, setup.rules) for name in GAMES for setup in training_setups(name)]
    assert len(trained) == len(SETUPS)
    assert all((seats, {"game": name, **options}) in trained for name, seats, options in SETUPS)


@pytest.mark.skipif(not COMPILED, reason="takes minutes uncompiled")
@pytest.mark.parametrize(("name", "games", "trial_games"), [("blockers", 120, 60), ("m", 320, 200)])
def test_a_second_of_training_makes_a_better_player(name, games, trial_games):
    training = Training(name, seed=1)
    before = training.trial(seats=2, games=trial_games)
    assert list(training.run(games))[-2:] == [games - 20, games]
    assert training.trial(seats=2, games=trial_games) > before + 0.1


def test_weights_are_saved_and_loaded_whole():
    network = blank_network()
    network.load(shipped_network("blockers").to_bytes())
    state = sample_position(Game("blockers", 3, seed=1).view(0), Rng(0))
    judged = []
    for evaluator in (Evaluator(GAMES["blockers"].features(), network), new_evaluator("blockers")):
        judged.append(chances(evaluator, evaluator.judge_move(state, evaluator.quick_move(state))))
    assert judged[0] == judged[1]
    assert len(set(judged[0])) == 3


def test_weights_for_other_features_are_refused():
    with pytest.raises(ValueError, match="make new ones with tilehall train"):
        blank_network().load((WEIGHTS_FOLDER / "m.weights").read_bytes())


def test_the_shipped_weights_are_small():
    assert 0 < sum(file.stat().st_size for file in WEIGHTS_FOLDER.iterdir()) < 5_000_000


def test_weights_are_loaded_only_for_a_bot_that_needs_them():
    script = """if True:
        from tilehall_engine import Game, analysis, bots
        bots.choose("greedy", Game("m").view(0))
        assert bots.games.shipped_network.cache_info().currsize == 0
    """
    subprocess.run([sys.executable, "-c", script], check=True)
