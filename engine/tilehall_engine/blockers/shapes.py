"""The JSON shapes that are particular to Blockers."""

from typing import Literal

from typing_extensions import TypeAliasType

from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.game_shapes import MoveKind, Shapes

BlockersScoring = TypeAliasType("BlockersScoring", Literal["blockers", "uptown"])
BlockersColour = TypeAliasType("BlockersColour", Literal["red", "green", "blue", "yellow", "purple"])


class BlockersRules(DocumentedDict):
    """Blockers and its options."""

    game: Literal["blockers"]
    """Names the game."""
    scoring: BlockersScoring
    """With `uptown` only groups give points, and captures only break ties."""
    two_colours: bool
    """Two seats only: seat 0 plays red and blue, seat 1 green and yellow."""


class BlockersSupply(DocumentedDict):
    """The tiles of one colour that have not reached the board."""

    colour: BlockersColour
    """The colour."""
    seat: int
    """The seat that plays it."""
    hand_size: int
    """Tiles in the hand. A colour that is down to four is closed."""
    pile_size: int
    """Tiles still to be drawn."""
    discarded: list[str]
    """The faces of its discarded tiles."""


class BlockersState(DocumentedDict):
    """A table of Blockers as one viewer sees it."""

    game: Literal["blockers"]
    """Names the game."""
    board: list[str]
    """Rows A to I. Each has a character for columns 1 to 9: a colour's initial, or a dot."""
    faces: dict[str, str]
    """The face of each tile on the board, by cell: `{"B8": "star"}`."""
    hand: list[str]
    """Your tiles, oldest first, as moves name them. Empty for a spectator."""
    colours: list[BlockersSupply]
    """Each colour in play."""
    captured: list[list[str]]
    """For each seat, the tiles it has captured, with their colour: `green-star`."""


class BlockersBreakdown(DocumentedDict):
    """The points are `groups` plus `capture_points`, and the fewest win."""

    game: Literal["blockers"]
    """Names the game."""
    groups: int
    """The seat's groups on the board, lone tiles included."""
    capture_points: int
    """Tiles captured from the opponent it captured most from; 0 under `uptown` scoring."""
    captures: int
    """Tiles captured in all. The fewest win a tie."""


class BlockersEffects(DocumentedDict):
    """What a move of Blockers did."""

    game: Literal["blockers"]
    """Names the game."""
    kind: MoveKind
    """`place` or `discard`."""
    tile: str
    """The tile that was played."""
    cell: str | None
    """The cell that it went on, such as `C5`; null for a discard."""
    captured: str | None
    """The tile that it captured, such as `green-star`."""
    captured_from: int | None
    """The seat whose tile that was."""


SHAPES = Shapes(BlockersRules, BlockersState, BlockersBreakdown, BlockersEffects)
