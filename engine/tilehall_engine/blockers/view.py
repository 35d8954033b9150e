"""From a position of Blockers to what a seat sees, and back."""

from typing import Final

from librt.strings import StringWriter
from librt.vecs import append, vec
from mypy_extensions import i32, i64

from tilehall_engine.bitset import has_any, lowest, only, without
from tilehall_engine.blockers.groups import empty_cells
from tilehall_engine.blockers.notation import (
    CELL_NAMES,
    CELLS_BY_NAME,
    COLOURS,
    FACE_NAMES,
    FACES_BY_NAME,
    FULL_NAMES,
    TILES_BY_FULL_NAME,
    parse_tile,
    tile_name,
)
from tilehall_engine.blockers.rules import (
    DISCARD,
    EMPTY,
    FACES,
    JOKER,
    STRIDE,
    TURNS,
    Blockers,
    cell_of,
    colour_of,
    face_of,
    make_tile,
    tile_of,
    zone,
)
from tilehall_engine.blockers.shapes import BlockersBreakdown, BlockersEffects, BlockersState, BlockersSupply

INITIALS: Final = "rgbyp"
# By colour plus one, which makes `EMPTY` the first.
LETTERS: Final = vec[i64]([ord(letter) for letter in "." + INITIALS])


def view(state: Blockers, viewer: i64) -> BlockersState:
    board: list[str] = []
    for row in range(i64(9)):
        letters = StringWriter()
        for cell in range(row * STRIDE, row * STRIDE + 9):
            letters.append(i32(LETTERS[colour_of(state.board[cell]) + 1]))
        board.append(letters.getvalue())
    faces: dict[str, str] = {}
    taken = without(zone(JOKER), empty_cells(state))
    while has_any(taken):
        cell = lowest(taken)
        taken = without(taken, only(cell))
        faces[CELL_NAMES[cell]] = FACE_NAMES[face_of(state.board[cell])]
    hand: list[str] = []
    supplies: list[BlockersSupply] = []
    for colour in range(state.colours):
        size = state.hand_size(colour)
        if state.owner(colour) == viewer:
            start = state.hand_start(colour)
            hand += [tile_name(state, held) for held in state.deck[start : start + size]]
        supplies.append(
            {
                "colour": COLOURS[colour],
                "seat": state.owner(colour),
                "hand_size": size,
                "pile_size": FACES - state.played[colour] - size,
                "discarded": [
                    FACE_NAMES[face_of(out)] for out in state.discarded if colour_of(out) == colour
                ],
            }
        )
    captured: list[list[str]] = [[] for _ in range(state.seats)]
    for capture in state.captured:
        captured[capture >> 8].append(FULL_NAMES[capture & 255])
    return {
        "game": "blockers",
        "board": board,
        "faces": faces,
        "hand": hand,
        "colours": supplies,
        "captured": captured,
    }


def restore(seen: BlockersState, viewer: i64, captures_score: bool) -> Blockers:
    state = Blockers(len(seen["captured"]), len(seen["colours"]), captures_score, vec[i64]())
    # For each colour, the tiles whose place is known: those played, then the viewer's hand.
    known: list[list[int]] = [[] for _ in range(state.colours)]
    for cell_name, face_name in seen["faces"].items():
        cell = CELLS_BY_NAME[cell_name.lower()]
        initial = seen["board"][cell // STRIDE][cell % STRIDE]
        tile = make_tile(INITIALS.index(initial), FACES_BY_NAME[face_name.lower()])
        state.put(tile, cell)
        known[colour_of(tile)].append(tile)
    for captor, names in enumerate(seen["captured"]):
        for name in names:
            tile = TILES_BY_FULL_NAME[name.lower()]
            state.keep_captured(captor, tile)
            known[colour_of(tile)].append(tile)
    for colour, supply in enumerate(seen["colours"]):
        for name in supply["discarded"]:
            tile = make_tile(colour, FACES_BY_NAME[name.lower()])
            state.discarded = append(state.discarded, tile)
            known[colour].append(tile)
        for tile in known[colour]:
            state.count_played(tile)
        state.ply += len(known[colour])
    for name in seen["hand"]:
        tile = parse_tile(state, name.lower(), viewer)
        known[colour_of(tile)].append(tile)
    for colour, tiles in enumerate(known):
        placed: i64 = 0
        for tile in tiles:
            state.deck = append(state.deck, tile)
            placed |= i64(1) << face_of(tile)
        for face in range(i64(FACES)):
            if not placed >> face & 1:
                state.deck = append(state.deck, make_tile(colour, face))
    state.to_move = state.ply % state.seats
    state.over = state.ply == TURNS * state.colours
    return state


def effects(state: Blockers, move: i64) -> BlockersEffects:
    cell = cell_of(move)
    occupant: i64 = EMPTY if cell == DISCARD else state.board[cell]
    return {
        "game": "blockers",
        "kind": "discard" if cell == DISCARD else "place",
        "tile": tile_name(state, tile_of(move)),
        "cell": None if cell == DISCARD else CELL_NAMES[cell],
        "captured": None if occupant == EMPTY else FULL_NAMES[occupant],
        "captured_from": None if occupant == EMPTY else state.owner(colour_of(occupant)),
    }


def breakdown(state: Blockers, seat: i64) -> BlockersBreakdown:
    return {
        "game": "blockers",
        "groups": state.groups(seat),
        "capture_points": state.capture_points(seat),
        "captures": state.all_captures(seat),
    }
