"""Blockers in a picture."""

from tilehall_engine.blockers import terminal
from tilehall_engine.blockers.notation import COLOURS, ROWS, SYMBOLS
from tilehall_engine.blockers.shapes import BlockersState, BlockersSupply
from tilehall_engine.pictures import svg
from tilehall_engine.pictures.artist import Artist, View
from tilehall_engine.pictures.svg import Panel, at, counted

COLOURS_BY_INITIAL = {colour[0]: colour for colour in COLOURS}
BLOCK_BORDERS = svg.stroke("M250-48V848M550-48V848M-48 250H848M-48 550H848", "#7d6a43", 5)


def _square(block: int, empty: bool) -> str:
    fill, watermark = ("#fffaec", "#d5ccb6") if block % 2 else ("#efe2c4", "#cbbc9c")
    sign = f'<use href="#blockers-{SYMBOLS[block]}" transform="scale(.85)" fill="{watermark}"/>'
    return svg.box(-48, -48, 96, 96, 9, fill) + sign * empty


def _supplies(view: View, seat: int) -> list[BlockersSupply]:
    return [supply for supply in view["state"]["colours"] if supply["seat"] == seat]


class BlockersArtist(Artist):
    def text(self, state: BlockersState) -> str:
        return terminal.draw(state)

    def board(self, view: View, last_move: str) -> Panel:
        board, squares, bridges, tiles, last = view["state"]["board"], "", "", "", ""
        for y, row in enumerate(board):
            for x, initial in enumerate(row):
                cell, colour = f"{ROWS[y]}{x + 1}", COLOURS_BY_INITIAL.get(initial)
                squares += at(100 * x, 100 * y, _square(y // 3 * 3 + x // 3, not colour))
                if not colour:
                    continue
                tiles += at(100 * x, 100 * y, self.tile(view, f"{colour}-{view['state']['faces'][cell]}"))
                # Bridges show which tiles hang together.
                if x and row[x - 1] == initial:
                    bridges += svg.box(100 * x - 70, 100 * y - 15, 40, 30, 0, f"url(#blockers-{colour}-edge)")
                if y and board[y - 1][x] == initial:
                    bridges += svg.box(100 * x - 15, 100 * y - 70, 30, 40, 0, f"url(#blockers-{colour}-edge)")
                if last_move.endswith(f"@{cell}"):
                    last = at(100 * x, 100 * y, svg.ring(svg.INK, svg.GOLD))
        return svg.grid(
            "123456789", ROWS, squares + BLOCK_BORDERS + bridges + tiles + last, "#e5d6b5", "#66573a"
        )

    def tile(self, view: View, name: str) -> str:
        if "-" not in name and name not in COLOURS:
            name = f"{_supplies(view, view['you'])[0]['colour']}-{name}"
        return super().tile(view, name)

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        groups = counted(view["score"]["seats"][seat]["breakdown"]["groups"], "group")
        piles = " + ".join(str(supply["pile_size"]) for supply in _supplies(view, seat))
        captured = view["state"]["captured"][seat]
        return f"{groups} · {piles} to draw{' · captured' * bool(captured)}", captured

    def emblem(self, view: View, seat: int) -> str:
        match [self.tile(view, supply["colour"]) for supply in _supplies(view, seat)]:
            case [first, second]:
                return at(-18, -18, first, 0.72) + at(18, 18, second, 0.72)
            case tiles:
                return tiles[0]
