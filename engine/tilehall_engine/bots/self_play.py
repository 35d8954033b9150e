"""A network plays every seat of a game, and learns from it by TD(λ)."""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.bots.evaluator import CERTAIN, Evaluator, layer_of
from tilehall_engine.bots.learner import Learner
from tilehall_engine.bots.network import Network
from tilehall_engine.features import PUBLIC, UNIT, Features
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

LAMBDA: Final = 0.6
SHORTLIST: Final = 4
# One move in this many is chosen at random from those that were judged.
EXPLORING: Final = 30
# One move in this many is a lesson in sharpness.
PREDICTING: Final = 4


class Sample:
    """One seat at the end of a turn."""

    def __init__(self, evaluator: Evaluator, state: State, seat: i64, hand: i64) -> None:
        features = evaluator.features
        self.merit = float(features.merit(state, seat)) / UNIT
        self.layer = layer_of(features.context(state), hand)
        self.knows_hand = hand != PUBLIC
        self.parts: list[vec[i64]] = []
        for part in range(features.parts(state)):
            position = evaluator.describe(state, seat, part, hand)
            self.parts.append(position.rows[: position.count])


class Prediction:
    def __init__(self, context: i64, expected: vec[i64]) -> None:
        self.context = context
        self.expected = expected


class SelfPlay:
    def __init__(self, features: Features[State], network: Network, rng: Rng, rare_pace: i64) -> None:
        self.features = features
        self.rng = rng
        self.learner = Learner(network, rng, rare_pace)
        self.evaluator = Evaluator(features, network)
        # Judging a move lists the rest of its turn, so the list being learned from needs its own evaluator.
        self.lister = Evaluator(features, network, training=True)
        self.predictions: list[Prediction] = []

    def play(self, state: State) -> None:
        """Play a game to its end and learn from it. The network changes only when the learner publishes."""
        trails: list[list[Sample]] = [[] for _ in range(state.seats)]
        self.predictions = []
        while not state.over:
            self._play_turn(state, trails)
        for seat in range(state.seats):
            self._learn_trail(trails[seat], float(self.features.merit(state, seat)) / UNIT)
        shares = vec[float](
            [float(self.evaluator.win_chance(state, seat)) / CERTAIN for seat in range(state.seats)]
        )
        for prediction in self.predictions:
            self.learner.learn_sharpness(prediction.context, prediction.expected, shares)

    def _play_turn(self, state: State, trails: list[list[Sample]]) -> None:
        opener = state.to_move
        hands = vec[i64]([PUBLIC] * state.seats)
        while True:
            move = self._choose(state)
            # A turn's first move is judged without the tile it draws, and later ones with it.
            if hands[state.to_move] == PUBLIC or self.rng.below(4) == 0:
                hands[state.to_move] = self.features.kept_hand(state, move)
            state.apply(move)
            if not state.mid_turn():
                break
        if state.over:
            return
        self.features.survey(state)
        watched = (opener + 1 + self.rng.below(state.seats - 1)) % state.seats
        for seat in range(state.seats):
            # Only a turn of several moves is ever judged by a seat that did not open it.
            if seat == watched or (seat == opener and hands[watched] != PUBLIC):
                trails[seat].append(Sample(self.evaluator, state, seat, PUBLIC))
            if hands[seat] != PUBLIC:
                trails[seat].append(Sample(self.evaluator, state, seat, hands[seat]))

    def _choose(self, state: State) -> i64:
        listed = self.lister.list_moves(state)
        if listed.count == 1:
            return listed.moves[0]
        indexes = self.lister.best_listed(SHORTLIST)
        # One more at random, so that a move that the move weights underrate can still be found.
        wild = self.rng.below(listed.count)
        if wild not in indexes:
            indexes = append(indexes, wild)
        leads = vec[i64](capacity=len(indexes))
        best: i64 = 0
        for index in indexes:
            after = self.evaluator.judge_move(state, listed.moves[index])
            leads = append(leads, self.evaluator.lead(after, state.to_move))
            if leads[-1] > leads[best]:
                best = len(leads) - 1
        self.learner.learn_moves(listed, indexes, leads)
        if self.rng.below(EXPLORING) == 0:
            best = self.rng.below(min(len(indexes), i64(SHORTLIST)))
        move = listed.moves[indexes[best]]
        if self.rng.below(PREDICTING) == 0:
            after = self.evaluator.judge_move(state, move)
            if not after.over:
                self.predictions.append(
                    Prediction(self.features.context(after), self.evaluator.expected[: state.seats])
                )
        return move

    def _learn_trail(self, trail: list[Sample], outcome: float) -> None:
        for sample in reversed(trail):
            gain = self.learner.learn_gain(sample.parts, sample.layer, outcome - sample.merit)
            if sample.knows_hand:
                outcome = LAMBDA * outcome + (1 - LAMBDA) * (sample.merit + gain)
