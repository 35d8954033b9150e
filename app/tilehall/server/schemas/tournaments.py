"""Tournaments."""

from typing import Annotated, Literal, Self

from pydantic import Field, model_validator
from pydantic_core import PydanticCustomError
from typing_extensions import TypeAliasType

from tilehall.common.answers import TournamentSummary
from tilehall.server.schemas.fields import PRINTABLE, WHOLE, Body, PlayerName, WithClock
from tilehall.server.schemas.rules import GameOptions
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.paging import Page
from tilehall.server.storage.tournaments import StoredTournament
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import BotName
from tilehall_engine.table.log import timestamp

MOST_ENTRANTS = 512

StandingsFormat = TypeAliasType("StandingsFormat", Literal["json", "csv"])
Name = Annotated[str, Field(min_length=1, max_length=64), PRINTABLE[0], PRINTABLE[1]]
Invited = Annotated[list[PlayerName], Field(max_length=MOST_ENTRANTS, fail_fast=True)]
MOST_GAMES_AT_ONCE = 32


class CreateTournament(WithClock):
    """A tournament to organise. You do not play in it unless you enter too.

    With neither `seconds_per_move` nor `bank_seconds`, each move has 60 seconds.
    """

    name: Name
    """Up to 64 characters in any script, without control characters."""
    rules: GameOptions
    """The game and its options."""
    seats: Annotated[int, Field(ge=2, le=64), WHOLE]
    """The seats at each table."""
    games_each: Annotated[int, Field(ge=1, le=1000), WHOLE]
    """The games that each entrant plays. It is rounded up if the tables would not all be full."""
    bots: Annotated[list[BotName], Field(max_length=16)] = Field(default_factory=list)
    """Built-in bots that take part."""
    invited: Invited | None = None
    """The only players who may enter. By default anybody may."""
    concurrent: Annotated[int, Field(ge=1, le=MOST_GAMES_AT_ONCE), WHOLE] = 1
    """The games that an entrant plays at once."""


class UpdateTournament(Body):
    """What to change. A field that is left out stays as it is."""

    name: Name | None = None
    """Up to 64 characters in any script, without control characters."""
    invited: Invited | None = None
    """The whole new list. Those who have entered stay entered."""
    open_to_all: bool = False
    """With true, anybody may enter, and nobody is invited any more."""

    @model_validator(mode="after")
    def _not_both(self) -> Self:
        if self.open_to_all and self.invited is not None:
            raise PydanticCustomError("not_both", "give invited or open_to_all, and not both")
        return self


class TournamentList(DocumentedDict):
    """A page of tournaments."""

    tournaments: list[TournamentSummary]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


def tournament_summary(stored: StoredTournament, directory: Directory) -> TournamentSummary:
    terms = stored.terms
    return {
        "id": stored.id,
        "name": terms.name,
        "status": stored.status,
        "organiser": directory.name_of(stored.organiser),
        "rules": terms.rules,
        "seats": terms.seats,
        "games_each": terms.games_each,
        **terms.time_control.settings(),
        "games_each_planned": stored.games_each_planned,
        "invited": stored.invited,
        "concurrent": terms.concurrent,
        "entrants": stored.entrants,
        "games_played": stored.games_played,
        "games_planned": stored.games_planned,
        "created_at": timestamp(stored.created_at),
    }


def tournament_list(page: Page[StoredTournament], directory: Directory) -> TournamentList:
    return {
        "tournaments": [tournament_summary(each, directory) for each in page.items],
        "next_cursor": page.next_cursor,
    }
