from typing import Annotated

from fastapi import Query, Request

from tilehall.server.api.dependencies import Disconnect, Services, path_to
from tilehall.server.api.idempotency import Once
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import OR_BLANK, Cursor, GameId, Limit, Status, Wait, number, position
from tilehall.server.api.responses import Json
from tilehall.server.api.security import CREATE_KEY, MaybeCredential, MaybePlayer
from tilehall.server.schemas.errors import LimitReached
from tilehall.server.schemas.game_requests import CreateGame
from tilehall.server.schemas.games import CreatedGame, GameList, game_list
from tilehall.server.schemas.rules import RulesetList, describe_ruleset
from tilehall.server.storage.games.listing import public_games
from tilehall_engine import GameView, IllegalMove, MalformedMove
from tilehall_engine.registry import RULESETS
from tilehall_engine.shapes import GameName

router = router_for("/v1", "games")


@router.get("/rulesets", summary="List the games that can be played", response_model=RulesetList)
async def list_rulesets() -> Json:
    """Each game with its seat range, options and bots."""
    return Json({"rulesets": [describe_ruleset(game) for game in RULESETS]})


@router.post(
    "/games", summary="Create a game", status_code=201, response_model=CreatedGame, dependencies=[CREATE_KEY]
)
@refuses(MalformedMove, IllegalMove, LimitReached)
async def create_game(
    request: Request, services: Services, creator: MaybePlayer, once: Once, body: CreateGame
) -> Json:
    """Keep the tokens: they are shown only here. With an `Idempotency-Key` it is safe to repeat.

    With `deal` and `moves` it forks a record at any ply.
    """
    async with services.idempotency.identifiers(once) as identifiers:
        made = await services.tables.create(body, creator, identifiers)
    return Json(made, 201, path_to(request, "get_game", game_id=made["game"]["id"]))


@router.get("/games", summary="List public games", response_model=GameList)
async def list_games(
    services: Services,
    status: Status = None,
    game: Annotated[GameName | None, Query(description="Only games of this kind."), OR_BLANK] = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> Json:
    """Newest first, without cancelled ones. Paging neither skips nor repeats a game."""
    filters = {name: value for name, value in (("status", status), ("game", game)) if value}
    page = await services.store.query(public_games, filters, limit, position(cursor))
    return Json(game_list(page, services.directory))


@router.get("/games/{game_id}", summary="Get a game, or wait for your turn", response_model=GameView)
async def get_game(
    services: Services,
    disconnect: Disconnect,
    credential: MaybeCredential,
    game_id: GameId,
    wait: Wait = 0,
    after: Annotated[
        int | None, number("Makes `wait` last until `last_event_id` is past this one."), OR_BLANK
    ] = None,
    ply: Annotated[
        int | None, number("Your view as it was after this many moves. It does not wait."), OR_BLANK
    ] = None,
) -> Json:
    """Your seat's view, or without a token the spectator's."""
    if ply is not None:
        return Json(await services.play.past_view(game_id, credential, ply))
    view = await services.play.view(game_id, credential, wait, after, disconnect)
    return Json(await services.ladder.with_ratings(view))
