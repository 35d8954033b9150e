"""The features of a position in M."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import both, either, has_any, lowest, nothing, only, overlap, size, without
from tilehall_engine.features import PUBLIC, STAGES, UNIT, Features, FeatureSpace, MoveList, RowList, stage_of
from tilehall_engine.grid import beside, count_cells, lowest_cell
from tilehall_engine.m import move_features
from tilehall_engine.m.outlook import Outlook, corners, phase_of, tens, turns_left, twins
from tilehall_engine.m.rules import (
    COLOURS,
    MARK,
    SCORING_LENGTH,
    STRIDE,
    TAKE,
    M,
    colour_of,
    kind_of,
    tile_of,
)

POINT_MERIT: Final = UNIT // 32
# Two to six seats, with either trigger.
SETUPS: Final = 10
NO_TILE: Final = -1000

SPACE: Final = FeatureSpace()
CLOCK: Final = SPACE.feature(turns=24, wait=6)
SETUP: Final = SPACE.feature(setup=SETUPS, wait=6, takes_left=2, exchanging=2, phase=4)
EXCHANGES: Final = SPACE.feature(until_the_end=4, phase=4)
# The gaps between a seat's colour totals, from the highest to the lowest.
TOP_GAPS: Final = SPACE.feature(first_to_second=10, second_to_third=13, phase=4)
MIDDLE_GAPS: Final = SPACE.feature(second_to_third=13, third_to_fourth=10, phase=4)
LOW_GAPS: Final = SPACE.feature(second_to_fourth=13, second_to_fifth=13, phase=4)
CHIPS: Final = SPACE.feature(own=10, on_the_right=4, phase=4)
OFFER: Final = SPACE.feature(chips=12, wait=4, own_chips=3, ending=2)
LAYOUT: Final = SPACE.feature(tiles=16, wait=4, needs_both=2)
COLOUR: Final = SPACE.feature(rank=9, unseen=10, rivals=3, phase=4)
LYING: Final = SPACE.feature(value=5, rank=9, removable=2, placers_rank=3, wait=4, ending=2)
LINE: Final = SPACE.feature(share=5, best=6, placers_best=3, length=3, take_order=4, corner=2, ending=2)
HELD: Final = SPACE.feature(value=5, rank=9, paired=2, phase=4)
HELD_FIT: Final = SPACE.feature(worth=5, fit=3, twin=6, wait=4, late=2, last=2)
HELD_TWINS: Final = SPACE.feature(unseen=12, worth=5, phase=4)


def _setup(state: M) -> i64:
    return 2 * (state.seats - 2) + (1 if state.needs_both else 0)


def _grade(worth: i64) -> i64:
    """0 for no tile, else from 1 for a costly one to 5 for a fine one."""
    if worth == NO_TILE:
        return 0
    return 1 if worth < -15 else 2 if worth < -3 else 3 if worth < 4 else 4 if worth < 16 else 5


class MFeatures(Features[M]):
    def __init__(self) -> None:
        super().__init__(SPACE.size, move_features.SPACE.size, SETUPS * STAGES)
        self.outlook: Final = Outlook()
        self.lister: Final = move_features.MoveLister(self.outlook)
        self.turns: i64 = 0
        self.offer: i64 = 0
        self.removable: i64 = 0
        self.unseen_tens: Final = vec[i64]([0] * COLOURS)
        self.keen_seats: Final = vec[i64]([0] * COLOURS)
        self.sorted_totals: Final = vec[i64]([0] * COLOURS)
        # The lines that the next placer might score: their tiles, and their part of the `LINE` row.
        self.line_count: i64 = 0
        self.line_cells: Final = vec[i64]([0] * 64)
        self.line_rows: Final = vec[i64]([0] * 64)
        # What the tile on each cell is worth to the seat that is being described.
        self.worths: Final = vec[i64]([0] * 64)

    def merit(self, state: M, seat: i64) -> i64:
        return POINT_MERIT * state.points(seat)

    def context(self, state: M) -> i64:
        return _setup(state) * STAGES + stage_of(turns_left(state), state.seats)

    def kept_hand(self, state: M, move: i64) -> i64:
        """A byte for each tile: its number plus one."""
        spent: i64 = (
            -1 if kind_of(move) == MARK or kind_of(move) == TAKE else state.place_in_hand(tile_of(move))
        )
        hand: i64 = 0
        for index in range(state.hand_sizes[state.to_move]):
            if index != spent:
                hand = hand << 8 | state.held(index) + 1
        return hand

    def list_moves(self, state: M, moves: MoveList) -> None:
        self.lister.list_moves(state, moves)

    def survey(self, state: M) -> None:
        outlook = self.outlook
        outlook.survey(state)
        self.turns = turns_left(state)
        self.offer = outlook.chips_on_offer(state.layout)
        self.removable = 0
        cells = state.layout
        while cells:
            if state.removable(state.layout, cells & -cells):
                self.removable |= cells & -cells
            cells &= cells - 1
        for colour in range(i64(COLOURS)):
            self.unseen_tens[colour] = self.keen_seats[colour] = 0
            for seat in range(state.seats):
                self.keen_seats[colour] += 1 if outlook.rank(seat, colour) > 4 else 0
        unseen = outlook.unseen
        while has_any(unseen):
            tile = lowest(unseen)
            unseen = without(unseen, only(tile))
            self.unseen_tens[colour_of(tile)] += tens(tile)
        self._note_worths(state, state.placer)
        self.line_count = 0
        cells = beside(state.layout, STRIDE) & ~state.layout & state.window()
        while cells:
            self._note_line(state, cells & -cells)
            cells &= cells - 1

    def _note_worths(self, state: M, seat: i64) -> None:
        cells = state.layout
        while cells:
            cell = lowest_cell(cells)
            self.worths[cell] = self.outlook.worth(seat, self.outlook.tiles[cell])
            cells &= cells - 1

    def _best_worth(self, cells: i64) -> i64:
        best: i64 = NO_TILE
        while cells:
            best = max(best, self.worths[lowest_cell(cells)])
            cells &= cells - 1
        return best

    def _note_line(self, state: M, bit: i64) -> None:
        """The longer line through an empty cell, if an unseen tile would score there."""
        outlook = self.outlook
        neighbours = beside(bit, STRIDE) & state.layout
        row = state.run_through(bit, 1)
        column = state.run_through(bit, STRIDE)
        line = row if count_cells(row) > count_cells(column) else column
        long = count_cells(line) >= SCORING_LENGTH
        if state.needs_both and not long:
            return
        scoring = outlook.fitting(neighbours)
        if state.needs_both or not long:
            paired = nothing()
            cells = neighbours
            while cells:
                paired = either(paired, twins(outlook.tiles[lowest_cell(cells)]))
                cells &= cells - 1
            scoring = both(scoring, paired)
        if has_any(scoring):
            share = 40 * size(scoring) // outlook.unseen_count
            cells = line & self.removable
            self.line_cells[self.line_count] = cells
            self.line_rows[self.line_count] = LINE.row(
                0 if share < 2 else 1 if share < 4 else 2 if share < 7 else 3 if share < 14 else 4,
                0,
                max(_grade(self._best_worth(cells)) - 3, i64(0)),
                min(count_cells(line) - 2, i64(2)),
                0,
                1 if neighbours & (neighbours - 1) else 0,
            )
            self.line_count += 1

    def describe(self, state: M, seat: i64, part: i64, hand: i64, rows: RowList) -> None:
        seats = state.seats
        wait = seat - state.placer if seat >= state.placer else seat - state.placer + seats
        turns = min((self.turns - wait + seats - 1) // seats, i64(23))
        phase = phase_of(turns)
        ending: i64 = 1 if self.turns < 3 else 0
        near_wait = min(wait, i64(3))
        takes_left: i64 = 1 if state.take_step == 1 else 0
        chips = state.chips[seat]
        rows.add(CLOCK.row(turns, wait))
        rows.add(SETUP.row(_setup(state), wait, takes_left, 1 if state.exchanging else 0, phase))
        if state.exchanges:
            rows.add(EXCHANGES.row(min(2 * seats - state.exchanges, i64(4)) - 1, phase))
        rows.add(CHIPS.row(min(chips, i64(9)), min(state.chips[state.right_of(seat)], i64(3)), phase))
        # The placer earns its chips from the seat that waits longest.
        offer_role: i64 = 3 if wait == seats - 1 else min(wait, i64(2))
        rows.add(OFFER.row(self.offer, offer_role, min(chips, i64(2)), ending))
        rows.add(LAYOUT.row(min(count_cells(state.layout), i64(15)), near_wait, _setup(state) & 1))
        self._describe_colours(state, seat, phase, rows)
        self._note_worths(state, seat)
        self._describe_layout(state, seat, near_wait, ending, rows)
        take_order = min(wait if takes_left or wait == 0 else seats - wait, i64(3))
        for index in range(self.line_count):
            own = LINE.row(0, _grade(self._best_worth(self.line_cells[index])), 0, 0, take_order, 0, ending)
            rows.add(self.line_rows[index] + own - LINE.start)
        if hand != PUBLIC:
            self._describe_hand(state, seat, hand, near_wait, turns, rows)

    def _describe_colours(self, state: M, seat: i64, phase: i64, rows: RowList) -> None:
        totals = self.sorted_totals
        for colour in range(i64(COLOURS)):
            rank = self.outlook.rank(seat, colour)
            rivals = min(self.keen_seats[colour] - (1 if rank > 4 else 0), i64(2))
            rows.add(COLOUR.row(rank, min(self.unseen_tens[colour] // 4, i64(9)), rivals, phase))
            total = state.totals[seat * COLOURS + colour] // 10
            place = colour
            while place and totals[place - 1] < total:
                totals[place] = totals[place - 1]
                place -= 1
            totals[place] = total
        second = totals[1]
        margin = min(second - totals[2], i64(12))
        rows.add(TOP_GAPS.row(min(totals[0] - second, i64(9)), margin, phase))
        rows.add(MIDDLE_GAPS.row(margin, min(totals[2] - totals[3], i64(9)), phase))
        rows.add(LOW_GAPS.row(min(second - totals[3], i64(12)), min(second - totals[4], i64(12)), phase))

    def _describe_layout(self, state: M, seat: i64, wait: i64, ending: i64, rows: RowList) -> None:
        outlook = self.outlook
        # The placer's own tiles are weighed against the seat that follows it.
        rival = state.placer if wait else (seat + 1) % state.seats
        cells = state.layout
        while cells:
            cell = lowest_cell(cells)
            cells &= cells - 1
            tile = outlook.tiles[cell]
            rank = outlook.rank(seat, colour_of(tile))
            rivals_rank = outlook.rank(rival, colour_of(tile)) // 3
            rows.add(LYING.row(tens(tile), rank, self.removable >> cell & 1, rivals_rank, wait, ending))

    def _describe_hand(self, state: M, seat: i64, hand: i64, wait: i64, turns: i64, rows: RowList) -> None:
        outlook = self.outlook
        phase = phase_of(turns)
        held = nothing()
        left = hand
        while left:
            held = either(held, only((left & 255) - 1))
            left >>= 8
        earning = corners(state.layout)
        while hand:
            tile = (hand & 255) - 1
            hand >>= 8
            cells = state.fitting_cells(tile)
            grade = _grade(outlook.worth(seat, tile)) - 1
            paired = overlap(without(held, only(tile)), twins(tile))
            twin = _grade(self._best_worth(state.matching(tile)[1] & beside(cells, STRIDE)))
            fit: i64 = 2 if cells & earning else 1 if cells else 0
            rows.add(HELD.row(tens(tile), outlook.rank(seat, colour_of(tile)), paired, phase))
            rows.add(HELD_FIT.row(grade, fit, twin, wait, 1 if phase < 2 else 0, 1 if turns < 2 else 0))
            rows.add(HELD_TWINS.row(min(size(both(twins(tile), outlook.unseen)), i64(11)), grade, phase))
