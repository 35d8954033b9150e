"""Tournaments."""

from typing import Annotated, Any, Literal

from pydantic import Field
from typing_extensions import TypeAliasType

from tilehall.competition.crosstable import CrosstableRow
from tilehall.competition.standings import Standing
from tilehall.schemas.fields import PRINTABLE, WHOLE, Body, PlayerName, Seconds
from tilehall.schemas.rules import GameOptions
from tilehall.service.tournaments.organising import MOST_ENTRANTS, Progress
from tilehall.storage.paging import Page
from tilehall.storage.tournaments import StoredTournament, Terms
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import BotName, Rules, Timestamp
from tilehall_engine.table.log import timestamp

TournamentStatus = TypeAliasType("TournamentStatus", Literal["open", "running", "finished", "cancelled"])


class CreateTournament(Body):
    """A tournament to organise. You do not play in it unless you enter too."""

    name: Annotated[str, Field(min_length=1, max_length=64), PRINTABLE[0], PRINTABLE[1]]
    """Up to 64 characters in any script, without control characters."""
    rules: GameOptions
    """The game and its options."""
    seats: Annotated[int, Field(ge=2, le=64), WHOLE]
    """The seats at each table."""
    games_each: Annotated[int, Field(ge=1, le=1000), WHOLE]
    """The games that each entrant plays. It is rounded up if the tables would not all be full."""
    seconds_per_move: Seconds = 60
    """The time for each move. An entrant who misses it forfeits that game."""
    bots: Annotated[list[BotName], Field(max_length=16)] = Field(default_factory=list)
    """Built-in bots that take part."""
    invited: Annotated[list[PlayerName], Field(max_length=MOST_ENTRANTS, fail_fast=True)] | None = None
    """The only players who may enter. By default anybody may."""

    def terms(self) -> Terms:
        given: dict[str, Any] = {**dict(self), "rules": dict(self.rules)}
        return Terms(**given)


class TournamentSummary(DocumentedDict):
    """A tournament in a list."""

    id: str
    """The tournament's id."""
    name: str
    """Its name."""
    status: TournamentStatus
    """Players can enter while it is `open`."""
    organiser: str
    """The player who can start and cancel it."""
    rules: Rules
    """The game and all its options."""
    seats: int
    """The seats at each table."""
    games_each: int
    """The games for each entrant that the organiser asked for."""
    seconds_per_move: float
    """The time for each move."""
    invited: list[str] | None
    """The only players who may enter; null if anybody may."""
    entrants: int
    """How many have entered and not withdrawn."""
    games_played: int
    """The games that have ended."""
    games_planned: int
    """The games in all; 0 until it starts."""
    created_at: Timestamp
    """When it was created."""


class Tournament(TournamentSummary):
    """A tournament and how it stands."""

    standings: list[Standing]
    """Every entrant, best first."""
    crosstable: list[CrosstableRow]
    """How each entrant did against each other one."""
    withdrawn: list[str]
    """Those who withdrew after the start."""


class TournamentList(DocumentedDict):
    """A page of tournaments."""

    tournaments: list[TournamentSummary]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


def _summary(stored: StoredTournament) -> TournamentSummary:
    terms = stored.terms
    return {
        "id": stored.id,
        "name": terms.name,
        "status": stored.status,
        "organiser": stored.organiser,
        "rules": terms.rules,
        "seats": terms.seats,
        "games_each": terms.games_each,
        "seconds_per_move": terms.seconds_per_move,
        "invited": terms.invited,
        "entrants": stored.entrants,
        "games_played": stored.games_played,
        "games_planned": stored.games_planned,
        "created_at": timestamp(stored.created_at),
    }


def tournament(progress: Progress) -> Tournament:
    return {
        **_summary(progress.tournament),
        "standings": progress.standings,
        "crosstable": progress.crosstable,
        "withdrawn": [entry.player for entry in progress.entries if entry.withdrawn_at is not None],
    }


def tournament_list(page: Page[StoredTournament]) -> TournamentList:
    return {"tournaments": [_summary(stored) for stored in page.items], "next_cursor": page.next_cursor}
