from tilehall.api.call import Call
from tilehall.api.routes.parameters import GameId, Wait
from tilehall.api.routing import Operations
from tilehall.requests import PlayMove
from tilehall.responses import LegalMoveList
from tilehall_engine import GameView
from tilehall_engine.shapes import Score
from tilehall_engine.table import views

play = Operations("play", "Make moves and keep score.")


@play.add(
    "POST /v1/games/{game_id}/moves",
    "Play a move",
    "token",
    [
        "game_not_started",
        "game_finished",
        "seat_forfeited",
        "stale_ply",
        "not_your_turn",
        "malformed_move",
        "illegal_move",
    ],
)
async def play_move(call: Call, game_id: GameId, body: PlayMove, wait: Wait = 0) -> GameView:
    """Answers after the commit, with the bots' replies played.

    Repeating the request is safe: if you made this move at this ply, you get the present view and nothing
    is played twice. After a 503 or a lost connection, do repeat it.
    """
    return await call.hall.play(game_id, call.token, body.move, body.ply, wait, call.disconnect)


@play.add("GET /v1/games/{game_id}/legal-moves", "List your moves with their effects", "token")
async def list_legal_moves(call: Call, game_id: GameId) -> LegalMoveList:
    """What each move would capture, earn and score. The bare moves are in every view as `legal_moves`."""
    return await call.hall.legal_moves(game_id, call.token)


@play.add("GET /v1/games/{game_id}/score", "Get the score", "optional token")
async def get_score(call: Call, game_id: GameId) -> Score:
    """The running or final score, with where the points come from."""
    return views.score(await call.hall.look(game_id, call.token))


@play.add("POST /v1/games/{game_id}/resign", "Resign", "token", ["game_finished", "seat_forfeited"])
async def resign(call: Call, game_id: GameId) -> GameView:
    """You rank below every seat that plays on, and the `greedy` bot finishes your tiles.

    Repeating the request is safe. Resigning a waiting game ends it with no winners.
    """
    return await call.hall.resign(game_id, call.token)
