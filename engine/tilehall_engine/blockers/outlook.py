"""The board of Blockers as one colour finds it: the facts that its features are made of."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, lowest, nothing, only, overlap, without
from tilehall_engine.blockers.groups import Groups, empty_cells, tiles_of
from tilehall_engine.blockers.rules import CELL_LIMIT, FACES, JOKER, TURNS, ZONES, Blockers, face_of, zone
from tilehall_engine.grid import count_cells, lowest_cell

MOST_COLOURS: Final = 5
JOKER_BIT: Final = 1 << JOKER
# For each cell, the set of its row's, its column's and its block's face.
FACES_AT: Final = vec[i64](
    [sum([1 << face for face in range(JOKER) if cell in ZONES[face]]) for cell in range(CELL_LIMIT)]
)


def faces_in(state: Blockers, start: i64, stop: i64) -> i64:
    """A stretch of the deck as a set of faces."""
    faces: i64 = 0
    for index in range(start, stop):
        faces |= i64(1) << face_of(state.deck[index])
    return faces


def hand_faces(state: Blockers, colour: i64) -> i64:
    return faces_in(state, state.hand_start(colour), state.hand_start(colour) + state.hand_size(colour))


def reach_of(faces: i64) -> Bits:
    """The cells on which one of these faces, the joker aside, may be played."""
    cells = nothing()
    faces &= JOKER_BIT - 1
    while faces:
        cells = either(cells, zone(lowest_cell(faces)))
        faces &= faces - 1
    return cells


def faces_for(cell: i64, faces: i64) -> i64:
    """How many of these faces, the joker aside, may be played on a cell."""
    return count_cells(FACES_AT[cell] & faces)


def faces_reaching(cells: Bits) -> i64:
    """The faces, the joker aside, that may be played on one of these cells."""
    faces: i64 = 0
    while has_any(cells):
        cell = lowest(cells)
        cells = without(cells, only(cell))
        faces |= FACES_AT[cell]
    return faces


def spare_captures(state: Blockers, captor: i64, victim: i64) -> i64:
    """How many tiles one seat can take from another before that costs a point."""
    if not state.captures_score:
        return TURNS
    return state.capture_points(captor) - state.captures[captor * state.seats + victim]


class Outlook:
    """A liberty is an empty cell beside one of the colour's groups."""

    def __init__(self) -> None:
        self.groups: Final = [Groups() for _ in range(MOST_COLOURS)]
        self.empty = nothing()
        self.own = self.groups[0]
        self.turns: i64 = 0
        self.hand: i64 = 0
        self.pile: i64 = 0
        self.liberties = nothing()
        self.hand_reach = nothing()
        self.reach = nothing()
        self.rival_tiles = nothing()
        self.beside_rival = nothing()
        self.joins_rival = nothing()
        # The tiles whose capture would cost no point, and how many such captures are left.
        self.free_tiles = nothing()
        self.free_captures: i64 = 0

    def survey(self, state: Blockers) -> None:
        self.empty = empty_cells(state)
        for colour in range(state.colours):
            self.groups[colour].update(tiles_of(state, colour))

    def take_side(self, state: Blockers, colour: i64, hand: i64) -> None:
        """Look at the surveyed board as a colour that is known to hold these faces."""
        self.own = self.groups[colour]
        self.turns = TURNS - state.played[colour]
        self.hand = hand
        self.pile = faces_in(state, state.hand_start(colour), (colour + 1) * FACES) & ~hand
        self.liberties = both(self.own.beside_one, self.empty)
        self.hand_reach = reach_of(hand)
        self.reach = either(self.hand_reach, reach_of(self.pile))
        self.rival_tiles = self.beside_rival = self.joins_rival = self.free_tiles = nothing()
        self.free_captures = 0
        seat = state.owner(colour)
        most = state.capture_points(seat)
        for other in range(state.colours):
            if state.owner(other) != seat:
                rival = self.groups[other]
                self.rival_tiles = either(self.rival_tiles, rival.tiles)
                self.beside_rival = either(self.beside_rival, rival.beside_one)
                self.joins_rival = either(self.joins_rival, rival.beside_two)
                spare = most - state.captures[seat * state.seats + state.owner(other)]
                if spare > 0 or not state.captures_score:
                    self.free_tiles = either(self.free_tiles, rival.tiles)
                    self.free_captures += max(spare, i64(0))

    def capturable(self, state: Blockers) -> Bits:
        cells = self.rival_tiles
        for colour in range(state.colours):
            cells = without(cells, self.groups[colour].safe_tiles(state, colour))
        return cells

    def price(self, cell: Bits) -> i64:
        """0 for an empty cell, 1 for a capture that costs no point, and 2 for one that does."""
        return 2 - 2 * overlap(cell, self.empty) - overlap(cell, self.free_tiles)

    def touching(self, cell: Bits) -> i64:
        """How many of the colour's groups lie beside a cell, up to two."""
        return overlap(cell, self.own.beside_one) + overlap(cell, self.own.beside_two)

    def rivalry(self, cell: Bits) -> i64:
        """1 if a rival could grow onto the cell, and 2 if it could join two groups there."""
        return overlap(cell, self.beside_rival) + overlap(cell, self.joins_rival)

    def joker(self) -> i64:
        """0 once the joker is played, 1 while it may be in the pile, and 2 in the hand."""
        return 2 if self.hand & JOKER_BIT else self.pile >> JOKER

    def broad_phase(self) -> i64:
        """From 0 to 2, for features that have too many rows to learn each phase apart."""
        return 0 if self.turns < 4 else 1 if self.turns < 11 else 2

    def phase(self) -> i64:
        """From 0, for the last two turns, to 4."""
        return 0 if self.turns < 3 else min((self.turns + 7) // 5 - 1, i64(4))
