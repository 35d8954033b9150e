from tilehall.server.api.dependencies import Disconnect, Services
from tilehall.server.api.idempotency import Once
from tilehall.server.api.intake import carries_moves, waits_long
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import WaitForNews
from tilehall.server.api.responses import Json
from tilehall.server.api.security import CREATE_KEY, MaybePlayer
from tilehall.server.schemas.game_requests import CreateGames, PlayMoves
from tilehall.server.schemas.games import CreateResults, MoveResults
from tilehall.server.schemas.watching import WatchGames, WatchResults
from tilehall.server.storage.errors import Overloaded

router = router_for("/v1/batch", "batch")


@router.post("/games", summary="Create many games", response_model=CreateResults, dependencies=[CREATE_KEY])
async def create_games(services: Services, creator: MaybePlayer, once: Once, body: CreateGames) -> Json:
    """Each item is a `create_game` and succeeds or fails alone. Only a schema error fails the request."""
    async with services.idempotency.identifiers(once) as identifiers:
        return Json({"results": await services.batches.create_games(body.games, creator, identifiers)})


@router.post("/moves", summary="Play moves in many games", response_model=MoveResults)
@refuses(Overloaded)
@carries_moves
async def play_moves(services: Services, body: PlayMoves) -> Json:
    """Each item succeeds or fails alone, and is as safe to repeat as `play_move`.

    Items whose games have bots that think share a budget, by default 5 seconds. Those past it get
    `overloaded`: send the same item again.
    """
    return Json({"results": await services.batches.play_moves(body.items)})


@router.post("/events", summary="Follow many games", response_model=WatchResults)
@waits_long
async def watch_games(
    services: Services, disconnect: Disconnect, body: WatchGames, wait: WaitForNews = 0
) -> Json:
    """The events that `stream_events` would send, for just the games that have new ones. It needs no token.

    After `finished` it also tells of a rematch that is offered, taken or called off. An answer holds the
    events that fit in 1 MiB, and the next call gives the rest.
    """
    return Json({"results": await services.feeds.of_games(body.items, wait, disconnect)})
