"""The JSON shapes that all games share. Each is declared here once, for Python and for the OpenAPI spec."""

from typing import Annotated, Literal, NotRequired

from pydantic import Discriminator, WithJsonSchema
from typing_extensions import TypeAliasType

from tilehall_engine.blockers.shapes import BlockersBreakdown, BlockersRules, BlockersState
from tilehall_engine.m.shapes import MBreakdown, MRules, MState, ScoringLine
from tilehall_engine.shape import Shape

GameName = TypeAliasType("GameName", Literal["blockers", "m"])
Rules = TypeAliasType("Rules", Annotated[BlockersRules | MRules, Discriminator("game")])
GameState = TypeAliasType("GameState", Annotated[BlockersState | MState, Discriminator("game")])
Breakdown = TypeAliasType("Breakdown", Annotated[BlockersBreakdown | MBreakdown, Discriminator("game")])

BotName = TypeAliasType("BotName", Literal["random", "greedy", "search", "expert"])
GameStatus = TypeAliasType("GameStatus", Literal["waiting", "playing", "finished"])
ForfeitReason = TypeAliasType("ForfeitReason", Literal["resigned", "timeout"])
MoveKind = TypeAliasType("MoveKind", Literal["place", "discard", "exchange", "mark", "take"])
Timestamp = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]


class RulesetInfo(Shape):
    """A game that can be played."""

    game: GameName
    """The value of `rules.game`."""
    title: str
    """Its name for people."""
    designer: str
    """Who designed the boxed game."""
    min_seats: int
    """The fewest seats."""
    max_seats: int
    """The most seats."""


class LegalMove(Shape):
    """A move with its parts and effects, so that a client needs no rules of its own."""

    move: str
    """The text to send to `play_move`."""
    kind: MoveKind
    """What the move does."""
    tile: str | None
    """The tile that is played or taken; null for a mark."""
    cell: str | None
    """The cell that is played on or taken from: `C5` in Blockers, `2,-1` in M."""
    captures: str | None
    """Blockers: the tile it captures, such as `green-star`."""
    chips: int
    """M: the chips it earns; -1 for a paid exchange."""
    lines: list[ScoringLine]
    """M: the lines it scores, or the line it marks."""
    points: int
    """The change in the mover's points. Fewer are better in Blockers, more in M."""


class PlayedMove(Shape):
    """A move that has been made."""

    ply: int
    """The number of moves before it."""
    seat: int
    """The seat it was made for."""
    move: str
    """The move in canonical form."""


class SeatScore(Shape):
    """One seat's result."""

    seat: int
    """The seat."""
    points: int
    """Its points. The fewest win Blockers, the most win M."""
    rank: int
    """1 is best. Equal results share a rank, and a forfeit ranks below every seat that played on."""
    breakdown: Breakdown
    """Where the points come from."""


class Score(Shape):
    """The score as it stands."""

    final: bool
    """Whether the game has ended."""
    seats: list[SeatScore]
    """Each seat's result, in seat order."""
    winners: list[int]
    """The seats of rank 1 once the score is final. Empty if the game was resigned before it started."""


class SeatView(Shape):
    """A position as one seat sees it."""

    rules: Rules
    """The game and all its options."""
    ply: int
    """The number of moves made so far. Send it with your move."""
    to_move: int | None
    """The seat to move; null unless the game is being played."""
    you: int | None
    """Your seat; null for a spectator."""
    legal_moves: list[str]
    """Your moves; empty unless it is your turn."""
    state: GameState
    """All that you could see or remember at a real table."""
    score: Score
    """The score as it stands."""


class Seat(Shape):
    """Who sits at a seat."""

    name: str | None
    """The player's name, if one was given."""
    bot: BotName | None
    """The built-in bot that plays it, if one does."""
    open: bool
    """Whether it still waits for `join_game`."""
    forfeit: ForfeitReason | None
    """Why it forfeited, if it did. The `greedy` bot then plays its tiles."""


class GameView(SeatView):
    """A game as one seat, or a spectator, sees it."""

    id: str
    """The game's id. Anyone who knows it can watch."""
    status: GameStatus
    """`waiting` while a seat is open, then `playing`, then `finished`."""
    last_event_id: int
    """The last event that this view includes. Stream from here to miss nothing."""
    seats: list[Seat]
    """The seats, counted from 0."""
    recent_moves: list[PlayedMove]
    """Every move since your own last one. A spectator gets the last move."""
    seconds_per_move: float | None
    """The time allowed for a move; null without a clock."""
    deadline: Timestamp | None
    """When the seat to move forfeits; null if no clock is running."""
    public: bool
    """Whether `list_games` shows it."""
    preset_deal: bool
    """Whether the creator chose the seed or the deal, and so can know every hand."""
    deal_hash: str
    """Hex SHA-256 of the salt, a colon and the deal as JSON without spaces. The record reveals both."""
    created_at: Timestamp
    """When the game was created."""


class Forfeit(Shape):
    """A seat's forfeit."""

    seat: int
    """The seat."""
    ply: int
    """The number of moves made before it."""
    reason: ForfeitReason
    """Why it forfeited."""


class RecordSeat(Shape):
    """Who played a seat."""

    name: str | None
    """The player's name, if one was given."""
    bot: BotName | None
    """The built-in bot that played it, if one did."""
    open: NotRequired[bool]
    """Present, and true, only if nobody ever took the seat."""


class Record(Shape):
    """A finished game in full. Its rules, seats, deal, moves and forfeits go back into `create_game`."""

    format: int
    """The version of this format: 1."""
    rules: Rules
    """The game and all its options."""
    seats: list[RecordSeat]
    """The seats, counted from 0."""
    deal: list[list[str]]
    """Every tile in the order drawn: a list for each colour in Blockers, one list in M."""
    salt: str
    """The random text that went into `deal_hash`."""
    deal_hash: str
    """The hash that the game showed from its start."""
    moves: list[str]
    """Every move."""
    forfeits: list[Forfeit]
    """The forfeits, earliest first."""
    score: Score
    """The final score."""


class Replay(Shape):
    """A finished game at an earlier ply."""

    game: GameView
    """The view that the chosen seat had just before that ply's move."""
    hands: list[list[str]]
    """Every seat's hand at that ply."""


class JoinEvent(Shape):
    """Somebody took an open seat."""

    type: Literal["join"]
    """Names the event."""
    seat: int
    """The seat."""
    name: str | None
    """The joiner's name, if one was given."""


class MoveEvent(PlayedMove):
    """A move was made."""

    type: Literal["move"]
    """Names the event."""


class ForfeitEvent(Forfeit):
    """A seat resigned or ran out of time."""

    type: Literal["forfeit"]
    """Names the event."""


class FinishedEvent(Shape):
    """The game ended. No event follows."""

    type: Literal["finished"]
    """Names the event."""
    score: Score
    """The final score."""


GameEvent = TypeAliasType(
    "GameEvent", Annotated[JoinEvent | MoveEvent | ForfeitEvent | FinishedEvent, Discriminator("type")]
)
