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

ConflictCode = Literal[
    "game_not_started",
    "game_started",
    "game_finished",
    "seat_forfeited",
    "stale_ply",
    "not_your_turn",
    "seat_taken",
    "game_not_finished",
]


class Refusal(ValueError):
    """Base of the engine's errors. `path` names the field at fault, if one is: `moves.3`."""

    code: str
    path: str | None = None


class InvalidRequest(Refusal):
    """Options, seats, a deal or a history that make no game."""

    code = "invalid_request"

    def __init__(self, message: str, path: str | None = None) -> None:
        super().__init__(message)
        self.path = path


class RecordMismatch(InvalidRequest):
    """A record whose moves do not give its score, or whose deal does not give its hash."""

    code = "record_mismatch"


class Forbidden(Refusal):
    """A command from somebody who has no right to give it."""

    code = "forbidden"


class MalformedMove(Refusal):
    """Text that is not a move of this game in any position."""

    code = "malformed_move"


class IllegalMove(Refusal):
    """A well-formed move that the rules forbid now, for the given `reason`."""

    code = "illegal_move"

    def __init__(self, message: str, reason: IllegalMoveReason) -> None:
        super().__init__(message)
        self.reason: IllegalMoveReason = reason

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.reason), vars(self)


class Conflict(Refusal):
    """A command that comes at the wrong time or from the wrong seat."""

    def __init__(self, message: str, code: ConflictCode) -> None:
        super().__init__(message)
        self.code = code

    def __reduce__(self) -> tuple[object, ...]:
        return type(self), (str(self), self.code), vars(self)


def quoted(text: str) -> str:
    """A user's text, made short and printable for a message."""
    return repr(text if len(text) <= 40 else text[:40] + "…")
