"""Players, their turns and their ratings."""

from collections.abc import Sequence
from typing import Annotated, cast

from pydantic import Field

from tilehall.common.answers import CautiousEstimate, Estimate, PastRating, Player, RankedPlayer
from tilehall.common.competition.ladder_ratings import Career
from tilehall.server.schemas.fields import WHOLE, Body, Count, PlayerName
from tilehall.server.storage import ladder
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.paging import Page
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import ClockSettings, GameName
from tilehall_engine.table.log import timestamp

MOST_LADDER_GAMES_AT_ONCE = 32


class CreatePlayer(Body):
    """A player to register."""

    name: PlayerName
    """2 to 32 of `A-Z a-z 0-9 _ -`, with single dots between them. It is unique, whatever its letter case."""


class SeekGames(Body):
    """The ladder games that you want."""

    game: GameName
    """The game, which is played by its default rules."""
    seats: Count = 2
    """The seats at each table."""
    concurrent: Annotated[int, Field(ge=1, le=MOST_LADDER_GAMES_AT_ONCE), WHOLE] = 1
    """How many games to keep going at once."""


class Seek(ClockSettings):
    """A wish for ladder games, with their clock."""

    game: GameName
    """The game."""
    seats: int
    """The seats at each table."""
    concurrent: int
    """How many games are kept going at once."""


class PlayerKey(DocumentedDict):
    """A player's key."""

    key: str
    """Send it as a bearer token. It is never shown again."""


class CreatedPlayer(PlayerKey):
    """A new player and its key."""

    player: Player
    """The player."""


class RatingList(DocumentedDict):
    """A page of a rating's history."""

    ratings: list[PastRating]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


class Leaderboard(DocumentedDict):
    """A page of one pool's players."""

    players: list[RankedPlayer]
    """Best first, by `cautious_rating`."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


def _estimate(stored: Career | ladder.PastRating) -> Estimate:
    return {"rating": round(stored.rating, 1), "deviation": round(stored.deviation, 1), "games": stored.games}


def _cautious(career: Career) -> CautiousEstimate:
    return {**_estimate(career), "cautious_rating": round(career.cautious, 1)}


def player(stored: StoredPlayer, ratings: Sequence[tuple[int, ladder.Rating]]) -> Player:
    return {
        "name": stored.name,
        "bot": stored.bot,
        "deleted": stored.deleted,
        "created_at": timestamp(stored.created_at),
        "ratings": [
            {
                "game": cast(GameName, rating.of.game),
                "seats": rating.of.seats,
                "rank": None if stored.deleted else rank,
                **_cautious(rating.shown),
            }
            for rank, rating in ratings
        ],
    }


def rating_list(page: Page[ladder.PastRating]) -> RatingList:
    return {
        "ratings": [
            {**_estimate(past), "at": timestamp(past.at), "game_id": past.game_id} for past in page.items
        ],
        "next_cursor": page.next_cursor,
    }


def leaderboard(page: Page[tuple[int, ladder.Rating]], directory: Directory) -> Leaderboard:
    return {
        "players": [
            {"name": player.name, "bot": player.bot, "rank": rank, **_cautious(rating.shown)}
            for rank, rating in page.items
            for player in [directory.by_id[rating.of.player]]
        ],
        "next_cursor": page.next_cursor,
    }
