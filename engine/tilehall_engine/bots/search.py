"""Monte Carlo search for any game: short rollouts that end in an evaluator's judgement."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bots.evaluator import Evaluator
from tilehall_engine.description import Effort
from tilehall_engine.features import UNIT
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

# Besides the win chance a lead counts a little, 5% for a `UNIT`, so that a decided game is still played well.
LEAD_WEIGHT: Final = 3
# A move whose lead looks worse than the best by more than this gets no rollouts.
CLOSE: Final = UNIT * 2 // 5
# The network's first judgement never fades out, because rollouts have errors of their own.
DEALS_PER_FURTHER_WEIGHT: Final = 6


class Candidate:
    """A move, with the network's first judgement of it and the totals of its rollouts."""

    def __init__(self, evaluator: Evaluator, state: State, move: i64, trust: i64) -> None:
        after = evaluator.judge_move(state, move)
        self.move = move
        self.trust = trust
        self.seat = state.to_move
        self.ends_game = after.over and after.ply == state.ply + 1
        self.first_lead = evaluator.lead(after, state.to_move)
        self.first_chances = vec[i64]([evaluator.win_chance(after, seat) for seat in range(state.seats)])
        self.deals: i64 = 0
        self.leads: i64 = 0
        self.chances = vec[i64]([0] * state.seats)
        # How much less likely to win it looked than the best move, when it was dropped.
        self.shortfall: i64 = 0

    def add_rollout(self, evaluator: Evaluator, end: State) -> None:
        self.deals += 1
        self.leads += evaluator.lead(end, self.seat)
        for seat in range(end.seats):
            self.chances[seat] += evaluator.win_chance(end, seat)

    def win_chance(self, seat: i64) -> i64:
        return self._blend(self.first_chances[seat], self.chances[seat])

    def value(self) -> i64:
        return self.win_chance(self.seat) + LEAD_WEIGHT * self._blend(self.first_lead, self.leads)

    def _blend(self, first: i64, total: i64) -> i64:
        weight = self.trust + self.deals // DEALS_PER_FURTHER_WEIGHT
        return (first * weight + total) // (weight + self.deals)


def _best_first(candidates: list[Candidate]) -> list[Candidate]:
    order = sorted([(-candidates[index].value(), index) for index in range(len(candidates))])
    return [candidates[index] for _, index in order]


def _work_of_move(evaluator: Evaluator, state: State, care: i64) -> i64:
    return 1 if care == 1 else 1 + care * evaluator.features.judging_work(state)


def _roll_out(evaluator: Evaluator, state: State, candidate: Candidate, horizon: i64, care: i64) -> i64:
    """Play on until a turn of the mover ends, so that all candidates are judged alike. Returns the work."""
    seat = state.to_move
    turns_left = (horizon + state.seats - 1) // state.seats
    hand = evaluator.features.kept_hand(state, candidate.move)
    end = state.copy()
    work = state.seats + _work_of_move(evaluator, end, care)
    end.apply(candidate.move)
    while not end.over and (turns_left or end.mid_turn()):
        work += _work_of_move(evaluator, end, care)
        move = evaluator.quick_move(end) if care == 1 else evaluator.judged_move(end, care)
        if end.to_move == seat and not end.mid_turn():
            turns_left -= 1
            hand = evaluator.features.kept_hand(end, move)
        end.apply(move)
    evaluator.judge(end, seat, hand)
    candidate.add_rollout(evaluator, end)
    return work


def rank_moves(
    evaluator: Evaluator, state: State, moves: vec[i64], effort: Effort, rng: Rng, followed: i64 = -1
) -> list[Candidate]:
    """The moves, best first, by successive halving: each round of rollouts drops the worse half.

    The state's hidden tiles are dealt anew many times. The move `followed` is never dropped.
    """
    seat = state.to_move
    alive = _best_first([Candidate(evaluator, state, move, effort.trust) for move in moves])
    close = len([other for other in alive if other.first_lead >= alive[0].first_lead - CLOSE])
    keep = 1 if alive[0].ends_game else min(close, effort.finalists)
    # Fewer finalists need fewer rounds, so an easy decision takes less time.
    rounds: i64 = max((effort.finalists - 1).bit_length(), 1)
    round_budget: i64 = effort.budget // rounds
    dropped: list[Candidate] = []
    while True:
        losers = [candidate for candidate in alive[keep:] if candidate.move != followed or keep == 1]
        for candidate in losers:
            candidate.shortfall = max(alive[0].win_chance(seat) - candidate.win_chance(seat), i64(0))
        dropped = losers + dropped
        if keep == 1:
            return [alive[0], *dropped]
        alive = [candidate for candidate in alive if candidate not in losers]
        work: i64 = 0
        while work < round_budget:
            # All candidates meet the same tiles, so that luck cancels out between them.
            state.redeal(seat, rng)
            for candidate in alive:
                work += _roll_out(evaluator, state, candidate, effort.horizon, effort.care)
        alive = _best_first(alive)
        keep = (keep + 1) // 2


def best_move(evaluator: Evaluator, state: State, effort: Effort, rng: Rng) -> i64:
    return rank_moves(evaluator, state, evaluator.shortlist(state, effort.shortlist), effort, rng)[0].move
