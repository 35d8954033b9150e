from typing import Literal

from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.game_shapes import MoveKind, Shapes


class ClimbRules(DocumentedDict):
    """Climb and its option."""

    game: Literal["climb"]
    """Names the game."""
    steep: bool
    """Whether a tile scores its value times the square of the round."""


class ClimbState(DocumentedDict):
    """A table of Climb as one viewer sees it."""

    game: Literal["climb"]
    """Names the game."""
    hand: list[str]
    """Your tiles."""
    played: list[list[str]]
    """Each seat's tiles on the table."""


class ClimbBreakdown(DocumentedDict):
    """The most points win."""

    game: Literal["climb"]
    """Names the game."""


class ClimbEffects(DocumentedDict):
    """What a move of Climb did."""

    game: Literal["climb"]
    """Names the game."""
    kind: MoveKind
    """Always `place`."""
    tile: str
    """The tile that was played."""
    cell: None
    """Climb has no cells."""


SHAPES = Shapes(ClimbRules, ClimbState, ClimbBreakdown, ClimbEffects)
