"""A whole table as one picture, in a column that can be read at a phone's width."""

from collections.abc import Callable
from html import escape
from typing import Literal, get_args, overload

from typing_extensions import TypeAliasType

from tilehall_engine.arguments import checked_view
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.pictures.artist import View, artwork
from tilehall_engine.pictures.names import seat_names, shortened
from tilehall_engine.pictures.png import drawable, png_of
from tilehall_engine.pictures.svg import (
    BOARD_WIDTH,
    CENTRE,
    GOLD,
    MUTED,
    REGULAR,
    RIGHT,
    Panel,
    at,
    box,
    counted,
    signed,
    text,
    width_of,
)
from tilehall_engine.position import UNNAMED_SEAT
from tilehall_engine.registry import GAMES
from tilehall_engine.shapes import GameView, Seat, SeatView
from tilehall_engine.table import Table, views

PictureFormat = TypeAliasType("PictureFormat", Literal["svg", "png", "text"])
FORMATS: tuple[PictureFormat, ...] = get_args(PictureFormat.__value__)
PAPER, CARD, RULE, WELL, GOLD_WASH = "#f4efe4", "#fffdf8", "#e0d8c6", "#e9e2d0", "#fdf3d3"
MARGIN = 20
# Twice a phone's width.
PIXELS = 720
FONT_FAMILY = "FiraGO, 'Fira Sans', Helvetica, Arial, sans-serif"
ROW_HEIGHT = 104
TILES_IN_A_ROW = 5
FORFEITS = {
    "timeout": "timed out",
    "error": "crashed",
    "illegal_move": "illegal move",
    "limit": "over a limit",
}


@overload
def picture(view: SeatView, format: Literal["svg", "text"] = "svg") -> str: ...
@overload
def picture(view: SeatView, format: Literal["png"]) -> bytes: ...
@overload
def picture(view: SeatView, format: PictureFormat) -> str | bytes: ...
def picture(view: SeatView, format: PictureFormat = "svg") -> str | bytes:
    """The table that a view shows, with the viewer's hand. A `png` is bytes, the others are strings."""
    if format not in FORMATS:
        raise InvalidRequest(f"a picture is svg, png or text, not {format!r}", "format")
    scene = _Scene(checked_view(view))
    if format == "png":
        return png_of(scene.svg(lambda name: shortened(drawable(name))))
    return scene.svg(shortened) if format == "svg" else scene.text()


def view_to_draw(
    table: Table,
    seat: int | None,
    ply: int | None,
    view_of: Callable[[Table, int | None], GameView] = views.game_view,
) -> GameView:
    shown = table if ply is None or ply == table.ply else views.rewind(table, ply)
    # A seat's view leaves out its own last move.
    return {**view_of(shown, seat), "recent_moves": shown.moves_since(None)}


