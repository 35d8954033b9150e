from tilehall.server.api.dependencies import Services
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.responses import Json
from tilehall.server.api.security import MaybeCredential, OwnSeat, WatchedTable
from tilehall.server.schemas.analysis import Analysis, Hint, analysis
from tilehall.server.service.credentials import seat_for
from tilehall_engine.errors import Forbidden, GameNotFinished

router = router_for("/v1/games/{game_id}")


@router.get("/hint", tags=["play"], summary="Get a hint", response_model=Hint)
@refuses(Forbidden)
async def get_hint(services: Services, seat: OwnSeat, credential: MaybeCredential) -> Json:
    """Each of your moves with its chance of winning, judged from your view alone.

    Ladder and tournament games have no hints.
    """
    moves = await services.analysis.hint(seat.table, seat.number)
    # The key may have been replaced while the hint waited for a process.
    seat_for(seat.table, credential)
    return Json({"ply": seat.table.ply, "moves": moves})


@router.get("/analysis", tags=["history"], summary="Analyse a finished game", response_model=Analysis)
@refuses(GameNotFinished)
async def get_analysis(services: Services, table: WatchedTable) -> Json:
    """For each move: every seat's chance of winning after it, the best move, and the chance given up."""
    return Json(analysis(table, await services.analysis.of_game(table)))
