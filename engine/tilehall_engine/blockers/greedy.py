"""Blockers judged without looking ahead. Values are in thousandths of a point, and higher is better."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.blockers.rules import (
    CELL_LIMIT,
    DISCARD,
    FACES,
    HAND,
    JOKER,
    SEAM,
    STRIDE,
    TURNS,
    ZONES,
    Blockers,
    cell_bits,
    cell_of,
    colour_of,
    face_of,
    make_move,
    tile_of,
)
from tilehall_engine.grid import beside_both, count_cells, lowest_cell
from tilehall_engine.rng import Rng

# What a placement gains, tuned by self-play. A liberty is an empty cell beside one of the mover's groups.
TOUCHES_GROUP: Final = 1000
JOINS_GROUP: Final = 1150
BESIDE_LIBERTY: Final = 470
BESIDE_TWO_LIBERTIES: Final = 680
NEW_LIBERTY: Final = 120
FREES_STRANDED_TILE: Final = 220
# What it costs.
SCORING_CAPTURE: Final = 820
FREE_CAPTURE: Final = 380
TIE_BREAK_CAPTURE: Final = 100
RIDS_RIVAL_OF_GROUP: Final = 210
SPENT_JOKER: Final = 600
SPENT_ZONE_LIBERTY: Final = 120
SPENT_ZONE_SPACE: Final = 40
# Once a move is worth this much, starting a new group is not worth a look.
GOOD_ENOUGH: Final = 400
TIE_NOISE: Final = 8

# How a position bears on the final score, fitted to greedy games by least squares.
PER_GROUP: Final = -700
PER_CAPTURE_POINT: Final = -200
PER_CAPTURE: Final = -250
PER_LIBERTY: Final = 60
PER_BRIDGE: Final = 400
PER_TILE_WITH_LIBERTY: Final = 170
PER_UNPLAYED_JOKER: Final = 250

ZONE_LOW: Final = vec[i64]([sum([cell_bits(cell)[0] for cell in zone]) for zone in ZONES])
ZONE_HIGH: Final = vec[i64]([sum([cell_bits(cell)[1] for cell in zone]) for zone in ZONES])
BOARD_LOW: Final[i64] = ZONE_LOW[JOKER]
BOARD_HIGH: Final[i64] = ZONE_HIGH[JOKER]


def _around(low: i64, high: i64) -> tuple[i64, i64]:
    low, high = beside_both(low, high, STRIDE, SEAM)
    return low & BOARD_LOW, high & BOARD_HIGH


NEAR_LOW: Final = vec[i64]([_around(*cell_bits(cell))[0] for cell in range(CELL_LIMIT)])
NEAR_HIGH: Final = vec[i64]([_around(*cell_bits(cell))[1] for cell in range(CELL_LIMIT)])


class Survey:
    """The board as one colour finds it, in two-word sets of cells."""

    def __init__(self, state: Blockers, colour: i64) -> None:
        self.own_low = state.cells[2 * colour]
        self.own_high = state.cells[2 * colour + 1]
        self.empty_low: i64 = BOARD_LOW
        self.empty_high: i64 = BOARD_HIGH
        # The cells beside at least one, two and three of the colour's groups.
        self.one_low: i64 = 0
        self.one_high: i64 = 0
        self.two_low: i64 = 0
        self.two_high: i64 = 0
        self.three_low: i64 = 0
        self.three_high: i64 = 0
        # The zones of the tiles in hand that reach no liberty.
        self.stranded_low: i64 = 0
        self.stranded_high: i64 = 0
        self.state = state

        for other in range(state.colours):
            self.empty_low &= ~state.cells[2 * other]
            self.empty_high &= ~state.cells[2 * other + 1]
        self.trace_groups()
        start = state.hand_start(colour)
        for index in range(start, start + state.hand_size(colour)):
            face = face_of(state.deck[index])
            if not self.reaches_liberty(face):
                self.stranded_low |= ZONE_LOW[face]
                self.stranded_high |= ZONE_HIGH[face]

    def trace_groups(self) -> None:
        left_low = self.own_low
        left_high = self.own_high
        while left_low | left_high:
            low = left_low & -left_low
            high: i64 = 0 if left_low else left_high & -left_high
            rim_low: i64 = 0
            rim_high: i64 = 0
            while low | high:
                left_low &= ~low
                left_high &= ~high
                low, high = _around(low, high)
                rim_low |= low & ~self.own_low
                rim_high |= high & ~self.own_high
                low &= left_low
                high &= left_high
            self.three_low |= self.two_low & rim_low
            self.three_high |= self.two_high & rim_high
            self.two_low |= self.one_low & rim_low
            self.two_high |= self.one_high & rim_high
            self.one_low |= rim_low
            self.one_high |= rim_high

    def count_empty(self, low: i64, high: i64) -> i64:
        return count_cells(low & self.empty_low) + count_cells(high & self.empty_high)

    def reaches_liberty(self, face: i64) -> bool:
        low = ZONE_LOW[face] & self.one_low & self.empty_low
        return low | ZONE_HIGH[face] & self.one_high & self.empty_high != 0

    def tile_cost(self, face: i64) -> i64:
        """Tiles with many good cells can wait."""
        if face == JOKER:
            return SPENT_JOKER
        low = ZONE_LOW[face]
        high = ZONE_HIGH[face]
        liberties = self.count_empty(low & self.one_low, high & self.one_high)
        return SPENT_ZONE_LIBERTY * liberties + SPENT_ZONE_SPACE * self.count_empty(low, high)

    def capture_cost(self, cell: i64) -> i64:
        state = self.state
        victim = colour_of(state.board[cell])
        cost: i64 = TIE_BREAK_CAPTURE
        if state.captures_score:
            so_far = state.captures[state.to_move * state.seats + state.owner(victim)]
            cost = SCORING_CAPTURE if so_far == state.capture_points(state.to_move) else FREE_CAPTURE
        if not NEAR_LOW[cell] & state.cells[2 * victim] | NEAR_HIGH[cell] & state.cells[2 * victim + 1]:
            cost += RIDS_RIVAL_OF_GROUP
        return cost

    def cell_value(self, face: i64, cell: i64) -> i64:
        low, high = cell_bits(cell)
        # A cell's neighbours in the two words never share a bit, so they can be counted in one.
        near_low = NEAR_LOW[cell] & self.empty_low
        near_high = NEAR_HIGH[cell] & self.empty_high
        new_low = near_low & ~self.one_low
        new_high = near_high & ~self.one_high
        value = NEW_LIBERTY * count_cells(new_low | new_high)
        if new_low & self.stranded_low & ~ZONE_LOW[face] | new_high & self.stranded_high & ~ZONE_HIGH[face]:
            value += FREES_STRANDED_TILE
        if low & self.one_low | high & self.one_high:
            value += TOUCHES_GROUP
            if low & self.two_low | high & self.two_high:
                value += JOINS_GROUP
                if low & self.three_low | high & self.three_high:
                    value += JOINS_GROUP
        elif liberties := near_low & self.one_low | near_high & self.one_high:
            value += BESIDE_TWO_LIBERTIES if liberties & (liberties - 1) else BESIDE_LIBERTY
        if not low & self.empty_low | high & self.empty_high:
            value -= self.capture_cost(cell)
        return value

    def best_among(self, colour: i64, low: i64, high: i64, move: i64, best: i64, rng: Rng) -> tuple[i64, i64]:
        """The best placement on these cells and its value, or the given ones if it is no better."""
        state = self.state
        start = state.hand_start(colour)
        for index in range(start, start + HAND):
            tile = state.deck[index]
            face = face_of(tile)
            left_low = ZONE_LOW[face] & low
            left_high = ZONE_HIGH[face] & high
            cost: i64 = self.tile_cost(face) if left_low | left_high else 0
            while left_low | left_high:
                if left_low:
                    cell = lowest_cell(left_low)
                    left_low &= left_low - 1
                else:
                    cell = lowest_cell(left_high) + SEAM
                    left_high &= left_high - 1
                value = self.cell_value(face, cell) - cost + rng.below(TIE_NOISE)
                if value > best and state.cell_refusal(cell) is None:
                    move = make_move(tile, cell)
                    best = value
        return move, best


def greedy_move(state: Blockers, rng: Rng) -> i64:
    move: i64 = -1
    best: i64 = -1_000_000
    colour = state.to_move
    while colour < state.colours:
        if state.played[colour] < TURNS:
            survey = Survey(state, colour)
            move, best = survey.best_among(colour, survey.one_low, survey.one_high, move, best, rng)
            if best <= GOOD_ENOUGH:
                # A capture that also starts a group is a last resort.
                low = survey.empty_low if move >= 0 else ~survey.own_low
                high = survey.empty_high if move >= 0 else ~survey.own_high
                move, best = survey.best_among(
                    colour, low & ~survey.one_low, high & ~survey.one_high, move, best, rng
                )
        colour += state.seats
    return move if move >= 0 else state.random_move(rng)


def appeal(state: Blockers, move: i64) -> i64:
    face = face_of(tile_of(move))
    survey = Survey(state, colour_of(tile_of(move)))
    gain: i64 = 0 if cell_of(move) == DISCARD else survey.cell_value(face, cell_of(move))
    return gain - survey.tile_cost(face)


def prospects(state: Blockers, seat: i64) -> i64:
    if state.over:
        return 10 * state.standing(seat)
    value = PER_GROUP * state.groups(seat)
    if state.captures_score:
        value += PER_CAPTURE_POINT * state.capture_points(seat) + PER_CAPTURE * state.all_captures(seat)
    colour = seat
    while colour < state.colours:
        if state.played[colour] < TURNS:
            survey = Survey(state, colour)
            value += PER_LIBERTY * survey.count_empty(survey.one_low, survey.one_high)
            value += PER_BRIDGE * survey.count_empty(survey.two_low, survey.two_high)
            start = state.hand_start(colour)
            for index in range(start, (colour + 1) * FACES):
                face = face_of(state.deck[index])
                if face == JOKER:
                    value += PER_UNPLAYED_JOKER
                if index < start + HAND and survey.reaches_liberty(face):
                    value += PER_TILE_WITH_LIBERTY
        colour += state.seats
    return value
