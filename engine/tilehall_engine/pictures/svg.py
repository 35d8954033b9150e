"""The pieces of SVG that every picture is made of. A tile is 100 units wide, with its centre at 0,0."""

from collections.abc import Sequence
from typing import NamedTuple

from tilehall_engine.pictures.lettering import BOLD, EM, outline

INK, MUTED, IVORY, GOLD = "#232a2e", "#595b57", "#fffaf0", "#ffd76a"
LEFT, CENTRE, RIGHT = 0, 0.5, 1
BOARD_WIDTH = 960
ROUNDED_SQUARE = "M-31-42h62q11 0 11 11v62q0 11-11 11h-62q-11 0-11-11v-62q0-11 11-11z"


class Paint(NamedTuple):
    body: str
    edge: str
    face: str = IVORY


PAINTS = {
    "red": Paint("#d1453b", "#8e2a24"),
    "green": Paint("#2c8c55", "#1a5b36"),
    "blue": Paint("#3274d0", "#1f4a8a"),
    "yellow": Paint("#f2b92e", "#a97a10", "#3b2b05"),
    "purple": Paint("#8e57c4", "#5b3484"),
    "brown": Paint("#87593a", "#54351f"),
}


class Block(NamedTuple):
    """A part of a picture, `BOARD_WIDTH` wide."""

    svg: str
    height: float


def at(x: float, y: float, svg: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g})scale({scale:.3g})">{svg}</g>'


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def box(
    x: float, y: float, width: float, height: float, radius: float, fill: str, border: str = "none"
) -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}"'
    return f'<rect {place} fill="{fill}" stroke="{border}" stroke-width="2"/>'


def disc(x: float, y: float, r: float) -> str:
    return f"M{x - r} {y}a{r} {r} 0 1 1 {2 * r} 0a{r} {r} 0 1 1 {-2 * r} 0z"


def width_of(words: str, size: float, font: str = BOLD) -> float:
    return outline(words, font).width * size / EM


def text(
    x: float, y: float, words: str, size: float, fill: str = INK, font: str = BOLD, align: float = LEFT
) -> str:
    left, scale = x - align * width_of(words, size, font), size / EM
    place = f"translate({left:g} {y:g})scale({scale:g} {-scale:g})"
    return f'<path transform="{place}" d="{outline(words, font).path}" fill="{fill}"/>'


def slab(path: str, colour: str, face: str) -> str:
    """A tile, with an edge below that gives it thickness."""
    body = f'<path d="{path}" fill="{PAINTS[colour].body}"/>'
    return at(0, 3, shape(path, PAINTS[colour].edge)) + at(0, -3, body + face)


def ring(colour: str, gap: str) -> str:
    """Marks the cell of the last move."""
    path = "M-38-51h76q13 0 13 13v76q0 13-13 13h-76q-13 0-13-13v-76q0-13 13-13z"
    return stroke(path, gap, 15) + stroke(path, colour, 9)


def grid(columns: Sequence[str], rows: Sequence[str], cells: str, felt: str, on_felt: str) -> Block:
    """A board with its coordinates. In `cells` the first cell's centre is at 0,0."""
    margin, rim = 56, 14
    scale = BOARD_WIDTH / (100 * len(columns) + margin + rim)
    height, size = (100 * len(rows) + margin + rim) * scale, 32 / scale
    labels = [text(100 * x, -66, name, size, on_felt, align=CENTRE) for x, name in enumerate(columns)]
    labels += [
        text(-78, 100 * y + size / 3, name, size, on_felt, align=CENTRE) for y, name in enumerate(rows)
    ]
    origin = (margin + 50) * scale
    return Block(
        box(0, 0, BOARD_WIDTH, height, 24, felt) + at(origin, origin, "".join(labels) + cells, scale), height
    )


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
