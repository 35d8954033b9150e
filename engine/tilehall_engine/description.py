"""All that the referee, the bots, the environments and the server know of a game."""

from collections.abc import Callable
from typing import Any, NamedTuple

from tilehall_engine.encoding import Encoding
from tilehall_engine.features import Features
from tilehall_engine.game_shapes import Shapes
from tilehall_engine.pictures.artist import Artist
from tilehall_engine.rng import Rng
from tilehall_engine.ruleset import Ruleset


class Effort(NamedTuple):
    shortlist: int
    """How many moves the network judges."""
    finalists: int = 1
    """How many of those get rollouts."""
    budget: int = 0
    """The work that the rollouts may take, counted in moves."""
    horizon: int = 0
    """How many turns a rollout plays, of all seats together. It is rounded up to whole rounds."""
    care: int = 1
    """How many moves the network judges for each move of a rollout. With one, the move weights decide."""
    trust: int = 1
    """How many deals the network's first judgement counts as."""


class Course(NamedTuple):
    """How a game's network is trained."""

    games: int
    first_rate: float
    last_rate: float
    patience: int = 1
    """The higher, the longer the rate stays near the first."""
    rare_pace: int = 1
    """How many times as fast the rarest features learn."""

    def rate(self, progress: float) -> float:
        return float(self.first_rate * (self.last_rate / self.first_rate) ** progress**self.patience)


class Description(NamedTuple):
    ruleset: Ruleset[Any]
    shapes: Shapes
    artist: Artist
    encoding: Callable[[Any], Encoding[Any]]
    greedy_move: Callable[[Any, Rng], int]
    features: Callable[[], Features[Any]]
    course: Course
    efforts: dict[str, Effort]
    """For `search`, for `expert` and for each move of an `analysis`."""
    ratings: dict[int, dict[str, int]]
    """The built-in bots' fixed ratings by seat count (see docs/bots.md). Each holds up to the next."""
