import msgspec

from tilehall.server.api.dependencies import Disconnect, Services
from tilehall.server.api.idempotency import Once
from tilehall.server.api.intake import carries_moves, waits_long
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import WaitForNews
from tilehall.server.api.responses import Json
from tilehall.server.api.security import CREATE_KEY, MaybePlayer
from tilehall.server.schemas.game_requests import CreateGames, PlayMoves
from tilehall.server.schemas.games import CreateResult, CreateResults, MoveResult, MoveResults
from tilehall.server.schemas.problems import problem
from tilehall.server.schemas.watching import WatchGames, WatchResults, watch_result
from tilehall.server.service.games.feeds import NewEvents
from tilehall.server.service.games.tables import Created
from tilehall.server.storage.errors import Overloaded
from tilehall_engine import GameView, Refusal

router = router_for("/v1/batch", "batch")


def _entries(results: list[CreateResult] | list[MoveResult]) -> msgspec.Raw:
    """Some entries of a longer array, so without its brackets."""
    return msgspec.Raw(msgspec.json.encode(results)[1:-1])


def _create_results(part: list[tuple[GameView, Created] | Refusal]) -> msgspec.Raw:
    results: list[CreateResult] = [
        {"game": None, "tokens": None, "host_token": None, "error": problem(made)}
        if isinstance(made, Refusal)
        else {"game": made[0], "tokens": made[1].tokens, "host_token": made[1].host_token, "error": None}
        for made in part
    ]
    return _entries(results)


def _move_results(part: list[GameView | Refusal]) -> msgspec.Raw:
    results: list[MoveResult] = [
        {"game": None, "error": problem(seen)} if isinstance(seen, Refusal) else {"game": seen, "error": None}
        for seen in part
    ]
    return _entries(results)


@router.post("/games", summary="Create many games", response_model=CreateResults, dependencies=[CREATE_KEY])
async def create_games(services: Services, creator: MaybePlayer, once: Once, body: CreateGames) -> Json:
    """Each item is a `create_game` and succeeds or fails alone. Only a schema error fails the request."""
    games = [game.new_game() for game in body.games]
    async with services.idempotency.identifiers(once) as identifiers:
        return Json(
            {"results": await services.batches.create_games(games, creator, identifiers, _create_results)}
        )


@router.post("/moves", summary="Play moves in many games", response_model=MoveResults)
@refuses(Overloaded)
@carries_moves
async def play_moves(services: Services, body: PlayMoves) -> Json:
    """Each item succeeds or fails alone, and is as safe to repeat as `play_move`.

    Items whose games have bots that think share a budget, by default 5 seconds. Those past it get
    `overloaded`: send the same item again.
    """
    return Json({"results": await services.batches.play_moves(body.items, _move_results)})


def _watch_result(news: NewEvents) -> bytes:
    return msgspec.json.encode(watch_result(news))


@router.post("/events", summary="Follow many games", response_model=WatchResults)
@waits_long
async def watch_games(
    services: Services, disconnect: Disconnect, body: WatchGames, wait: WaitForNews = 0
) -> Json:
    """The events that `stream_events` would send, for just the games that have new ones. It needs no token.

    After `finished` it also tells of a rematch that is offered, taken or called off. An answer holds the
    events that fit in 1 MiB, and the next call gives the rest.
    """
    results = await services.feeds.of_games(body.items, wait, disconnect, _watch_result)
    return Json({"results": list(map(msgspec.Raw, results))})
