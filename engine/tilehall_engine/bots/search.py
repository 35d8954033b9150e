"""Flat Monte Carlo search with short greedy rollouts, for any game."""

from math import isqrt
from typing import Final, NamedTuple

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.rng import Rng
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.state import State

# Copying and judging a position takes about as long as this many rollout moves.
ROLLOUT_OVERHEAD: Final = 4
# What winning adds to a lead, in the units of `Ruleset.prospects`.
WIN: Final = 1000
# The later moves of a turn have few candidates, and get one part in this many of the budget.
MID_TURN_DIVISOR: Final = 3


class Effort(NamedTuple):
    """Scales a game's `rollout_moves` and `horizon`. `width` is the number of moves that get rollouts."""

    budget_percent: int
    horizon_percent: int
    width: int


def _lead(ruleset: Ruleset[State], state: State, seat: i64) -> i64:
    """Over the best rival at the end. Before that anyone may still win, so the average rival counts half."""
    best: i64 = -1_000_000
    total: i64 = 0
    for rival in range(state.seats):
        if rival != seat:
            theirs = ruleset.prospects(state, rival)
            best = max(best, theirs)
            total += theirs
    own = ruleset.prospects(state, seat)
    if not state.over:
        return own - (best + total // (state.seats - 1)) // 2
    if own == best:
        return WIN // 2
    return own - best + (WIN if own > best else 0)


def _roll_out(ruleset: Ruleset[State], state: State, seat: i64, turns_left: i64, rng: Rng) -> None:
    """Stops as a turn of `seat` begins, so that every candidate is judged after equally many turns."""
    while not state.over:
        if state.to_move == seat and not state.mid_turn():
            turns_left -= 1
            if turns_left == 0:
                return
        state.apply(ruleset.greedy_move(state, rng))


def _best(indexes: list[int], values: vec[i64], count: int) -> list[int]:
    return [index for _, index in sorted([(-values[index], index) for index in indexes])[:count]]


def search_move(ruleset: Ruleset[State], state: State, effort: Effort, rng: Rng) -> i64:
    """Try the most appealing moves in rounds, dropping the worse half after each.

    The rounds share the budget evenly. The state's hidden tiles are dealt anew many times.
    """
    seat = state.to_move
    horizon = ruleset.horizon * effort.horizon_percent // 100
    budget = ruleset.rollout_moves * effort.budget_percent // 100
    if state.mid_turn():
        budget //= MID_TURN_DIVISOR
    moves = state.legal()
    appeals = vec[i64]([ruleset.appeal(state, move) for move in moves])
    leads = vec[i64]([0] * len(moves))
    alive = _best(list(range(len(moves))), appeals, effort.width)
    deals = 0
    for rounds_left in range((len(alive) - 1).bit_length(), 0, -1):
        saved = budget - budget // rounds_left
        while budget > saved:
            # All candidates meet the same tiles and tie-breaks, so that luck cancels out between them.
            state.redeal(seat, rng)
            seed = rng.seed()
            deals += 1
            for index in alive:
                future = state.copy()
                future.apply(moves[index])
                _roll_out(ruleset, future, seat, horizon, Rng(seed))
                leads[index] += _lead(ruleset, future, seat)
                budget -= future.ply - state.ply + ROLLOUT_OVERHEAD
        # Appeal weighs as much as the rollouts' noise, which grows with the root of their number.
        trust = 2 * isqrt(deals)
        values = vec[i64]([leads[index] + trust * appeals[index] for index in range(len(moves))])
        alive = _best(alive, values, (len(alive) + 1) // 2)
    return moves[alive[0]]
