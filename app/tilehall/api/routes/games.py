from functools import cache
from typing import Annotated, Any

from fastapi import Query

from tilehall.api.call import Call
from tilehall.api.routes.parameters import GameId, Wait
from tilehall.api.routing import Json, Operations
from tilehall.requests import CreateGame, JoinGame, rules_descriptions
from tilehall.responses import CreatedGame, GameList, JoinedGame, Ruleset, RulesetList
from tilehall_engine import GameView
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.registry import RULESETS, option_values
from tilehall_engine.shapes import GameName, GameStatus

games = Operations("games", "Create, find, join and look at games.")


@cache
def describe_ruleset(game: str) -> Ruleset:
    defaults: dict[str, Any] = dict(RULESETS[game].defaults)
    descriptions = rules_descriptions(game)
    return {
        **RULESETS[game].info,
        "options": [
            {
                "name": name,
                "description": descriptions[name],
                "default": defaults[name],
                "values": list(values),
            }
            for name, values in option_values(game).items()
        ],
        "bots": list(BOT_NAMES),
    }


@games.add("GET /v1/rulesets", "List the games that can be played")
async def list_rulesets(call: Call) -> RulesetList:
    """Each game with its seat range, options and bots."""
    return {"rulesets": [describe_ruleset(game) for game in RULESETS]}


@games.add(
    "POST /v1/games",
    "Create a game",
    "create key",
    ["malformed_move", "illegal_move", "overloaded", "database_unavailable"],
    status=201,
    returns=CreatedGame,
)
async def create_game(call: Call, body: CreateGame) -> Json:
    """Keep the tokens: they are shown only here. Repeating this request makes a second game.

    With `deal` and `moves` it imports a record, or forks one at any ply.
    """
    call.check_create_key()
    created = await call.hall.create(body)
    response = Json(created, 201)
    response.headers["Location"] = f"/v1/games/{created['game']['id']}"
    return response


@games.add("GET /v1/games", "List public games", errors=["database_unavailable"])
async def list_games(
    call: Call,
    status: Annotated[GameStatus | None, Query(description="Only games with this status.")] = None,
    game: Annotated[GameName | None, Query(description="Only games of this kind.")] = None,
    limit: Annotated[int, Query(ge=1, le=100, description="The most games on a page.")] = 20,
    cursor: Annotated[
        str | None, Query(pattern="^[0-9]{0,18}$", description="The `next_cursor` of the page before.")
    ] = None,
) -> GameList:
    """Newest first. Paging neither skips nor repeats a game when others are created meanwhile."""
    filters: dict[str, str] = {name: value for name, value in (("status", status), ("game", game)) if value}
    return await call.hall.store.list_games(filters, limit, cursor or None)


@games.add(
    "GET /v1/games/{game_id}", "Get a game, or wait for your turn", "optional token", ["token_required"]
)
async def get_game(call: Call, game_id: GameId, wait: Wait = 0) -> GameView:
    """Your seat's view, or without a token the spectator's."""
    return await call.hall.view(game_id, call.token, wait, call.disconnect)


@games.add("POST /v1/games/{game_id}/join", "Take an open seat", errors=["game_finished", "seat_taken"])
async def join_game(call: Call, game_id: GameId, body: JoinGame) -> JoinedGame:
    """A seat is claimed once. The game starts when the last open seat is taken."""
    return await call.hall.join(game_id, body)
