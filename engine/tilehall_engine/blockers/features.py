"""The features of a position in Blockers. Each colour of a seat is a part of its own."""

from typing import Final

from mypy_extensions import i64

from tilehall_engine.bitset import Bits, both, either, has_any, lowest, only, overlap, size, without
from tilehall_engine.blockers import move_features, pattern_features, prospect_features
from tilehall_engine.blockers.groups import around, near
from tilehall_engine.blockers.outlook import JOKER_BIT, Outlook, faces_for, hand_faces
from tilehall_engine.blockers.rules import FACES, TURNS, Blockers, colour_of, face_of, tile_of, zone
from tilehall_engine.features import PUBLIC, STAGES, UNIT, Features, FeatureSpace, MoveList, RowList, stage_of
from tilehall_engine.grid import lowest_cell

# Captures break ties, and ties are common.
CAPTURE_MERIT: Final = UNIT // 7
# Two to five colours, or two for each seat; with either scoring.
SETUPS: Final = 10

SPACE: Final = FeatureSpace(prospect_features.SPACE.size)
CLOCK: Final = SPACE.feature(turns=25, joker=3)
SETUP: Final = SPACE.feature(setup=SETUPS, wait=5, phase=5)
GROUPS: Final = SPACE.feature(groups=8, turns=9)
CAPTURES: Final = SPACE.feature(points=5, free=6, phase=5)
CROWDING: Final = SPACE.feature(empty=21, phase=5)
ROOM: Final = SPACE.feature(cells=32, steps=3, phase=5)
CELL: Final = SPACE.feature(price=3, touching=3, in_hand=3, in_pile=4, fresh=3, rivalry=3, broad_phase=3)
TILE: Final = SPACE.feature(held=2, liberties=4, bridges=3, capture=3, room=3, phase=5)
GROUP: Final = SPACE.feature(tiles=3, gap=5, gap_capturing=4, bridge_in_hand=2, largest=2, phase=5)
EXPOSED: Final = SPACE.feature(rivalry=3, lone=2, phase=5)


def _setup(state: Blockers) -> i64:
    table: i64 = 4 if state.colours > state.seats else state.seats - 2
    return 2 * table + (1 if state.captures_score else 0)


def _gap(group: Bits, others: Bits, way: Bits, limit: i64) -> i64:
    """How many cells of `way` beyond the first it takes to join a group to the others, up to a limit."""
    goal = around(others)
    for gap in range(limit):
        group = either(group, both(around(group), way))
        if overlap(group, goal):
            return gap
    return limit


