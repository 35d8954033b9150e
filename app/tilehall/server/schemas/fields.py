"""The kinds of value that requests are made of."""

import re
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, GetPydanticSchema, model_validator
from pydantic_core import CoreSchema, PydanticCustomError, core_schema

from tilehall.common import player_names as names
from tilehall_engine.chance import MAX_SEED
from tilehall_engine.table.time_control import MOST_SECONDS

MAX_INTEGER = 2**31 - 1


def matching(pattern: str, message: str) -> tuple[Any, Any]:
    """A pattern for the spec, checked with a message that people can read."""
    compiled = re.compile(pattern)

    def check(text: str) -> str:
        if not compiled.fullmatch(text):
            raise PydanticCustomError("pattern", message)
        return text

    return AfterValidator(check), Field(json_schema_extra={"pattern": pattern})


def whole(value: object) -> object:
    """JSON Schema counts 3.0 as an integer, and some languages write every number that way."""
    return int(value) if isinstance(value, float) and value.is_integer() else value


def _taking_whole_floats(integer: CoreSchema) -> CoreSchema:
    """Only the shortcut validates JSON text. It leaves a 3.0 to FastAPI, and saves a call for each number."""
    lenient = core_schema.no_info_before_validator_function(whole, integer)
    return core_schema.json_or_python_schema(json_schema=integer, python_schema=lenient)


WHOLE = GetPydanticSchema(lambda source, handler: _taking_whole_floats(handler(source)))
PRINTABLE = matching(r"^[^\x00-\x1F\x7F-\x9F]*$", "It may not hold control characters")
_HEADER_SAFE = matching(r"^[!-~]+$", "It should be printable ASCII without spaces")
Name = Annotated[str, Field(max_length=64), PRINTABLE[0], PRINTABLE[1]]
OwnToken = Annotated[str, Field(min_length=32, max_length=256), _HEADER_SAFE[0], _HEADER_SAFE[1]]
IdempotencyKeyText = Annotated[str, Field(min_length=32, max_length=255)]
_PLAYER_NAME = matching(f"^{names.SHAPE}$", f"It should be {names.RULE}")
PlayerName = Annotated[
    str, Field(min_length=names.SHORTEST, max_length=names.LONGEST), _PLAYER_NAME[0], _PLAYER_NAME[1]
]
Seconds = Annotated[float, Field(gt=0, le=MOST_SECONDS)]
Increment = Annotated[float, Field(ge=0, le=MOST_SECONDS)]
Count = Annotated[int, Field(ge=0, le=MAX_INTEGER), WHOLE]
Seed = Annotated[int, Field(ge=0, le=MAX_SEED, json_schema_extra={"format": "int64"}), WHOLE]
Text = Annotated[str, Field(max_length=256)]
# Listing every fault of a long list would hold up the worker.
Texts = Annotated[list[Text], Field(fail_fast=True)]


class PlainBody(BaseModel):
    """For the way of moves, where every optional field is nullable as it is and needs no check."""

    model_config = ConfigDict(extra="forbid", strict=True, use_attribute_docstrings=True)


class Body(PlainBody):
    @model_validator(mode="before")
    @classmethod
    def _null_is_left_out(cls, given: object) -> object:
        if not isinstance(given, dict):
            return given
        optional = {name for name, field in cls.model_fields.items() if not field.is_required()}
        return {name: value for name, value in given.items() if value is not None or name not in optional}


class WithClock(Body):
    """A `TimeControl`'s fields. It checks them together later, so that in a batch only their item fails."""

    seconds_per_move: Seconds | None = None
    """The free time for each move, up to 30 days. What is left of it is lost."""
    bank_seconds: Seconds | None = None
    """Each seat's reserve for the game, which pays for whatever a move takes beyond its free time."""
    increment_seconds: Increment | None = None
    """Added to the seat's bank after each of its moves. It needs `bank_seconds`."""
