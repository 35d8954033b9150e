"""The JSON shapes that all games share. Each is declared here once, for Python and for the OpenAPI spec."""

from importlib import import_module
from typing import TYPE_CHECKING, Annotated, Literal, NotRequired, TypeVar, Union

from pydantic import Discriminator, WithJsonSchema
from typing_extensions import TypeAliasType

from tilehall_engine.blockers import shapes as blockers
from tilehall_engine.blockers.shapes import *  # noqa: F403
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.game_names import GAME_NAMES
from tilehall_engine.game_shapes import MoveKind as MoveKind
from tilehall_engine.m import shapes as m
from tilehall_engine.m.shapes import *  # noqa: F403

if TYPE_CHECKING:
    from collections.abc import Sequence as Listed

    from typing_extensions import ReadOnly

    # For editors and mypy, which cannot read the list of games.
    GameName = Literal["blockers", "m"]
    Rules = blockers.BlockersRules | m.MRules
    GameState = blockers.BlockersState | m.MState
    Breakdown = blockers.BlockersBreakdown | m.MBreakdown
    Effects = blockers.BlockersEffects | m.MEffects
else:
    # These two let one game's view pass as any game's. They are for type checkers alone.
    Listed, ReadOnly = list, Annotated[TypeVar("T"), "read-only"]
    GameName = TypeAliasType("GameName", Literal[*GAME_NAMES])
    _shapes = [import_module(f"tilehall_engine.{game}.shapes").SHAPES for game in GAME_NAMES]
    Rules, GameState, Breakdown, Effects = (
        TypeAliasType(name, Annotated[Union[*kinds], Discriminator("game")])
        for name, *kinds in zip(("Rules", "GameState", "Breakdown", "Effects"), *_shapes, strict=True)
    )

BotName = TypeAliasType("BotName", Literal["random", "greedy", "search", "expert"])
GameStatus = TypeAliasType("GameStatus", Literal["waiting", "playing", "finished"])
ForfeitReason = TypeAliasType(
    "ForfeitReason", Literal["resigned", "timeout", "withdrawn", "error", "illegal_move", "limit"]
)
WinningScore = TypeAliasType("WinningScore", Literal["fewest_points", "most_points"])
EndReason = TypeAliasType("EndReason", Literal["played_out", "forfeits", "exchanges", "cancelled", "expired"])
CancellationCause = TypeAliasType("CancellationCause", Literal["called_off", "declined", "expired"])
GameSource = TypeAliasType("GameSource", Literal["created", "imported", "ladder", "tournament"])
MovedBy = TypeAliasType("MovedBy", Literal["player", "bot", "stand_in", "import"])
Timestamp = Annotated[str, WithJsonSchema({"type": "string", "format": "date-time"})]


class RulesetInfo(DocumentedDict):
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


class LegalMove(DocumentedDict):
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
    lines: list[m.ScoredLine]
    """M: the lines it scores, or the line it marks."""
    points: int
    """The change in the mover's points. Fewer are better in Blockers, more in M."""
    effects: Effects
    """All that it would do and why, as the log will show it."""


class PlayedMove(DocumentedDict):
    """A move that has been made."""

    ply: int
    """The number of moves before it."""
    seat: int
    """The seat it was made for."""
    move: str
    """The move in canonical form."""


class LoggedMove(PlayedMove):
    """A move that has been made, and what it did."""

    at: Timestamp
    """When it was committed."""
    seconds: float | None
    """What the seat's clock was charged for it, free time included. Null if no clock ran for it."""
    by: MovedBy
    """Who chose it. A `stand_in` plays for a seat that has forfeited, and an `import` came with the game."""
    points: list[int]
    """Every seat's points after it."""
    next: int | None
    """The seat to move after it; null if no move is left."""
    effects: Effects
    """What it did."""


class SeatScore(DocumentedDict):
    """One seat's result."""

    seat: int
    """The seat."""
    points: int
    """Its points. The fewest win Blockers, the most win M."""
    rank: int
    """1 is best. Equal results share a rank, and a forfeit ranks below every seat that played on."""
    breakdown: ReadOnly[Breakdown]
    """Where the points come from."""


class Cancellation(DocumentedDict):
    """Why a game never started."""

    cause: CancellationCause
    """`declined` if a seat was kept for somebody who refused it."""
    seat: int | None
    """Who called it off or declined. Null if it expired, or if its creator did so without a seat's token."""


