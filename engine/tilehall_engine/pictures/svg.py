"""The pieces of SVG that every picture is made of. A tile is 100 units wide, with its centre at 0,0."""

from collections.abc import Sequence
from html import escape
from typing import NamedTuple

INK, MUTED, IVORY, GOLD = "#232a2e", "#595b57", "#fffaf0", "#ffd76a"
LEFT, CENTRE, RIGHT = "start", "middle", "end"
BOLD, REGULAR = 700, 400
BOARD_WIDTH = 960


class Panel(NamedTuple):
    """A part of a picture, `BOARD_WIDTH` wide."""

    svg: str
    height: float


def at(x: float, y: float, svg: str, scale: float = 1) -> str:
    return f'<g transform="translate({x:g} {y:g})scale({scale:.3g})">{svg}</g>'


def stroke(path: str, colour: str, width: float) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}" stroke-linecap="round"/>'


def box(x: float, y: float, width: float, height: float, radius: float, fill: str, rim: str = "none") -> str:
    place = f'x="{x:g}" y="{y:g}" width="{width:g}" height="{height:g}" rx="{radius}"'
    return f'<rect {place} fill="{fill}" stroke="{rim}" stroke-width="2"/>'


def width_of(words: str, size: float) -> float:
    """A generous guess, because whoever shows an SVG chooses its font."""
    wide = sum(sign in "MWmw@" or sign > "\u2e7f" for sign in words)
    return size * (0.57 * len(words) + 0.4 * wide - 0.28 * sum(map(words.count, " ·,.Iijlrt")))


def text(
    x: float, y: float, words: str, size: float, fill: str = INK, weight: int = BOLD, align: str = LEFT
) -> str:
    style = f'font-size="{size:.3g}" font-weight="{weight}" text-anchor="{align}" fill="{fill}"'
    return f'<text x="{x:g}" y="{y:g}" {style}>{escape(words)}</text>'


def ring(colour: str, gap: str) -> str:
    """Marks the cell of the last move."""
    path = "M-38-51h76q13 0 13 13v76q0 13-13 13h-76q-13 0-13-13v-76q0-13 13-13z"
    return stroke(path, gap, 15) + stroke(path, colour, 9)


def grid(columns: Sequence[str], rows: Sequence[str], cells: str, felt: str, on_felt: str) -> Panel:
    """A board with its coordinates. In `cells` the first cell's centre is at 0,0."""
    margin, rim = 56, 14
    scale = BOARD_WIDTH / (100 * len(columns) + margin + rim)
    height, size = (100 * len(rows) + margin + rim) * scale, 32 / scale
    labels = [text(100 * x, -66, name, size, on_felt, align=CENTRE) for x, name in enumerate(columns)]
    labels += [
        text(-78, 100 * y + size / 3, name, size, on_felt, align=CENTRE) for y, name in enumerate(rows)
    ]
    origin = (margin + 50) * scale
    return Panel(
        box(0, 0, BOARD_WIDTH, height, 24, felt) + at(origin, origin, "".join(labels) + cells, scale), height
    )


def counted(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def signed(number: int, plus: str = "") -> str:
    return f"−{-number}" if number < 0 else f"{plus}{number}"
