"""A game as numbers, for learning: a fixed set of actions and a fixed-size observation in bytes."""

import math
from typing import Final, Generic, NamedTuple, TypeVar

from librt.vecs import vec
from mypy_extensions import i64, u8

from tilehall_engine.state import State

S = TypeVar("S", bound=State)

NONE: Final = -1


class Field(NamedTuple):
    """A named part of an observation, with entries from 0 to `highest`."""

    name: str
    start: int
    stop: int
    shape: tuple[int, ...]
    highest: int


def seat_from(viewer: i64, seat: i64, seats: i64) -> i64:
    """Observations count seats from the viewer, so that one policy can play every seat."""
    return seat - viewer if seat >= viewer else seat - viewer + seats


class Encoding(Generic[S]):
    """Serves every position of one set of rules and one seat count."""

    def __init__(self, actions: i64) -> None:
        self.actions = actions
        self.fields: list[Field] = []
        self.size: i64 = 0

    def add_field(self, name: str, shape: tuple[int, ...], highest: int) -> i64:
        """Extend the observation, and return where the new part starts."""
        start = self.size
        self.size += math.prod(shape)
        self.fields.append(Field(name, start, self.size, shape, highest))
        return start

    def observe(self, state: S, viewer: i64, seen: vec[u8], at: i64) -> None:
        """Write over the zeros from `at` on. An observation holds nothing that the seat's view does not."""
        raise NotImplementedError

    def action_of(self, state: S, move: i64) -> i64:
        """The action for a legal move."""
        raise NotImplementedError

    def move_of(self, state: S, action: i64) -> i64:
        """The move, legal or not, that an action below `actions` stands for now, or NONE."""
        raise NotImplementedError

    def mask(self, state: S, legal: vec[u8], at: i64) -> None:
        """Write a 1 for each legal action over the zeros from `at` on. The game must not be over."""
        for move in state.legal():
            legal[at + self.action_of(state, move)] = 1


class Sheet:
    """Observations and masks, a row for each game. The rows start as zeros."""

    def __init__(self, encoding: Encoding[State], rows: i64) -> None:
        self.encoding: Final = encoding
        self.observations: Final = vec[u8]([0] * (rows * encoding.size))
        self.masks: Final = vec[u8]([0] * (rows * encoding.actions))

    def show(self, row: i64, state: State, viewer: i64) -> None:
        encoding = self.encoding
        encoding.observe(state, viewer, self.observations, row * encoding.size)
        if viewer == state.to_move and not state.over:
            encoding.mask(state, self.masks, row * encoding.actions)
