from typing import Annotated

from fastapi import Query, Request, Response

from tilehall.common import answers
from tilehall.server.api.dependencies import Disconnect, Services, path_to
from tilehall.server.api.idempotency import Once
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import Cursor, Limit, Status, WaitForNews, position
from tilehall.server.api.responses import Json
from tilehall.server.api.security import CREATE_KEY_ALONE, AskingPlayer, Me, Named, UncheckedKey
from tilehall.server.schemas import players as shown
from tilehall.server.schemas.errors import LimitReached, NameTaken
from tilehall.server.schemas.games import GameList, RecordList, game_list
from tilehall.server.storage.games.listing import games_of_player
from tilehall.server.storage.ladder import ranked_ratings_of

router = router_for("/v1", "players")


@router.post(
    "/players",
    summary="Register a player",
    status_code=201,
    response_model=shown.CreatedPlayer,
    dependencies=[CREATE_KEY_ALONE],
)
@refuses(NameTaken, LimitReached)
async def create_player(request: Request, services: Services, once: Once, body: shown.CreatePlayer) -> Json:
    """Keep the key: it is shown only here. It acts for the player's seat wherever a seat's token does."""
    player, key = await services.accounts.register(body.name, once)
    return Json(
        {"player": shown.player(player, []), "key": key},
        201,
        path_to(request, "get_player", name=player.name),
    )


@router.get("/me", summary="Get the player whose key this is", response_model=answers.Player)
async def get_me(services: Services, me: Me) -> Json:
    """The same as `get_player` with your own name."""
    return Json(shown.player(me, await services.store.query(ranked_ratings_of, me.id)))


@router.delete(
    "/me", summary="Delete your player", status_code=204, response_description="The player is gone."
)
async def delete_me(services: Services, key: UncheckedKey) -> Response:
    """The key stops working, running games are resigned, and the name is erased everywhere, for good.

    Games, standings and other players' ratings stay, with a placeholder for the name. A repeat gets 401.
    """
    await services.accounts.erase(key)
    return Response(status_code=204)


@router.post("/me/key", summary="Replace your key", response_model=shown.PlayerKey)
async def rotate_key(services: Services, old_key: UncheckedKey, once: Once) -> Json:
    """The old key stops working, and so do your seat tokens and host tokens. The new key holds your seats.

    A repeat still carries the old key.
    """
    return Json({"key": await services.accounts.rotate_key(old_key, once)})


@router.get("/me/turns", summary="List what awaits you, or wait for it", response_model=answers.Turns)
async def list_turns(
    services: Services,
    disconnect: Disconnect,
    me: Me,
    key: UncheckedKey,
    wait: WaitForNews = 0,
    cursor: Annotated[
        str | None, Query(pattern="^[0-9]{0,18}$", description="The `cursor` of your last answer.")
    ] = None,
) -> Json:
    """Without a cursor, every game in which you are to move and every invitation.

    With one, only what has come since, and nothing is missed. A turn may be reported more than once.
    """
    return Json(await services.turns.awaiting(me, key, int(cursor) if cursor else None, wait, disconnect))


@router.get("/players/{name}", summary="Get a player", response_model=answers.Player)
async def get_player(services: Services, player: Named) -> Json:
    """A registered player or a built-in bot, with its ratings."""
    return Json(shown.player(player, await services.store.query(ranked_ratings_of, player.id)))


@router.get("/players/{name}/games", summary="List a player's games", response_model=GameList)
async def list_player_games(
    services: Services,
    asker: AskingPlayer,
    player: Named,
    status: Status = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> Json:
    """Newest first, without cancelled ones. Private games show only with that player's key."""
    page = await services.store.query(games_of_player, player.id, status, asker, limit, position(cursor))
    return Json(game_list(page, services.directory))


@router.get("/players/{name}/records", summary="Export a player's finished games", response_model=RecordList)
async def list_player_records(
    services: Services, asker: AskingPlayer, player: Named, limit: Limit = 100, cursor: Cursor = None
) -> Json:
    """The records of the finished games that `list_player_games` shows."""
    page = await services.store.query(games_of_player, player.id, "finished", asker, limit, position(cursor))
    return Json(await services.feeds.records(page))
