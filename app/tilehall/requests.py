"""The bodies that clients send."""

import re
from functools import cache, reduce
from operator import or_
from typing import TYPE_CHECKING, Annotated, Any, Self, get_type_hints

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Discriminator,
    Field,
    TypeAdapter,
    create_model,
    model_validator,
)
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from tilehall_engine.chance import MAX_SEED
from tilehall_engine.registry import RULES_SHAPES, RULESETS
from tilehall_engine.shapes import BotName, Forfeit

MAX_BATCH = 512
MAX_INTEGER = 2**31 - 1
MAX_SECONDS_PER_MOVE = 30 * 24 * 3600


def _matching(pattern: str, message: str) -> tuple[Any, Any]:
    """A pattern for the spec, checked with a message that people can read."""
    compiled = re.compile(pattern)

    def check(text: str) -> str:
        if not compiled.fullmatch(text):
            raise PydanticCustomError("pattern", message)
        return text

    return AfterValidator(check), Field(json_schema_extra={"pattern": pattern})


def _whole(value: object) -> object:
    """JSON Schema counts 3.0 as an integer, and some languages write every number that way."""
    if isinstance(value, dict):
        return {name: _whole(field) for name, field in value.items()}
    return int(value) if isinstance(value, float) and value.is_integer() else value


_WHOLE = BeforeValidator(_whole)
_PRINTABLE = _matching(r"^[^\x00-\x1F\x7F-\x9F]*$", "a name may not hold control characters")
_HEADER_SAFE = _matching(r"^[!-~]+$", "a token is printable ASCII without spaces")
Name = Annotated[str, Field(max_length=64), _PRINTABLE[0], _PRINTABLE[1]]
OwnToken = Annotated[str, Field(min_length=32, max_length=256), _HEADER_SAFE[0], _HEADER_SAFE[1]]
Count = Annotated[int, Field(ge=0, le=MAX_INTEGER), _WHOLE]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED, json_schema_extra={"format": "int64"}), _WHOLE]
Text = Annotated[str, Field(max_length=256)]
# Listing every fault of a long list would hold up the worker.
Texts = Annotated[list[Text], Field(fail_fast=True)]


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


@cache
def rules_descriptions(game: str) -> dict[str, str]:
    fields = TypeAdapter(RULES_SHAPES[game]).json_schema()["properties"]
    return {name: field["description"] for name, field in fields.items()}


def _options_model(game: str) -> type[Body]:
    """A game's rules as a request gives them: any option may be left out."""
    defaults: dict[str, Any] = {**RULESETS[game].defaults, "game": ...}
    fields: dict[str, Any] = {
        name: (kind, Field(defaults[name], description=rules_descriptions(game)[name]))
        for name, kind in get_type_hints(RULES_SHAPES[game]).items()
    }
    title = RULESETS[game].info["title"]
    doc = f"Chooses {title}. An option that is left out takes its default."
    return create_model(f"{title}Options", __base__=Body, __doc__=doc, **fields)


if TYPE_CHECKING:
    GameOptions = Body
else:
    GameOptions = TypeAliasType(
        "GameOptions", Annotated[reduce(or_, map(_options_model, RULESETS)), Discriminator("game")]
    )


class SeatSetup(Body):
    """A seat of a new game. With neither `bot` nor `open` it is yours, and you get its token."""

    name: Name | None = None
    """Up to 64 characters in any script, without control characters."""
    bot: BotName | None = None
    """The built-in bot that plays this seat."""
    open: bool = False
    """Whether the seat waits for `join_game`, so that only the joiner ever has its token."""


class CreateGame(Body):
    """A new game, a fork of an old one, or a record to import."""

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
    forfeits: Annotated[list[Annotated[Forfeit, _WHOLE]], Field(fail_fast=True)] = Field(default_factory=list)
    """Forfeits among those moves, each applied before the move of its ply."""
    seconds_per_move: Annotated[float, Field(gt=0, le=MAX_SECONDS_PER_MOVE)] | None = None
    """The time for each move, up to 30 days. A seat that misses it forfeits. By default there is no clock."""
    public: bool = False
    """Whether `list_games` shows the game. Otherwise only those who know its id find it."""


class PlayMove(Body):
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


class CreateGames(Body):
    """Games to create."""

    games: Annotated[list[CreateGame], Field(max_length=MAX_BATCH)]
    """Up to 512. Each succeeds or fails alone."""


class MoveItem(Body):
    """A move in one game, or without `move` a look at it."""

    game_id: Text
    """The game."""
    tokens: Annotated[list[Text | None], Field(max_length=64)]
    """Every token you hold for that game, in any order. Nulls are skipped."""
    move: Text | None = None
    """Played as the seat whose move `ply` is."""
    ply: Count | None = None
    """Required with `move`."""

    @model_validator(mode="after")
    def _needs_ply(self) -> Self:
        if self.ply is None and self.move is not None:
            raise PydanticCustomError("missing", "ply is required with move")
        return self


class PlayMoves(Body):
    """Moves to play."""

    items: Annotated[list[MoveItem], Field(max_length=MAX_BATCH)]
    """Up to 512, handled in order. Each succeeds or fails alone."""
