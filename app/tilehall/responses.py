"""The bodies that the server sends, around the shapes that the engine declares."""

from typing import Literal, NotRequired

from typing_extensions import TypeAliasType

from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.errors import ConflictCode, IllegalMoveReason
from tilehall_engine.shapes import (
    BotName,
    GameStatus,
    GameView,
    LegalMove,
    LoggedMove,
    Rules,
    RulesetInfo,
    Seat,
    Timestamp,
)

ErrorCode = TypeAliasType(
    "ErrorCode",
    Literal[
        "body_too_large",
        "unsupported_media_type",
        "invalid_request",
        "game_not_found",
        "not_found",
        "method_not_allowed",
        "token_required",
        "invalid_token",
        ConflictCode,
        "malformed_move",
        "illegal_move",
        "overloaded",
        "database_unavailable",
        "internal_error",
    ],
)
OptionValue = TypeAliasType("OptionValue", str | bool)


class FieldError(DocumentedDict):
    """A fault in one field of a request."""

    path: str
    """The field, with dots between its parts: `seats.0.name`. Empty for the body as a whole."""
    message: str
    """What is wrong with it."""


class Problem(DocumentedDict):
    """An error, after RFC 9457."""

    type: str
    """Always `about:blank`: tell errors apart by `code`."""
    title: str
    """The name of the HTTP status."""
    status: int
    """The HTTP status."""
    code: ErrorCode
    """A stable name for the error."""
    detail: str
    """The cause, for people."""
    reason: NotRequired[IllegalMoveReason]
    """With `illegal_move`: the rule that forbids the move."""
    errors: NotRequired[list[FieldError]]
    """With `invalid_request`, or a bad move in `moves`: the fields at fault."""


class RuleOption(DocumentedDict):
    """An option in a game's `rules`."""

    name: str
    """Its field in `rules`."""
    description: str
    """What it does."""
    default: OptionValue
    """Its value when it is left out."""
    values: list[OptionValue]
    """Every value it can take."""


class Ruleset(RulesetInfo):
    """A game that can be played here."""

    options: list[RuleOption]
    """Its options."""
    bots: list[BotName]
    """The built-in bots that play it, weakest first."""


class RulesetList(DocumentedDict):
    """The games that can be played here."""

    rulesets: list[Ruleset]
    """One for each game."""


class CreatedGame(DocumentedDict):
    """A new game and the tokens of your seats."""

    game: GameView
    """The view of your first seat, or the spectator's if you hold none."""
    tokens: list[str | None]
    """For each seat its token, or null for a bot or an open seat. They are never shown again."""


class JoinedGame(DocumentedDict):
    """Your seat in a game."""

    seat: int
    """The seat you hold."""
    token: str
    """Its token. It is never shown again."""
    game: GameView
    """That seat's view."""


class LegalMoveList(DocumentedDict):
    """Your moves with their effects."""

    ply: int
    """The ply to send with one of them."""
    to_move: int | None
    """The seat to move; null unless the game is being played."""
    moves: list[LegalMove]
    """Empty unless it is your turn."""


class MoveList(DocumentedDict):
    """Moves that have been made."""

    moves: list[LoggedMove]
    """In the order played."""


class GameSummary(DocumentedDict):
    """A public game in a list."""

    id: str
    """The game's id."""
    rules: Rules
    """The game and all its options."""
    status: GameStatus
    """Its status as of its last event."""
    seats: list[Seat]
    """The seats, counted from 0."""
    seconds_per_move: float | None
    """The time allowed for a move; null without a clock."""
    preset_deal: bool
    """Whether the creator chose the seed or the deal, and so can know every hand."""
    created_at: Timestamp
    """When the game was created."""


class GameList(DocumentedDict):
    """A page of public games."""

    games: list[GameSummary]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


class CreateResult(DocumentedDict):
    """What came of one item. Either `error` is null, or the other two are."""

    game: GameView | None
    """The view of your first seat, or the spectator's if you hold none."""
    tokens: list[str | None] | None
    """For each seat its token, or null for a bot or an open seat."""
    error: Problem | None
    """Why the item failed."""


class CreateResults(DocumentedDict):
    """What came of a batch of new games."""

    results: list[CreateResult]
    """One for each item, in order."""


class MoveResult(DocumentedDict):
    """What came of one item. One of the two is null."""

    game: GameView | None
    """The next mover's view if you hold that seat, else your own."""
    error: Problem | None
    """Why the item failed."""


class MoveResults(DocumentedDict):
    """What came of a batch of moves."""

    results: list[MoveResult]
    """One for each item, in order."""


class Health(DocumentedDict):
    """The process is alive."""

    status: str
    """Always `ok`."""


class Readiness(DocumentedDict):
    """The server has reached its database, whose schema is current."""

    status: str
    """Always `ready`."""
    version: str
    """The release of Tilehall."""
    schema_revision: str
    """The database's schema."""
    engine_compiled: bool
    """Whether the engine runs as machine code. Uncompiled it gives the same results, more slowly."""
