"""What a game tells the learning bots. With `State`, this is all that they know of it.

A feature is a small tuple of facts. Each value that the tuple can take has a row of weights to itself.
"""

from math import prod
from typing import Final, Generic, TypeVar

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.state import State

S = TypeVar("S", bound=State)

# Merit is measured in these. A game scales its points so that one unit is a lead worth having.
UNIT: Final = 1024
# In place of a hand: only what everybody can see.
PUBLIC: Final = -1
STAGES: Final = 15
MOST_ROWS: Final = 255
MOST_MOVES: Final = 256
ROWS_PER_MOVE: Final = 8


def stage_of(turns_left: i64, seats: i64) -> i64:
    """From 0 to `STAGES - 1`: half a round each near the end, and three rounds each before that."""
    halves = (2 * turns_left + seats - 1) // seats
    return halves if halves < 8 else min(8 + (halves - 8) // 6, i64(STAGES - 1))


class Feature:
    def __init__(self, start: i64, sizes: list[int]) -> None:
        self.start = start
        self.step_b: i64 = prod(sizes[:1])
        self.step_c: i64 = prod(sizes[:2])
        self.step_d: i64 = prod(sizes[:3])
        self.step_e: i64 = prod(sizes[:4])
        self.step_f: i64 = prod(sizes[:5])
        self.step_g: i64 = prod(sizes[:6])

    def row(self, a: i64, b: i64, c: i64 = 0, d: i64 = 0, e: i64 = 0, f: i64 = 0, g: i64 = 0) -> i64:
        """Each fact must be below the size that it was declared with."""
        first = self.start + a + b * self.step_b + c * self.step_c + d * self.step_d
        return first + e * self.step_e + f * self.step_f + g * self.step_g


class FeatureSpace:
    """Gives each feature its own range of rows."""

    def __init__(self, first_row: i64 = 0) -> None:
        self.size = first_row

    def feature(self, **sizes: int) -> Feature:
        """Each keyword names a fact, and says how many values it takes."""
        feature = Feature(self.size, list(sizes.values()))
        self.size += prod(sizes.values())
        return feature


class RowList:
    """The rows that describe one seat's position."""

    def __init__(self) -> None:
        self.rows: Final = vec[i64]([0] * MOST_ROWS)
        self.count: i64 = 0
        self.offset: i64 = 0

    def restart(self, offset: i64) -> None:
        self.count = 0
        self.offset = offset

    def add(self, row: i64) -> None:
        self.rows[self.count] = self.offset + row
        self.count += 1


class MoveList:
    """Moves, each scored by the sum of its rows' weights. Only training needs the rows kept."""

    def __init__(self, weights: vec[i64], keeps_rows: bool) -> None:
        self.weights: Final = weights
        self.keeps_rows = keeps_rows
        self.moves: Final = vec[i64]([0] * MOST_MOVES)
        self.scores: Final = vec[i64]([0] * MOST_MOVES)
        self.rows: Final = vec[i64]([0] * (MOST_MOVES * ROWS_PER_MOVE if keeps_rows else 0))
        self.count: i64 = 0
        self.offset: i64 = 0

    def restart(self, offset: i64) -> None:
        self.count = 0
        self.offset = offset

    def add(self, move: i64, a: i64, b: i64, c: i64, d: i64, e: i64, f: i64, g: i64, h: i64) -> None:
        weights = self.weights
        at = self.offset
        first = weights[at + a] + weights[at + b] + weights[at + c] + weights[at + d]
        self.scores[self.count] = (
            first + weights[at + e] + weights[at + f] + weights[at + g] + weights[at + h]
        )
        self.moves[self.count] = move
        if self.keeps_rows:
            self._keep(a, b, c, d, 0)
            self._keep(e, f, g, h, 4)
        self.count += 1

    def add_unscored(self, move: i64) -> None:
        """For a move that is forced, or too rare to learn about."""
        self.add(move, 0, 0, 0, 0, 0, 0, 0, 0)

    def _keep(self, a: i64, b: i64, c: i64, d: i64, first: i64) -> None:
        at = self.count * ROWS_PER_MOVE + first
        self.rows[at] = self.offset + a
        self.rows[at + 1] = self.offset + b
        self.rows[at + 2] = self.offset + c
        self.rows[at + 3] = self.offset + d


class Features(Generic[S]):
    """An instance keeps notes from call to call, so each search has its own."""

    def __init__(self, position_rows: i64, move_rows: i64, contexts: i64) -> None:
        self.position_rows = position_rows
        self.move_rows = move_rows
        self.contexts = contexts

    def merit(self, state: S, seat: i64) -> i64:
        """The seat's score so far in `UNIT`s, with a share for any tie-break. Higher is better."""
        raise NotImplementedError

    def is_duel(self, state: S) -> bool:
        """Duels are so unlike other games that they have rows of their own."""
        return state.seats == 2

    def context(self, state: S) -> i64:
        """The kind of game and its stage, as a number below `contexts`. Each has its own output layer."""
        raise NotImplementedError

    def kept_hand(self, state: S, move: i64) -> i64:
        """The tiles that the mover keeps through a move, in any form that `describe` reads. Not negative."""
        raise NotImplementedError

    def hand(self, state: S, seat: i64) -> i64:
        """The tiles that a seat holds, in the same form."""
        raise NotImplementedError

    def standard_move(self, state: S, move: i64) -> i64:
        """The one legal move that stands for all that are as good as this one by symmetry."""
        return move

    def judging_work(self, state: S) -> i64:
        """Judging a move in this position takes as long as playing so many. Budgets are charged by it."""
        return 3

    def parts(self, state: S) -> i64:
        """A seat may be described in parts. The network judges each alone, and their gains add up."""
        return 1

    def survey(self, state: S) -> None:
        """Note what `describe` needs for every seat. No turn is under way."""
        raise NotImplementedError

    def describe(self, state: S, seat: i64, part: i64, hand: i64, rows: RowList) -> None:
        """Add a seat's rows for the position last surveyed. It reads no hidden tile except `hand`."""
        raise NotImplementedError

    def list_moves(self, state: S, moves: MoveList) -> None:
        """Add the standard moves that are worth a look, at least one. It reads no hidden tile of others."""
        raise NotImplementedError
