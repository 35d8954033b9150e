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
MFeature = TypeAliasType("MFeature", Literal["colour", "value", "shape"])
LineReason = TypeAliasType("LineReason", Literal["length", "match", "length_and_match"])
PaymentReason = TypeAliasType("PaymentReason", Literal["touch", "exchange"])
TakingEnd = TypeAliasType("TakingEnd", Literal["all_taken", "would_split", "last_tile"])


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


class TileMatch(DocumentedDict):
    """A tile beside the placed one that matches it in two features."""

    cell: str
    """Its cell, as `x,y`."""
    tile: str
    """The tile."""
    features: list[MFeature]
    """What the two share."""


class ScoredLine(ScoringLine):
    """A line that scores, and why."""

    reason: LineReason
    """`length` if it has five or more `cells`, `match` if it has `matches`, or both."""
    matches: list[TileMatch]
    """The matches that count for it. Under the trigger `both` they may lie outside the line."""


class TakeOption(DocumentedDict):
    """A tile that the mover could take next."""

    cell: str
    """Its cell, as `x,y`."""
    tile: str
    """The tile."""
    points: int
    """The change in the mover's points from taking it."""


class ChipPayment(DocumentedDict):
    """Chips that went from one seat to another."""

    from_seat: int
    """The seat that paid."""
    to_seat: int
    """The seat that was paid."""
    count: int
    """How many chips."""
    reason: PaymentReason
    """`touch` pays for the tiles that a placement `touched`, and `exchange` for an exchange."""
    owed: int
    """How many chips the seat was asked for. If `count` is less, it had no more."""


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
    lines: list[ScoredLine]
    """The lines that a placement scored, or the line that a mark chose."""
    marked: list[str]
    """The cells that it marked. If there are any, a taking begins, with the mover."""
    must_choose: bool
    """Whether two lines score. Only one is then marked, by the mover's next move."""
    must_take: list[TakeOption]
    """The tiles of which the mover must take one next; with `must_choose`, those of either line."""
    taking_ended: TakingEnd | None
    """Why this take was the last: `all_taken` if no marked tile is left, `would_split` if taking any would
    split the layout, `last_tile` if the one left is alone on the table. Otherwise null."""
    untaken: list[str]
    """The marked cells whose tiles stay on the table because the taking ended."""
    touched: list[str]
    """The cells of the tiles beside a placement. Each after the first earns a chip."""
    chips: list[ChipPayment]
    """The chips paid, in the order of paying."""
    chips_owed: int
    """The chips that were due: to the mover for a placement, from it for an exchange."""
    chips_unpaid: int
    """How many of those were not paid, for lack of chips."""
    passed_over: list[int]
    """The seats that were asked to pay for a placement and had no chip, in the order of asking."""


SHAPES = Shapes(MRules, MState, MBreakdown, MEffects)
