"""Blockers as numbers, for learning."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8, u64

from tilehall_engine.bitset import has_any, holds
from tilehall_engine.blockers.outlook import hand_faces
from tilehall_engine.blockers.rules import (
    DISCARD,
    FACES,
    STRIDE,
    TURNS,
    ZONE,
    ZONES,
    Blockers,
    cell_of,
    colour_of,
    face_of,
    make_move,
    make_tile,
    tile_of,
)
from tilehall_engine.encoding import NONE, Encoding, seat_from, set_flags
from tilehall_engine.grid import without_spare_column

CELLS: Final = 81
# One colour's actions, as moves of red: each face on each cell of its zone, then the discards.
MOVES: Final = vec[i64](
    [make_move(face, cell) for face in range(FACES) for cell in ZONES[face]]
    + [make_move(face, DISCARD) for face in range(FACES)]
)


def _move(state: Blockers, seat: i64, action: i64) -> i64:
    as_red = MOVES[action % len(MOVES)]
    return make_move(make_tile(seat + action // len(MOVES) * state.seats, tile_of(as_red)), cell_of(as_red))


def _colour_from(state: Blockers, viewer: i64, colour: i64) -> i64:
    """Every seat's first colour, counted from the viewer, then every seat's second."""
    owner = state.owner(colour)
    return colour - owner + seat_from(viewer, owner, state.seats)


class BlockersEncoding(Encoding[Blockers]):
    def __init__(self, state: Blockers) -> None:
        own_colours = state.colours // state.seats
        super().__init__(own_colours * len(MOVES))
        self.board = self.add_flags("board", (state.colours, 9, 9))
        self.hand = self.add_flags("hand", (own_colours, FACES))
        self.played = self.add_flags("played", (state.colours, FACES))
        self.captures = self.add_field("captures", (state.seats, state.seats), own_colours * TURNS)
        self.to_move = self.add_field("to_move", (state.seats,), 1)
        self.actions_by_move = vec[i64]([NONE] * make_move(make_tile(state.colours, 0), 0))
        for seat in range(state.seats):
            for action in range(self.actions):
                self.actions_by_move[_move(state, seat, action)] = action

    def observe_flags(self, state: Blockers, viewer: i64, flags: vec[u64], at: i64) -> None:
        cells = state.cells
        for colour in range(state.colours):
            place = _colour_from(state, viewer, colour)
            board = at + self.board + place * CELLS
            # The first word holds five rows, and the second four.
            set_flags(flags, board, without_spare_column(cells[2 * colour], STRIDE, 5))
            set_flags(flags, board + 5 * 9, without_spare_column(cells[2 * colour + 1], STRIDE, 4))
            set_flags(flags, at + self.played + place * FACES, state.played_faces[colour])
        colour, hand = viewer, at + self.hand
        while colour < state.colours:
            set_flags(flags, hand, hand_faces(state, colour))
            colour, hand = colour + state.seats, hand + FACES

    def observe(self, state: Blockers, viewer: i64, seen: vec[u8], at: i64) -> None:
        captures, seats = state.captures, state.seats
        for captor in range(seats):
            row = at + self.captures + seat_from(viewer, captor, seats) * seats
            for victim in range(seats):
                seen[row + seat_from(viewer, victim, seats)] = u8(captures[captor * seats + victim])
        if not state.over:
            seen[at + self.to_move + seat_from(viewer, state.to_move, seats)] = 1

    def action_of(self, state: Blockers, move: i64) -> i64:
        return self.actions_by_move[move]

    def mask(self, state: Blockers, legal: vec[u8], at: i64) -> None:
        open_cells = state.open_cells()
        if not has_any(open_cells):
            # The seat must discard.
            super().mask(state, legal, at)
            return
        first = state.first_choice()
        for index in range(state.choices()):
            tile = state.choice(first, index)
            # A tile's actions follow each other, as in MOVES.
            action = at + face_of(tile) * ZONE + (len(MOVES) if colour_of(tile) >= state.seats else 0)
            for cell in ZONES[face_of(tile)]:
                legal[action] = u8(holds(open_cells, cell))
                action += 1

    def move_of(self, state: Blockers, action: i64) -> i64:
        return _move(state, state.to_move, action)
