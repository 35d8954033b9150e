"""Parameters that several operations share."""

from typing import Annotated

from fastapi import Path, Query

GameId = Annotated[str, Path(description="The game's id.")]
Wait = Annotated[
    float,
    Query(
        ge=0,
        le=60,
        description="Hold the answer for up to this many seconds, until it is your turn or the game is over"
        " for you. When the time is up you get the view as it stands. Needs a token.",
    ),
]
