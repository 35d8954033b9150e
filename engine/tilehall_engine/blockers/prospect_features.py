"""What it will take a colour in Blockers to play its remaining tiles and to join its groups."""

from typing import Final

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, overlap, size, without
from tilehall_engine.blockers import pattern_features
from tilehall_engine.blockers.groups import around
from tilehall_engine.blockers.outlook import JOKER_BIT, Outlook, faces_reaching, spare_captures
from tilehall_engine.blockers.rules import JOKER, Blockers, zone
from tilehall_engine.features import FeatureSpace, RowList
from tilehall_engine.grid import count_cells, lowest_cell

FARTHEST: Final = 5
# Faces that are alike by symmetry share a site. Lines count from the edge, and then blocks from the corner.
SITES: Final = vec[i64]([0, 1, 2, 3, 4, 3, 2, 1, 0] * 2 + [5, 6, 5, 6, 7, 6, 5, 6, 5])

SPACE: Final[FeatureSpace] = FeatureSpace(pattern_features.SPACE.size)
DISTANCE: Final = SPACE.feature(held=2, steps=FARTHEST + 1, cells=4, site=8, phase=5)
STRANDED: Final = SPACE.feature(in_hand=6, in_pile=10, turns=25, far=2)
HAND_COST: Final = SPACE.feature(growing=3, free=3, stuck=6, joker=2, turns=9, free_captures=3)
PILE_COST: Final = SPACE.feature(growing=5, free=4, stuck=5, turns=13)
BRIDGE: Final = SPACE.feature(cells=2, in_hand=3, in_pile=5, rivalry=3, joker=3, phase=5)
CAPTURING_BRIDGE: Final = SPACE.feature(needed=2, in_hand=3, in_pile=4, free=2, joker=3, phase=5)
LONG_BRIDGE: Final = SPACE.feature(cells=6, in_hand=3, uncontested=3, liberties=4, capturing=2, phase=5)
VICTIM: Final = SPACE.feature(spare=4, captures=5, in_hand=2, bridge=2, phase=5)
SPARE_CAPTURES: Final = SPACE.feature(one=5, more=5, turns=25, empty=8)
RIVAL: Final = SPACE.feature(groups=5, joker=2, captures_freely=2, liberties=6, captures=3, phase=5)


def _count(faces: i64, most: i64) -> i64:
    return min(count_cells(faces), most)


def _size(cells: Bits, most: i64) -> i64:
    return min(size(cells), most)


def describe_distances(outlook: Outlook, way: Bits, rows: RowList) -> None:
    """For each face, how many steps over the empty cells of `way` lie between the liberties and its zone."""
    phase = outlook.phase()
    left = (outlook.hand | outlook.pile) & ~JOKER_BIT
    front, beyond = outlook.liberties, without(outlook.empty, outlook.liberties)
    for steps in range(i64(FARTHEST + 1)):
        faces = left
        while faces:
            face = lowest_cell(faces)
            faces &= faces - 1
            cells = both(zone(face), front)
            if has_any(cells) or steps == FARTHEST:
                left ^= i64(1) << face
                rows.add(DISTANCE.row(outlook.hand >> face & 1, steps, _size(cells, 3), SITES[face], phase))
        if steps < 2:
            in_hand = count_cells(left & outlook.hand)
            rows.add(STRANDED.row(in_hand, _count(left & outlook.pile, 9), outlook.turns, steps))
        front = both(around(both(front, way)), beyond) if steps < FARTHEST - 1 else beyond
        beyond = without(beyond, front)


def describe_costs(outlook: Outlook, captures: Bits, rows: RowList) -> None:
    """How many faces can grow a group onto an empty cell, only by a free capture, or not at all."""
    hand, pile, turns = outlook.hand, outlook.pile, outlook.turns
    growing = faces_reaching(outlook.liberties)
    free = faces_reaching(both(captures, outlook.free_tiles)) & ~growing
    stuck = ~(growing | faces_reaching(captures) | JOKER_BIT)
    row = HAND_COST.row(
        _count(hand & growing, 2),
        _count(hand & free, 2),
        count_cells(hand & stuck),
        hand >> JOKER,
        min(turns, i64(8)),
        min(outlook.free_captures, i64(2)),
    )
    rows.add(row)
    row = PILE_COST.row(
        _count(pile & growing, 4), _count(pile & free, 3), _count(pile & stuck, 4), min(turns, i64(12))
    )
    rows.add(row)


def describe_bridges(outlook: Outlook, group: Bits, playable: Bits, rows: RowList) -> None:
    """The cells that would join a group to another: in one move, or else in two."""
    hand, pile, joker, phase = outlook.hand, outlook.pile, outlook.joker(), outlook.phase()
    bridges = both(both(around(group), outlook.own.beside_two), playable)
    empty, taken = both(bridges, outlook.empty), without(bridges, outlook.empty)
    if has_any(taken):
        faces = faces_reaching(taken)
        needed: i64 = 0 if has_any(empty) else 1
        free = overlap(taken, outlook.free_tiles)
        rows.add(
            CAPTURING_BRIDGE.row(needed, _count(faces & hand, 2), _count(faces & pile, 3), free, joker, phase)
        )
    if has_any(empty):
        faces = faces_reaching(empty)
        rivalry = (
            2 - _size(without(empty, outlook.beside_rival), 1) - _size(without(empty, outlook.joins_rival), 1)
        )
        rows.add(
            BRIDGE.row(
                _size(empty, 2) - 1, _count(faces & hand, 2), _count(faces & pile, 4), rivalry, joker, phase
            )
        )
        return
    room = both(outlook.empty, outlook.reach)
    near_bank, far_bank = both(around(group), room), both(around(without(outlook.own.tiles, group)), room)
    first, second = both(near_bank, around(far_bank)), both(far_bank, around(near_bank))
    row = LONG_BRIDGE.row(
        _size(either(first, second), 5),
        overlap(first, outlook.hand_reach) + overlap(second, outlook.hand_reach),
        _size(without(either(first, second), outlook.beside_rival), 2),
        _size(near_bank, 3),
        _size(taken, 1),
        phase,
    )
    rows.add(row)


def describe_rivals(state: Blockers, outlook: Outlook, colour: i64, captures: Bits, rows: RowList) -> None:
    """What the colour could capture from each rival colour, and what that could take from it."""
    seat, phase = state.owner(colour), outlook.phase()
    exposed = without(outlook.own.tiles, outlook.own.safe_tiles(state, colour))
    one = more = i64(0)
    for other in range(state.colours):
        if state.owner(other) != seat:
            rival = outlook.groups[other]
            spare = spare_captures(state, seat, state.owner(other))
            one += 1 if spare == 1 else 0
            more += 1 if spare > 1 else 0
            prey = both(both(rival.tiles, captures), outlook.reach)
            in_hand, bridge = overlap(prey, outlook.hand_reach), overlap(prey, outlook.own.beside_two)
            rows.add(VICTIM.row(min(spare, i64(3)), _size(prey, 4), in_hand, bridge, phase))
            row = RIVAL.row(
                min(rival.count, i64(4)),
                state.played_faces[other] >> JOKER,
                min(spare_captures(state, state.owner(other), seat), i64(1)),
                _size(both(rival.beside_one, outlook.liberties), 5),
                _size(both(rival.beside_one, exposed), 2),
                phase,
            )
            rows.add(row)
    rows.add(SPARE_CAPTURES.row(one, more, outlook.turns, min(size(outlook.empty) // 4, i64(7))))
