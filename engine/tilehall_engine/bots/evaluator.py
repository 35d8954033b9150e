"""Judges positions and moves in any game, with its features and its network."""

import math
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.bots.network import Network
from tilehall_engine.features import PUBLIC, UNIT, Features, MoveList, RowList
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

CERTAIN: Final = 1 << 16
WORST: Final = -(1 << 40)
MOST_SEATS: Final = 6
# How many moves the network judges at a glance.
GLANCE: Final = 3
# Both tables are indexed by log-odds in 256ths. Rounding hides any difference between maths libraries.
ODDS_LIMIT: Final = 2560
CHANCES: Final = vec[i64]([round(CERTAIN / (1 + math.exp(odds / 256))) for odds in range(ODDS_LIMIT + 1)])
SOFTENING: Final = vec[i64](
    [round(256 * UNIT * math.log1p(math.exp(-odds / 256))) for odds in range(ODDS_LIMIT + 1)]
)


class Evaluator:
    """`judge` looks at a position, and `lead` and `win_chance` then answer for it."""

    def __init__(self, features: Features[State], network: Network, training: bool = False) -> None:
        self.features: Final = features
        self.network: Final = network
        self.position: Final = RowList()
        self.listed: Final = MoveList(network.move_weights, training)
        # A set of the seats that cannot win, whatever their points.
        self.forfeited: i64 = 0
        self.expected: Final = vec[i64]([0] * MOST_SEATS)
        self.sharpness: i64 = 1

    # Moves at a glance

    def list_moves(self, state: State) -> MoveList:
        self.listed.restart(self.features.move_rows if self.features.is_duel(state) else 0)
        self.features.list_moves(state, self.listed)
        return self.listed

    def quick_move(self, state: State) -> i64:
        listed = self.list_moves(state)
        return listed.moves[_best_index(listed)]

    def best_listed(self, count: i64) -> vec[i64]:
        """The indexes of the best moves in the last list, best first. It uses up their scores."""
        indexes = vec[i64](capacity=count)
        for _ in range(min(count, self.listed.count)):
            index = _best_index(self.listed)
            self.listed.scores[index] = WORST
            indexes = append(indexes, index)
        return indexes

    def shortlist(self, state: State, count: i64) -> vec[i64]:
        listed = self.list_moves(state)
        return vec[i64]([listed.moves[index] for index in self.best_listed(count)])

    def judged_move(self, state: State, count: i64) -> i64:
        """Of the shortlist, the move after which the mover's lead looks largest."""
        moves = self.shortlist(state, count)
        best = moves[0]
        largest: i64 = WORST
        if len(moves) > 1:
            for move in moves:
                lead = self.lead(self.judge_move(state, move), state.to_move)
                if lead > largest:
                    best, largest = move, lead
        return best

    # Positions

    def describe(self, state: State, seat: i64, part: i64, hand: i64) -> RowList:
        bank: i64 = (2 if self.features.is_duel(state) else 0) + (0 if hand == PUBLIC else 1)
        self.position.restart(bank * self.features.position_rows)
        self.features.describe(state, seat, part, hand, self.position)
        return self.position

    def judge(self, state: State, viewer: i64, hand: i64) -> None:
        """Expect each seat's final merit, knowing only the viewer's hand. No turn is under way."""
        features = self.features
        context = features.context(state)
        self.sharpness = self.network.sharpness[context]
        if not state.over:
            features.survey(state)
        for seat in range(state.seats):
            merit = features.merit(state, seat)
            if not state.over:
                known: i64 = hand if seat == viewer else PUBLIC
                for part in range(features.parts(state)):
                    merit += self.network.gain(
                        self.describe(state, seat, part, known), layer_of(context, known)
                    )
            self.expected[seat] = merit

    def judge_move(self, state: State, move: i64) -> State:
        """Judge the end of the mover's turn, without the tile that it draws. Returns that position."""
        after = state.copy()
        after.apply(move)
        self._finish_turn(after)
        self.judge(after, state.to_move, self.features.kept_hand(state, move))
        return after

    def _finish_turn(self, state: State) -> None:
        while state.mid_turn():
            state.apply(self.quick_move(state))

    def win_chances(self, state: State, viewer: i64) -> list[float]:
        """Each seat's, from what the viewer can see. A viewer of -1 is a spectator."""
        moving = viewer == state.to_move and not state.over
        if moving or state.mid_turn():
            # The moves to come depend on hidden tiles. A fixed guess keeps the answer repeatable.
            state = state.imagined(viewer, Rng(0))
        if moving:
            # The network has learned what a hand is worth after its holder's move, not before it.
            state = self.judge_move(state, self.judged_move(state, GLANCE))
        else:
            self._finish_turn(state)
            self.judge(state, viewer, PUBLIC if viewer < 0 else self.features.hand(state, viewer))
        chances = [float(self.win_chance(state, seat)) for seat in range(state.seats)]
        total = sum(chances)
        return [chance / total for chance in chances]

    def lead(self, state: State, seat: i64) -> i64:
        """Over a soft maximum of the rivals, which makes the win chances a softmax of the expected merits."""
        field: i64 = WORST
        for rival in range(state.seats):
            if rival != seat and not self.forfeited >> rival & 1:
                merit = self.expected[rival]
                field = max(field, merit) + SOFTENING[self._odds(field - merit)] // self.sharpness
        return self.expected[seat] - field

    def win_chance(self, state: State, seat: i64) -> i64:
        """In `CERTAIN`ths. A shared win is split."""
        if self.forfeited >> seat & 1:
            return 0
        if state.over:
            return self._share_of_win(state, seat)
        lead = self.lead(state, seat)
        chance = CHANCES[self._odds(lead)]
        return chance if lead < 0 else CERTAIN - chance

    def _odds(self, gap: i64) -> i64:
        return min(max(gap, -gap) * self.sharpness // UNIT, i64(ODDS_LIMIT))

    def _share_of_win(self, state: State, seat: i64) -> i64:
        own = state.standing(seat)
        winners: i64 = 0
        for other in range(state.seats):
            if not self.forfeited >> other & 1:
                standing = state.standing(other)
                if standing > own:
                    return 0
                winners += 1 if standing == own else 0
        return CERTAIN // winners


def layer_of(context: i64, hand: i64) -> i64:
    return 2 * context + (0 if hand == PUBLIC else 1)


def _best_index(listed: MoveList) -> i64:
    best: i64 = 0
    for index in range(1, listed.count):
        if listed.scores[index] > listed.scores[best]:
            best = index
    return best
