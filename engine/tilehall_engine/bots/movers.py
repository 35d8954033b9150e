"""The built-in bots, playing on whole positions. None of them lets a hidden tile sway it."""

from collections.abc import Callable
from typing import Any

from mypy_extensions import i64

from tilehall_engine.bots.evaluator import GLANCE, Evaluator
from tilehall_engine.bots.search import best_move
from tilehall_engine.description import Effort
from tilehall_engine.rng import Rng
from tilehall_engine.state import State


class Mover:
    """Moves at random."""

    def move(self, state: State, rng: Rng) -> i64:
        return state.random_move(rng)


class Greedy(Mover):
    def __init__(self, greedy_move: Callable[[Any, Rng], int]) -> None:
        self.greedy_move = greedy_move

    def move(self, state: State, rng: Rng) -> i64:
        greedy_move = self.greedy_move
        return greedy_move(state, rng)


class Glancer(Mover):
    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator

    def move(self, state: State, rng: Rng) -> i64:
        return self.evaluator.judged_move(state.imagined(state.to_move, rng), GLANCE)


class Searcher(Mover):
    def __init__(self, evaluator: Evaluator, effort: Effort) -> None:
        self.evaluator = evaluator
        self.effort = effort

    def move(self, state: State, rng: Rng) -> i64:
        return best_move(self.evaluator, state.imagined(state.to_move, rng), self.effort, rng)
