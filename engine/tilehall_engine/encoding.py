"""A game as numbers, for learning: a fixed set of actions and a fixed-size observation in bytes."""

import math
from typing import Final, Generic, NamedTuple, TypeVar

from librt.vecs import extend, vec
from mypy_extensions import i64, u8, u64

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


def set_flags(flags: vec[u64], at: i64, bits: i64) -> None:
    """Set the flags from `at` on that are set in `bits`, the lowest bit first."""
    word, room = at >> 6, u64(64 - (at & 63))
    beyond = u64(bits) >> room
    flags[word] |= (u64(bits) ^ beyond << room) << (64 - room)
    flags[word + 1] |= beyond


class Encoding(Generic[S]):
    """Serves every position of one set of rules and one seat count.

    An observation is flags, if any, and then numbers. Flags are written as sets of bits, which is much faster
    for a board than writing each cell.
    """

    def __init__(self, actions: i64) -> None:
        self.actions = actions
        self.fields: list[Field] = []
        self.size: i64 = 0
        self.flag_count: i64 = 0

    def add_flags(self, name: str, shape: tuple[int, ...]) -> i64:
        """Like `add_field`, for a part of zeros and ones that comes before all numbers."""
        start = self.flag_count
        self.add_field(name, shape, 1)
        self.flag_count = self.size
        return start

    def add_field(self, name: str, shape: tuple[int, ...], highest: int) -> i64:
        """Extend the observation, and return where the new part starts among the numbers."""
        start = self.size
        self.size += math.prod(shape)
        self.fields.append(Field(name, start, self.size, shape, highest))
        return start - self.flag_count

    def observe_flags(self, state: S, viewer: i64, flags: vec[u64], at: i64) -> None:
        """Like `observe`, with `set_flags`."""

    def observe(self, state: S, viewer: i64, seen: vec[u8], at: i64) -> None:
        """Write the numbers over the zeros from `at` on. They hold nothing that the seat's view does not."""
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


class ObservationRows:
    """Observations and masks, a row for each game. The rows start as zeros."""

    def __init__(self, encoding: Encoding[State], rows: i64) -> None:
        self.encoding: Final = encoding
        # A bit for every entry, so that unpacking leaves room for the numbers.
        self.flags: Final = vec[u64]([0] * (rows * encoding.size // 64 + 2))
        self.numbers: Final = vec[u8]([0] * (rows * (encoding.size - encoding.flag_count)))
        self.masks: Final = vec[u8]([0] * (rows * encoding.actions))

    def show(self, row: i64, state: State, viewer: i64) -> None:
        encoding = self.encoding
        encoding.observe_flags(state, viewer, self.flags, row * encoding.size)
        encoding.observe(state, viewer, self.numbers, row * (encoding.size - encoding.flag_count))
        if viewer == state.to_move and not state.over:
            encoding.mask(state, self.masks, row * encoding.actions)

    def only_observation(self) -> vec[u8]:
        """That of the only row, for which NumPy's unpacking would take longer."""
        flags, count = self.flags, self.encoding.flag_count
        return extend(vec[u8]([u8(flags[at >> 6] >> u64(at & 63) & 1) for at in range(count)]), self.numbers)
