"""The shapes of the answers that the server makes and its Python client gives out, beyond the engine's."""

from typing import Literal

from typing_extensions import TypeAliasType

from tilehall.common.competition.crosstable import CrosstableRow
from tilehall.common.competition.standings import Standing
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import (
    Cancellation,
    ClockSettings,
    EndReason,
    GameName,
    GameSource,
    GameStatus,
    GameView,
    Rules,
    Seat,
    Timestamp,
)

TournamentStatus = TypeAliasType("TournamentStatus", Literal["open", "running", "finished", "cancelled"])


class GameSummary(ClockSettings):
    """A game in a list."""

    id: str
    """The game's id."""
    rules: Rules
    """The game and all its options."""
    status: GameStatus
    """Its status as of its last event."""
    seats: list[Seat]
    """The seats, counted from 0."""
    preset_deal: bool
    """Whether the creator chose the seed or the deal, and so can know every hand."""
    created_at: Timestamp
    """When the game was created."""
    source: GameSource
    """Where the game came from. Only `ladder` games are rated."""
    imported_plies: int
    """How many of the first moves came with the game."""
    forked_at: int | None
    """In a game that was played on from another's position, the ply at which its seats took over."""
    tournament_id: str | None
    """The tournament that the game belongs to."""
    host: str | None
    """The registered player who made the game, if one did."""
    points: list[int] | None
    """Each seat's points, once the game has ended."""
    ranks: list[int] | None
    """Each seat's rank, once the game has ended."""
    winners: list[int]
    """The seats that won; empty until the end."""
    reason: EndReason | None
    """Why the game ended, once it has."""
    cancellation: Cancellation | None
    """Why the game ended before it started, if it did."""


class TournamentSummary(ClockSettings):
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
    games_each_planned: int | None
    """The games that each entrant has, after rounding up; null until it starts."""
    invited: list[str] | None
    """The only players who may enter; null if anybody may."""
    concurrent: int
    """The games that an entrant plays at once."""
    entrants: int
    """How many have entered, and have not withdrawn or been removed."""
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
    """Those who withdrew or were removed after the start."""
    removed: list[str]
    """Those who were removed, before the start too. They cannot enter again."""
    declined: list[str]
    """The invited players who withdrew before the start, and have not entered since."""
    unknown_invited: list[str]
    """The invited names that no player has. Whoever registers one of them can enter."""


class Standings(DocumentedDict):
    """How a tournament stands."""

    status: TournamentStatus
    """The tournament's status."""
    games_played: int
    """The games that have ended. Send it as `after` to wait for the next."""
    games_planned: int
    """The games in all; 0 until it starts."""
    standings: list[Standing]
    """Every entrant, best first."""


class Estimate(DocumentedDict):
    """How strong a player is in one pool."""

    rating: float
    """With 400 points more, a player is ten times as likely to finish ahead of another as behind."""
    deviation: float
    """The rating's standard error. 0 for a built-in bot, whose rating is fixed."""
    games: int
    """The rated games that it rests on."""


class CautiousEstimate(Estimate):
    """A rating with every game that has ended, and what ranks it."""

    cautious_rating: float
    """The rating less two deviations, by which the leaderboard is ranked."""


class Rating(CautiousEstimate):
    """A player's rating for one game and seat count."""

    rank: int | None
    """Its place on the pool's leaderboard. Null for a deleted player."""
    game: GameName
    """The game."""
    seats: int
    """The seats at each table."""


class Player(DocumentedDict):
    """A registered player or a built-in bot."""

    name: str
    """Its name."""
    bot: bool
    """Whether it is a built-in bot."""
    deleted: bool
    """Whether it has been deleted. Its name is then a placeholder."""
    created_at: Timestamp
    """When it was registered."""
    ratings: list[Rating]
    """One for each pool that it has a rating in."""


class Turns(DocumentedDict):
    """What awaits a player, or with a `cursor` what is new."""

    turns: list[GameView]
    """Your view of each game in which you are to move."""
    invitations: list[GameSummary]
    """Games with a seat kept for you. `join_game` accepts, and `leave_game` declines."""
    finished: list[GameSummary]
    """Your games that have ended, or were cancelled, since the `cursor`."""
    tournament_invitations: list[TournamentSummary]
    """Open tournaments that you are invited to. `enter_tournament` accepts, and `withdraw` declines."""
    cursor: str
    """Send it with your next call."""


class PastRating(Estimate):
    """A rating as one game left it."""

    at: Timestamp
    """When that game ended."""
    game_id: str
    """That game."""


class RankedPlayer(CautiousEstimate):
    """A line of a leaderboard."""

    rank: int
    """1 is best. Equal figures share a rank."""
    name: str
    """The player."""
    bot: bool
    """Whether it is a built-in bot."""
