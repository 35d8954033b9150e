"""Blockers in words: tiles, cells, moves, deals and refusals."""

import sys
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.blockers.rules import (
    CELL_LIMIT,
    DISCARD,
    FACES,
    JOKER,
    STRIDE,
    ZONES,
    Blockers,
    cell_of,
    colour_of,
    face_of,
    make_move,
    make_tile,
    tile_of,
)
from tilehall_engine.blockers.shapes import BlockersColour
from tilehall_engine.errors import IllegalMoveReason, InvalidRequest, MalformedMove, quoted
from tilehall_engine.ruleset import plain

COLOURS: Final[list[BlockersColour]] = ["red", "green", "blue", "yellow", "purple"]
ROWS: Final = "ABCDEFGHI"
SYMBOLS: Final = ["sun", "moon", "star", "heart", "spade", "club", "diamond", "square", "triangle"]
FACE_NAMES: Final[list[str]] = [*ROWS, *"123456789", *SYMBOLS, "joker"]
FACES_BY_NAME: Final = {key: face for face, name in enumerate(FACE_NAMES) for key in (name, name.lower())}
CELL_NAMES: Final = [f"{ROWS[cell // STRIDE]}{cell % STRIDE + 1}" for cell in range(CELL_LIMIT)]
CELLS_BY_NAME: Final = {CELL_NAMES[cell].lower(): cell for cell in ZONES[JOKER]}
FULL_NAMES: Final = {
    make_tile(colour, face): f"{COLOURS[colour]}-{FACE_NAMES[face]}"
    for colour in range(len(COLOURS))
    for face in range(FACES)
}
TILES_BY_FULL_NAME: Final = {name.lower(): tile for tile, name in FULL_NAMES.items()}


def _move_names(with_colour: bool) -> vec[str]:
    names = vec[str]([""] * make_move(make_tile(len(COLOURS), 0), 0))
    for tile, full_name in FULL_NAMES.items():
        face = face_of(tile)
        name = full_name if with_colour else FACE_NAMES[face]
        names[make_move(tile, DISCARD)] = f"discard:{name}"
        for cell in ZONES[face]:
            # One object for all colours, so that a lookup by name finds it without comparing letters.
            names[make_move(tile, cell)] = sys.intern(f"{name}@{CELL_NAMES[cell]}")
    return names


# Every move that is legal in some position. The plain names map back to red's tiles.
PLAIN_MOVES: Final = _move_names(False)
COLOURED_MOVES: Final = _move_names(True)
RED_MOVES_BY_NAME: Final = {
    name: move for move, name in enumerate(PLAIN_MOVES) if name and colour_of(tile_of(move)) == 0
}
COLOURED_MOVES_BY_NAME: Final = {
    name: move for move, name in enumerate(COLOURED_MOVES) if name and colour_of(tile_of(move)) < 4
}


def tile_name(state: Blockers, tile: i64) -> str:
    return FULL_NAMES[tile] if state.colours > state.seats else FACE_NAMES[face_of(tile)]


def move_name(state: Blockers, move: i64) -> str:
    name = COLOURED_MOVES[move] if state.colours > state.seats else PLAIN_MOVES[move]
    return name or f"{tile_name(state, tile_of(move))}@{CELL_NAMES[cell_of(move)]}"


def legal_move_names(state: Blockers) -> list[str]:
    names = COLOURED_MOVES if state.colours > state.seats else PLAIN_MOVES
    return [names[move] for move in state.legal()]


def parse_tile(state: Blockers, name: str, colour: i64) -> i64:
    """A tile by its lower-case name, which holds its colour only in the two-colour game."""
    if state.colours > state.seats:
        tile = TILES_BY_FULL_NAME.get(name)
        if tile is None or colour_of(tile) >= state.colours:
            raise MalformedMove(f"{quoted(name)} is no tile: with two colours, write one like blue-star")
        return tile
    face = FACES_BY_NAME.get(name)
    if face is None:
        raise MalformedMove(f"{quoted(name)} is no tile: use A-I, 1-9, {', '.join(SYMBOLS)} or joker")
    return make_tile(colour, face)


def parse_move(state: Blockers, text: str) -> i64:
    if state.colours == state.seats:
        as_red = RED_MOVES_BY_NAME.get(text)
        if as_red is not None:
            return make_move(make_tile(state.to_move, tile_of(as_red)), cell_of(as_red))
    elif text in COLOURED_MOVES_BY_NAME:
        return COLOURED_MOVES_BY_NAME[text]
    typed = plain(text)
    if typed.startswith("discard:"):
        return make_move(parse_tile(state, typed.removeprefix("discard:"), state.to_move), DISCARD)
    name, at, cell_name = typed.partition("@")
    if not at:
        raise MalformedMove(f"{quoted(text)} is no move: write TILE@CELL, like star@B8, or discard:TILE")
    tile = parse_tile(state, name, state.to_move)
    cell = CELLS_BY_NAME.get(cell_name)
    if cell is None:
        raise MalformedMove(f"{quoted(cell_name)} is no cell: they run from A1 to I9")
    return make_move(tile, cell)


def parse_deal(deal: list[list[str]], colours: int) -> vec[i64]:
    if len(deal) != colours:
        raise InvalidRequest(f"the deal needs {colours} lists, one for each colour, not {len(deal)}", "deal")
    deck = vec[i64](capacity=colours * FACES)
    for colour, names in enumerate(deal):
        missing = [True] * FACES
        for index, name in enumerate(names):
            face = FACES_BY_NAME.get(name)
            if face is None:
                face = FACES_BY_NAME.get(plain(name))
            if face is None:
                raise InvalidRequest(f"{quoted(name)} is no tile of Blockers", f"deal.{colour}.{index}")
            if not missing[face]:
                message = f"{COLOURS[colour]} has the tile {FACE_NAMES[face]} twice"
                raise InvalidRequest(message, f"deal.{colour}.{index}")
            missing[face] = False
            deck = append(deck, make_tile(colour, face))
        if len(names) < FACES:
            lacking = ", ".join([FACE_NAMES[absent] for absent in range(FACES) if missing[absent]])
            raise InvalidRequest(f"{COLOURS[colour]} lacks the tiles {lacking}", f"deal.{colour}")
    return deck


def explain(state: Blockers, move: i64, reason: IllegalMoveReason) -> str:
    tile = tile_of(move)
    name = tile_name(state, tile)
    if reason == "tile_not_in_hand":
        return f"{name} is not in your hand"
    if reason == "colour_closed":
        return f"{COLOURS[colour_of(tile)]} is down to four tiles and closed"
    if reason == "placement_available":
        return "you may discard only when none of your tiles can be placed"
    cell = CELL_NAMES[cell_of(move)]
    if reason == "wrong_cell_for_tile":
        zone = ZONES[face_of(tile)]
        return f"{name} goes in {CELL_NAMES[zone[0]]} to {CELL_NAMES[zone[len(zone) - 1]]}, not on {cell}"
    if reason == "own_tile":
        return f"{cell} holds your own tile"
    return f"{cell} would split {COLOURS[colour_of(state.board[cell_of(move)])]}'s group"
