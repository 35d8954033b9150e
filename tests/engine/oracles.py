"""Both games once more, as naively as the rules can be read and sharing nothing with the engine.

Hands and piles hold positions in the deal, so that a test can tell which tiles a seat has never seen.
"""

from functools import cache, lru_cache

BLOCKERS_COLOURS = ["red", "green", "blue", "yellow", "purple"]
SYMBOLS = ["sun", "moon", "star", "heart", "spade", "club", "diamond", "square", "triangle"]
BLOCKERS_FACES = [*"ABCDEFGHI", *"123456789", *SYMBOLS, "joker"]
BLOCKERS_CELLS = {f"{'ABCDEFGHI'[y]}{x + 1}": (x, y) for y in range(9) for x in range(9)}

M_COLOURS = ["red", "green", "blue", "yellow", "brown"]
M_SHAPES = ["circle", "square", "triangle", "cross"]
M_FACES = ["0", "0"] + [f"{value}-{shape}" for value in (10, 20, 30, 40) for shape in M_SHAPES]
M_BOX = [f"{colour}-{face}" for colour in M_COLOURS for face in M_FACES]


@cache
def around(cell):
    x, y = cell
    return (x, y - 1), (x - 1, y), (x + 1, y), (x, y + 1)


def count_groups(cells):
    return _count_groups(frozenset(cells))


@lru_cache(maxsize=4096)
def _count_groups(cells):
    left, groups = set(cells), 0
    while left:
        groups += 1
        edge = [left.pop()]
        while edge:
            for near in around(edge.pop()):
                if near in left:
                    left.remove(near)
                    edge.append(near)
    return groups


def ranks(standings):
    return [1 + sum(other > own for other in standings) for own in standings]


