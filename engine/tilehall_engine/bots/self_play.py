"""A network plays every seat of a game, and learns from it by TD(λ).

It learns how the seats will compare, not what each will score. So whatever harms a rival counts for a seat,
even where only the seat's own rows show it.
"""

from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.bots.evaluator import CERTAIN, Evaluator, layer_of
from tilehall_engine.bots.learner import Learner, Part
from tilehall_engine.bots.network import Network
from tilehall_engine.features import PUBLIC, UNIT, Features
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

LAMBDA: Final = 0.65
SHORTLIST: Final = 3
# One move in this many is chosen at random from those that were judged.
EXPLORING: Final = 30
# One turn in this many is also seen by a spectator, or by a seat with its whole hand.
ONLOOKING: Final = 8
# An error in a seat's lead counts by this much beside the error in its win chance, and only up to a limit.
LEAD_WEIGHT: Final = 0.5
LARGEST_ERROR: Final = 2.0


class Sample:
    """Every seat at the end of a turn, as a viewer who knows `hand` sees them."""

    def __init__(self, evaluator: Evaluator, state: State, viewer: i64, hand: i64, moved: bool) -> None:
        features = evaluator.features
        self.context = features.context(state)
        # The network knows a mover's view best, so earlier samples learn only from those.
        self.moved = moved
        self.merits = _merits(features, state)
        self.parts: list[list[Part]] = [[] for _ in range(state.seats)]
        for seat in range(state.seats):
            known: i64 = hand if seat == viewer else PUBLIC
            for part in range(features.parts(state)):
                position = evaluator.describe(state, seat, part, known)
                self.parts[seat].append(Part(position.rows[: position.count], layer_of(self.context, known)))


def _merits(features: Features[State], state: State) -> vec[float]:
    return vec[float]([float(features.merit(state, seat)) / UNIT for seat in range(state.seats)])


def _blend(later: vec[float], now: vec[float]) -> vec[float]:
    return vec[float]([LAMBDA * later[seat] + (1 - LAMBDA) * now[seat] for seat in range(len(now))])


class SelfPlay:
    def __init__(self, features: Features[State], network: Network, rng: Rng, rare_pace: i64) -> None:
        self.features = features
        self.rng = rng
        self.learner = Learner(network, rng, rare_pace)
        self.evaluator = Evaluator(features, network)
        # Judging a move lists the rest of its turn, so the list being learned from needs its own evaluator.
        self.lister = Evaluator(features, network, training=True)

    def play(self, state: State) -> None:
        """Play a game to its end and learn from it. The network changes only when the learner publishes."""
        trails: list[list[Sample]] = [[] for _ in range(state.seats)]
        while not state.over:
            self._play_turn(state, trails)
        shares = vec[float](
            [float(self.evaluator.win_chance(state, seat)) / CERTAIN for seat in range(state.seats)]
        )
        for trail in trails:
            self._learn_trail(trail, _merits(self.features, state), shares)

    def _play_turn(self, state: State, trails: list[list[Sample]]) -> None:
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
        for seat in range(state.seats):
            if hands[seat] != PUBLIC:
                trails[seat].append(Sample(self.evaluator, state, seat, hands[seat], moved=True))
        if self.rng.below(ONLOOKING) == 0:
            seat = self.rng.below(state.seats)
            hand: i64 = self.features.hand(state, seat) if self.rng.below(2) else PUBLIC
            trails[seat].append(Sample(self.evaluator, state, seat, hand, moved=False))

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
        return listed.moves[indexes[best]]

    def _learn_trail(self, trail: list[Sample], merits: vec[float], shares: vec[float]) -> None:
        """Go back from the result through one viewer's samples. Each learns what the later ones expect."""
        learner = self.learner
        chances = shares
        for sample in reversed(trail):
            expected = sample.merits[:]
            common_error = 0.0
            for seat in range(len(merits)):
                for part in sample.parts[seat]:
                    expected[seat] += learner.gain(part)
                common_error += (merits[seat] - expected[seat]) / float(len(merits))
            given = learner.win_chances(sample.context, expected)
            for seat in range(len(merits)):
                lead_error = max(
                    -LARGEST_ERROR, min(merits[seat] - expected[seat] - common_error, LARGEST_ERROR)
                )
                for part in sample.parts[seat]:
                    learner.learn_gain(part, LEAD_WEIGHT * lead_error + chances[seat] - given[seat])
            learner.learn_sharpness(sample.context, expected, shares)
            if sample.moved:
                merits, chances = _blend(merits, expected), _blend(chances, given)
