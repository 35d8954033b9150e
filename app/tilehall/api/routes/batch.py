from tilehall.api.call import Call
from tilehall.api.problems import problem
from tilehall.api.routing import Operations
from tilehall.requests import CreateGames, PlayMoves
from tilehall.responses import CreateResults, MoveResults
from tilehall.service import batches
from tilehall_engine import Refusal

batch = Operations("batch", "Many games in one request, for self-play.")


@batch.add("POST /v1/batch/games", "Create many games", "create key")
async def create_games(call: Call, body: CreateGames) -> CreateResults:
    """Each item is a `create_game` and succeeds or fails alone. Only a schema error fails the request."""
    call.check_create_key()
    return {
        "results": [
            {"game": None, "tokens": None, "error": problem(result)}
            if isinstance(result, Refusal)
            else {**result, "error": None}
            for result in await batches.create_games(call.hall, body.games)
        ]
    }


@batch.add("POST /v1/batch/moves", "Play moves in many games")
async def play_moves(call: Call, body: PlayMoves) -> MoveResults:
    """Each item succeeds or fails alone, and is as safe to repeat as `play_move`.

    Items whose games have `search` or `expert` bots share a budget of thinking, by default 5 seconds.
    Those past it get `overloaded`, and nothing of them is written.
    """
    return {
        "results": [
            {"game": None, "error": problem(result)}
            if isinstance(result, Refusal)
            else {"game": result, "error": None}
            for result in await batches.play_moves(call.hall, body.items)
        ]
    }
