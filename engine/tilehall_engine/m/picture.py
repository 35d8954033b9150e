"""M in a picture, or as text for a terminal."""

from tilehall_engine.m.shapes import MState
from tilehall_engine.pictures import svg
from tilehall_engine.pictures.artist import Artist, View
from tilehall_engine.pictures.svg import GOLD, Panel, at, counted, signed

SHAPE_SIGNS = {"circle": "o", "square": "#", "triangle": "^", "cross": "x"}
CELL_WIDTH = 12


def _short(tile: str) -> str:
    colour, value, *shape = tile.split("-")
    return f"{colour} {value}{SHAPE_SIGNS[shape[0]] if shape else ''}"


FELT, ON_FELT, SPOT, STRIPE = "#1d4a4a", "#b5d6d1", "#47716f", "#8fdcd0"
FEWEST_COLUMNS = 6


def _around(values: list[int], fewest: int = 0) -> range:
    """With a free cell on each side, for the next tile."""
    spare = max(2, fewest - (max(values) - min(values) + 1))
    return range(min(values) - spare // 2, max(values) + 1 + (spare + 1) // 2)


class MArtist(Artist):
    def text(self, seen: MState) -> str:
        labels = {}
        for lying in seen["tiles"]:
            label = _short(lying["tile"])
            labels[lying["x"], lying["y"]] = (
                f"[{label}]" if "{x},{y}".format(**lying) in seen["marked"] else label
            )
        columns = range(min(x for x, _ in labels), max(x for x, _ in labels) + 1)
        rows = range(min(y for _, y in labels), max(y for _, y in labels) + 1)
        lines = ["y\\x " + "".join(str(x).center(CELL_WIDTH) for x in columns)]
        lines += [
            f"{y:>3} " + "".join(labels.get((x, y), ".").center(CELL_WIDTH) for x in columns) for y in rows
        ]
        legend = "  ".join(f"{sign} {shape}" for shape, sign in SHAPE_SIGNS.items())
        lines += ["", f"{seen['phase']} phase; {seen['pile_size']} to draw; {legend}  [marked]"]
        for seat, public in enumerate(seen["seats"]):
            lines.append(
                f"seat {seat}: {public['chips']} chips; taken {' '.join(public['taken']) or 'nothing'}"
            )
        return "\n".join(line.rstrip() for line in lines)

    def board(self, view: View, last_move: str) -> Panel:
        state: MState = view["state"]
        tiles = {f"{lying['x']},{lying['y']}": lying["tile"] for lying in state["tiles"]}
        rows = _around([lying["y"] for lying in state["tiles"]])
        columns = _around([lying["x"] for lying in state["tiles"]], max(FEWEST_COLUMNS, len(rows)))
        centres = {f"{x},{y}": (100 * columns.index(x), 100 * rows.index(y)) for y in rows for x in columns}
        parts = [svg.box(x - 4, y - 4, 8, 8, 4, SPOT) for x, y in centres.values()]
        choices = [cell for line in state["scoring_lines"] for cell in line["cells"]]
        for cell in choices if state["phase"] == "mark" else state["marked"]:
            parts.append(at(*centres[cell], svg.box(-51, -51, 102, 102, 10, STRIPE)))
        parts += [at(*centres[cell], self.tile(view, tile)) for cell, tile in tiles.items()]
        last = last_move.partition("@")[2] if last_move else state["last_placed"]
        if last in centres:
            parts.append(at(*centres[last], svg.ring(GOLD, FELT)))
        return svg.grid([*map(signed, columns)], [*map(signed, rows)], "".join(parts), FELT, ON_FELT)

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        totals = view["score"]["seats"][seat]["breakdown"]["colours"]
        words = [f"{total['colour']} {signed(total['points'], '+')}" for total in totals]
        return " · ".join([counted(view["state"]["seats"][seat]["chips"], "chip"), *words]), []

    def footnote(self, view: View) -> str:
        return f" · {counted(view['state']['pile_size'], 'tile')} to draw"

    def task(self, view: View) -> str:
        return f"to {view['state']['phase']}"
