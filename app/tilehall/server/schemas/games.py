"""What the server answers about games, around the shapes that the engine declares."""

from tilehall.common.answers import GameSummary
from tilehall.server.schemas.problems import Problem
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.games.listing import ListedGame
from tilehall.server.storage.paging import Page
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.shapes import (
    GameView,
    LegalMove,
    LoggedMove,
    Record,
    Seat,
)
from tilehall_engine.table.log import Player, timestamp


class CreatedGame(DocumentedDict):
    """A new game and the tokens of your seats."""

    game: GameView
    """The view of your first seat, or the spectator's if you hold none."""
    tokens: list[str | None]
    """For each seat its token, or null for a bot or an open seat. They are never shown again."""
    host_token: str
    """Lets you cancel the game while it is waiting, whether you have a seat or not."""


class OneGame(DocumentedDict):
    """A game that has been made for you."""

    game: GameView
    """Your seat's view, or the spectator's if you hold none."""


class JoinedGame(DocumentedDict):
    """Your seat in a game."""

    seat: int
    """The seat you hold."""
    token: str
    """Its token. It is never shown again: a repeat with a player's key alone gets the empty string."""
    game: GameView
    """That seat's view."""


class LegalMoveList(DocumentedDict):
    """Your moves with their effects."""

    ply: int
    """The ply to send with one of them."""
    to_move: int | None
    """The seat to move; null unless the game is being played."""
    moves: list[LegalMove]
    """Empty unless it is your turn."""


class MoveList(DocumentedDict):
    """Moves that have been made."""

    moves: list[LoggedMove]
    """In the order played."""


class GameList(DocumentedDict):
    """A page of games."""

    games: list[GameSummary]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


class CreateResult(DocumentedDict):
    """What came of one item. Either `error` is null, or all the others are."""

    game: GameView | None
    """The view of your first seat, or the spectator's if you hold none."""
    tokens: list[str | None] | None
    """For each seat its token, or null for a bot or an open seat."""
    host_token: str | None
    """Lets you cancel the game while it is waiting."""
    error: Problem | None
    """Why the item failed."""


class CreateResults(DocumentedDict):
    """What came of a batch of new games."""

    results: list[CreateResult]
    """One for each item, in order."""


class MoveResult(DocumentedDict):
    """What came of one item. One of the two is null."""

    game: GameView | None
    """The next mover's view if you hold that seat, else your own."""
    error: Problem | None
    """Why the item failed."""


class MoveResults(DocumentedDict):
    """What came of a batch of moves."""

    results: list[MoveResult]
    """One for each item, in order."""


class RecordList(DocumentedDict):
    """A page of finished games in full."""

    records: list[Record]
    """Newest first."""
    next_cursor: str | None
    """The `cursor` of the next page; null on the last."""


def _listed_seat(seat: Seat, at_first: Player) -> Seat:
    """Lists are searched for seats to take, so one that is kept for somebody is not open there."""
    reserved = seat["open"] and at_first.reserved
    shown: Seat = {**seat, "open": seat["open"] and not reserved, "reserved": reserved, "bank_left": None}
    # Seats that release 0.2.0 stored have no rating.
    shown.setdefault("rating", None)
    return shown


def game_summary(game: ListedGame, directory: Directory) -> GameSummary:
    header, summary = game.header, game.summary
    seats = [_listed_seat(*seat) for seat in zip(summary["seats"], header.players, strict=True)]
    directory.name_seats(seats)
    return {
        "id": header.id,
        "rules": header.rules,
        "status": game.status,
        "seats": seats,
        **header.time_control.settings(),
        "preset_deal": header.preset_deal,
        "created_at": timestamp(header.created_at),
        "source": header.source,
        "imported_plies": header.imported_plies,
        "forked_at": header.forked_at,
        "tournament_id": header.tournament_id,
        "host": header.host_account and directory.name_of(header.host_account),
        "points": summary.get("points"),
        "ranks": summary.get("ranks"),
        "winners": summary.get("winners", []),
        "reason": summary.get("reason"),
        "cancellation": summary.get("cancellation"),
    }


def game_list(page: Page[ListedGame], directory: Directory) -> GameList:
    return {"games": [game_summary(game, directory) for game in page.items], "next_cursor": page.next_cursor}
