"""M in words: tiles, cells, moves, deals and refusals."""

import re
from typing import Final

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.errors import IllegalMoveReason, InvalidRequest, MalformedMove, quoted
from tilehall_engine.m.rules import (
    COLOURS,
    COLUMN,
    DISCARD,
    EXCHANGE,
    KINDS,
    MARK,
    NO_SPOT,
    PLACE,
    ROW,
    TAKE,
    M,
    kind_of,
    make_move,
    make_spot,
    spot_of,
    tile_of,
    value_of,
    x_of,
    y_of,
)
from tilehall_engine.m.shapes import LineDirection, MColour
from tilehall_engine.ruleset import plain
from tilehall_engine.shapes import MoveKind

COLOUR_NAMES: Final[list[MColour]] = ["red", "green", "blue", "yellow", "brown"]
SHAPES: Final = ["circle", "square", "triangle", "cross"]
KIND_NAMES: Final[list[MoveKind]] = ["place", "mark", "take", "discard", "exchange"]
DIRECTIONS: Final[list[LineDirection]] = ["row", "column"]
FACE_NAMES: Final = ["0"] + [f"{value}-{shape}" for value in (10, 20, 30, 40) for shape in SHAPES]
TILE_NAMES: Final = [f"{colour}-{face}" for colour in COLOUR_NAMES for face in FACE_NAMES]
TILES_BY_NAME: Final = {name: tile for tile, name in enumerate(TILE_NAMES)}
# How many of each tile the box holds.
COPIES: Final = [1 if value_of(tile) else 2 for tile in range(len(TILE_NAMES))]
BOX: Final = vec[i64]([tile for tile, copies in enumerate(COPIES) for _ in range(copies)])
CELL: Final = re.compile(r"([+-]?[0-9]{1,5}),([+-]?[0-9]{1,5})")

# The layout drifts, so moves cannot all be named in advance. Those near its start keep a name once given.
NEAR: Final = 16  # A power of two.
SLOTS_PER_CELL: Final = COLOURS * KINDS + 1
FIRST_CELL_SLOT: Final = 1 << 10
NO_SLOT: Final = -1
KEPT_NAMES: Final = vec[str | None]([None] * (FIRST_CELL_SLOT + 4 * NEAR * NEAR * SLOTS_PER_CELL))
MOVES_BY_NAME: Final[dict[str, int]] = {}


def tiles_in_play(seats: int) -> int:
    return 30 + 10 * seats


def spot_name(spot: i64) -> str:
    return f"{x_of(spot)},{y_of(spot)}"


def parse_spot(name: str) -> i64:
    match = CELL.fullmatch(name[1:-1] if name.startswith("(") and name.endswith(")") else name)
    if match is None:
        raise MalformedMove(f"{quoted(name)} is no cell: write X,Y with up to five digits each, like 2,-1")
    return make_spot(int(match[1]), int(match[2]))


def parse_tile(name: str) -> i64:
    tile = TILES_BY_NAME.get(name)
    if tile is None:
        raise MalformedMove(f"{quoted(name)} is no tile: write one like red-30-cross or red-0")
    return tile


def _spell(move: i64) -> str:
    kind = kind_of(move)
    if kind == PLACE:
        return f"{TILE_NAMES[tile_of(move)]}@{spot_name(spot_of(move))}"
    if kind == TAKE:
        return f"take@{spot_name(spot_of(move))}"
    if kind == MARK:
        return f"mark:{DIRECTIONS[tile_of(move)]}"
    return f"{KIND_NAMES[kind]}:{TILE_NAMES[tile_of(move)]}"


def _slot(move: i64) -> i64:
    """The move's own place in KEPT_NAMES, if it has one."""
    spot = spot_of(move)
    if spot == NO_SPOT:
        return move
    column = x_of(spot) + NEAR
    row = y_of(spot) + NEAR
    if (column | row) & -2 * NEAR:
        return NO_SLOT
    in_cell: i64 = 0 if kind_of(move) == TAKE else 1 + tile_of(move)
    return FIRST_CELL_SLOT + (in_cell * 2 * NEAR + row) * 2 * NEAR + column


def move_name(move: i64) -> str:
    slot = _slot(move)
    name = None if slot == NO_SLOT else KEPT_NAMES[slot]
    return _keep_name(move, slot) if name is None else name


