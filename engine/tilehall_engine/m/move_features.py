"""The features of a move in M, which are quick enough for rollouts."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.bitset import only, overlap
from tilehall_engine.features import FeatureSpace, MoveList
from tilehall_engine.grid import count_cells, lowest_cell
from tilehall_engine.m.foresight import Foresight
from tilehall_engine.m.outlook import WORTH_SCALE, Outlook, mirror_cells, phase_of, tens, turns_left, twins
from tilehall_engine.m.rules import (
    COLUMN,
    DISCARD,
    EXCHANGE,
    MARK,
    NO_SPOT,
    PLACE,
    ROW,
    TAKE,
    M,
    colour_of,
    kind_of,
    make_move,
)

# What becomes of the tile that a move names.
STAYS: Final = 0
COMES_BACK: Final = 1
GOES_TO_RIVAL: Final = 2
IS_TAKEN: Final = 3
IS_PASSED: Final = 4

SPACE: Final = FeatureSpace()
CHIPS: Final = SPACE.feature(earned=4, kind=5, scores=2, own_chips=3, phase=4)
OWN_GAIN: Final = SPACE.feature(worth=41, takes=3, phase=4)
RIVALS_GAIN: Final = SPACE.feature(worth=31, seats=5, phase=4)
OFFER: Final = SPACE.feature(chips=12, own_chips=3, last_round=2, placing=2)
TILE: Final = SPACE.feature(value=5, rank=9, fate=5, phase=4)
NEXT_SEAT: Final = SPACE.feature(value=5, rank=9, fate=5, phase=4)
LEFT_OVER: Final = SPACE.feature(tiles=10, worth=9, needs_both=2, phase=4)
HAND: Final = SPACE.feature(twin_worth=5, value=5, rank=3, fate=5, phase=4)


def _level(worth: i64, step: i64, most: i64) -> i64:
    """From 0 to `2 * most`, with no worth in the middle."""
    return max(-most, min((worth + step // 2) // step, most)) + most


class MoveLister:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook: Final = outlook
        self.turn: Final = Foresight(outlook)
        self.phase: i64 = 0
        self.last_round: i64 = 0
        self.next_seat: i64 = 0
        # The cells whose tiles the next placer would gain or lose much by.
        self.wanted: i64 = 0
        self.unwanted: i64 = 0

    def list_moves(self, state: M, moves: MoveList) -> None:
        if state.phase == TAKE and not state.takeable & (state.takeable - 1):
            moves.add_unscored(make_move(TAKE, 0, state.first_spot(state.takeable)))
            return
        self.outlook.survey(state)
        turns = turns_left(state)
        self.phase = phase_of((turns + state.seats - 1) // state.seats)
        self.last_round = 1 if turns <= 1 else 0
        self.next_seat = state.placer + 1 if state.placer + 1 < state.seats else 0
        self._note_wants(state.layout)
        if state.phase == TAKE:
            self._list_takes(state, moves)
        elif state.phase == MARK:
            for line in range(i64(ROW), i64(COLUMN + 1)):
                self.turn.share_out(
                    state, state.layout, state.scoring_row if line == ROW else state.scoring_column, 0
                )
                self._add(state, moves, make_move(MARK, line, NO_SPOT), 0, IS_PASSED, 0)
        else:
            self._list_placements(state, moves)

    def _note_wants(self, cells: i64) -> None:
        self.wanted = self.unwanted = 0
        while cells:
            worth = self.outlook.worth(self.next_seat, self.outlook.tiles[lowest_cell(cells)])
            if worth >= WORTH_SCALE:
                self.wanted |= cells & -cells
            elif worth <= -WORTH_SCALE:
                self.unwanted |= cells & -cells
            cells &= cells - 1

    def _list_takes(self, state: M, moves: MoveList) -> None:
        cells = state.takeable
        while cells:
            self.turn.share_out(state, state.layout, state.marked, cells & -cells)
            tile = self.outlook.tiles[lowest_cell(cells)]
            move = make_move(TAKE, 0, state.first_spot(cells))
            self._add(state, moves, move, tile, IS_TAKEN, self._twin_worth(state, tile, -1))
            cells &= cells - 1

    def _list_placements(self, state: M, moves: MoveList) -> None:
        for index in range(state.hand_sizes[state.to_move]):
            tile = state.held(index)
            if state.place_in_hand(tile) == index:
                self._list_tile(state, moves, tile, self._twin_worth(state, tile, index))
        can_place = moves.count > 0
        for kind in range(i64(DISCARD), i64(EXCHANGE + 1)):
            if state.pass_refusal(kind, can_place) is None:
                self.turn.share_out(state, state.layout, 0, 0)
                for index in range(state.hand_sizes[state.to_move]):
                    tile = state.held(index)
                    if state.place_in_hand(tile) == index:
                        twin_worth = self._twin_worth(state, tile, index)
                        self._add(state, moves, make_move(kind, tile, NO_SPOT), tile, IS_PASSED, twin_worth)

    def _list_tile(self, state: M, moves: MoveList, tile: i64, twin_worth: i64) -> None:
        turn = self.turn
        cells = state.fitting_cells(tile) & ~mirror_cells(state.layout)
        while cells:
            bit = cells & -cells
            turn.place(state, tile, bit)
            fate: i64 = STAYS if turn.layout & bit else COMES_BACK if turn.own_cells & bit else GOES_TO_RIVAL
            self._add(state, moves, make_move(PLACE, tile, state.first_spot(bit)), tile, fate, twin_worth)
            cells ^= bit

    def _twin_worth(self, state: M, tile: i64, spent: i64) -> i64:
        """0 if the mover keeps no twin of the tile, else from 1 to 4 by the best twin's worth."""
        level: i64 = 0
        for index in range(state.hand_sizes[state.to_move]):
            if index != spent and overlap(twins(tile), only(state.held(index))):
                worth = self.outlook.worth(state.to_move, state.held(index))
                level = max(level, i64(1 if worth < -4 else 2 if worth < 5 else 3 if worth < 16 else 4))
        return level

    def _add(self, state: M, moves: MoveList, move: i64, tile: i64, fate: i64, twin_worth: i64) -> None:
        outlook = self.outlook
        turn = self.turn
        seat = state.to_move
        phase = self.phase
        rank = outlook.rank(seat, colour_of(tile))
        own_chips = min(state.chips[seat] + turn.chips, i64(2))
        takes = min(count_cells(turn.own_cells), i64(2))
        # What the next placer finds on the table. The tile just placed has a feature of its own.
        on_table = count_cells(turn.layout & self.wanted) - count_cells(turn.layout & self.unwanted)
        placing: i64 = 1 if seat == state.placer else 0
        moves.add(
            move,
            CHIPS.row(turn.chips, kind_of(move), min(takes, i64(1)), own_chips, phase),
            OWN_GAIN.row(_level(turn.own_gain, 3, 20), takes, phase),
            RIVALS_GAIN.row(_level(turn.rivals_gain, 5, 15), state.seats - 2, phase),
            OFFER.row(outlook.chips_on_offer(turn.layout), own_chips, self.last_round, placing),
            TILE.row(tens(tile), rank, fate, phase),
            NEXT_SEAT.row(tens(tile), outlook.rank(self.next_seat, colour_of(tile)), fate, phase),
            LEFT_OVER.row(
                min(count_cells(turn.layout), i64(10)) - 1,
                max(i64(-4), min(on_table, i64(4))) + 4,
                1 if state.needs_both else 0,
                phase,
            ),
            HAND.row(twin_worth, tens(tile), rank // 3, fate, phase),
        )
