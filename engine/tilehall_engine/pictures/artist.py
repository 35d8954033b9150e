"""What a game draws of its own. Each method reads a view, and nothing else."""

from functools import cache
from importlib.resources import files
from typing import Any

from tilehall_engine.pictures.svg import CENTRE, INK, IVORY, Panel, box, text

# Each game knows its own shapes of a view's parts.
View = Any


@cache
def artwork(game: str) -> str:
    """The game's `tiles.svg`, if it has one. The page and the pictures both draw their tiles from it.

    It defines `GAME-COLOUR`, `GAME-FACE`, and `GAME-COLOUR-ink` to paint a face with.
    """
    file = files(f"tilehall_engine.{game}") / "tiles.svg"
    return file.read_text("utf-8") if file.is_file() else ""


class Artist:
    def text(self, state: Any) -> str:
        """The public part of a view's `state`, for a terminal."""
        raise NotImplementedError

    def board(self, view: View, last_move: str) -> Panel:
        raise NotImplementedError

    def tile(self, view: View, name: str) -> str:
        """A tile of the viewer's hand, or one that `belongings` names. A colour alone is a blank one."""
        game, (colour, _, face) = view["rules"]["game"], name.partition("-")
        painted = f'<use href="#{game}-{face}" y="-3" fill="url(#{game}-{colour}-ink)"/>'
        return f'<use href="#{game}-{colour}"/>{painted if face else ""}'

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        """A line about a seat, and tiles to show after it."""
        return "", []

    def footnote(self, view: View) -> str:
        """What else there is to know of the table."""
        return ""

    def emblem(self, view: View, seat: int) -> str:
        """Stands for a seat, and is as large as a tile."""
        return box(-40, -40, 80, 80, 40, INK) + text(0, 18, str(seat + 1), 50, IVORY, align=CENTRE)

    def task(self, view: View) -> str:
        """What the seat to move must do."""
        return "to move"
