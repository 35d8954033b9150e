"""The rules of Blockers.

A cell is `row * STRIDE + column`. A face is 0-8 for the rows, 9-17 for the columns, 18-26 for the blocks,
or JOKER. A tile packs a colour and a face, and a move packs a tile and a cell.
"""

from typing import Final

from librt.strings import BytesWriter, write_i64_le
from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.bitset import SEAM, Bits, either, holds, nothing, only, without
from tilehall_engine.errors import IllegalMoveReason
from tilehall_engine.grid import beside_both, count_groups, crowded, lowest_cell
from tilehall_engine.rng import Rng
from tilehall_engine.state import State

STRIDE: Final = 10
CELL_LIMIT: Final = 90
DISCARD: Final = CELL_LIMIT
EMPTY: Final = -1
FACES: Final = 28
JOKER: Final = 27
HAND: Final = 5
TURNS: Final = 24
# The cells in a row, a column or a block, and those that only the joker has on top.
ZONE: Final = 9
BEYOND_ZONE: Final = 72


def make_tile(colour: i64, face: i64) -> i64:
    return colour << 5 | face


def colour_of(tile: i64) -> i64:
    return tile >> 5


def face_of(tile: i64) -> i64:
    return tile & 31


def make_move(tile: i64, cell: i64) -> i64:
    return tile << 7 | cell


def tile_of(move: i64) -> i64:
    return move >> 7


def cell_of(move: i64) -> i64:
    return move & 127


