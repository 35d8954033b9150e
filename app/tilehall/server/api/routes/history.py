from typing import Annotated

from fastapi import Header, Query, Request, Response

from tilehall.server.api.dependencies import Disconnect, Services, path_to
from tilehall.server.api.event_stream import event_stream
from tilehall.server.api.idempotency import Once
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import OR_BLANK, GameId, number
from tilehall.server.api.responses import Json
from tilehall.server.api.security import CREATE_KEY, MaybeCredential, WatchedTable
from tilehall.server.schemas.fields import MAX_INTEGER
from tilehall.server.schemas.game_requests import SavedRecord
from tilehall.server.schemas.games import MoveList, OneGame
from tilehall_engine import MalformedMove
from tilehall_engine.errors import GameNotFinished, RecordMismatch
from tilehall_engine.shapes import GameEvent, Record, Replay
from tilehall_engine.table import views

router = router_for("/v1", "history")


@router.get("/games/{game_id}/moves", summary="List the moves made", response_model=MoveList)
async def list_moves(
    services: Services,
    credential: MaybeCredential,
    game_id: GameId,
    from_ply: Annotated[int, number("Leave out earlier moves."), OR_BLANK] = 0,
) -> Json:
    """Every move is public, discards included. Each comes with what it did."""
    return Json({"moves": views.logged_moves(await services.play.read(game_id, credential), from_ply)})


@router.get(
    "/games/{game_id}/events",
    summary="Stream a game's events",
    response_model=GameEvent,
    response_description="The events, as they happen.",
    responses={204: {"description": "The game is over, and no event is left to send."}},
)
async def stream_events(
    services: Services,
    disconnect: Disconnect,
    credential: MaybeCredential,
    game_id: GameId,
    after: Annotated[int, number("Start after the event with this id."), OR_BLANK] = 0,
    last_event_id: Annotated[
        int | None,
        Header(alias="Last-Event-ID", ge=0, le=MAX_INTEGER, description="Like `after`, and it comes first."),
        OR_BLANK,
    ] = None,
) -> Response:
    """Server-sent events, with no gaps. Each has an `id` that counts from 1, its type as `event`, and a
    `GameEvent` as `data`.

    The stream sends a comment as a heartbeat, and closes after `finished`. Resuming past that answers 204.
    """
    start = after if last_event_id is None else last_event_id
    return await event_stream(services.play.follow(game_id, credential, start, disconnect))


@router.get("/games/{game_id}/record", summary="Get a finished game's record", response_model=Record)
@refuses(GameNotFinished)
async def get_record(services: Services, table: WatchedTable) -> Json:
    """It reveals the deal and the salt, so that anyone can check `deal_hash`."""
    return Json(services.show.record(table))


@router.post(
    "/records", summary="Import a record", status_code=201, response_model=OneGame, dependencies=[CREATE_KEY]
)
@refuses(RecordMismatch, MalformedMove)
async def import_record(
    request: Request,
    services: Services,
    once: Once,
    body: SavedRecord,
    public: Annotated[bool, Query(description="Whether `list_games` shows the game."), OR_BLANK] = False,
) -> Json:
    """Takes a whole record as it was saved, and checks its moves, score and deal hash.

    A refusal stores nothing. The game gets a new id and the `source` `imported`.
    """
    async with services.idempotency.identifiers(once) as identifiers:
        game = await services.tables.import_record(body, public, identifiers)
    return Json({"game": game}, 201, path_to(request, "get_game", game_id=game["id"]))


@router.get("/games/{game_id}/replay", summary="See a finished game at any ply", response_model=Replay)
@refuses(GameNotFinished)
async def get_replay(
    services: Services,
    credential: MaybeCredential,
    game_id: GameId,
    ply: Annotated[int | None, number("The number of moves made. By default, all."), OR_BLANK] = None,
    seat: Annotated[int | None, number("Whose view to give. By default, the spectator's."), OR_BLANK] = None,
) -> Json:
    """The view that any seat had at any ply, and every hand. It needs no token, as the record shows all."""
    return Json(services.show.replay(await services.play.read(game_id, credential), ply, seat))
