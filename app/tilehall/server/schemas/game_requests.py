"""What clients send about games."""

from typing import Annotated, Self

from pydantic import BeforeValidator, Field, TypeAdapter, model_validator
from pydantic_core import PydanticCustomError, to_json

from tilehall.server.schemas.fields import (
    Body,
    Count,
    Name,
    OwnToken,
    PlainBody,
    PlayerName,
    Seconds,
    Seed,
    Text,
    Texts,
    WithClock,
    whole,
)
from tilehall.server.schemas.rules import GameOptions
from tilehall_engine.shapes import BotName, Forfeit, Record, RecordSeat, Score

MAX_BATCH = 512
MAX_RECORD_BYTES = 64 << 10
_FORFEIT, _RECORD = TypeAdapter(Forfeit), TypeAdapter(Record)
_OPTIONAL = {name for shape in (Record, RecordSeat, Forfeit, Score) for name in shape.__optional_keys__}


def _tidied(value: object) -> object:
    """A record or a part of one, with 3 for 3.0, and without the optional fields that are null."""
    if isinstance(value, dict):
        return {
            name: _tidied(field)
            for name, field in value.items()
            if field is not None or name not in _OPTIONAL
        }
    return [_tidied(item) for item in value] if isinstance(value, list) else whole(value)


def _exact_forfeit(value: object) -> Forfeit:
    """Responses share this shape, and only requests are strict about it."""
    return _FORFEIT.validate_python(_tidied(value), strict=True, extra="forbid")


class SeatSetup(Body):
    """A seat of a new game. With no `bot`, `open` or `player` it is yours, and you get its token."""

    name: Name | None = None
    """Up to 64 characters in any script, without control characters."""
    bot: BotName | None = None
    """The built-in bot that plays this seat."""
    open: bool = False
    """Whether the seat waits for `join_game`, so that only the joiner ever has its token."""
    player: PlayerName | None = None
    """A registered player: yourself, or another whom this invites. Send your own key with the request."""


class CreateGame(WithClock):
    """A new game, or a fork of an old one. By default it has no clock."""

    rules: GameOptions
    """The game and its options."""
    seats: Annotated[list[SeatSetup], Field(max_length=64)]
    """2 to 5 for Blockers, 2 to 6 for M. At least one is not a bot, unless `moves` finish the game."""
    seed: Seed | None = None
    """Gives the same deal and the same bot moves on every machine. Not together with `deal`."""
    deal: Annotated[list[Texts], Field(fail_fast=True)] | None = None
    """Every tile in the order drawn: a list for each colour in Blockers, one list in M."""
    moves: Texts = Field(default_factory=list)
    """Moves to play at once. They need `deal` or `seed`. Bots and clocks start after them."""
    forfeits: Annotated[list[Annotated[Forfeit, BeforeValidator(_exact_forfeit)]], Field(fail_fast=True)] = (
        Field(default_factory=list)
    )
    """Forfeits among those moves, each applied before the move of its ply."""
    seconds_to_join: Seconds | None = None
    """Cancels the game if it still waits by then.

    By default an invitation waits for the longer of an hour and one move's time, another public game for an
    hour, and a private one for good.
    """
    public: bool = False
    """Whether `list_games` shows the game. Otherwise only those who know its id find it."""


class PlayMove(PlainBody):
    """A move to play."""

    move: Text
    """One of `legal_moves`. Letter case and spaces are ignored."""
    ply: Count
    """The `ply` of the view that you chose the move from. It makes repeating the request safe."""


class JoinGame(Body):
    """A claim on an open seat."""

    name: Name | None = None
    """Up to 64 characters in any script, without control characters."""
    seat: Count | None = None
    """The seat you want. By default you get the first open one."""
    token: OwnToken | None = None
    """A random token of your own, of 32 characters or more. With one, repeating the request is safe."""


class OfferRematch(Body):
    """The terms of a rematch. They count only if this request is the one that offers it."""

    seconds_to_join: Seconds | None = None
    """Cancels the rematch if it still waits by then. By default the last game's, or an invitation's."""


class CreateGames(Body):
    """Games to create."""

    games: Annotated[list[CreateGame], Field(max_length=MAX_BATCH, fail_fast=True)]
    """Up to 512. Each succeeds or fails alone."""


class MoveItem(PlainBody):
    """A move in one game, or without `move` a look at it."""

    game_id: Text
    """The game."""
    tokens: Annotated[list[Text | None], Field(max_length=64)]
    """Every token you hold for that game, in any order, or your player's key. Nulls are skipped."""
    move: Text | None = None
    """Played as the seat whose move `ply` is."""
    ply: Count | None = None
    """Required with `move`."""

    @model_validator(mode="after")
    def _needs_ply(self) -> Self:
        if self.ply is None and self.move is not None:
            raise PydanticCustomError("ply_needed", "ply is required with move")
        return self


class PlayMoves(PlainBody):
    """Moves to play."""

    items: Annotated[list[MoveItem], Field(max_length=MAX_BATCH, fail_fast=True)]
    """Up to 512, handled in order. Each succeeds or fails alone."""


class _RecordLimits(WithClock):
    seats: Annotated[list[SeatSetup], Field(max_length=64)]
    salt: Text


def _exact_record(value: object) -> Record:
    """Fields that a later release has added are ignored. The rest is held to what `create_game` takes."""
    # Listing every fault of a huge one would hold up the worker.
    if len(to_json(value)) > MAX_RECORD_BYTES:
        raise PydanticCustomError("too_long", "It should be a game's record, and is far too long for one")
    record = _RECORD.validate_python(_tidied(value), strict=True)
    _RecordLimits.model_validate({name: record.get(name) for name in _RecordLimits.model_fields})
    return record


SavedRecord = Annotated[Record, BeforeValidator(_exact_record)]
