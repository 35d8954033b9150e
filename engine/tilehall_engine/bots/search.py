"""Flat Monte Carlo search with greedy rollouts, for any game."""

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.rng import Rng
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.state import State


def _rollout(ruleset: Ruleset[State], world: State, move: i64, rng: Rng) -> i64:
    """The mover's lead over its best rival at the end of one greedy game."""
    seat = world.to_move
    state = world.copy()
    state.apply(move)
    while not state.over:
        state.apply(ruleset.greedy_move(state, rng))
    rival: i64 = -1_000_000
    for other in range(state.seats):
        if other != seat:
            rival = max(rival, state.standing(other))
    return state.standing(seat) - rival


def search_move(ruleset: Ruleset[State], state: State, rollouts: i64, rng: Rng) -> i64:
    """Spend the rollouts in rounds, dropping the worse half of the moves after each."""
    moves = state.legal()
    totals = vec[i64]([0] * len(moves))
    alive = list(range(len(moves)))
    rounds = (len(alive) - 1).bit_length()
    while len(alive) > 1:
        for _ in range(max(1, rollouts // (rounds * len(alive)))):
            state.redeal(state.to_move, rng)
            seed = rng.seed()
            for index in alive:
                totals[index] += _rollout(ruleset, state, moves[index], Rng(seed))
        ranked = sorted([(-totals[index], index) for index in alive])
        alive = [index for _, index in ranked[: (len(alive) + 1) // 2]]
    return moves[alive[0]]
