"""M in a picture. Each colour has a pattern of its own, so colour is never the only difference."""

from functools import cache

from tilehall_engine.m import terminal
from tilehall_engine.m.shapes import MState
from tilehall_engine.pictures import svg
from tilehall_engine.pictures.artist import Artist, View
from tilehall_engine.pictures.svg import CENTRE, GOLD, PAINTS, ROUNDED_SQUARE, Block, at, counted, signed

# Strokes on a square of 14 units: slants, dots, waves, nothing, and a grid.
WEAVES = {
    "red": "M-2 16 16-2M-2 2 2-2M12 16l4-4",
    "green": svg.disc(3.5, 3.5, 1) + svg.disc(10.5, 10.5, 1),
    "blue": "M-7 7q3.5 5 7 0t7 0 7 0 7 0",
    "brown": "M0 7h14M7 0v14",
}
PATTERNS = "".join(
    f'<pattern id="{colour}-weave" width="14" height="14" patternUnits="userSpaceOnUse">'
    f'<g opacity=".33">{svg.stroke(path, "#fff", 2.4)}</g></pattern>'
    for colour, path in WEAVES.items()
)
# Each with the baseline of the value that it holds.
INLAYS = {
    "circle": (svg.disc(0, 0, 29), 11),
    "square": ("M-25-25h50v50h-50z", 11),
    "triangle": ("M0-35 36 30h-72z", 25),
    "cross": ("M-15-33h30v18h18v30h-18v18h-30v-18h-18v-30h18z", 11),
}
FELT, ON_FELT, SPOT, STRIPE = "#1d4a4a", "#b5d6d1", "#47716f", "#8fdcd0"
FEWEST_COLUMNS = 6


@cache
def _tile(name: str) -> str:
    colour, value, *form = name.split("-")
    face = svg.shape(ROUNDED_SQUARE, f"url(#{colour}-weave)") if colour in WEAVES else ""
    if form:
        inlay, baseline = INLAYS[form[0]]
        face += svg.shape(inlay, svg.IVORY) + svg.stroke(inlay, PAINTS[colour].edge, 2.5)
        face += svg.text(0, baseline, value, 30, align=CENTRE)
    else:
        face += svg.text(0, 18, value, 52, PAINTS[colour].face, align=CENTRE)
    return svg.slab(ROUNDED_SQUARE, colour, face)


def _around(values: list[int], fewest: int = 0) -> range:
    """With a free cell on each side, for the next tile."""
    spare = max(2, fewest - (max(values) - min(values) + 1))
    return range(min(values) - spare // 2, max(values) + 1 + (spare + 1) // 2)


class MArtist(Artist):
    def text(self, state: MState) -> str:
        return terminal.draw(state)

    def board(self, view: View, last_move: str) -> Block:
        state: MState = view["state"]
        tiles = {f"{lying['x']},{lying['y']}": lying["tile"] for lying in state["tiles"]}
        rows = _around([lying["y"] for lying in state["tiles"]])
        columns = _around([lying["x"] for lying in state["tiles"]], max(FEWEST_COLUMNS, len(rows)))
        centres = {f"{x},{y}": (100 * columns.index(x), 100 * rows.index(y)) for y in rows for x in columns}
        parts = [f"<defs>{PATTERNS}</defs>"]
        parts.append(svg.shape("".join(svg.disc(x, y, 4) for x, y in centres.values()), SPOT))
        choices = [cell for line in state["scoring_lines"] for cell in line["cells"]]
        for cell in choices if state["phase"] == "mark" else state["marked"]:
            parts.append(at(*centres[cell], svg.box(-51, -51, 102, 102, 10, STRIPE)))
        parts += [at(*centres[cell], _tile(tile)) for cell, tile in tiles.items()]
        last = last_move.partition("@")[2] if last_move else state["last_placed"]
        if last in centres:
            parts.append(at(*centres[last], svg.ring(GOLD, FELT)))
        return svg.grid([*map(signed, columns)], [*map(signed, rows)], "".join(parts), FELT, ON_FELT)

    def tile(self, view: View, name: str) -> str:
        return _tile(name)

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        totals = view["score"]["seats"][seat]["breakdown"]["colours"]
        words = [f"{total['colour']} {signed(total['points'], '+')}" for total in totals]
        return " · ".join([counted(view["state"]["seats"][seat]["chips"], "chip"), *words]), []

    def footnote(self, view: View) -> str:
        return f"Most points win · {counted(view['state']['pile_size'], 'tile')} to draw"

    def task(self, view: View) -> str:
        return f"to {view['state']['phase']}"
