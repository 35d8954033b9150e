from typing import Annotated

from fastapi import Query, Response

from tilehall.server.api.dependencies import Services
from tilehall.server.api.operations import router_for
from tilehall.server.api.parameters import OR_BLANK, Cursor, Limit, position
from tilehall.server.api.responses import Json
from tilehall.server.api.security import Me, Named
from tilehall.server.schemas import players as shown
from tilehall.server.storage.ladder import Contender, history_of, leaderboard
from tilehall_engine.registry import complete_rules
from tilehall_engine.shapes import GameName

router = router_for("/v1", "ladder")
PoolGame = Annotated[GameName, Query(description="The pool's game."), OR_BLANK]
PoolSeats = Annotated[int, Query(ge=2, le=64, description="The pool's seat count."), OR_BLANK]
RANK_CURSOR = "^([0-9]{1,9}[.]-?[0-9]{1,15}[.][A-Za-z0-9_.-]{2,32})?$"


@router.put("/me/seek", summary="Ask for ladder games", response_model=shown.Seek)
async def seek(services: Services, me: Me, body: shown.SeekGames) -> Json:
    """Keeps up to `concurrent` rated games going for you, which reach you through `list_turns`.

    It replaces your last seek. It lapses a minute after your last request, and when you lose a game on time.
    """
    await services.ladder.seek(me.id, body.game, body.seats, body.concurrent)
    return Json({**dict(body), **services.ladder.time_control.settings()})


@router.delete(
    "/me/seek",
    summary="Stop asking for ladder games",
    status_code=204,
    response_description="No more games will start.",
)
async def stop_seeking(services: Services, me: Me) -> Response:
    """Running games go on. It is safe to repeat."""
    await services.ladder.stop_seeking(me.id)
    return Response(status_code=204)


@router.get("/leaderboard", summary="Get a pool's leaderboard", response_model=shown.Leaderboard)
async def get_leaderboard(
    services: Services,
    game: PoolGame = "blockers",
    seats: PoolSeats = 2,
    limit: Limit = 20,
    cursor: Annotated[
        str | None, Query(pattern=RANK_CURSOR, description="The `next_cursor` of the page before.")
    ] = None,
) -> Json:
    """There is a pool for each game and seat count. The built-in bots are in all of them."""
    complete_rules({"game": game}, seats)
    page = await services.store.query(leaderboard, game, seats, limit, cursor or None)
    return Json(shown.leaderboard(page, services.directory))


@router.get("/players/{name}/ratings", summary="List a rating's history", response_model=shown.RatingList)
async def list_ratings(
    services: Services,
    player: Named,
    game: PoolGame = "blockers",
    seats: PoolSeats = 2,
    limit: Limit = 100,
    cursor: Cursor = None,
) -> Json:
    """The player's rating in one pool after each of its games. A built-in bot's has no history."""
    page = await services.store.query(history_of, Contender(player.id, game, seats), limit, position(cursor))
    return Json(shown.rating_list(page))