def _cells_for(face: int) -> vec[i64]:
    return vec[i64](
        [
            row * STRIDE + column
            for row in range(9)
            for column in range(9)
            if face in (row, 9 + column, 18 + row // 3 * 3 + column // 3, JOKER)
        ]
    )


# The cells on which each face may be played.
ZONES: Final = vec[vec[i64]]([_cells_for(face) for face in range(FACES)])
ZONE_LOW: Final = vec[i64]([sum([only(cell)[0] for cell in cells]) for cells in ZONES])
ZONE_HIGH: Final = vec[i64]([sum([only(cell)[1] for cell in cells]) for cells in ZONES])
NO_MOVES: Final = vec[i64]([0] * (2 * (HAND * ZONE + BEYOND_ZONE)))


def zone(face: i64) -> Bits:
    """The same cells as a set."""
    return ZONE_LOW[face], ZONE_HIGH[face]


class Blockers(State):
    def __init__(self, seats: i64, colours: i64, captures_score: bool, deck: vec[i64]) -> None:
        super().__init__(seats)
        self.colours = colours
        self.captures_score = captures_score
        # FACES tiles for each colour: those played, then the hand, then the pile.
        self.deck = deck
        self.played = vec[i64]([0] * colours)
        # The played tiles again, as a set of faces for each colour.
        self.played_faces = vec[i64]([0] * colours)
        self.board = vec[i64]([EMPTY] * CELL_LIMIT)
        # The board again, as a two-word set of cells for each colour.
        self.cells = vec[i64]([0] * (2 * colours))
        # How many tiles each seat has captured from each seat, and which, as captor << 8 | tile.
        self.captures = vec[i64]([0] * (seats * seats))
        self.captured = vec[i64]()
        self.discarded = vec[i64]()
        # A byte for each colour: its groups plus one, or 0 if they are yet to be counted.
        self.counted_groups: i64 = 0

    def copy(self) -> "Blockers":
        twin = Blockers(self.seats, self.colours, self.captures_score, self.deck[:])
        twin.ply = self.ply
        twin.to_move = self.to_move
        twin.over = self.over
        twin.played = self.played[:]
        twin.played_faces = self.played_faces[:]
        twin.board = self.board[:]
        twin.cells = self.cells[:]
        twin.captures = self.captures[:]
        twin.captured = self.captured[:]
        twin.discarded = self.discarded[:]
        twin.counted_groups = self.counted_groups
        return twin

    def owner(self, colour: i64) -> i64:
        return colour if colour < self.seats else colour - self.seats

    def hand_start(self, colour: i64) -> i64:
        return colour * FACES + self.played[colour]

    def hand_size(self, colour: i64) -> i64:
        return HAND if self.played[colour] < TURNS else HAND - 1

    def choices(self) -> i64:
        """How many tiles the seat to move can choose from: the hands of its open colours."""
        count: i64 = HAND if self.played[self.to_move] < TURNS else 0
        if self.colours > self.seats and self.played[self.to_move + self.seats] < TURNS:
            count += HAND
        return count

    def first_choice(self) -> i64:
        """Where those tiles start in the deck."""
        colour = self.to_move
        return self.hand_start(colour if self.played[colour] < TURNS else colour + self.seats)

    def choice(self, first: i64, index: i64) -> i64:
        """One of those tiles."""
        place = first + index if index < HAND else self.hand_start(self.to_move + self.seats) + index - HAND
        return self.deck[place]

    def groups_beside(self, colour: i64, cell: i64) -> i64:
        """How many groups of a colour would touch the cell if it were empty."""
        low, high = only(cell)
        near_low, near_high = beside_both(low, high, STRIDE, SEAM)
        others_low = self.cells[2 * colour] & ~low
        others_high = self.cells[2 * colour + 1] & ~high
        touching = near_low & others_low | near_high & others_high
        # Most cells touch one such tile at most. Neighbours never share a bit across the two words.
        if not touching & (touching - 1):
            return 1 if touching else 0
        return count_groups(others_low, others_high, near_low, near_high, STRIDE, SEAM)

    def cell_refusal(self, cell: i64) -> IllegalMoveReason | None:
        """Why the seat to move may put no tile on this cell, or None if it may."""
        occupant = self.board[cell]
        if occupant == EMPTY:
            return None
        if self.owner(colour_of(occupant)) == self.to_move:
            return "own_tile"
        return "splits_group" if self.splits_group(colour_of(occupant), cell) else None

    def splits_group(self, colour: i64, cell: i64) -> bool:
        return self.groups_beside(colour, cell) > 1

    def open_cells(self) -> Bits:
        """The cells that `cell_refusal` allows, among those that the tiles to choose from can reach."""
        cells, first = nothing(), self.first_choice()
        for index in range(self.choices()):
            cells = either(cells, zone(face_of(self.choice(first, index))))
        for colour in range(self.colours):
            low = self.cells[2 * colour]
            high = self.cells[2 * colour + 1]
            if self.owner(colour) != self.to_move:
                # Only a tile with two neighbours of its colour can hold a group together.
                low, high = crowded(low, high, STRIDE, SEAM)
                low = self.splitting(colour, low & cells[0], 0)
                high = self.splitting(colour, high & cells[1], SEAM)
            cells = without(cells, (low, high))
        return cells

    def splitting(self, colour: i64, cells: i64, first_cell: i64) -> i64:
        found: i64 = 0
        while cells:
            if self.splits_group(colour, first_cell + lowest_cell(cells)):
                found |= cells & -cells
            cells &= cells - 1
        return found

    def placements(self) -> vec[i64]:
        most: i64 = 0
        first, choices = self.first_choice(), self.choices()
        for index in range(choices):
            most += ZONE + BEYOND_ZONE if face_of(self.choice(first, index)) == JOKER else ZONE
        open_cells = self.open_cells()
        moves = NO_MOVES[:most]
        count: i64 = 0
        for index in range(choices):
            tile = self.choice(first, index)
            for cell in ZONES[face_of(tile)]:
                # Writing every move and counting the open ones avoids a branch that cannot be predicted.
                moves[count] = make_move(tile, cell)
                count += holds(open_cells, cell)
        return moves[:count]

    def legal(self) -> vec[i64]:
        moves = self.placements()
        if len(moves) == 0:
            for index in range(self.choices()):
                moves = append(moves, make_move(self.choice(self.first_choice(), index), DISCARD))
        return moves

    def refusal(self, move: i64) -> IllegalMoveReason | None:
        tile = tile_of(move)
        colour = colour_of(tile)
        if self.owner(colour) != self.to_move or self.place_in_hand(tile) < 0:
            return "tile_not_in_hand"
        if self.played[colour] == TURNS:
            return "colour_closed"
        if cell_of(move) == DISCARD:
            return "placement_available" if len(self.placements()) else None
        if not holds(zone(face_of(tile)), cell_of(move)):
            return "wrong_cell_for_tile"
        return self.cell_refusal(cell_of(move))

    def random_move(self, rng: Rng) -> i64:
        # Drawing until a pair is legal is much quicker than listing, and just as even.
        first, choices = self.first_choice(), self.choices()
        # Each tile has ZONE pairs. The further pairs of the jokers, which are kept a byte each, come last.
        pairs = choices * ZONE
        jokers: i64 = 0
        for index in range(choices):
            tile = self.choice(first, index)
            if face_of(tile) == JOKER:
                jokers = jokers << 8 | tile
                pairs += BEYOND_ZONE
        for _ in range(32):
            pair = rng.below(pairs)
            further = pair - choices * ZONE
            if further < 0:
                tile = self.choice(first, pair // ZONE)
                cell = ZONES[face_of(tile)][pair % ZONE]
            else:
                tile = jokers >> 8 * (further // BEYOND_ZONE) & 255
                cell = ZONES[JOKER][ZONE + further % BEYOND_ZONE]
            if self.cell_refusal(cell) is None:
                return make_move(tile, cell)
        return super().random_move(rng)

    def place_in_hand(self, tile: i64) -> i64:
        """The tile's index in the deck if it is in its colour's hand, else -1."""
        start = self.hand_start(colour_of(tile))
        for index in range(start, start + self.hand_size(colour_of(tile))):
            if self.deck[index] == tile:
                return index
        return -1

    def apply(self, move: i64) -> None:
        tile = tile_of(move)
        colour = colour_of(tile)
        # Move the tile to the front of the hand. Counting it as played then draws the next one.
        index = self.hand_start(colour)
        carried = tile
        while True:
            carried, self.deck[index] = self.deck[index], carried
            if carried == tile:
                break
            index += 1
        self.count_played(tile)
        if cell_of(move) == DISCARD:
            self.discarded = append(self.discarded, tile)
        else:
            self.put(tile, cell_of(move))
        self.ply += 1
        self.to_move = self.to_move + 1 if self.to_move + 1 < self.seats else 0
        self.over = self.ply == TURNS * self.colours

    def count_played(self, tile: i64) -> None:
        colour = colour_of(tile)
        self.played[colour] += 1
        self.played_faces[colour] |= i64(1) << face_of(tile)

    def put(self, tile: i64, cell: i64) -> None:
        occupant = self.board[cell]
        if occupant != EMPTY:
            self.toggle(colour_of(occupant), cell)
            self.keep_captured(self.to_move, occupant)
        self.toggle(colour_of(tile), cell)
        self.board[cell] = tile

    def toggle(self, colour: i64, cell: i64) -> None:
        low, high = only(cell)
        self.cells[2 * colour] ^= low
        self.cells[2 * colour + 1] ^= high
        self.counted_groups &= ~(i64(255) << 8 * colour)

    def keep_captured(self, captor: i64, tile: i64) -> None:
        self.captures[captor * self.seats + self.owner(colour_of(tile))] += 1
        self.captured = append(self.captured, captor << 8 | tile)

    def groups(self, seat: i64) -> i64:
        count: i64 = 0
        colour = seat
        while colour < self.colours:
            if not self.counted_groups >> 8 * colour & 255:
                low = self.cells[2 * colour]
                high = self.cells[2 * colour + 1]
                self.counted_groups |= count_groups(low, high, low, high, STRIDE, SEAM) + 1 << 8 * colour
            count += (self.counted_groups >> 8 * colour & 255) - 1
            colour += self.seats
        return count

    def capture_points(self, seat: i64) -> i64:
        most: i64 = 0
        if self.captures_score:
            for victim in range(self.seats):
                most = max(most, self.captures[seat * self.seats + victim])
        return most

    def all_captures(self, seat: i64) -> i64:
        total: i64 = 0
        for victim in range(self.seats):
            total += self.captures[seat * self.seats + victim]
        return total

    def points(self, seat: i64) -> i64:
        return self.groups(seat) + self.capture_points(seat)

    def standing(self, seat: i64) -> i64:
        return -100 * self.points(seat) - self.all_captures(seat)

    def redeal(self, viewer: i64, rng: Rng) -> None:
        for colour in range(self.colours):
            seen: i64 = self.hand_size(colour) if self.owner(colour) == viewer else 0
            rng.shuffle(self.deck, self.hand_start(colour) + seen, (colour + 1) * FACES)

    def key(self) -> bytes:
        key = BytesWriter()
        for fact in (self.seats, self.colours, i64(self.captures_score)):
            key.append(fact)
        for tile in self.board:
            key.append(tile - EMPTY)
        for count in self.captures:
            key.append(count)
        for colour in range(self.colours):
            key.append(self.played[colour])
            pile_start = self.hand_start(colour) + self.hand_size(colour)
            # The order of a hand is of no account, and the hand is whatever is missing from these two.
            played: i64 = 0
            for index in range(colour * FACES, self.hand_start(colour)):
                played |= i64(1) << face_of(self.deck[index])
            write_i64_le(key, played)
            for index in range(pile_start, (colour + 1) * FACES):
                key.append(self.deck[index])
        return key.getvalue()
