from tilehall.server.api.dependencies import Services
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import GameId
from tilehall.server.api.responses import Json
from tilehall.server.api.security import GivenCredential, MaybeKey
from tilehall.server.schemas.errors import LimitReached
from tilehall.server.schemas.game_requests import JoinGame, OfferRematch
from tilehall.server.schemas.games import JoinedGame, OneGame
from tilehall_engine import GameView
from tilehall_engine.errors import Forbidden, GameFinished, GameNotFinished, GameStarted, SeatTaken
from tilehall_engine.table import Table

router = router_for("/v1/games/{game_id}", "games")
ANY_SEAT, USUAL_TERMS = JoinGame(), OfferRematch()


@router.post("/join", summary="Take an open seat", response_model=JoinedGame)
@refuses(GameFinished, SeatTaken, LimitReached)
async def join_game(services: Services, key: MaybeKey, game_id: GameId, body: JoinGame = ANY_SEAT) -> Json:
    """A seat is claimed once. The game starts when the last open seat is taken.

    Your hand shows from then on. With a player's key the seat is that player's, and this accepts
    an invitation.
    """
    return Json(await services.tables.join(game_id, key, body))


@router.post("/leave", summary="Give up a seat before the start", response_model=GameView)
@refuses(Forbidden, GameStarted)
async def leave_game(services: Services, credential: GivenCredential, game_id: GameId) -> Json:
    """A joiner's seat is open again. An invited player declines, which cancels the game.

    It is safe to repeat.
    """
    return Json(await services.tables.give_up(game_id, credential, Table.leave))


@router.post("/cancel", summary="Cancel a game before the start", response_model=GameView)
@refuses(Forbidden, GameStarted)
async def cancel_game(services: Services, credential: GivenCredential, game_id: GameId) -> Json:
    """Ends a waiting game with no winners. It is safe to repeat, and never resigns a game that has started.

    Send the `host_token`, the token of one of the creator's seats, or the creator's key.
    """
    return Json(await services.tables.cancel(game_id, credential))


@router.post("/rematch", summary="Play again", response_model=OneGame)
@refuses(GameNotFinished, GameFinished, Forbidden, LimitReached)
async def rematch(
    services: Services, credential: GivenCredential, game_id: GameId, body: OfferRematch = USUAL_TERMS
) -> Json:
    """The same rules, clock and players with a new deal, and each seat moved on by one.

    Every caller gets the same game, in which the same tokens work. It waits until each seat that is
    not a bot has called. If it is called off or expires, the next call offers another.
    """
    return Json({"game": await services.tables.rematch(game_id, credential, body.seconds_to_join)})
