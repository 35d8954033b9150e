from tilehall.server.api.dependencies import Disconnect, Services
from tilehall.server.api.intake import carries_moves
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import GameId, Wait
from tilehall.server.api.responses import Json
from tilehall.server.api.security import GivenCredential, MaybeCredential, OwnSeat, WatchedTable
from tilehall.server.schemas.errors import TokenRequired
from tilehall.server.schemas.game_requests import PlayMove
from tilehall.server.schemas.games import LegalMoveList
from tilehall_engine import GameView, IllegalMove, MalformedMove
from tilehall_engine.errors import GameFinished, GameNotStarted, NotYourTurn, SeatForfeited, StalePly
from tilehall_engine.shapes import Score
from tilehall_engine.table import Table, views

router = router_for("/v1/games/{game_id}", "play")
MOVE_ERRORS = (GameNotStarted, GameFinished, SeatForfeited, StalePly, NotYourTurn, MalformedMove, IllegalMove)


@router.post("/moves", summary="Play a move", response_model=GameView)
@refuses(TokenRequired, *MOVE_ERRORS)
@carries_moves
async def play_move(
    services: Services,
    disconnect: Disconnect,
    credential: MaybeCredential,
    game_id: GameId,
    body: PlayMove,
    wait: Wait = 0,
) -> Json:
    """Answers after the commit, with the bots' replies played.

    Repeating the request is safe: if you made this move at this ply, you get the present view and nothing
    is played twice. After a 503 or a lost connection, do repeat it.
    """
    return Json(await services.play.play(game_id, credential, body.move, body.ply, wait, disconnect))


@router.get("/legal-moves", summary="List your moves with their effects", response_model=LegalMoveList)
async def list_legal_moves(seat: OwnSeat) -> Json:
    """What each move would capture, earn and score. The bare moves are in every view as `legal_moves`."""
    table = seat.table
    return Json(
        {"ply": table.ply, "to_move": table.to_move, "moves": views.describe_moves(table, seat.number)}
    )


@router.get("/score", summary="Get the score", response_model=Score)
async def get_score(table: WatchedTable) -> Json:
    """The running or final score, with where the points come from."""
    return Json(views.score(table))


@router.post("/resign", summary="Resign", response_model=GameView)
@refuses(GameFinished, SeatForfeited)
async def resign(services: Services, credential: GivenCredential, game_id: GameId) -> Json:
    """You rank below every seat that plays on, and the `greedy` bot finishes your tiles.

    Repeating the request is safe. In a waiting game it is `leave_game` for a joiner, and for the creator
    it ends the game with no winners.
    """
    return Json(await services.tables.give_up(game_id, credential, Table.resign))