class BlockersOracle:
    def __init__(self, seats, deal, scoring, two_colours):
        self.seats, self.deal, self.scoring, self.two_colours = seats, deal, scoring, two_colours
        self.hands = [list(range(5)) for _ in deal]
        self.piles = [list(range(5, 28)) for _ in deal]
        self.board = {}
        self.captured = [[] for _ in range(seats)]
        self.to_move = 0

    def colours_of(self, seat):
        return [seat, seat + 2] if self.two_colours else [seat]

    def cells_of(self, colour):
        return {cell for cell, (owner, _) in self.board.items() if owner == colour}

    def name(self, colour, index):
        face = self.deal[colour][index]
        return f"{BLOCKERS_COLOURS[colour]}-{face}" if self.two_colours else face

    def hand(self, seat):
        return [self.name(colour, index) for colour in self.colours_of(seat) for index in self.hands[colour]]

    def unseen_by(self, seat):
        """For each list of the deal, the positions whose tiles the seat has not seen."""
        own = [] if seat is None else self.colours_of(seat)
        return [
            pile + ([] if colour in own else self.hands[colour]) for colour, pile in enumerate(self.piles)
        ]

    def may_cover(self, cell):
        if cell not in self.board:
            return True
        colour = self.board[cell][0]
        cells = self.cells_of(colour)
        splits = count_groups(cells - {cell}) > count_groups(cells)
        return colour not in self.colours_of(self.to_move) and not splits

    def options(self):
        tiles = [
            (colour, index)
            for colour in self.colours_of(self.to_move)
            for index in self.hands[colour]
            if len(self.hands[colour]) > 4
        ]
        placements = {}
        for colour, index in tiles:
            face = self.deal[colour][index]
            for name, (x, y) in BLOCKERS_CELLS.items():
                if face in (name[0], name[1], SYMBOLS[y // 3 * 3 + x // 3], "joker") and self.may_cover(
                    (x, y)
                ):
                    placements[f"{self.name(colour, index)}@{name}"] = (colour, index, (x, y))
        return placements or {f"discard:{self.name(*tile)}": (*tile, None) for tile in tiles}

    def play(self, option):
        colour, index, cell = option
        self.hands[colour].remove(index)
        if self.piles[colour]:
            self.hands[colour].append(self.piles[colour].pop(0))
        if cell in self.board:
            self.captured[self.to_move].append(self.board[cell])
        if cell:
            self.board[cell] = (colour, self.deal[colour][index])
        over = all(len(hand) == 4 for hand in self.hands)
        self.to_move = None if over else (self.to_move + 1) % self.seats

    def points(self, seat):
        groups = sum(count_groups(self.cells_of(colour)) for colour in self.colours_of(seat))
        most = max(
            sum(colour in self.colours_of(victim) for colour, _ in self.captured[seat])
            for victim in range(self.seats)
        )
        return groups + (most if self.scoring == "blockers" else 0)

    def ranks(self):
        return ranks([(-self.points(seat), -len(self.captured[seat])) for seat in range(self.seats)])

    def table(self):
        """The parts of the public view that the oracle knows."""
        initials = {cell: BLOCKERS_COLOURS[colour][0] for cell, (colour, _) in self.board.items()}
        return {
            "board": ["".join(initials.get((x, y), ".") for x in range(9)) for y in range(9)],
            "faces": {
                name: self.board[cell][1] for name, cell in BLOCKERS_CELLS.items() if cell in self.board
            },
            "captured": [
                [f"{BLOCKERS_COLOURS[colour]}-{face}" for colour, face in tiles] for tiles in self.captured
            ],
        }


@cache
def matches(one, other):
    # A zero has no third part, so it matches nothing in shape.
    return sum(a == b for a, b in zip(one.split("-"), other.split("-"), strict=False))


class MOracle:
    def __init__(self, seats, deal, trigger, take_order, passing):
        self.seats, self.names = seats, deal[0]
        self.trigger, self.take_order, self.passing = trigger, take_order, passing
        self.layout = dict(zip([(0, 0), (1, 0), (1, 1), (2, 1), (2, 2)], self.names, strict=False))
        self.hands = [list(range(5 + 4 * seat, 9 + 4 * seat)) for seat in range(seats)]
        self.pile = list(range(5 + 4 * seats, len(self.names)))
        self.shown = set()
        self.chips = [6] * seats
        self.taken = [[] for _ in range(seats)]
        self.discarded = []
        self.lines, self.marked = {}, []
        self.phase, self.placer, self.to_move, self.exchanges = "place", 0, 0, 0

    def hand(self, seat):
        return [self.names[index] for index in self.hands[seat]]

    def unseen_by(self, seat):
        others = [index for other, hand in enumerate(self.hands) if other != seat for index in hand]
        return [[index for index in others + self.pile if index not in self.shown]]

    def fits(self, tile, cell):
        for near in around(cell):
            if near in self.layout and not matches(tile, self.layout[near]):
                return False
        return all(max(axis) - min(axis) < 6 for axis in zip(*self.layout, cell, strict=True))

    def takeable(self):
        return [cell for cell in self.marked if count_groups(set(self.layout) - {cell}) == 1]

    def options(self):
        if self.phase == "mark":
            return {f"mark:{direction}": ("mark", direction) for direction in self.lines}
        if self.phase == "take":
            return {f"take@{x},{y}": ("take", (x, y)) for x, y in self.takeable()}
        hand = self.hand(self.placer)
        border = {near for cell in self.layout for near in around(cell)} - set(self.layout)
        moves = {
            f"{tile}@{x},{y}": ("place", tile, (x, y))
            for tile in hand
            for x, y in border
            if self.fits(tile, (x, y))
        }
        if self.passing == "exchange" and self.pile and (self.chips[self.placer] or not moves):
            moves |= {f"exchange:{tile}": ("exchange", tile) for tile in hand}
        return moves or {f"discard:{tile}": ("discard", tile) for tile in hand}

    def play(self, option):
        getattr(self, option[0])(*option[1:])

    def swap_for_next(self, tile, under_pile=False):
        hand = self.hands[self.placer]
        copies = [index for index in hand if self.names[index] == tile]
        # The older of two equal zeros goes. Nobody can tell them apart, so it counts as the one shown before.
        if copies[-1] in self.shown:
            first, last = hand.index(copies[0]), hand.index(copies[-1])
            hand[first], hand[last] = hand[last], hand[first]
            copies.reverse()
        self.shown.add(copies[0])
        hand.remove(copies[0])
        if under_pile:
            self.pile.append(copies[0])
        if self.pile:
            hand.append(self.pile.pop(0))

    def place(self, tile, cell):
        self.swap_for_next(tile)
        self.exchanges = 0
        touched = [near for near in around(cell) if near in self.layout]
        for _ in touched[1:]:
            for distance in range(1, self.seats):
                if self.chips[self.placer - distance]:
                    self.chips[self.placer - distance] -= 1
                    self.chips[self.placer] += 1
                    break
        twins = {near for near in touched if matches(tile, self.layout[near]) >= 2}
        self.layout[cell] = tile
        for direction, (dx, dy) in {"row": (1, 0), "column": (0, 1)}.items():
            line = [cell]
            for sign in (1, -1):
                x, y = cell
                while (x := x + sign * dx, y := y + sign * dy) in self.layout:
                    line.append((x, y))
            long = len(line) >= 5
            if (long and twins) if self.trigger == "both" else (long or twins & set(line)):
                self.lines[direction] = sorted(line)
        if len(self.lines) == 2:
            self.phase = "mark"
        elif self.lines:
            self.mark(*self.lines)
        else:
            self.end_turn()

    def discard(self, tile):
        self.swap_for_next(tile)
        self.discarded.append(tile)
        self.end_turn()

    def exchange(self, tile):
        if self.chips[self.placer]:
            self.chips[self.placer] -= 1
            self.chips[self.placer - 1] += 1
        self.swap_for_next(tile, under_pile=True)
        self.exchanges += 1
        self.end_turn()

    def mark(self, direction):
        self.phase, self.marked = "take", list(self.lines[direction])
        if not self.takeable():
            self.end_turn()

    def take(self, cell):
        self.marked.remove(cell)
        self.taken[self.to_move].append(self.layout.pop(cell))
        self.to_move = (self.to_move + (1 if self.take_order == "left" else -1)) % self.seats
        if not self.takeable():
            self.end_turn()

    def end_turn(self):
        self.phase, self.lines, self.marked = "place", {}, []
        self.placer = (self.placer + 1) % self.seats
        over = not (self.pile or any(self.hands)) or self.exchanges == 2 * self.seats
        self.to_move = None if over else self.placer

    def points(self, seat):
        parts = [tile.split("-") for tile in self.taken[seat]]
        totals = sorted(sum(int(part[1]) for part in parts if part[0] == colour) for colour in M_COLOURS)
        return sum(totals[-2:]) - sum(totals[:-2]) + 10 * self.chips[seat]

    def ranks(self):
        return ranks([self.points(seat) for seat in range(self.seats)])

    def table(self):
        """The parts of the public view that the oracle knows."""
        reading_order = sorted(self.layout, key=lambda cell: cell[::-1])
        return {
            "phase": self.phase,
            "placer": self.placer,
            "tiles": [{"tile": self.layout[x, y], "x": x, "y": y} for x, y in reading_order],
            "scoring_lines": [
                {"direction": direction, "cells": [f"{x},{y}" for x, y in line]}
                for direction, line in self.lines.items()
            ],
            "marked": [f"{x},{y}" for x, y in self.marked],
            "discarded": self.discarded.copy(),
            "pile_size": len(self.pile),
            "pile_bottom": [self.names[index] for index in self.pile if index in self.shown],
            "exchanges_in_a_row": self.exchanges,
            "seats": [
                {
                    "chips": self.chips[seat],
                    "hand_size": len(hand),
                    "taken": self.taken[seat].copy(),
                    "known_hand": sorted(self.names[index] for index in hand if index in self.shown),
                }
                for seat, hand in enumerate(self.hands)
            ],
        }


ORACLES = {"blockers": BlockersOracle, "m": MOracle}
