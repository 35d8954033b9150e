"""Blockers as numbers, for learning."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.blockers.rules import (
    DISCARD,
    EMPTY,
    FACES,
    JOKER,
    TURNS,
    ZONES,
    Blockers,
    cell_of,
    colour_of,
    face_of,
    make_move,
    make_tile,
    tile_of,
)
from tilehall_engine.encoding import NONE, Encoding, seat_from

# One colour's actions, as moves of red: each face on each cell of its zone, then the discards.
MOVES: Final = vec[i64](
    [make_move(face, cell) for face in range(FACES) for cell in ZONES[face]]
    + [make_move(face, DISCARD) for face in range(FACES)]
)


def _actions_by_move() -> vec[i64]:
    actions = vec[i64]([NONE] * make_move(FACES, 0))
    for action in range(len(MOVES)):
        actions[MOVES[action]] = action
    return actions


ACTIONS: Final = _actions_by_move()


def _colour_from(state: Blockers, viewer: i64, colour: i64) -> i64:
    """Every seat's first colour, counted from the viewer, then every seat's second."""
    owner = state.owner(colour)
    return colour - owner + seat_from(viewer, owner, state.seats)


class BlockersEncoding(Encoding[Blockers]):
    def __init__(self, state: Blockers) -> None:
        own_colours = state.colours // state.seats
        super().__init__(own_colours * len(MOVES))
        self.board = self.add_field("board", (state.colours, 9, 9), 1)
        self.hand = self.add_field("hand", (own_colours, FACES), 1)
        self.played = self.add_field("played", (state.colours, FACES), 1)
        self.captures = self.add_field("captures", (state.seats, state.seats), own_colours * TURNS)
        self.to_move = self.add_field("to_move", (state.seats,), 1)

    def observe(self, state: Blockers, viewer: i64) -> bytearray:
        seen = bytearray(self.size)
        cells = ZONES[JOKER]
        for index in range(len(cells)):
            tile = state.board[cells[index]]
            if tile != EMPTY:
                seen[self.board + _colour_from(state, viewer, colour_of(tile)) * len(cells) + index] = 1
        for colour in range(state.colours):
            hand_start = state.hand_start(colour)
            played = self.played + _colour_from(state, viewer, colour) * FACES
            for index in range(colour * FACES, hand_start):
                seen[played + face_of(state.deck[index])] = 1
            if state.owner(colour) == viewer:
                for index in range(hand_start, hand_start + state.hand_size(colour)):
                    seen[self.hand + colour // state.seats * FACES + face_of(state.deck[index])] = 1
        for captor in range(state.seats):
            row = self.captures + seat_from(viewer, captor, state.seats) * state.seats
            for victim in range(state.seats):
                seen[row + seat_from(viewer, victim, state.seats)] = state.captures[
                    captor * state.seats + victim
                ]
        if not state.over:
            seen[self.to_move + seat_from(viewer, state.to_move, state.seats)] = 1
        return seen

    def action_of(self, state: Blockers, move: i64) -> i64:
        tile = tile_of(move)
        action = ACTIONS[make_move(face_of(tile), cell_of(move))]
        return action if colour_of(tile) < state.seats else action + len(MOVES)

    def move_of(self, state: Blockers, action: i64) -> i64:
        as_red = MOVES[action % len(MOVES)]
        colour = state.to_move + action // len(MOVES) * state.seats
        return make_move(make_tile(colour, tile_of(as_red)), cell_of(as_red))
