"""Blockers in a picture. Each colour has an outline of its own, so colour is never the only difference."""

from functools import cache
from math import cos, sin, tau

from tilehall_engine.blockers import terminal
from tilehall_engine.blockers.notation import ROWS, SYMBOLS
from tilehall_engine.blockers.shapes import BlockersState, BlockersSupply
from tilehall_engine.pictures import svg
from tilehall_engine.pictures.artist import Artist, View
from tilehall_engine.pictures.lettering import BOLD, MONO
from tilehall_engine.pictures.svg import CENTRE, PAINTS, Block, at, counted, disc, shape


def _burst(points: int, *radii: int) -> str:
    """A polygon whose corners lie at each of the radii in turn."""
    corners = [(tau * n / (points * len(radii)), radius) for n, radius in enumerate(radii * points)]
    return f"M{'L'.join(f'{r * sin(angle):.1f} {-r * cos(angle):.1f}' for angle, r in corners)}z"


OUTLINES = {
    "red": svg.ROUNDED_SQUARE,
    "green": disc(0, 0, 43),
    "blue": "M0-45 41-24v48L0 45-41 24v-48z",
    "yellow": "M-4-42h42q4 0 4 4v34q0 46-46 46h-34q-4 0-4-4v-34q0-46 46-46z",
    "purple": "M-24-42h48q0 18 18 18v48q-18 0-18 18h-48q0-18-18-18v-48q18 0 18-18z",
}
SIGNS = {
    "sun": f"{_burst(10, 27, 18)}M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0z{disc(0, 0, 11.5)}",
    "moon": "M5-23A23.5 23.5 0 1 0 22 10 19.5 19.5 0 0 1 5-23z",
    "star": _burst(5, 26, 11),
    "heart": "M0 23C-34 0-24-22-11-21q8 0 11 9 3-9 11-9C24-22 34 0 0 23z",
    "spade": "M0-25C30-4 26 14 12 14q-6 0-9-5 1 10 7 15h-20q6-5 7-15-3 5-9 5C-26 14-30-4 0-25z",
    "club": f"{disc(0, -13, 11)}{disc(-13, 5, 11)}{disc(13, 5, 11)}M-4-4h8q-3 20 6 28h-20q9-8 6-28z",
    "diamond": "M0-26 19 0 0 26-19 0z",
    "square": "M-18-18h36v36h-36z",
    "triangle": "M0-23 23 18h-46z",
    "joker": "M-21 11-26-16-11-4 0-23 11-4 26-16 21 11zM-20 15h40v6h-40z",
}
COLOURS = {colour[0]: colour for colour in OUTLINES}
BLOCK_BORDERS = svg.stroke("M250-48V848M550-48V848M-48 250H848M-48 550H848", "#7d6a43", 5)


@cache
def _tile(colour: str, face: str = "") -> str:
    fill = PAINTS[colour].face
    if face in SIGNS:
        return svg.slab(OUTLINES[colour], colour, shape(SIGNS[face], fill))
    letter = svg.text(0, 18, face, 52, fill, MONO if face == "I" else BOLD, CENTRE)
    return svg.slab(OUTLINES[colour], colour, letter)


@cache
def _square(block: int, empty: bool) -> str:
    fill, watermark = ("#fffaec", "#d5ccb6") if block % 2 else ("#efe2c4", "#cbbc9c")
    sign = at(0, 0, shape(SIGNS[SYMBOLS[block]], watermark), 0.85)
    return svg.box(-48, -48, 96, 96, 9, fill) + sign * empty


def _supplies(view: View, seat: int) -> list[BlockersSupply]:
    return [supply for supply in view["state"]["colours"] if supply["seat"] == seat]


class BlockersArtist(Artist):
    def text(self, state: BlockersState) -> str:
        return terminal.draw(state)

    def board(self, view: View, last_move: str) -> Block:
        board, squares, bridges, tiles, last = view["state"]["board"], "", "", "", ""
        for y, row in enumerate(board):
            for x, initial in enumerate(row):
                cell, colour = f"{ROWS[y]}{x + 1}", COLOURS.get(initial)
                squares += at(100 * x, 100 * y, _square(y // 3 * 3 + x // 3, not colour))
                if not colour:
                    continue
                tiles += at(100 * x, 100 * y, _tile(colour, view["state"]["faces"][cell]))
                # Bridges show which tiles hang together.
                if x and row[x - 1] == initial:
                    bridges += shape(f"M{100 * x - 70} {100 * y - 15}h40v30h-40z", PAINTS[colour].edge)
                if y and board[y - 1][x] == initial:
                    bridges += shape(f"M{100 * x - 15} {100 * y - 70}h30v40h-30z", PAINTS[colour].edge)
                if last_move.endswith(f"@{cell}"):
                    last = at(100 * x, 100 * y, svg.ring(svg.INK, svg.GOLD))
        return svg.grid(
            "123456789", ROWS, squares + BLOCK_BORDERS + bridges + tiles + last, "#e5d6b5", "#66573a"
        )

    def tile(self, view: View, name: str) -> str:
        colour, _, face = name.rpartition("-")
        return _tile(colour or _supplies(view, view["you"])[0]["colour"], face)

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        groups = counted(view["score"]["seats"][seat]["breakdown"]["groups"], "group")
        piles = " + ".join(str(supply["pile_size"]) for supply in _supplies(view, seat))
        captured = view["state"]["captured"][seat]
        return f"{groups} · {piles} to draw{' · captured' * bool(captured)}", captured

    def footnote(self, view: View) -> str:
        return "Fewest points win"

    def emblem(self, view: View, seat: int) -> str:
        match [_tile(supply["colour"]) for supply in _supplies(view, seat)]:
            case [first, second]:
                return at(-18, -18, first, 0.72) + at(18, 18, second, 0.72)
            case tiles:
                return tiles[0]
