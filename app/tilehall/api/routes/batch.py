import orjson
from fastapi import APIRouter
from fastapi.routing import APIRoute

from tilehall.api.dependencies import JSON_BODY, Caller, Services
from tilehall.api.responses import ANONYMOUS_TOO, BODY_ERRORS, KEY_ERRORS, Json, problems
from tilehall.api.security import CREATE_KEY, MaybePlayer
from tilehall.schemas.game_requests import CreateGames, PlayMoves
from tilehall.schemas.games import CreateResult, CreateResults, MoveResult, MoveResults
from tilehall.schemas.problems import Problem, problem
from tilehall.storage.errors import Overloaded
from tilehall_engine import GameView, Refusal

router = APIRouter(prefix="/v1/batch", tags=["batch"])


@router.post(
    "/games",
    summary="Create many games",
    response_model=CreateResults,
    responses=problems(*BODY_ERRORS, *KEY_ERRORS),
    dependencies=[JSON_BODY, CREATE_KEY],
    openapi_extra=ANONYMOUS_TOO,
)
async def create_games(services: Services, caller: Caller, creator: MaybePlayer, body: CreateGames) -> Json:
    """Each item is a `create_game` and succeeds or fails alone. Only a schema error fails the request."""
    results: list[CreateResult] = [
        {"game": None, "tokens": None, "host_token": None, "error": problem(result)}
        if isinstance(result, Refusal)
        else {
            "game": result[0],
            "tokens": result[1].tokens,
            "host_token": result[1].host_token,
            "error": None,
        }
        for result in await services.batches.create_games(
            [game.new_game() for game in body.games], caller, creator
        )
    ]
    return Json({"results": results})


def _move_result(game: GameView | None, error: Problem | None = None) -> orjson.Fragment:
    result: MoveResult = {"game": game, "error": error}
    # The bytes that orjson gives keep a buffer several times their size.
    return orjson.Fragment(memoryview(orjson.dumps(result)).tobytes())


async def play_moves(services: Services, caller: Caller, body: PlayMoves) -> Json:
    """Each item succeeds or fails alone, and is as safe to repeat as `play_move`.

    Items whose games have bots that think share a budget, by default 5 seconds. Those past it get
    `overloaded`: send the same item again.
    """
    results = [
        _move_result(None, problem(result)) if isinstance(result, Refusal) else result
        for result in await services.batches.play_moves(body.items, caller, _move_result)
    ]
    return Json({"results": results})


def add_moves_route(top: APIRouter, route_class: type[APIRoute]) -> None:
    top.add_api_route(
        f"{router.prefix}/moves",
        play_moves,
        methods=["POST"],
        tags=router.tags,
        summary="Play moves in many games",
        response_model=MoveResults,
        responses=problems(*BODY_ERRORS, Overloaded),
        dependencies=[JSON_BODY],
        route_class_override=route_class,
    )
