"""The features of a move in Blockers, which are quick enough for rollouts."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, lowest, nothing, only, overlap, size, without
from tilehall_engine.blockers.groups import around, near, tiles_of
from tilehall_engine.blockers.outlook import JOKER_BIT, Outlook, faces_for, hand_faces
from tilehall_engine.blockers.rules import (
    EMPTY,
    JOKER,
    TURNS,
    Blockers,
    colour_of,
    make_move,
    make_tile,
    zone,
)
from tilehall_engine.features import FeatureSpace, MoveList
from tilehall_engine.grid import lowest_cell

SPACE: Final = FeatureSpace()
GAIN: Final = SPACE.feature(price=3, touching=4, joker=2, phase=5, scoring=2, last_turn=2, groups=4)
GROWTH: Final = SPACE.feature(fresh=5, fresh_in_hand=3, touching=3, liberties=4, phase=5)
SPENT: Final = SPACE.feature(liberties=4, nearby=4, bridges=2, captures=2, joker=2, touching=3, phase=5)
FREED: Final = SPACE.feature(stranded=4, freed=3, spends_stranded=2, touching=3, phase=5)
URGENCY: Final = SPACE.feature(in_hand=3, in_pile=4, rivalry=3, touching=3, occupied=2, phase=5)
BRIDGES: Final = SPACE.feature(empty=3, occupied=2, in_hand=2, two_away=2, joker=3, touching=3, phase=5)
HARM: Final = SPACE.feature(rivalry=3, victim=3, colours=4, rivals_near=4, phase=5)
ROOM: Final = SPACE.feature(empty_nearby=9, zone_space=5, touching=3, phase=5)


def list_moves(state: Blockers, outlook: Outlook, moves: MoveList) -> None:
    outlook.survey(state)
    colour = state.to_move
    while colour < state.colours:
        if state.played[colour] < TURNS:
            outlook.take_side(state, colour, hand_faces(state, colour))
            _list_colour(state, outlook, colour, moves)
        colour += state.seats
    if moves.count == 0:
        for move in state.legal():
            moves.add_unscored(move)


def _list_colour(state: Blockers, outlook: Outlook, colour: i64, moves: MoveList) -> None:
    """While a tile reaches a liberty, cells far from the colour's groups are seldom worth a look."""
    nearby = without(both(around(outlook.liberties), outlook.empty), outlook.liberties)
    captures = both(outlook.own.beside_one, outlook.rival_tiles)
    stranded: i64 = 0
    faces = outlook.hand & ~JOKER_BIT
    while faces:
        if not overlap(zone(lowest_cell(faces)), outlook.liberties):
            stranded |= faces & -faces
        faces &= faces - 1
    cramped = not overlap(outlook.hand_reach, outlook.liberties)
    faces = outlook.hand
    while faces:
        face = lowest_cell(faces)
        faces &= faces - 1
        cells = both(zone(face), either(outlook.liberties, nearby))
        if face == JOKER and has_any(outlook.liberties):
            cells = outlook.liberties
        elif cramped:
            cells = both(zone(face), either(outlook.empty, outlook.rival_tiles))
        elif not has_any(cells):
            cells = both(zone(face), outlook.empty)
        cells = either(cells, both(zone(face), captures))
        _list_tile(state, outlook, colour, face, cells, nearby, stranded, moves)


def _list_tile(
    state: Blockers,
    outlook: Outlook,
    colour: i64,
    face: i64,
    cells: Bits,
    nearby: Bits,
    stranded: i64,
    moves: MoveList,
) -> None:
    own = outlook.own
    phase = outlook.phase()
    joker: i64 = 1 if face == JOKER else 0
    kept = outlook.hand & ~(i64(1) << face)
    kept_reach = stranded_once = stranded_twice = nothing()
    stranded_count: i64 = 0
    faces = kept & ~JOKER_BIT
    while faces:
        cells_of_face = zone(lowest_cell(faces))
        kept_reach = either(kept_reach, cells_of_face)
        if faces & -faces & stranded:
            stranded_count += 1
            stranded_twice = either(stranded_twice, both(stranded_once, cells_of_face))
            stranded_once = either(stranded_once, cells_of_face)
        faces &= faces - 1
    joker_left: i64 = 2 if kept & JOKER_BIT else outlook.pile >> JOKER
    zone_liberties = min(size(both(zone(face), outlook.liberties)), i64(3))
    zone_nearby = min(size(both(zone(face), nearby)), i64(3))
    zone_captures = overlap(both(zone(face), own.beside_one), outlook.free_tiles)
    zone_space = min((size(both(zone(face), outlook.empty)) + 1) // 2, i64(4))
    liberties = min(size(outlook.liberties) // 3, i64(3))
    scoring: i64 = 1 if state.captures_score else 0
    last_turn: i64 = 1 if outlook.turns == 1 else 0
    while has_any(cells):
        cell = lowest(cells)
        spot = only(cell)
        cells = without(cells, spot)
        victim: i64 = 0
        if state.board[cell] != EMPTY:
            if state.cell_refusal(cell) is not None:
                continue
            victim = 1 + overlap(near(cell), tiles_of(state, colour_of(state.board[cell])))
        touching = outlook.touching(spot)
        rivalry = outlook.rivalry(spot)
        free = both(near(cell), outlook.empty)
        fresh = without(free, outlook.liberties)
        further = without(both(around(free), outlook.empty), spot)
        apart_rim = around(_groups_apart(outlook, cell, touching))
        bridges = both(free, apart_rim)
        moves.add(
            make_move(make_tile(colour, face), cell),
            GAIN.row(
                outlook.price(spot),
                touching + overlap(spot, own.beside_three),
                joker,
                phase,
                scoring,
                last_turn,
                min(own.count, i64(3)),
            ),
            GROWTH.row(
                size(both(fresh, outlook.reach)),
                min(size(both(fresh, kept_reach)), i64(2)),
                touching,
                liberties,
                phase,
            ),
            SPENT.row(
                zone_liberties,
                zone_nearby,
                overlap(without(zone(face), spot), own.beside_two),
                zone_captures,
                joker,
                touching,
                phase,
            ),
            FREED.row(
                min(stranded_count, i64(3)),
                overlap(fresh, stranded_once) + overlap(fresh, stranded_twice),
                stranded >> face & 1,
                touching,
                phase,
            ),
            URGENCY.row(
                min(faces_for(cell, kept), i64(2)),
                faces_for(cell, outlook.pile),
                rivalry,
                touching,
                min(victim, i64(1)),
                phase,
            ),
            BRIDGES.row(
                min(size(bridges), i64(2)),
                overlap(both(near(cell), outlook.rival_tiles), apart_rim),
                overlap(bridges, kept_reach),
                overlap(further, apart_rim),
                joker_left,
                touching,
                phase,
            ),
            HARM.row(
                rivalry, victim, state.colours - 2, min(size(both(free, outlook.beside_rival)), i64(3)), phase
            ),
            ROOM.row(
                size(both(without(further, outlook.liberties), outlook.reach)), zone_space, touching, phase
            ),
        )


def _groups_apart(outlook: Outlook, cell: i64, touching: i64) -> Bits:
    """The tiles of the groups that a tile on this cell would not join."""
    own = outlook.own
    if touching == own.count:
        return nothing()
    tiles = own.tiles
    if touching:
        for index in range(own.count):
            if overlap(own.group(index), near(cell)):
                tiles = without(tiles, own.group(index))
    return tiles
