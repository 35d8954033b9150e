"""Text as outlines, so that a picture looks the same on every machine. The fonts are those of pymupdf-fonts.

The libraries are imported on first use, since most programs that play draw nothing.
"""

import unicodedata
from functools import cache, lru_cache
from typing import Any, NamedTuple

EM = 1000
# FiraGO in two weights, and Fira Mono, whose I cannot be taken for anything else.
BOLD, REGULAR, MONO = "figbo", "figo", "fimbo"
# Whether a character of each of Unicode's directed classes reads from the right.
BACKWARDS = {"L": False, "EN": False, "AN": False, "R": True, "AL": True}
Point = tuple[float, float]


class Outline(NamedTuple):
    """A line of text, `EM` units high, with y growing upwards."""

    path: str
    width: int


class _Pen:
    """Writes a glyph in relative commands, so that the same text can follow any starting point."""

    def __init__(self) -> None:
        self.path = ""
        self._at = self._start = (0, 0)

    def _add(self, command: str, points: tuple[Point, ...]) -> None:
        whole = [(round(x), round(y)) for x, y in points]
        self.path += command + " ".join(f"{x - self._at[0]} {y - self._at[1]}" for x, y in whole)
        self._at = whole[-1]

    def moveTo(self, *points: Point) -> None:
        self._add("m", points)
        self._start = self._at

    def lineTo(self, *points: Point) -> None:
        self._add("l", points)

    def qCurveTo(self, *points: Point) -> None:
        self._add("q", points)

    def curveTo(self, *points: Point) -> None:
        self._add("c", points)

    def closePath(self) -> None:
        self.path += "z"
        self._at = self._start


@cache
def _font(name: str) -> Any:
    import pymupdf_fonts  # type: ignore[import-untyped]
    import uharfbuzz  # type: ignore[import-untyped]

    return uharfbuzz.Font(uharfbuzz.Face(pymupdf_fonts.myfont(name)))


def _drawable(character: str) -> str:
    if _font(BOLD).get_nominal_glyph(ord(character)):
        return character
    from anyascii import anyascii

    return "" if unicodedata.category(character)[0] == "S" else anyascii(character)


def drawable(text: str) -> str:
    """What the font lacks is spelled in Latin letters, or left out if it is a symbol, such as an emoji."""
    return "".join(map(_drawable, text))


def _runs(text: str) -> list[tuple[str, bool, str]]:
    """Stretches of one script and one direction, from left to right."""
    kinds = [unicodedata.bidirectional(character) for character in text]

    def next_direction(start: int, otherwise: bool) -> bool:
        return next((BACKWARDS[kind] for kind in kinds[start:] if kind in BACKWARDS), otherwise)

    whole = next_direction(0, False)
    runs = [("", whole, "")]
    for index, character in enumerate(text):
        script, backwards, _ = runs[-1]
        if kinds[index] in BACKWARDS:
            script, backwards = unicodedata.name(character, "").partition(" ")[0], BACKWARDS[kinds[index]]
        elif kinds[index] not in ("NSM", "BN") and next_direction(index, whole) != backwards:
            # A space or a sign between two directions goes the way of the whole line.
            backwards = whole
        before = runs.pop()[2] if runs[-1][:2] == (script, backwards) else ""
        runs.append((script, backwards, before + character))
    return [run for run in (runs[::-1] if whole else runs) if run[2]]


@lru_cache(maxsize=2048)
def _glyph(font: str, number: int) -> str:
    pen = _Pen()
    _font(font).draw_glyph_with_pen(number, pen)
    return pen.path.replace(" -", "-")


@lru_cache(maxsize=1024)
def outline(text: str, font: str) -> Outline:
    import uharfbuzz

    path, x = "", 0
    for _, backwards, run in _runs(text):
        buffer = uharfbuzz.Buffer()
        buffer.add_str(run)
        buffer.direction, buffer.language = "rtl" if backwards else "ltr", "und"
        buffer.guess_segment_properties()
        uharfbuzz.shape(_font(font), buffer)
        for glyph, place in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            path += f"M{x + place.x_offset} {place.y_offset}{_glyph(font, glyph.codepoint)}"
            x += place.x_advance
    return Outline(path, x)
