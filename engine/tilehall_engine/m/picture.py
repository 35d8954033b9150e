"""M in a picture."""

from tilehall_engine.m import terminal
from tilehall_engine.m.shapes import MState
from tilehall_engine.pictures import svg
from tilehall_engine.pictures.artist import Artist, View
from tilehall_engine.pictures.svg import GOLD, Panel, at, counted, signed

FELT, ON_FELT, SPOT, STRIPE = "#1d4a4a", "#b5d6d1", "#47716f", "#8fdcd0"
FEWEST_COLUMNS = 6


def _around(values: list[int], fewest: int = 0) -> range:
    """With a free cell on each side, for the next tile."""
    spare = max(2, fewest - (max(values) - min(values) + 1))
    return range(min(values) - spare // 2, max(values) + 1 + (spare + 1) // 2)


class MArtist(Artist):
    def text(self, state: MState) -> str:
        return terminal.draw(state)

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
