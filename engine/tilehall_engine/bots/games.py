"""What the bots know of each game."""

from collections.abc import Callable
from functools import cache
from pathlib import Path
from typing import Any, NamedTuple

from tilehall_engine.blockers import greedy as blockers_greedy
from tilehall_engine.blockers.features import BlockersFeatures
from tilehall_engine.bots.evaluator import Evaluator
from tilehall_engine.bots.network import Network
from tilehall_engine.bots.search import Effort
from tilehall_engine.features import Features
from tilehall_engine.m import greedy as m_greedy
from tilehall_engine.m.features import MFeatures
from tilehall_engine.rng import Rng

WEIGHTS_FOLDER = Path(__file__).parent / "weights"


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


class Knowledge(NamedTuple):
    greedy_move: Callable[[Any, Rng], int]
    features: Callable[[], Features[Any]]
    course: Course
    efforts: dict[str, Effort]
    """For `search`, for `expert` and for each move of an `analysis`."""


GAMES: dict[str, Knowledge] = {
    "blockers": Knowledge(
        blockers_greedy.greedy_move,
        BlockersFeatures,
        Course(400_000, first_rate=6e-4, last_rate=2e-5),
        {
            "search": Effort(shortlist=10, finalists=4, budget=200, horizon=8, trust=3),
            "expert": Effort(shortlist=20, finalists=8, budget=52_000, horizon=16, care=3, trust=4),
            "analysis": Effort(shortlist=16, finalists=4, budget=3300, horizon=8, care=3, trust=3),
        },
    ),
    "m": Knowledge(
        m_greedy.greedy_move,
        MFeatures,
        Course(360_000, first_rate=7e-5, last_rate=1.5e-6, patience=3, rare_pace=32),
        {
            "search": Effort(shortlist=8, finalists=3, budget=900, horizon=4, trust=20),
            "expert": Effort(shortlist=16, finalists=6, budget=145_000, horizon=4, care=3, trust=20),
            "analysis": Effort(shortlist=16, finalists=4, budget=4500, horizon=4, care=3, trust=20),
        },
    ),
}


def weights_file(game: str, folder: Path = WEIGHTS_FOLDER) -> Path:
    return folder / f"{game}.weights"


@cache
def shipped_network(game: str) -> Network:
    network = Network(GAMES[game].features())
    network.load(weights_file(game).read_bytes())
    return network


def new_evaluator(game: str) -> Evaluator:
    return Evaluator(GAMES[game].features(), shipped_network(game))
