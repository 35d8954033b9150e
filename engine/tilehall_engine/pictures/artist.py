"""What a game draws of its own. Each method reads a view, and nothing else."""

from typing import Any

from tilehall_engine.pictures.svg import CENTRE, INK, IVORY, Block, disc, shape, text

# Each game knows its own shapes of a view's parts.
View = Any


class Artist:
    def text(self, state: Any) -> str:
        """The public part of a view's `state`, for a terminal."""
        raise NotImplementedError

    def board(self, view: View, last_move: str) -> Block:
        raise NotImplementedError

    def tile(self, view: View, name: str) -> str:
        """A tile of the viewer's hand, or one that `belongings` names."""
        raise NotImplementedError

    def belongings(self, view: View, seat: int) -> tuple[str, list[str]]:
        """A line about a seat, and tiles to show after it."""
        return "", []

    def footnote(self, view: View) -> str:
        """How the game is won, and what else there is to know of the table."""
        return "Most points win"

    def emblem(self, view: View, seat: int) -> str:
        """Stands for a seat, and is as large as a tile."""
        return shape(disc(0, 0, 40), INK) + text(0, 18, str(seat + 1), 50, IVORY, align=CENTRE)

    def task(self, view: View) -> str:
        """What the seat to move must do."""
        return "to move"