class Score(DocumentedDict):
    """The score as it stands."""

    final: bool
    """Whether the game has ended."""
    seats: ReadOnly[Listed[SeatScore]]
    """Each seat's result, in seat order."""
    winners: list[int]
    """The seats of rank 1 once the score is final. Empty if the game never started, or all forfeited."""
    reason: NotRequired[EndReason]
    """Why the game ended, once it has."""
    cancellation: NotRequired[Cancellation]
    """Present only if the game ended before it started."""


class SeatView(DocumentedDict):
    """A position as one seat sees it."""

    rules: ReadOnly[Rules]
    """The game and all its options."""
    ply: int
    """The number of moves made so far. Send it with your move."""
    to_move: int | None
    """The seat to move; null unless the game is being played."""
    you: ReadOnly[int | None]
    """Your seat; null for a spectator."""
    legal_moves: list[str]
    """Your moves; empty unless it is your turn."""
    state: ReadOnly[GameState]
    """All that you could see or remember at a real table."""
    score: ReadOnly[Score]
    """Every seat's points and rank so far."""


class SeatRating(DocumentedDict):
    """What a ladder game does to a seat's rating."""

    before: float
    """Its rating at the deal; or once the game is counted, the rating that the game changed."""
    after: float | None
    """Null until the game is counted. Only `get_game` and the lists of games fill it in."""


class Seat(DocumentedDict):
    """Who sits at a seat."""

    name: str | None
    """The player's name, if one was given."""
    bot: BotName | None
    """The built-in bot that plays it, if one does."""
    open: bool
    """Whether it waits for `join_game` or `rematch`. In a list of games, a `reserved` seat is never open."""
    reserved: bool
    """Whether it is kept for somebody who has yet to accept an invitation or a rematch."""
    player: str | None
    """The registered player who holds it. Unlike `name`, this is proved by the player's key."""
    invited: str | None
    """The registered player for whom the open seat is kept."""
    forfeit: ForfeitReason | None
    """Why it forfeited, if it did. The `greedy` bot then plays its tiles."""
    bank_left: float | None
    """The seconds in its bank when the present turn began. Null without a bank, and in a list of games."""
    rating: SeatRating | None
    """Null unless it is a ladder game."""


class ClockSettings(DocumentedDict):
    """A game's clock. It has none if both `seconds_per_move` and `bank_seconds` are null."""

    seconds_per_move: float | None
    """The free time for each move. What is left of it is lost."""
    bank_seconds: float | None
    """Each seat's reserve for the game, which pays for whatever a move takes beyond its free time."""
    increment_seconds: float | None
    """Added to the seat's bank after each of its moves."""


class GameView(SeatView, ClockSettings):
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
    source: GameSource
    """Where the game came from. Only `ladder` games are rated."""
    imported_plies: int
    """How many of the first moves came with the game. Nobody played those here, whoever the seats name."""
    forked_at: int | None
    """In a game that was played on from another's position, the ply at which its seats took over."""
    tournament_id: str | None
    """The tournament that the game belongs to."""
    rematch_id: str | None
    """The last rematch that one of its players has offered."""
    expires_at: Timestamp | None
    """When the game is cancelled if it is still `waiting`."""


class BlockersSeatScore(SeatScore):
    breakdown: blockers.BlockersBreakdown


class BlockersScore(Score):
    seats: list[BlockersSeatScore]


class BlockersView(GameView):
    """A `GameView` for a bot that plays only Blockers."""

    rules: blockers.BlockersRules
    you: int
    state: blockers.BlockersState
    score: BlockersScore


class MSeatScore(SeatScore):
    breakdown: m.MBreakdown


class MScore(Score):
    seats: list[MSeatScore]


class MView(GameView):
    """A `GameView` for a bot that plays only M."""

    rules: m.MRules
    you: int
    state: m.MState
    score: MScore


class RulesSection(DocumentedDict):
    """One topic of a game's rules."""

    heading: str
    """The topic, in a few words."""
    text: str
    """One paragraph of plain text."""


class RulesExplanation(DocumentedDict):
    """All that is needed to play a game under one set of options."""

    title: str
    """A title for the whole text."""
    sections: list[RulesSection]
    """The topics, in the order in which to read them. The last tells how a move is written."""