class BlockersFeatures(Features[Blockers]):
    def __init__(self) -> None:
        super().__init__(SPACE.size, move_features.SPACE.size, SETUPS * STAGES)
        self.outlook: Final = Outlook()

    def merit(self, state: Blockers, seat: i64) -> i64:
        return -UNIT * state.points(seat) - CAPTURE_MERIT * state.all_captures(seat)

    def is_duel(self, state: Blockers) -> bool:
        return state.colours == 2

    def context(self, state: Blockers) -> i64:
        return _setup(state) * STAGES + stage_of(TURNS * state.colours - state.ply, state.colours)

    def kept_hand(self, state: Blockers, move: i64) -> i64:
        part: i64 = 0 if colour_of(tile_of(move)) == state.to_move else 1
        return self.hand(state, state.to_move) & ~(i64(1) << (part * FACES + face_of(tile_of(move))))

    def hand(self, state: Blockers, seat: i64) -> i64:
        """A set of faces for each of the seat's colours."""
        faces = hand_faces(state, seat)
        if state.colours > state.seats:
            faces |= hand_faces(state, seat + state.seats) << FACES
        return faces

    def parts(self, state: Blockers) -> i64:
        return 2 if state.colours > state.seats else 1

    def list_moves(self, state: Blockers, moves: MoveList) -> None:
        move_features.list_moves(state, self.outlook, moves)

    def survey(self, state: Blockers) -> None:
        self.outlook.survey(state)

    def describe(self, state: Blockers, seat: i64, part: i64, hand: i64, rows: RowList) -> None:
        outlook = self.outlook
        colour = seat + part * state.seats
        outlook.take_side(state, colour, 0 if hand == PUBLIC else hand >> part * FACES & (2 * JOKER_BIT - 1))
        phase = outlook.phase()
        wait = seat - state.to_move if seat >= state.to_move else seat - state.to_move + state.seats
        rows.add(CLOCK.row(outlook.turns, outlook.joker()))
        rows.add(SETUP.row(_setup(state), wait, phase))
        rows.add(GROUPS.row(min(outlook.own.count, i64(7)), (outlook.turns + 2) // 3))
        self._describe_exposed(state, colour, rows)
        if outlook.turns == 0:
            return
        points = min(state.capture_points(seat), i64(4))
        rows.add(CAPTURES.row(points, min(outlook.free_captures, i64(5)), phase))
        rows.add(CROWDING.row(size(outlook.empty) // 4, phase))
        room = both(outlook.liberties, outlook.reach)
        for steps in range(i64(3)):
            if steps:
                room = either(room, both(around(room), both(outlook.empty, outlook.reach)))
            rows.add(ROOM.row(min(size(room), i64(31)), steps, phase))
        playable = either(outlook.empty, outlook.capturable(state))
        self._describe_cells(playable, rows)
        self._describe_tiles(playable, without(room, outlook.liberties), rows)
        way = playable if outlook.joker() else both(playable, outlook.reach)
        if outlook.own.count > 1:
            self._describe_groups(playable, way, rows)
        captures = without(both(outlook.own.beside_one, playable), outlook.empty)
        pattern_features.describe(outlook, rows)
        prospect_features.describe_distances(outlook, way, rows)
        prospect_features.describe_costs(outlook, captures, rows)
        prospect_features.describe_rivals(state, outlook, colour, captures, rows)

    def _describe_cells(self, playable: Bits, rows: RowList) -> None:
        """Each cell that the colour could grow onto in one move or two."""
        outlook = self.outlook
        phase = outlook.broad_phase()
        fresh = both(without(outlook.empty, outlook.liberties), outlook.reach)
        cells = either(both(outlook.own.beside_one, playable), both(around(outlook.liberties), outlook.empty))
        while has_any(cells):
            cell = lowest(cells)
            spot = only(cell)
            cells = without(cells, spot)
            row = CELL.row(
                outlook.price(spot),
                outlook.touching(spot),
                min(faces_for(cell, outlook.hand), i64(2)),
                faces_for(cell, outlook.pile),
                min(size(both(near(cell), fresh)), i64(2)),
                outlook.rivalry(spot),
                phase,
            )
            rows.add(row)

    def _describe_tiles(self, playable: Bits, room: Bits, rows: RowList) -> None:
        """Each tile that is still to be played, the joker aside."""
        outlook = self.outlook
        phase = outlook.phase()
        bridges = both(outlook.own.beside_two, playable)
        cheap_bridges = both(bridges, either(outlook.empty, outlook.free_tiles))
        captures = without(both(outlook.own.beside_one, playable), outlook.empty)
        free_captures = both(captures, outlook.free_tiles)
        faces = (outlook.hand | outlook.pile) & ~JOKER_BIT
        while faces:
            face = lowest_cell(faces)
            faces &= faces - 1
            cells = zone(face)
            row = TILE.row(
                outlook.hand >> face & 1,
                min(size(both(cells, outlook.liberties)), i64(3)),
                overlap(cells, bridges) + overlap(cells, cheap_bridges),
                overlap(cells, captures) + overlap(cells, free_captures),
                min(size(both(cells, room)), i64(2)),
                phase,
            )
            rows.add(row)

    def _describe_groups(self, playable: Bits, way: Bits, rows: RowList) -> None:
        """How hard each group is to join to another."""
        outlook = self.outlook
        own = outlook.own
        in_hand = playable if outlook.hand & JOKER_BIT else both(playable, outlook.hand_reach)
        for index in range(own.count):
            group = own.group(index)
            others = without(own.tiles, group)
            row = GROUP.row(
                min(size(group), i64(3)) - 1,
                _gap(group, others, both(way, outlook.empty), 4),
                _gap(group, others, way, 3),
                overlap(both(around(group), own.beside_two), in_hand),
                1 if size(group) > size(others) else 0,
                outlook.phase(),
            )
            rows.add(row)
            prospect_features.describe_bridges(outlook, group, playable, rows)

    def _describe_exposed(self, state: Blockers, colour: i64, rows: RowList) -> None:
        """Each tile that a rival could capture as it grows, and each lone one."""
        outlook = self.outlook
        own = outlook.own
        lone = without(own.tiles, around(own.tiles))
        cells = without(either(both(own.tiles, outlook.beside_rival), lone), own.safe_tiles(state, colour))
        while has_any(cells):
            spot = only(lowest(cells))
            cells = without(cells, spot)
            rows.add(EXPOSED.row(outlook.rivalry(spot), overlap(spot, lone), outlook.phase()))
