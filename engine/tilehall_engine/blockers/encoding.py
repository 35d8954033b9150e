"""Blockers as numbers, for learning."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64, u8

from tilehall_engine.bitset import SEAM
from tilehall_engine.blockers.rules import (
    DISCARD,
    FACES,
    STRIDE,
    TURNS,
    ZONES,
    Blockers,
    cell_of,
    face_of,
    make_move,
    make_tile,
    tile_of,
)
from tilehall_engine.encoding import NONE, Encoding, seat_from
from tilehall_engine.grid import lowest_cell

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


def _show_cells(seen: vec[u8], board: i64, cells: i64, first_cell: i64) -> None:
    while cells:
        cell = first_cell + lowest_cell(cells)
        # An observation's rows have no spare column.
        seen[board + cell - cell // STRIDE] = 1
        cells &= cells - 1


class BlockersEncoding(Encoding[Blockers]):
    def __init__(self, state: Blockers) -> None:
        own_colours = state.colours // state.seats
        super().__init__(own_colours * len(MOVES))
        self.board = self.add_field("board", (state.colours, 9, 9), 1)
        self.hand = self.add_field("hand", (own_colours, FACES), 1)
        self.played = self.add_field("played", (state.colours, FACES), 1)
        self.captures = self.add_field("captures", (state.seats, state.seats), own_colours * TURNS)
        self.to_move = self.add_field("to_move", (state.seats,), 1)
        self.actions_by_move = vec[i64]([NONE] * make_move(make_tile(state.colours, 0), 0))
        for seat in range(state.seats):
            for action in range(self.actions):
                self.actions_by_move[_move(state, seat, action)] = action

    def observe(self, state: Blockers, viewer: i64, seen: vec[u8], at: i64) -> None:
        deck = state.deck
        for colour in range(state.colours):
            place = _colour_from(state, viewer, colour)
            _show_cells(seen, at + self.board + place * CELLS, state.cells[2 * colour], 0)
            _show_cells(seen, at + self.board + place * CELLS, state.cells[2 * colour + 1], SEAM)
            hand_start = state.hand_start(colour)
            played = at + self.played + place * FACES
            for index in range(colour * FACES, hand_start):
                seen[played + face_of(deck[index])] = 1
            if state.owner(colour) == viewer:
                hand = at + self.hand + colour // state.seats * FACES
                for index in range(hand_start, hand_start + state.hand_size(colour)):
                    seen[hand + face_of(deck[index])] = 1
        for captor in range(state.seats):
            row = at + self.captures + seat_from(viewer, captor, state.seats) * state.seats
            for victim in range(state.seats):
                count = state.captures[captor * state.seats + victim]
                seen[row + seat_from(viewer, victim, state.seats)] = u8(count)
        if not state.over:
            seen[at + self.to_move + seat_from(viewer, state.to_move, state.seats)] = 1

    def action_of(self, state: Blockers, move: i64) -> i64:
        return self.actions_by_move[move]

    def mask(self, state: Blockers, legal: vec[u8], at: i64) -> None:
        actions = self.actions_by_move
        for move in state.legal():
            legal[at + actions[move]] = 1

    def move_of(self, state: Blockers, action: i64) -> i64:
        return _move(state, state.to_move, action)