class Forfeit(DocumentedDict):
    """A seat's forfeit."""

    seat: int
    """The seat."""
    ply: int
    """The number of moves made before it."""
    reason: ForfeitReason
    """Why it forfeited. `error`, `illegal_move` and `limit` come from local games: the bot crashed, played
    what the rules refuse, or used more than a limit other than its clock allows."""
    seconds: NotRequired[float]
    """In a timeout, what the seat's clock was charged."""


class RecordSeat(DocumentedDict):
    """Who played a seat."""

    name: str | None
    """The player's name, if one was given."""
    bot: BotName | None
    """The built-in bot that played it, if one did."""
    open: NotRequired[bool]
    """Present, and true, only if the seat was open at the end."""
    player: NotRequired[str]
    """Present only if a registered player held the seat. An import drops it."""


class Seating(DocumentedDict):
    """How a game's open seats were filled."""

    events: int
    """How many times somebody joined or left. Each counts in `last_event_id`."""
    ended_at: Timestamp
    """When that last happened, and so when the first clock started."""


class Record(DocumentedDict):
    """A finished game in full. The fields that are not required are missing from the oldest records."""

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
    id: NotRequired[str]
    """The game's id where it was played."""
    created_at: NotRequired[Timestamp]
    """When the game was created."""
    seconds_per_move: NotRequired[float | None]
    """The free time for each move."""
    bank_seconds: NotRequired[float | None]
    """Each seat's reserve at the start."""
    increment_seconds: NotRequired[float | None]
    """What a move added to its seat's bank."""
    move_times: NotRequired[list[Timestamp]]
    """When each move was committed."""
    move_seconds: NotRequired[list[float | None]]
    """What each move was charged, or null if no clock ran for it. Present only in a game with a clock."""
    preset_deal: NotRequired[bool]
    """Whether the creator chose the seed or the deal, and so could know every hand."""
    source: NotRequired[GameSource]
    """Where the game came from."""
    imported_plies: NotRequired[int]
    """How many of the first moves came with the game."""
    forked_at: NotRequired[int]
    """Present only in a fork: the ply at which its seats took over. An import keeps it."""
    public: NotRequired[bool]
    """Whether the game was listed."""
    tournament_id: NotRequired[str | None]
    """The tournament that it was a part of; else null."""
    competitive: NotRequired[bool]
    """Whether bots played on alone and a walkover took a move, as in ladder, tournament and local games."""
    seating: NotRequired[Seating | None]
    """Null if nobody joined."""


class Replay(DocumentedDict):
    """A finished game at an earlier ply."""

    game: GameView
    """The view that the chosen seat had just before that ply's move."""
    hands: list[list[str]]
    """Every seat's hand at that ply."""


class JoinEvent(DocumentedDict):
    """Somebody took an open seat."""

    type: Literal["join"]
    """Names the event."""
    seat: int
    """The seat."""
    name: str | None
    """The joiner's name, if one was given."""
    player: str | None
    """The registered player who took it, if one did."""


class LeaveEvent(DocumentedDict):
    """A joiner gave up its seat, which is open again."""

    type: Literal["leave"]
    """Names the event."""
    seat: int
    """The seat."""


class MoveEvent(LoggedMove):
    """A move was made."""

    type: Literal["move"]
    """Names the event."""


class ForfeitEvent(Forfeit):
    """A seat forfeited, for the given `reason`."""

    type: Literal["forfeit"]
    """Names the event."""


class FinishedEvent(DocumentedDict):
    """The game ended. A stream closes after it."""

    type: Literal["finished"]
    """Names the event."""
    score: Score
    """The final score."""


RematchStatus = TypeAliasType("RematchStatus", Literal["offered", "taken", "called_off"])


class RematchEvent(DocumentedDict):
    """News of a rematch. It follows `finished`, so only `watch_games` gives it."""

    type: Literal["rematch"]
    """Names the event."""
    rematch_id: str
    """The rematch."""
    status: RematchStatus
    """`taken` once it has started. `called_off` if it was cancelled, was declined or has expired."""


GameEvent = TypeAliasType(
    "GameEvent",
    Annotated[
        JoinEvent | LeaveEvent | MoveEvent | ForfeitEvent | FinishedEvent | RematchEvent,
        Discriminator("type"),
    ],
)
