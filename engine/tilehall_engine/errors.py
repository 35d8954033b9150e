"""Everything the engine refuses. Each error has a stable `code` and a message that names the cause."""

from typing import Literal

from typing_extensions import TypeAliasType

IllegalMoveReason = TypeAliasType(
    "IllegalMoveReason",
    Literal[
        "game_over",
        "tile_not_in_hand",
        "placement_available",
        "colour_closed",
        "wrong_cell_for_tile",
        "own_tile",
        "splits_group",
        "wrong_phase",
        "cell_occupied",
        "not_adjacent",
        "layout_too_large",
        "tile_does_not_match",
        "exchange_not_allowed",
        "exchange_available",
        "pile_empty",
        "no_chip",
        "cell_not_marked",
        "disconnects_layout",
    ],
)


class Refusal(ValueError):
    """Base of the engine's errors. `path` names the field at fault, if one is: `moves.3`.

    A subclass that sets `code` declares it for the API too. Its docstring explains it there, and is the
    message unless a better one is given.
    """

    code: str
    status = 422
    """The HTTP status that a server gives it."""

    def __init__(self, message: str | None = None, path: str | None = None) -> None:
        super().__init__(self.__doc__ if message is None else message)
        self.path = path


class InvalidRequest(Refusal):
    """A field or a parameter is wrong."""

    code = "invalid_request"


class RecordMismatch(InvalidRequest):
    """The record's moves do not give its score, or its deal does not give its hash."""

    code = "record_mismatch"


class MalformedMove(Refusal):
    """The text is not a move of this game in any position."""

    code = "malformed_move"


class IllegalMove(Refusal):
    """The rules forbid the move now, for the given `reason`."""

    code = "illegal_move"

    def __init__(self, message: str, reason: IllegalMoveReason) -> None:
        super().__init__(message)
        self.reason: IllegalMoveReason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason), vars(self)


class Forbidden(Refusal):
    """You may not do this."""

    code, status = "forbidden", 403


class Conflict(Refusal):
    """A command that comes at the wrong time or from the wrong seat."""

    status = 409


class GameNotStarted(Conflict):
    """The game starts when every open seat is taken."""

    code = "game_not_started"


class GameStarted(Conflict):
    """The game has started, so the only way out is to resign."""

    code = "game_started"


class GameFinished(Conflict):
    """The game has ended."""

    code = "game_finished"


class GameNotFinished(Conflict):
    """This has to wait for the end of the game."""

    code = "game_not_finished"


class SeatForfeited(Conflict):
    """Your seat has resigned, run out of time or been withdrawn."""

    code = "seat_forfeited"


class SeatTaken(Conflict):
    """That seat is not open to you, or no seat is."""

    code = "seat_taken"


class StalePly(Conflict):
    """The position has changed. Get the game again and choose anew."""

    code = "stale_ply"


class NotYourTurn(Conflict):
    """It is another player's turn."""

    code = "not_your_turn"


def quoted(text: str) -> str:
    """A user's text, made short and printable for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
