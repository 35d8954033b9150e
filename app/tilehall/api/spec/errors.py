"""What each error code means, with an example of it."""

from collections.abc import Callable
from functools import partial

from pydantic import ValidationError

from tilehall.api.problems import (
    InvalidFields,
    body_too_large,
    internal_error,
    no_such_route,
    problem,
    unsupported_media_type,
)
from tilehall.api.spec.examples import AGAINST_A_BOT, WITH_A_FRIEND, first_move, opened, resigned
from tilehall.errors import DatabaseUnavailable, GameNotFound, Overloaded
from tilehall.requests import PlayMove
from tilehall.responses import ErrorCode, Problem
from tilehall.service.tokens import seat_for
from tilehall_engine import Refusal
from tilehall_engine.table import Player, open_table, views

MEANINGS: dict[ErrorCode, str] = {
    "token_required": "The request needs a token, or the server's create key.",
    "invalid_token": "The token holds no seat in this game, or the create key is wrong.",
    "game_not_found": "There is no game with this id.",
    "not_found": "There is no such route.",
    "method_not_allowed": "The path does not take this method.",
    "game_not_started": "A seat is still open.",
    "game_started": "The game is no longer waiting.",
    "game_finished": "The game has ended.",
    "seat_forfeited": "Your seat has resigned or run out of time.",
    "stale_ply": "The game is not at this ply. Get it again and choose anew.",
    "not_your_turn": "Another seat is to move.",
    "seat_taken": "The seat is not open, or no seat is.",
    "game_not_finished": "This would show hidden tiles, so it waits for the end of the game.",
    "body_too_large": "The body is over 1 MiB.",
    "unsupported_media_type": "The body was not sent as `application/json`.",
    "invalid_request": "A field or a parameter is wrong. `errors` says which.",
    "malformed_move": "The text is not a move of this game.",
    "illegal_move": "The rules forbid the move now. `reason` says which rule.",
    "internal_error": "A fault in the server.",
    "overloaded": "The server has no room for the request now.",
    "database_unavailable": "The database cannot be used now.",
}


def _refusal_of(attempt: Callable[[], object]) -> Refusal:
    try:
        attempt()
    except ValidationError as error:
        return InvalidFields(error.errors())
    except Refusal as refusal:
        return refusal
    raise AssertionError("the attempt was not refused")


def problem_examples() -> dict[ErrorCode, Problem]:
    table = opened(AGAINST_A_BOT)
    move = first_move(table).move
    left = open_table({"game": "blockers"}, [Player()] * 3, seed=0)
    left.resign(2, 0)
    hand = views.game_view(table, 0)["state"]["hand"]
    lacking = next(row for row in "ABCDEFGHI" if row not in hand)
    attempts: list[Callable[[], object]] = [
        partial(seat_for, table, None),
        partial(seat_for, table, "wrong"),
        partial(opened(WITH_A_FRIEND).play, 0, move, 0, 0),
        partial(resigned().play, 0, move, 2, 0),
        partial(left.play, 2, move, 0, 0),
        partial(table.play, 0, move, 2, 0),
        partial(table.play, 1, move, 0, 0),
        partial(table.join, None, None, "claim", 0),
        partial(views.record, table),
        partial(PlayMove.model_validate, {"move": move}),
        partial(table.play, 0, "e2e4", 0, 0),
        partial(table.play, 0, f"{lacking}@{lacking}1", 0, 0),
    ]
    refusals = [
        *map(_refusal_of, attempts),
        GameNotFound(),
        no_such_route(),
        body_too_large(),
        unsupported_media_type(),
        internal_error(),
        Overloaded("the limit of 10000 waiters and streams is reached"),
        DatabaseUnavailable(),
    ]
    return {body["code"]: body for body in map(problem, refusals)}
