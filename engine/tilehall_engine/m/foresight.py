"""The end of a turn of M, foreseen by a rule of thumb: each seat takes the tile that is worth most to it."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.grid import beside, count_cells, lowest_cell
from tilehall_engine.m.outlook import Outlook
from tilehall_engine.m.rules import STRIDE, M

# A take is its seat plus one, then its tile. A line's six fit in one word.
TAKE_BITS: Final = 10


def last_taker(takes: i64) -> i64:
    return (takes >> 7 & 7) - 1


def last_taken(takes: i64) -> i64:
    return takes & 127


class Foresight:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.layout: i64 = 0
        self.takes: i64 = 0
        self.chips: i64 = 0
        self.own_cells: i64 = 0
        self.own_gain: i64 = 0
        self.rivals_gain: i64 = 0

    def place(self, state: M, tile: i64, bit: i64) -> None:
        self.outlook.tiles[lowest_cell(bit)] = tile
        layout = state.layout | bit
        row = state.scoring_line(tile, bit, 1)
        column = state.scoring_line(tile, bit, STRIDE)
        self.share_out(state, layout, row if row else column, 0)
        if row and column:
            by_row = self._balance(state)
            self.share_out(state, layout, column, 0)
            if by_row > self._balance(state):
                self.share_out(state, layout, row, 0)
        self.chips = count_cells(beside(bit, STRIDE) & state.layout) - 1

    def _balance(self, state: M) -> i64:
        return self.own_gain * (state.seats - 1) - self.rivals_gain

    def share_out(self, state: M, layout: i64, line: i64, first: i64) -> None:
        """Share out a line, starting with the mover, whose first take is `first` if that is a cell."""
        outlook = self.outlook
        taker = state.to_move
        self.takes = self.chips = self.own_cells = self.own_gain = self.rivals_gain = 0
        while True:
            best: i64 = -1000
            taken: i64 = 0
            left = first if first else line & layout
            first = 0
            while left:
                worth = outlook.worth(taker, outlook.tiles[lowest_cell(left)])
                if worth > best and state.removable(layout, left & -left):
                    best = worth
                    taken = left & -left
                left &= left - 1
            if not taken:
                self.layout = layout
                return
            if taker == state.to_move:
                self.own_gain += best
                self.own_cells |= taken
            else:
                self.rivals_gain += best
            self.takes = self.takes << TAKE_BITS | (taker + 1) << 7 | outlook.tiles[lowest_cell(taken)]
            layout ^= taken
            taker += state.take_step
            if taker >= state.seats:
                taker -= state.seats
