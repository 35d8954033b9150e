"""The JSON shapes that are particular to M."""

from typing import Literal

from typing_extensions import TypeAliasType

from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.game_shapes import MoveKind, Shapes

MTrigger = TypeAliasType("MTrigger", Literal["either", "both"])
MTakeOrder = TypeAliasType("MTakeOrder", Literal["right", "left"])
MPassing = TypeAliasType("MPassing", Literal["discard", "exchange"])
MPhase = TypeAliasType("MPhase", Literal["place", "mark", "take"])
MColour = TypeAliasType("MColour", Literal["red", "green", "blue", "yellow", "brown"])
LineDirection = TypeAliasType("LineDirection", Literal["row", "column"])


class MRules(DocumentedDict):
    """M and its options."""

    game: Literal["m"]
    """Names the game."""
    trigger: MTrigger
    """Whether a line scores by `either` five tiles or a match in two features, or needs `both`."""
    take_order: MTakeOrder
    """The direction in which taking goes round from the placer."""
    passing: MPassing
    """With `exchange`, a seat may pay a chip to swap a tile with the pile in place of its turn."""


class MTile(DocumentedDict):
    """A tile on the table."""

    tile: str
    """Colour, value and shape: `red-30-cross`. A zero has no shape: `red-0`."""
    x: int
    """Its column, growing to the right. May be negative."""
    y: int
    """Its row, growing downwards. May be negative."""


class ScoringLine(DocumentedDict):
    """A gapless run of tiles that scores."""

    direction: LineDirection
    """Across or down."""
    cells: list[str]
    """Its cells, each as `x,y`."""


class MSeat(DocumentedDict):
    """What everybody knows of one seat."""

    chips: int
    """Its chips, worth 10 points each."""
    hand_size: int
    """Tiles in its hand."""
    taken: list[str]
    """The tiles it has taken, in order."""
    known_hand: list[str]
    """Tiles in its hand that were shown in an exchange."""


class MState(DocumentedDict):
    """A table of M as one viewer sees it."""

    game: Literal["m"]
    """Names the game."""
    phase: MPhase
    """The kind of move that comes next."""
    tiles: list[MTile]
    """The layout, in reading order."""
    hand: list[str]
    """Your tiles, oldest first. Empty for a spectator."""
    placer: int
    """The seat that is to place, or whose tile started this mark or take phase."""
    last_placed: str | None
    """The cell of the latest placement as `x,y`; null before the first."""
    scoring_lines: list[ScoringLine]
    """The lines which that placement scored, while its mark or take phase lasts."""
    marked: list[str]
    """The marked cells that still hold a tile, each as `x,y`."""
    seats: list[MSeat]
    """Each seat's chips and tiles."""
    discarded: list[str]
    """Tiles discarded face up."""
    pile_size: int
    """Tiles still to be drawn."""
    pile_bottom: list[str]
    """The exchanged tiles under the pile, in the order they will be drawn."""
    exchanges_in_a_row: int
    """Exchanges since the last placement. Twice the number of seats ends the game."""


class MColourTotal(DocumentedDict):
    """One colour's part in a seat's points."""

    colour: MColour
    """The colour."""
    points: int
    """The values of the taken tiles added up: plus for the two highest colours, minus for the others."""


class MBreakdown(DocumentedDict):
    """The points are those of the `colours` plus `chip_points`, and the most win."""

    game: Literal["m"]
    """Names the game."""
    colours: list[MColourTotal]
    """The colours worth any points, highest total first."""
    chip_points: int
    """Ten for each chip."""


class ChipPayment(DocumentedDict):
    """Chips that went from one seat to another."""

    from_seat: int
    """The seat that paid."""
    to_seat: int
    """The seat that was paid."""
    count: int
    """How many chips."""


class MEffects(DocumentedDict):
    """What a move of M did."""

    game: Literal["m"]
    """Names the game."""
    kind: MoveKind
    """What kind of move it was."""
    tile: str | None
    """The tile that was played or taken; null for a mark."""
    cell: str | None
    """The cell that was played on or taken from, as `x,y`."""
    taken: str | None
    """The tile that the mover took from the table."""
    lines: list[ScoringLine]
    """The lines that a placement scored, or the line that a mark chose."""
    marked: list[str]
    """The cells that it marked for taking. With two lines scored, the next move chooses them."""
    chips: list[ChipPayment]
    """The chips paid, in the order of paying."""


SHAPES = Shapes(MRules, MState, MBreakdown, MEffects)
