"""Following many games with one request."""

from typing import Annotated

from pydantic import Field, with_config

from tilehall.server.schemas.fields import Count, PlainBody, Text
from tilehall.server.schemas.game_requests import MAX_BATCH
from tilehall.server.schemas.problems import Problem
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import GameEvent


# Hundreds come with each request, and a dictionary is validated in a third of a model's time.
@with_config(extra="forbid", strict=True)
class WatchItem(DocumentedDict):
    """A game to follow."""

    game_id: Text
    """The game."""
    after: Count
    """The `last_event_id` that you have seen, in a view or in the last result for this game."""


class WatchGames(PlainBody):
    """Games to follow."""

    items: Annotated[list[WatchItem], Field(max_length=MAX_BATCH, fail_fast=True)]
    """Up to 512."""


class WatchResult(DocumentedDict):
    """What is new in one game."""

    game_id: str
    """The game."""
    events: list[GameEvent]
    """Those after the item's `after`, oldest first. Empty if there is an `error`."""
    last_event_id: int
    """Send it as this game's next `after`."""
    error: Problem | None
    """Why the game cannot be followed. Leave it out of your next request."""


class WatchResults(DocumentedDict):
    """What is new in the games that you follow."""

    results: list[WatchResult]
    """In the order of the items, for just the games with new events or an error."""
