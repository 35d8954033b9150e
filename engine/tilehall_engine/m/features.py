"""The features of a position in M."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import both, either, nothing, only, overlap, size, without
from tilehall_engine.features import PUBLIC, STAGES, UNIT, Features, FeatureSpace, MoveList, RowList, stage_of
from tilehall_engine.grid import beside, count_cells, lowest_cell
from tilehall_engine.m import colour_features, move_features
from tilehall_engine.m.forecast import SHAPES, SURE, Forecast, shape_of
from tilehall_engine.m.outlook import Outlook, corners, phase_of, tens, turns_left, twins, unmirrored
from tilehall_engine.m.rules import (
    HAND,
    MARK,
    PLACE,
    STRIDE,
    TAKE,
    M,
    colour_of,
    kind_of,
    make_move,
    spot_of,
    tile_of,
)

POINT_MERIT: Final = UNIT // 32
# Two to six seats, with either trigger.
SETUPS: Final = 10
NO_TILE: Final = -1000
MOST_JUDGING_WORK: Final = 18

SPACE: Final = FeatureSpace(colour_features.SPACE.size)
CLOCK: Final = SPACE.feature(turns=24, wait=6)
SETUP: Final = SPACE.feature(setup=SETUPS, wait=6, takes_left=2, exchanging=2, phase=4)
EXCHANGES: Final = SPACE.feature(until_the_end=4, phase=4)
CHIPS: Final = SPACE.feature(own=10, on_the_right=4, phase=4)
OFFER: Final = SPACE.feature(chips=16, wait=4, own_chips=3, ending=2)
LAYOUT: Final = SPACE.feature(tiles=8, corners=4, scoring=10, wait=4, needs_both=2)
NEXT_LAYOUT: Final = SPACE.feature(shape=SHAPES, chance=12, wait=6, turns_after=3)
NEXT_GAIN: Final = SPACE.feature(worth=49, take_order=4, phase=4)
LYING: Final = SPACE.feature(value=5, rank=9, removable=2, placers_rank=3, wait=4, ending=2)
STAYING: Final = SPACE.feature(worth=5, taken=5, twins=4, shape=SHAPES, wait=4)
HELD: Final = SPACE.feature(value=5, rank=9, paired=2, phase=4)
HELD_RIVALS: Final = SPACE.feature(value=5, rank=3, lefts_rank=3, rights_rank=3, takes_left=2, late=2)
HELD_FIT: Final = SPACE.feature(worth=5, fit=3, twin=6, wait=4, late=2, last=2)
HELD_TWINS: Final = SPACE.feature(unseen=12, worth=5, phase=4)


def _setup(state: M) -> i64:
    return 2 * (state.seats - 2) + (1 if state.needs_both else 0)


def _grade(worth: i64) -> i64:
    """0 for no tile, else from 1 for a costly one to 5 for a fine one."""
    if worth == NO_TILE:
        return 0
    return 1 if worth < -15 else 2 if worth < -3 else 3 if worth < 4 else 4 if worth < 16 else 5


def _hand_without(state: M, seat: i64, spent: i64) -> i64:
    """A byte for each tile: its number plus one."""
    hand: i64 = 0
    for index in range(state.hand_sizes[seat]):
        if index != spent:
            hand = hand << 8 | state.hands[seat * HAND + index] + 1
    return hand


class MFeatures(Features[M]):
    def __init__(self) -> None:
        super().__init__(SPACE.size, move_features.SPACE.size, SETUPS * STAGES)
        self.outlook: Final = Outlook()
        self.lister: Final = move_features.MoveLister(self.outlook)
        self.forecast: Final = Forecast(self.outlook)
        self.colours: Final = colour_features.ColourDescriber(self.outlook, self.forecast)
        self.turns: i64 = 0
        self.removable: i64 = 0
        # What the tile on each cell is worth to the seat that is being described.
        self.worths: Final = vec[i64]([0] * 64)

    def merit(self, state: M, seat: i64) -> i64:
        return POINT_MERIT * state.points(seat)

    def context(self, state: M) -> i64:
        return _setup(state) * STAGES + stage_of(turns_left(state), state.seats)

    def kept_hand(self, state: M, move: i64) -> i64:
        spent: i64 = (
            -1 if kind_of(move) == MARK or kind_of(move) == TAKE else state.place_in_hand(tile_of(move))
        )
        return _hand_without(state, state.to_move, spent)

    def hand(self, state: M, seat: i64) -> i64:
        return _hand_without(state, seat, -1)

    def list_moves(self, state: M, moves: MoveList) -> None:
        self.lister.list_moves(state, moves)

    def standard_move(self, state: M, move: i64) -> i64:
        if kind_of(move) != PLACE:
            return move
        return make_move(
            PLACE, tile_of(move), state.first_spot(unmirrored(state.layout, state.bit(spot_of(move))))
        )

    def judging_work(self, state: M) -> i64:
        """The forecast tries tiles all round the layout. Beside a large one, few of them fit."""
        return min(2 + count_cells(state.layout), i64(MOST_JUDGING_WORK))

    def survey(self, state: M) -> None:
        self.outlook.survey(state)
        self.forecast.survey(state)
        self.colours.survey(state)
        self.turns = turns_left(state)
        self.removable = 0
        cells = state.layout
        while cells:
            if state.removable(state.layout, cells & -cells):
                self.removable |= cells & -cells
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

    def describe(self, state: M, seat: i64, part: i64, hand: i64, rows: RowList) -> None:
        seats = state.seats
        wait = seat - state.placer if seat >= state.placer else seat - state.placer + seats
        turns = min((self.turns - wait + seats - 1) // seats, i64(23))
        phase = phase_of(turns)
        takes_left: i64 = 1 if state.take_step == 1 else 0
        rows.add(CLOCK.row(turns, wait))
        rows.add(SETUP.row(_setup(state), wait, takes_left, 1 if state.exchanging else 0, phase))
        if state.exchanges:
            rows.add(EXCHANGES.row(min(2 * seats - state.exchanges, i64(4)) - 1, phase))
        on_the_right = min(state.chips[state.right_of(seat)], i64(3))
        rows.add(CHIPS.row(min(state.chips[seat], i64(9)), on_the_right, phase))
        self.colours.describe(state, seat, turns, rows)
        self._describe_next_turn(state, seat, wait, phase, rows)
        self._note_worths(state, seat)
        self._describe_layout(state, seat, min(wait, i64(3)), rows)
        if hand != PUBLIC:
            self._describe_hand(state, seat, hand, min(wait, i64(3)), phase, rows)

    def _ending(self) -> i64:
        return 1 if self.turns < 3 else 0

    def _describe_next_turn(self, state: M, seat: i64, wait: i64, phase: i64, rows: RowList) -> None:
        forecast = self.forecast
        # The placer earns its chips from the seat that waits longest.
        role: i64 = 3 if wait == state.seats - 1 else min(wait, i64(2))
        offer = min(12 * forecast.chips // SURE, i64(15))
        rows.add(OFFER.row(offer, role, min(state.chips[seat], i64(2)), self._ending()))
        for shape in range(i64(SHAPES)):
            chance = min(12 * forecast.shapes[shape] // SURE, i64(11))
            rows.add(NEXT_LAYOUT.row(shape, chance, wait, min(self.turns - 1, i64(2))))
        take_order = min(wait if state.take_step == 1 or wait == 0 else state.seats - wait, i64(3))
        gain = max(i64(-24), min((forecast.gains[seat] + SURE // 2) // SURE, i64(24)))
        rows.add(NEXT_GAIN.row(gain + 24, take_order, phase))

    def _describe_layout(self, state: M, seat: i64, wait: i64, rows: RowList) -> None:
        outlook = self.outlook
        cells = state.layout
        tiles = min(count_cells(cells), i64(8)) - 1
        scoring = min(10 * self.forecast.scoring // SURE, i64(9))
        needs_both: i64 = 1 if state.needs_both else 0
        rows.add(LAYOUT.row(tiles, min(count_cells(corners(cells)), i64(3)), scoring, wait, needs_both))
        shape = shape_of(cells)
        # The placer's own tiles are weighed against the seat that follows it.
        rival = state.placer if wait else (seat + 1) % state.seats
        while cells:
            cell = lowest_cell(cells)
            cells &= cells - 1
            tile = outlook.tiles[cell]
            rank = outlook.rank(seat, colour_of(tile))
            rivals_rank = outlook.rank(rival, colour_of(tile)) // 3
            rows.add(
                LYING.row(tens(tile), rank, self.removable >> cell & 1, rivals_rank, wait, self._ending())
            )
            taken = min(6 * self.forecast.cells_taken[cell] // SURE, i64(4))
            unseen_twins = max(i64(0), min(size(both(twins(tile), outlook.unseen)) // 2 - 1, i64(3)))
            rows.add(STAYING.row(_grade(self.worths[cell]) - 1, taken, unseen_twins, shape, wait))

    def _describe_hand(self, state: M, seat: i64, hand: i64, wait: i64, phase: i64, rows: RowList) -> None:
        outlook = self.outlook
        late: i64 = 1 if phase < 2 else 0
        takes_left: i64 = 1 if state.take_step == 1 else 0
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
            rank = outlook.rank(seat, colour_of(tile))
            lefts_rank = outlook.rank((seat + 1) % state.seats, colour_of(tile)) // 3
            rights_rank = outlook.rank(state.right_of(seat), colour_of(tile)) // 3
            grade = _grade(outlook.worth(seat, tile)) - 1
            twin = _grade(self._best_worth(state.matching(tile)[1] & beside(cells, STRIDE)))
            fit: i64 = 2 if cells & earning else 1 if cells else 0
            rows.add(HELD.row(tens(tile), rank, overlap(without(held, only(tile)), twins(tile)), phase))
            rows.add(HELD_RIVALS.row(tens(tile), rank // 3, lefts_rank, rights_rank, takes_left, late))
            rows.add(HELD_FIT.row(grade, fit, twin, wait, late, 1 if phase == 0 else 0))
            rows.add(HELD_TWINS.row(min(size(both(twins(tile), outlook.unseen)), i64(11)), grade, phase))
