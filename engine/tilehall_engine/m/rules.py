"""The rules of M.

A tile is `colour * KINDS + kind`, where kind 0 is the zero and 1-16 are the values in their shapes.
A move packs its kind, a tile and a *spot*, which is a cell's lasting x and y.

The layout lives in a *frame* of 7×7 cells, kept as sets of bits. Before each placement the frame moves so
that the layout starts in its second row and column; every cell that can be played on is then inside it.
"""

from typing import Final

from librt.strings import BytesWriter, write_i64_le
from librt.vecs import append, extend, remove, vec
from mypy_extensions import i64

from tilehall_engine.errors import IllegalMoveReason
from tilehall_engine.grid import beside, count_cells, count_groups, lowest_cell
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

COLOURS: Final = 5
KINDS: Final = 17
HAND: Final = 4
START_TILES: Final = 5
START_CHIPS: Final = 6
CHIP_POINTS: Final = 10
SCORING_LENGTH: Final = 5

# Kinds of move. The first three are also the phases.
PLACE: Final = 0
MARK: Final = 1
TAKE: Final = 2
DISCARD: Final = 3
EXCHANGE: Final = 4
# What a mark holds in place of a tile.
ROW: Final = 0
COLUMN: Final = 1

STRIDE: Final = 8
SEAM: Final = 56
FIRST_ROW: Final = 0x7F
FIRST_COLUMN: Final = 0x01010101010101
FRAME: Final = FIRST_ROW * FIRST_COLUMN

SPOT_BITS: Final = 20
SPOT_ZERO: Final = 1 << (SPOT_BITS - 1)
NO_SPOT: Final = 0

# Each tile's colour, value and shape, as indexes into `M.features`.
VALUE_BASE: Final = COLOURS
SHAPE_BASE: Final = VALUE_BASE + 5
NO_SHAPE: Final = SHAPE_BASE + 4
FEATURES: Final = NO_SHAPE + 1


def colour_of(tile: i64) -> i64:
    return tile // KINDS


def value_of(tile: i64) -> i64:
    return (tile % KINDS + 3) // 4 * 10


