from typing import Annotated

from fastapi import Header, Query
from starlette.responses import Response

from tilehall.api.call import Call
from tilehall.api.event_stream import event_stream
from tilehall.api.routes.parameters import GameId
from tilehall.api.routing import Operations
from tilehall.requests import MAX_INTEGER
from tilehall.responses import MoveList
from tilehall_engine.shapes import GameEvent, Record, Replay
from tilehall_engine.table import views

history = Operations("history", "Follow a game as it happens, and study it afterwards.")


@history.add("GET /v1/games/{game_id}/moves", "List the moves made", "optional token")
async def list_moves(
    call: Call,
    game_id: GameId,
    from_ply: Annotated[int, Query(ge=0, le=MAX_INTEGER, description="Leave out earlier moves.")] = 0,
) -> MoveList:
    """Every move is public, discards included."""
    return {"moves": views.logged_moves(await call.hall.look(game_id, call.token), from_ply)}


@history.add("GET /v1/games/{game_id}/events", "Stream a game's events", "optional token", returns=GameEvent)
async def stream_events(
    call: Call,
    game_id: GameId,
    after: Annotated[int, Query(ge=0, le=MAX_INTEGER, description="Start after the event with this id.")] = 0,
    last_event_id: Annotated[
        int | None,
        Header(alias="Last-Event-ID", ge=0, le=MAX_INTEGER, description="Like `after`, and it comes first."),
    ] = None,
) -> Response:
    """Server-sent events, with no gaps. Each has an `id` that counts from 1, its type as `event`, and a
    `GameEvent` as `data`.

    The stream sends a comment as a heartbeat, and closes after `finished`. Resuming past that answers 204.
    """
    start = after if last_event_id is None else last_event_id
    return await event_stream(call.hall.follow(game_id, call.token, start, call.disconnect))


@history.add(
    "GET /v1/games/{game_id}/record", "Get a finished game's record", "optional token", ["game_not_finished"]
)
async def get_record(call: Call, game_id: GameId) -> Record:
    """It reveals the deal and the salt, so that anyone can check `deal_hash`."""
    return views.record(await call.hall.look(game_id, call.token))


@history.add(
    "GET /v1/games/{game_id}/replay",
    "See a finished game at any ply",
    "optional token",
    ["game_not_finished"],
)
async def get_replay(
    call: Call,
    game_id: GameId,
    ply: Annotated[
        int | None, Query(ge=0, le=MAX_INTEGER, description="The number of moves made. By default, all.")
    ] = None,
    seat: Annotated[
        int | None,
        Query(ge=0, le=MAX_INTEGER, description="Whose view to give. By default, the spectator's."),
    ] = None,
) -> Replay:
    """The view that any seat had at any ply, and every hand. It needs no token, as the record shows all."""
    return views.replay(await call.hall.look(game_id, call.token), ply, seat)
