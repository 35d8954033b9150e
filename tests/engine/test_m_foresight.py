"""What the bots foresee in M, against what the rules then do."""

import pytest

from tilehall_engine import Game, analysis, bots
from tilehall_engine.bots.games import new_evaluator
from tilehall_engine.bots.search import Effort, rank_moves
from tilehall_engine.m.forecast import SURE
from tilehall_engine.m.foresight import TAKE_BITS, Foresight, last_taken, last_taker
from tilehall_engine.m.outlook import Outlook
from tilehall_engine.m.rules import PLACE, STRIDE, kind_of, spot_of, tile_of
from tilehall_engine.registry import sample_position
from tilehall_engine.rng import Rng


def turn_starts(seed, seats=4, **options):
    game = Game("m", seats, seed=seed, **options)
    while not game.is_over:
        view = game.view(game.to_move)
        if view["state"]["phase"] == "place":
            yield game, sample_position(view, Rng(seed))
        game.play(bots.choose("greedy", view, b""))


def outcomes(state):
    """Every way in which the turn can end, without the places of the tiles."""
    if not state.mid_turn():
        return {(tuple(sorted(state.taken)), tuple(state.chips), len(state.legal()) * (not state.over))}
    return {outcome for move in state.legal() for outcome in outcomes(after(state, move))}


def after(state, move):
    state = state.copy()
    state.apply(move)
    return state


def test_a_move_and_the_standard_one_for_it_can_end_in_the_same_ways():
    features, mirrored = new_evaluator("m").features, set()
    for _, state in turn_starts(5, seats=6):
        for move in state.legal():
            standard = features.standard_move(state, move)
            assert features.standard_move(state, standard) == standard
            if standard != move:
                assert state.refusal(standard) is None
                assert outcomes(after(state, move)) == outcomes(after(state, standard))
                mirrored.add("one" if state.layout.bit_count() == 1 else bool(state.layout >> 2 * STRIDE))
    assert mirrored == {"one", True, False}


def test_the_bots_look_at_every_standard_move_and_no_other():
    evaluator = new_evaluator("m")
    for _, state in turn_starts(2, seats=2):
        standard = {evaluator.features.standard_move(state, move) for move in state.legal()}
        assert sorted(evaluator.shortlist(state, 256)) == sorted(standard)


def test_a_hint_gives_mirrored_moves_the_same_chance():
    game = next(game for game, state in turn_starts(1) if state.layout.bit_count() == 1)
    hints = analysis.hint(game.view(game.to_move))
    assert sorted(hint["move"] for hint in hints) == sorted(game.legal_moves())
    by_tile = {(hint["move"].partition("@")[0], hint["win_chance"]) for hint in hints}
    assert 4 * len(by_tile) == len(hints)


@pytest.mark.parametrize("options", [{}, {"trigger": "both", "take_order": "left"}])
def test_a_foreseen_turn_is_one_that_the_rules_allow(options):
    outlook, scored = Outlook(), 0
    turn = Foresight(outlook)
    for _, state in turn_starts(3, seats=3, **options):
        outlook.survey(state)
        for move in [move for move in state.legal() if kind_of(move) == PLACE]:
            turn.place(state, tile_of(move), state.bit(spot_of(move)))
            taken, takes = list(state.taken), turn.takes
            while takes:
                taken.append(last_taker(takes) << 8 | last_taken(takes))
                takes >>= TAKE_BITS
            assert tuple(sorted(taken)) in {outcome[0] for outcome in outcomes(after(state, move))}
            scored += turn.takes != 0
    assert scored > 5


def test_the_forecast_says_how_often_the_next_placer_scores():
    evaluator, rng = new_evaluator("m"), Rng(4)
    forecast, errors = evaluator.features.forecast, []
    for _, state in list(turn_starts(4))[:48:4]:
        evaluator.features.survey(state)
        assert sum(forecast.shapes) <= SURE
        expected, scored = forecast.scoring / SURE, 0
        for _ in range(50):
            state.redeal(-1, rng)
            scored += after(state, evaluator.quick_move(state)).mid_turn()
        errors.append(abs(scored / 50 - expected))
    assert sum(errors) / len(errors) < 0.15


def test_the_search_makes_fewer_rollouts_on_a_large_layout():
    def deals(state):
        evaluator, effort = new_evaluator("m"), Effort(2, finalists=2, budget=3000, horizon=4, care=3)
        return rank_moves(evaluator, state, evaluator.shortlist(state, 2), effort, Rng(1))[0].deals

    states = [state for _, state in turn_starts(1, trigger="both")]
    small, large = (pick(states[:20], key=lambda state: state.layout.bit_count()) for pick in (min, max))
    assert 0 < deals(large) < deals(small)