def _features(tile: i64) -> i64:
    shape = SHAPE_BASE + (tile % KINDS - 1) % 4 if tile % KINDS else NO_SHAPE
    return colour_of(tile) | (VALUE_BASE + value_of(tile) // 10) << 4 | shape << 8


TILE_FEATURES: Final = vec[i64]([_features(tile) for tile in range(COLOURS * KINDS)])


def make_spot(x: i64, y: i64) -> i64:
    return (y + SPOT_ZERO) << SPOT_BITS | (x + SPOT_ZERO)


def x_of(spot: i64) -> i64:
    return (spot & (2 * SPOT_ZERO - 1)) - SPOT_ZERO


def y_of(spot: i64) -> i64:
    return (spot >> SPOT_BITS) - SPOT_ZERO


def make_move(kind: i64, tile: i64, spot: i64) -> i64:
    return spot << 10 | tile << 3 | kind


def kind_of(move: i64) -> i64:
    return move & 7


def tile_of(move: i64) -> i64:
    return move >> 3 & 127


def spot_of(move: i64) -> i64:
    return move >> 10


class M(State):
    def __init__(self, seats: i64, needs_both: bool, take_step: i64, exchanging: bool) -> None:
        super().__init__(seats)
        self.needs_both = needs_both
        # Added to a seat to get the next taker: 1 goes left, seats - 1 goes right.
        self.take_step = take_step
        self.exchanging = exchanging
        self.phase: i64 = PLACE
        self.placer: i64 = 0
        self.last_placed: i64 = NO_SPOT
        self.exchanges: i64 = 0

        # The spot of the frame's first cell, and sets of the frame's cells.
        self.corner = make_spot(-1, -1)
        self.layout: i64 = 0
        self.scoring_row: i64 = 0
        self.scoring_column: i64 = 0
        self.marked: i64 = 0
        self.takeable: i64 = 0
        self.features = vec[i64]([0] * FEATURES)
        # Tiles by x and y modulo 8, so that they need not move with the frame.
        self.tiles = vec[i64]([0] * 64)

        self.hands = vec[i64]([0] * (seats * HAND))
        self.hand_sizes = vec[i64]([0] * seats)
        self.chips = vec[i64]([START_CHIPS] * seats)
        self.totals = vec[i64]([0] * (seats * COLOURS))
        # The pile is `pile[drawn:]`. Its tiles from index `first_shown` on were shown in an exchange.
        self.pile = vec[i64]()
        self.drawn: i64 = 0
        self.first_shown: i64 = 0
        self.unused = vec[i64]()
        self.discarded = vec[i64]()
        # Both as seat << 8 | tile.
        self.taken = vec[i64]()
        self.known = vec[i64]()

    def copy(self) -> "M":
        twin = M(self.seats, self.needs_both, self.take_step, self.exchanging)
        twin.ply = self.ply
        twin.to_move = self.to_move
        twin.over = self.over
        twin.phase = self.phase
        twin.placer = self.placer
        twin.last_placed = self.last_placed
        twin.exchanges = self.exchanges
        twin.corner = self.corner
        twin.layout = self.layout
        twin.scoring_row = self.scoring_row
        twin.scoring_column = self.scoring_column
        twin.marked = self.marked
        twin.takeable = self.takeable
        twin.features = self.features[:]
        twin.tiles = self.tiles[:]
        twin.hands = self.hands[:]
        twin.hand_sizes = self.hand_sizes[:]
        twin.chips = self.chips[:]
        twin.totals = self.totals[:]
        twin.pile = self.pile[:]
        twin.drawn = self.drawn
        twin.first_shown = self.first_shown
        twin.unused = self.unused[:]
        twin.discarded = self.discarded[:]
        twin.taken = self.taken[:]
        twin.known = self.known[:]
        return twin

    def deal(self, tiles: vec[i64], unused: vec[i64]) -> None:
        self.pile = tiles
        self.first_shown = len(tiles)
        self.unused = unused
        for step in range(i64(START_TILES)):
            self.put(tiles[step], make_spot((step + 1) // 2, step // 2))
        self.drawn = START_TILES
        for seat in range(self.seats):
            for _ in range(HAND):
                self.draw(seat)

    # The layout

    def bit(self, spot: i64) -> i64:
        """The set that holds just this spot; empty if it is outside the frame."""
        column = x_of(spot) - x_of(self.corner)
        row = y_of(spot) - y_of(self.corner)
        if 0 <= column < 7 and 0 <= row < 7:
            return i64(1) << (row * STRIDE + column)
        return 0

    def first_spot(self, cells: i64) -> i64:
        cell = lowest_cell(cells)
        return self.corner + ((cell >> 3) << SPOT_BITS) + (cell & 7)

    def tile_at(self, spot: i64) -> i64:
        return self.tiles[(y_of(spot) & 7) << 3 | x_of(spot) & 7]

    def put(self, tile: i64, spot: i64) -> None:
        self.tiles[(y_of(spot) & 7) << 3 | x_of(spot) & 7] = tile
        self.toggle(tile, self.bit(spot))

    def toggle(self, tile: i64, bit: i64) -> None:
        features = TILE_FEATURES[tile]
        self.layout ^= bit
        self.features[features & 15] ^= bit
        self.features[features >> 4 & 15] ^= bit
        if features >> 8 != NO_SHAPE:
            self.features[features >> 8] ^= bit

    def snug_corner(self) -> i64:
        """The spot one cell above and left of the layout's bounds."""
        rows = (lowest_cell(self.layout) >> 3) - 1
        columns: i64 = -1
        while not self.layout & FIRST_COLUMN << (columns + 1):
            columns += 1
        return self.corner + (rows << SPOT_BITS) + columns

    def move_frame(self) -> None:
        corner = self.snug_corner()
        if corner != self.corner:
            shift = (y_of(corner) - y_of(self.corner)) * STRIDE + x_of(corner) - x_of(self.corner)
            self.corner = corner
            up: i64 = shift if shift > 0 else 0
            down = up - shift
            self.layout = self.layout >> up << down
            for feature in range(i64(FEATURES)):
                self.features[feature] = self.features[feature] >> up << down

    def window(self) -> i64:
        """The cells that would keep the layout within 6×6."""
        cells: i64 = FRAME
        if self.layout & FIRST_COLUMN << 6:
            cells &= ~FIRST_COLUMN
        if self.layout >> 6 * STRIDE:
            cells &= ~FIRST_ROW
        return cells

    def matching(self, tile: i64) -> tuple[i64, i64]:
        """The tiles of the layout that match this one in at least one feature, and in at least two."""
        features = TILE_FEATURES[tile]
        colour = self.features[features & 15]
        value = self.features[features >> 4 & 15]
        shape = self.features[features >> 8]
        return colour | value | shape, colour & value | colour & shape | value & shape

    def fitting_cells(self, tile: i64) -> i64:
        """Where the tile may be placed."""
        clashing = self.layout & ~self.matching(tile)[0]
        return beside(self.layout, STRIDE) & ~self.layout & self.window() & ~beside(clashing, STRIDE)

    def run_through(self, bit: i64, step: i64) -> i64:
        """The gapless run through a cell: across with a step of 1, down with a step of STRIDE."""
        run = bit
        while True:
            more = (run << step | run >> step) & self.layout & ~run
            if not more:
                return run
            run |= more

    def scoring_line(self, tile: i64, bit: i64, step: i64) -> i64:
        """The run that the tile would score on this empty cell, or no cells."""
        run = self.run_through(bit, step)
        twins = self.matching(tile)[1] & beside(bit, STRIDE)
        long = count_cells(run) >= SCORING_LENGTH
        scores = (long and twins != 0) if self.needs_both else (long or twins & run != 0)
        return run if scores else 0

    def removable(self, layout: i64, bit: i64) -> bool:
        """Whether a layout stays in one piece without this tile. The last tile leaves no piece."""
        return count_groups(layout & ~bit, 0, beside(bit, STRIDE), 0, STRIDE, SEAM) == 1

    # Legal moves

    def held(self, index: i64) -> i64:
        return self.hands[self.to_move * HAND + index]

    def place_in_hand(self, tile: i64) -> i64:
        for index in range(self.hand_sizes[self.to_move]):
            if self.held(index) == tile:
                return index
        return -1

    def can_place(self) -> bool:
        cells: i64 = 0
        for index in range(self.hand_sizes[self.to_move]):
            cells |= self.fitting_cells(self.held(index))
        return cells != 0

    def pass_refusal(self, kind: i64, can_place: bool) -> IllegalMoveReason | None:
        """Why the seat to move may not DISCARD, or EXCHANGE, any of its tiles."""
        has_pile = self.drawn < len(self.pile)
        if kind == DISCARD:
            if can_place:
                return "placement_available"
            return "exchange_available" if self.exchanging and has_pile else None
        if not self.exchanging:
            return "exchange_not_allowed"
        if not has_pile:
            return "pile_empty"
        return "no_chip" if can_place and self.chips[self.to_move] == 0 else None

    def with_moves(self, moves: vec[i64], kind: i64, tile: i64, cells: i64) -> vec[i64]:
        while cells:
            moves = append(moves, make_move(kind, tile, self.first_spot(cells)))
            cells &= cells - 1
        return moves

    def legal(self) -> vec[i64]:
        moves = vec[i64](capacity=48)
        if self.phase == TAKE:
            return self.with_moves(moves, TAKE, 0, self.takeable)
        if self.phase == MARK:
            return append(append(moves, make_move(MARK, ROW, NO_SPOT)), make_move(MARK, COLUMN, NO_SPOT))
        for index in range(self.hand_sizes[self.to_move]):
            tile = self.held(index)
            if self.place_in_hand(tile) == index:
                moves = self.with_moves(moves, PLACE, tile, self.fitting_cells(tile))
        return self.with_passes(moves, len(moves) > 0)

    def with_passes(self, moves: vec[i64], can_place: bool) -> vec[i64]:
        for kind in range(i64(DISCARD), i64(EXCHANGE + 1)):
            if self.pass_refusal(kind, can_place) is None:
                for index in range(self.hand_sizes[self.to_move]):
                    if self.place_in_hand(self.held(index)) == index:
                        moves = append(moves, make_move(kind, self.held(index), NO_SPOT))
        return moves

    def refusal(self, move: i64) -> IllegalMoveReason | None:
        kind = kind_of(move)
        if self.phase != (kind if kind <= TAKE else PLACE):
            return "wrong_phase"
        if kind == MARK:
            return None
        bit = self.bit(spot_of(move))
        if kind == TAKE:
            if bit & self.takeable:
                return None
            return "disconnects_layout" if bit & self.marked else "cell_not_marked"
        if self.place_in_hand(tile_of(move)) < 0:
            return "tile_not_in_hand"
        if kind != PLACE:
            return self.pass_refusal(kind, self.can_place())
        if bit & self.fitting_cells(tile_of(move)):
            return None
        if bit & self.layout:
            return "cell_occupied"
        if len(self.neighbours(spot_of(move))) == 0:
            return "not_adjacent"
        return "tile_does_not_match" if bit & self.window() else "layout_too_large"

    def neighbours(self, spot: i64) -> vec[i64]:
        """The spots beside this one that hold a tile."""
        spots = [spot - (1 << SPOT_BITS), spot - 1, spot + 1, spot + (1 << SPOT_BITS)]
        return vec[i64]([near for near in spots if self.bit(near) & self.layout])

    # Playing

    def apply(self, move: i64) -> None:
        self.ply += 1
        kind = kind_of(move)
        tile = tile_of(move)
        if kind == TAKE:
            self.take(spot_of(move))
        elif kind == MARK:
            self.mark(self.scoring_row if tile == ROW else self.scoring_column)
        else:
            self.give_up(tile)
            if kind == PLACE:
                self.place(tile, spot_of(move))
            else:
                self.pass_turn(kind, tile)

    def give_up(self, tile: i64) -> None:
        seat = self.to_move
        for index in range(self.place_in_hand(tile), self.hand_sizes[seat] - 1):
            self.hands[seat * HAND + index] = self.held(index + 1)
        self.hand_sizes[seat] -= 1
        # Of two equal zeros the known one counts as played: anything else would betray the other.
        if seat << 8 | tile in self.known:
            self.known = remove(self.known, seat << 8 | tile)

    def draw(self, seat: i64) -> None:
        if self.drawn < len(self.pile):
            tile = self.pile[self.drawn]
            if self.drawn >= self.first_shown:
                self.known = append(self.known, seat << 8 | tile)
            self.drawn += 1
            self.hands[seat * HAND + self.hand_sizes[seat]] = tile
            self.hand_sizes[seat] += 1

    def right_of(self, seat: i64) -> i64:
        return seat - 1 if seat else self.seats - 1

    def pass_turn(self, kind: i64, tile: i64) -> None:
        if kind == DISCARD:
            self.discarded = append(self.discarded, tile)
        else:
            if self.chips[self.placer]:
                self.chips[self.placer] -= 1
                self.chips[self.right_of(self.placer)] += 1
            self.pile = append(self.pile, tile)
            self.exchanges += 1
        self.draw(self.placer)
        self.next_placer()

    def place(self, tile: i64, spot: i64) -> None:
        bit = self.bit(spot)
        self.draw(self.placer)
        self.collect_chips(count_cells(beside(bit, STRIDE) & self.layout) - 1)
        self.scoring_row = self.scoring_line(tile, bit, 1)
        self.scoring_column = self.scoring_line(tile, bit, STRIDE)
        self.put(tile, spot)
        self.last_placed = spot
        self.exchanges = 0
        if self.scoring_row and self.scoring_column:
            self.phase = MARK
        else:
            self.mark(self.scoring_row | self.scoring_column)

    def collect_chips(self, owed: i64) -> None:
        payer = self.right_of(self.placer)
        while owed and payer != self.placer:
            paid = min(owed, self.chips[payer])
            self.chips[payer] -= paid
            self.chips[self.placer] += paid
            owed -= paid
            payer = self.right_of(payer)

    def mark(self, cells: i64) -> None:
        """Let the seat to move take one of these cells, or end the turn if none can be taken."""
        self.phase = TAKE
        self.marked = cells
        self.takeable = 0
        while cells:
            if self.removable(self.layout, cells & -cells):
                self.takeable |= cells & -cells
            cells &= cells - 1
        if not self.takeable:
            self.next_placer()

    def take(self, spot: i64) -> None:
        tile = self.tile_at(spot)
        self.toggle(tile, self.bit(spot))
        self.keep_taken(self.to_move, tile)
        self.to_move = (self.to_move + self.take_step) % self.seats
        self.mark(self.marked & self.layout)

    def keep_taken(self, seat: i64, tile: i64) -> None:
        self.taken = append(self.taken, seat << 8 | tile)
        self.totals[seat * COLOURS + colour_of(tile)] += value_of(tile)

    def next_placer(self) -> None:
        self.phase = PLACE
        self.scoring_row = self.scoring_column = self.marked = 0
        self.placer = self.to_move = self.placer + 1 if self.placer + 1 < self.seats else 0
        self.move_frame()
        self.check_end()

    def mid_turn(self) -> bool:
        return self.phase != PLACE

    def check_end(self) -> None:
        # Hands are full until the pile runs out, so the next placer's is the last to empty.
        self.over = self.hand_sizes[self.placer] == 0 or self.exchanges == 2 * self.seats

    # The score

    def points(self, seat: i64) -> i64:
        first: i64 = 0
        second: i64 = 0
        total: i64 = 0
        for colour in range(i64(COLOURS)):
            value = self.totals[seat * COLOURS + colour]
            total += value
            second = max(second, min(first, value))
            first = max(first, value)
        return 2 * (first + second) - total + CHIP_POINTS * self.chips[seat]

    def standing(self, seat: i64) -> i64:
        return self.points(seat)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        hidden = self.unused[:]
        slots = vec[i64]()
        for seat in range(self.seats):
            if seat != viewer:
                slot = seat * HAND
                hand = self.hands[slot : slot + self.hand_sizes[seat]]
                # The known tiles go first, since their places could betray a second zero.
                for entry in self.known:
                    if entry >> 8 == seat:
                        hand = remove(hand, entry & 255)
                        self.hands[slot] = entry & 255
                        slot += 1
                for tile in hand:
                    hidden = append(hidden, tile)
                    slots = append(slots, slot)
                    slot += 1
        # The tiles that were drawn would show what the hands were.
        self.pile = self.pile[self.drawn :]
        self.first_shown = max(self.first_shown - self.drawn, i64(0))
        self.drawn = 0
        hidden = extend(hidden, self.pile[: self.first_shown])
        rng.shuffle(hidden, 0, len(hidden))
        dealt = len(self.unused)
        self.unused = hidden[:dealt]
        for slot in slots:
            self.hands[slot] = hidden[dealt]
            dealt += 1
        for index in range(self.first_shown):
            self.pile[index] = hidden[dealt + index]

    def key(self) -> bytes:
        key = BytesWriter()
        for option in (self.seats, i64(self.needs_both), self.take_step, i64(self.exchanging)):
            key.append(option)
        shown = len(self.pile) - max(self.first_shown, self.drawn)
        for fact in (self.phase, self.placer, self.to_move, self.exchanges, shown, count_cells(self.layout)):
            key.append(fact)
        cells = self.layout
        while cells:
            bit = cells & -cells
            lines = i64(bit & self.scoring_row != 0) + 2 * i64(bit & self.scoring_column != 0)
            spot = self.first_spot(bit)
            write_i64_le(key, make_move(lines + 4 * i64(bit & self.marked != 0), self.tile_at(spot), spot))
            cells ^= bit
        for total in self.totals:
            key.append(total // 10)
        for seat in range(self.seats):
            key.append(self.chips[seat])
            key.append(self.hand_sizes[seat])
            # A hand's order counts, because actions name its slots.
            for slot in range(seat * HAND, seat * HAND + self.hand_sizes[seat]):
                key.append(self.hands[slot] + (128 if seat << 8 | self.hands[slot] in self.known else 0))
        # The tiles in the box are a set, in which a zero may count twice.
        boxed = vec[i64]([0] * COLOURS)
        for tile in self.unused:
            boxed[colour_of(tile)] += i64(1) << 2 * (tile % KINDS)
        for counts in boxed:
            write_i64_le(key, counts)
        for index in range(self.drawn, len(self.pile)):
            key.append(self.pile[index])
        return key.getvalue()