class _Scene:
    def __init__(self, view: View) -> None:
        game = GAMES[view["rules"]["game"]]
        self.view, self.artist, self.title = view, game.artist, game.ruleset.info["title"]
        self.goal = f"{game.ruleset.wins().replace('_', ' ').capitalize()} win"
        self.results = view["score"]["seats"]
        self.holders: list[Seat] = view.get("seats") or [UNNAMED_SEAT] * len(self.results)
        self.last = (view.get("recent_moves") or [None])[-1]
        # Nothing proves the names or the moves that came with a file.
        self.stage = self._progress() + " (imported)" * (view.get("source") == "imported")

    def _progress(self) -> str:
        score = self.view["score"]
        if score["final"]:
            return f"Ended after {counted(self.view['ply'], 'move')}" if score["winners"] else "Called off"
        return "Waiting for players" if self.view["to_move"] is None else f"Move {self.view['ply'] + 1}"

    def standing(self, seat: int) -> str:
        if forfeit := self.holders[seat]["forfeit"]:
            return FORFEITS.get(forfeit, forfeit)
        if seat in self.view["score"]["winners"]:
            return "wins"
        return self.artist.task(self.view) if seat == self.view["to_move"] else ""

    def text(self) -> str:
        names, state = seat_names(self.holders, str), self.view["state"]
        lines = [f"{self.title}: {self.stage.lower()}", "", self.artist.text(state), ""]
        if self.last:
            lines.append(f"Last move: {self.last['move']} by {names[self.last['seat']]}")
        for seat, result in enumerate(self.results):
            notes = [
                counted(result["points"], "point"),
                "you" * (seat == self.view["you"]),
                self.standing(seat),
            ]
            lines.append(f"seat {seat}: {', '.join(filter(None, notes))}: {names[seat]}")
        if state["hand"]:
            lines.append(f"Your hand: {' '.join(state['hand'])}")
        return "\n".join(lines) + "\n"

    def svg(self, shown: Callable[[str], str]) -> str:
        names = seat_names(self.holders, shown)
        panels = [self._heading(), self.artist.board(self.view, self.last["move"] if self.last else "")]
        if self.last:
            panels.append(self._last_move(names[self.last["seat"]]))
        if self.view["state"]["hand"]:
            panels.append(self._hand())
        body, y = "", float(MARGIN)
        for panel in (*panels, self._seats(names)):
            body += at(MARGIN, y, panel.svg)
            y += panel.height + MARGIN
        width = BOARD_WIDTH + 2 * MARGIN
        pixels = round(y * PIXELS / width)
        height = pixels * width / PIXELS
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{PIXELS}" height="{pixels}" '
            f'viewBox="0 0 {width} {height:g}" font-family="{FONT_FAMILY}" role="img">'
            f"<title>{self.title}: {self.stage.lower()}</title><desc>{escape(self.text())}</desc>"
            f"{artwork(self.view['rules']['game'])}{box(0, 0, width, height, 0, PAPER)}{body}</svg>"
        )

    def _heading(self) -> Panel:
        stage = text(BOARD_WIDTH - 8, 44, self.stage, 34, MUTED, REGULAR, RIGHT)
        return Panel(text(8, 44, self.title, 50) + stage, 48)

    def _last_move(self, name: str) -> Panel:
        emblem = at(30, 20, self.artist.emblem(self.view, self.last["seat"]), 0.46)
        line = _with_name(name, f" played {self.last['move']}", 30, BOARD_WIDTH - 66)
        return Panel(emblem + at(66, -6, line), 40)

    def _hand(self) -> Panel:
        hand = self.view["state"]["hand"]
        slot = (BOARD_WIDTH - 2 * MARGIN) / min(len(hand), TILES_IN_A_ROW)
        size = min(30, (slot - 14) / max(width_of(name, 1) for name in hand))
        parts = [text(24, 50, "Your hand", 34)]
        for index, name in enumerate(hand):
            row, column = divmod(index, TILES_IN_A_ROW)
            x, y = MARGIN + slot * (column + 0.5), 126 + 164 * row
            parts += [
                at(x, y, self.artist.tile(self.view, name), 1.15),
                text(x, y + 86, name, size, MUTED, REGULAR, CENTRE),
            ]
        return _card(parts, y + 110)

    def _seats(self, names: list[str]) -> Panel:
        rows = [at(0, 10 + ROW_HEIGHT * seat, self._seat(seat, name)) for seat, name in enumerate(names)]
        y = 20 + ROW_HEIGHT * len(rows)
        footnote = text(24, y + 44, self.goal + self.artist.footnote(self.view), 30, MUTED, REGULAR)
        return _card([*rows, box(24, y, BOARD_WIDTH - 48, 2, 0, RULE), footnote], y + 68)

    def _seat(self, seat: int, name: str) -> str:
        left, right, is_you = 104, BOARD_WIDTH - 28, seat == self.view["you"]
        lit = seat == self.view["to_move"] or seat in self.view["score"]["winners"]
        parts = [box(10, 0, BOARD_WIDTH - 20, ROW_HEIGHT, 16, GOLD_WASH)] if lit else []
        parts += [
            at(56, 52, self.artist.emblem(self.view, seat), 0.68),
            text(right, 50, signed(self.results[seat]["points"]), 48, align=RIGHT),
        ]
        x = right - 120.0
        for badge, fill in (self.standing(seat), GOLD if lit else WELL), ("you" * is_you, WELL):
            if badge:
                width = width_of(badge, 28) + 26
                x -= width + 8
                parts += [box(x, 12, width, 42, 21, fill), text(x + width / 2, 43, badge, 28, align=CENTRE)]
        parts.append(at(left, 0, _with_name(name, "", 38, x - left - 12)))
        words, tiles = self.artist.belongings(self.view, seat)
        size = min(30, (right - left) / (width_of(words, 1) or 1))
        x = left + width_of(words, size) + 16
        step = min(42, (right - x) / (len(tiles) or 1))
        parts.append(text(left, 89, words, size, MUTED, REGULAR))
        parts += [
            at(x + step * n, 79, self.artist.tile(self.view, tile), 0.44) for n, tile in enumerate(tiles)
        ]
        return "".join(parts)


def _with_name(name: str, more: str, size: float, room: float) -> str:
    """A line that keeps to its room whatever the name holds, and whose rest the name cannot turn around."""
    line = text(0, size * 1.22, f"\u2068{name}\u2069{more}", min(size, room / width_of(name + more, 1)))
    return f'<svg width="{room:g}" height="{size * 1.6:g}">{line}</svg>'


def _card(parts: list[str], height: float) -> Panel:
    return Panel(box(0, 0, BOARD_WIDTH, height, 24, CARD, RULE) + "".join(parts), height)
