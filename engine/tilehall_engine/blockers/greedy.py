"""Blockers judged without looking ahead. Values are in thousandths of a point, and higher is better."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, lowest, nothing, only, overlap, size, without
from tilehall_engine.blockers.groups import Groups, empty_cells, near, tiles_of
from tilehall_engine.blockers.rules import HAND, JOKER, TURNS, Blockers, colour_of, face_of, make_move, zone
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


class Survey:
    """The board as one colour finds it."""

    def __init__(self, state: Blockers, colour: i64) -> None:
        self.state = state
        self.colour = colour
        self.own = Groups()
        self.own.update(tiles_of(state, colour))
        self.empty = empty_cells(state)
        self.liberties = both(self.own.beside_one, self.empty)
        # The zones of the tiles in hand that reach no liberty.
        self.stranded = nothing()
        start = state.hand_start(colour)
        for tile in state.deck[start : start + HAND]:
            if not overlap(zone(face_of(tile)), self.liberties):
                self.stranded = either(self.stranded, zone(face_of(tile)))

    def tile_cost(self, face: i64) -> i64:
        """Tiles with many good cells can wait."""
        if face == JOKER:
            return SPENT_JOKER
        liberties = size(both(zone(face), self.liberties))
        return SPENT_ZONE_LIBERTY * liberties + SPENT_ZONE_SPACE * size(both(zone(face), self.empty))

    def capture_cost(self, cell: i64) -> i64:
        state = self.state
        victim = colour_of(state.board[cell])
        cost: i64 = TIE_BREAK_CAPTURE
        if state.captures_score:
            so_far = state.captures[state.to_move * state.seats + state.owner(victim)]
            cost = SCORING_CAPTURE if so_far == state.capture_points(state.to_move) else FREE_CAPTURE
        if not overlap(near(cell), tiles_of(state, victim)):
            cost += RIDS_RIVAL_OF_GROUP
        return cost

    def cell_value(self, face: i64, cell: i64) -> i64:
        spot = only(cell)
        fresh = without(both(near(cell), self.empty), self.liberties)
        value = NEW_LIBERTY * size(fresh)
        value += FREES_STRANDED_TILE * overlap(fresh, without(self.stranded, zone(face)))
        if overlap(spot, self.own.beside_one):
            joined = overlap(spot, self.own.beside_two) + overlap(spot, self.own.beside_three)
            value += TOUCHES_GROUP + JOINS_GROUP * joined
        elif liberties := size(both(near(cell), self.liberties)):
            value += BESIDE_TWO_LIBERTIES if liberties > 1 else BESIDE_LIBERTY
        if not overlap(spot, self.empty):
            value -= self.capture_cost(cell)
        return value

    def best_among(self, cells: Bits, move: i64, best: i64, rng: Rng) -> tuple[i64, i64]:
        """The best placement on these cells and its value, or the given ones if it is no better."""
        state = self.state
        start = state.hand_start(self.colour)
        for tile in state.deck[start : start + HAND]:
            face = face_of(tile)
            left = both(zone(face), cells)
            cost = self.tile_cost(face)
            while has_any(left):
                cell = lowest(left)
                left = without(left, only(cell))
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
            move, best = survey.best_among(survey.own.beside_one, move, best, rng)
            if best <= GOOD_ENOUGH:
                # A capture that also starts a group is a last resort.
                cells = survey.empty if move >= 0 else without(zone(JOKER), survey.own.tiles)
                move, best = survey.best_among(without(cells, survey.own.beside_one), move, best, rng)
        colour += state.seats
    return move if move >= 0 else state.random_move(rng)
