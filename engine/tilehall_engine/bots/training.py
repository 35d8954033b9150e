"""Trains a game's network from nothing, on every seat count and option."""

from collections.abc import Iterator
from contextlib import suppress
from itertools import product
from typing import NamedTuple

from tilehall_engine.bots.evaluator import CERTAIN, Evaluator
from tilehall_engine.bots.network import Network
from tilehall_engine.bots.search import best_move
from tilehall_engine.bots.self_play import SelfPlay
from tilehall_engine.chance import new_secret, rng_at
from tilehall_engine.description import Effort
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.registry import GAMES, RULESETS, complete_rules, first_position, option_values
from tilehall_engine.shapes import Rules
from tilehall_engine.state import State

# The network that plays is brought up to date after this many games.
BATCH = 100
# The usual seat counts and the default options are played this many times as often as the others.
USUAL_SEATS = (2, 4)
USUAL_SEATS_SHARE = 4
DEFAULT_OPTION_SHARE = 4
TRIAL_EFFORT = Effort(shortlist=8)


class Setup(NamedTuple):
    rules: Rules
    seats: int

    def start(self, secret: bytes) -> State:
        return first_position(self.rules, self.seats, secret, None, None)

    def share_of_training(self) -> int:
        defaults = RULESETS[self.rules["game"]].defaults
        kept = len([option for option in self.rules.items() if option in defaults.items()]) - 1
        return int(DEFAULT_OPTION_SHARE**kept) * (USUAL_SEATS_SHARE if self.seats in USUAL_SEATS else 1)


def every_setup(game: str) -> list[Setup]:
    """Every seat count with every combination of options that the rules allow it."""
    info, options = RULESETS[game].info, option_values(game)
    setups = []
    for seats, *values in product(range(info["min_seats"], info["max_seats"] + 1), *options.values()):
        assert isinstance(seats, int)
        with suppress(InvalidRequest):
            setup = Setup(
                complete_rules({"game": game, **dict(zip(options, values, strict=True))}, seats), seats
            )
            setup.start(b"")
            setups.append(setup)
    return setups


def training_mix(game: str) -> list[Setup]:
    """Every setup, repeated in proportion to how often it is played."""
    return [setup for setup in every_setup(game) for _ in range(setup.share_of_training())]


class Training:
    def __init__(self, game: str, seed: int) -> None:
        self.game = game
        self.secret = new_secret(seed)
        self._course = GAMES[game].course
        features = GAMES[game].features()
        self.network = Network(features)
        self._self_play = SelfPlay(features, self.network, rng_at(self.secret, 0), self._course.rare_pace)

    def run(self, games: int) -> Iterator[int]:
        """Play and learn at a falling rate. Yields the games so far whenever the network changes."""
        setups = training_mix(self.game)
        self_play = self._self_play
        for played in range(1, games + 1):
            self_play.learner.rate = self._course.rate(played / games)
            self_play.play(setups[self_play.rng.below(len(setups))].start(self.secret + b"%d" % played))
            if played % BATCH == 0 or played == games:
                self_play.learner.publish()
                yield played

    def trials(self, games: int) -> dict[int, float]:
        most = RULESETS[self.game].info["max_seats"]
        return {seats: self.trial(seats, games) for seats in USUAL_SEATS if seats <= most}

    def trial(self, seats: int, games: int) -> float:
        """The network's win share against `greedy` seats, with no rollouts, always on the same deals."""
        setup = Setup(RULESETS[self.game].defaults, seats)
        evaluator = Evaluator(GAMES[self.game].features(), self.network)
        rng = rng_at(self.secret, 1)
        won = 0
        for number in range(games):
            state, seat = setup.start(self.secret + b"trial %d" % number), number % seats
            while not state.over:
                if state.to_move == seat:
                    state.apply(best_move(evaluator, state, TRIAL_EFFORT, rng))
                else:
                    state.apply(GAMES[self.game].greedy_move(state, rng))
            won += evaluator.win_chance(state, seat)
        return won / CERTAIN / games
