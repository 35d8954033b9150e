"""Parameters that several operations share."""

from typing import Annotated, Any

from fastapi import Path, Query
from pydantic import BeforeValidator
from pydantic_core import PydanticUseDefault

from tilehall.server.schemas.fields import MAX_INTEGER
from tilehall.server.storage.paging import NEWER_THAN_ALL
from tilehall_engine.shapes import GameStatus


def _unless_blank(value: object) -> object:
    if value == "":
        raise PydanticUseDefault
    return value


# A parameter with no value counts as left out, as when a form's field is blank.
OR_BLANK = BeforeValidator(_unless_blank)


def number(description: str) -> Any:
    """A query parameter that counts from 0."""
    return Query(ge=0, le=MAX_INTEGER, description=description)


def seconds(description: str) -> Any:
    return Query(ge=0, le=60, description=description)


GameId = Annotated[str, Path(description="The game's id.")]
PlayerName = Annotated[str, Path(description="The player's name, in any letter case.")]
Wait = Annotated[
    float,
    seconds(
        "Hold the answer for up to this many seconds, until it is your turn or the game is over"
        " for you. A spectator waits for the next event. When the time is up you get the view as it stands.",
    ),
    OR_BLANK,
]
WaitForNews = Annotated[float, seconds("Hold an empty answer for up to this many seconds."), OR_BLANK]
Status = Annotated[GameStatus | None, Query(description="Only games with this status."), OR_BLANK]
Limit = Annotated[int, Query(ge=1, le=100, description="The most on a page."), OR_BLANK]
Cursor = Annotated[
    str | None, Query(pattern="^[0-9]{0,18}$", description="The `next_cursor` of the page before.")
]


def position(cursor: str | None) -> int:
    return int(cursor) if cursor else NEWER_THAN_ALL