def _keep_name(move: i64, slot: i64) -> str:
    name = _spell(move)
    if slot != NO_SLOT:
        KEPT_NAMES[slot] = name
        MOVES_BY_NAME[name] = move
    return name


def legal_move_names(state: M) -> list[str]:
    return [move_name(move) for move in state.legal()]


def parse_move(text: str) -> i64:
    move = MOVES_BY_NAME.get(text)
    if move is not None:
        return move
    typed = plain(text)
    name, at, cell = typed.partition("@")
    if at:
        if name == "take":
            return make_move(TAKE, 0, parse_spot(cell))
        return make_move(PLACE, parse_tile(name), parse_spot(cell))
    verb, _, name = typed.partition(":")
    if verb == "mark" and name in DIRECTIONS:
        return make_move(MARK, ROW if name == "row" else COLUMN, NO_SPOT)
    if verb in ("discard", "exchange"):
        return make_move(DISCARD if verb == "discard" else EXCHANGE, parse_tile(name), NO_SPOT)
    forms = "TILE@X,Y, take@X,Y, mark:row, mark:column, discard:TILE or exchange:TILE"
    raise MalformedMove(f"{quoted(text)} is no move: write {forms}")


def left_in_box(copies: list[int]) -> vec[i64]:
    tiles = vec[i64](capacity=len(BOX))
    for tile, count in enumerate(copies):
        for _ in range(count):
            tiles = append(tiles, tile)
    return tiles


def parse_deal(deal: list[list[str]], seats: int) -> tuple[vec[i64], vec[i64]]:
    """The tiles in play, and those that stay in the box."""
    if len(deal) != 1:
        raise InvalidRequest(f"a deal of M holds one list of tiles, not {len(deal)}", "deal")
    tiles = vec[i64](capacity=len(deal[0]))
    copies = COPIES.copy()
    for index, name in enumerate(deal[0]):
        tile = TILES_BY_NAME.get(name)
        if tile is None:
            tile = TILES_BY_NAME.get(plain(name))
        if tile is None:
            raise InvalidRequest(f"{quoted(name)} is no tile of M", f"deal.0.{index}")
        if copies[tile] == 0:
            message = f"{TILE_NAMES[tile]} is dealt too often: the game has {COPIES[tile]}"
            raise InvalidRequest(message, f"deal.0.{index}")
        copies[tile] -= 1
        tiles = append(tiles, tile)
    if len(tiles) != tiles_in_play(seats):
        raise InvalidRequest(f"{seats} seats need {tiles_in_play(seats)} tiles, not {len(tiles)}", "deal.0")
    return tiles, left_in_box(copies)


REFUSALS: Final = {
    "wrong_phase": "this is the {phase} phase",
    "tile_not_in_hand": "{tile} is not in your hand",
    "cell_occupied": "{cell} already holds a tile",
    "not_adjacent": "{cell} is not beside the layout",
    "layout_too_large": "a tile on {cell} would stretch the layout past 6×6",
    "placement_available": "you may discard only when none of your tiles can be placed",
    "exchange_available": "you must exchange, not discard, while the pile has tiles",
    "exchange_not_allowed": 'exchanging needs the option passing: "exchange"',
    "pile_empty": "the pile is empty, so there is nothing to exchange with",
    "no_chip": "an exchange costs a chip when you could place a tile, and you have none",
    "cell_not_marked": "{cell} is not a marked tile",
    "disconnects_layout": "taking {cell} would disconnect the layout",
}


def explain(state: M, move: i64, reason: IllegalMoveReason) -> str:
    tile = TILE_NAMES[tile_of(move)]
    if reason != "tile_does_not_match":
        return REFUSALS[reason].format(
            phase=KIND_NAMES[state.phase], tile=tile, cell=spot_name(spot_of(move))
        )
    matching = state.matching(tile_of(move))[0]
    clashes = [
        f"{TILE_NAMES[state.tile_at(spot)]} on {spot_name(spot)}"
        for spot in state.neighbours(spot_of(move))
        if not state.bit(spot) & matching
    ]
    return f"{tile} shares no colour, value or shape with {' or '.join(clashes)}"
