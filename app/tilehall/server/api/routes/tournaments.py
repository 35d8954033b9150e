from typing import Annotated

from fastapi import Path, Query, Request, Response

from tilehall.common import answers
from tilehall.common.competition.standings import standings_sheet
from tilehall.server.api.dependencies import Disconnect, Services, path_to
from tilehall.server.api.idempotency import Once
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.parameters import OR_BLANK, Cursor, Limit, PlayerName, position, seconds
from tilehall.server.api.responses import Json
from tilehall.server.api.security import Me
from tilehall.server.schemas import tournaments as shown
from tilehall.server.schemas.errors import LimitReached, TooFewEntrants, TournamentFinished, TournamentStarted
from tilehall.server.schemas.games import GameList, RecordList, game_list
from tilehall.server.service.tournaments.viewing import found
from tilehall.server.storage.games.listing import games_of_tournament
from tilehall.server.storage.tournaments import newest
from tilehall_engine.errors import Forbidden

router = router_for("/v1/tournaments", "tournaments")
TournamentId = Annotated[str, Path(description="The tournament's id.")]
SHEET_HEADERS = {"Cache-Control": "no-store", "Content-Disposition": 'attachment; filename="standings.csv"'}


@router.post("", summary="Create a tournament", status_code=201, response_model=answers.Tournament)
@refuses(LimitReached)
async def create_tournament(
    request: Request, services: Services, me: Me, once: Once, body: shown.CreateTournament
) -> Json:
    """You are its organiser. With an `Idempotency-Key` it is safe to repeat."""
    async with services.idempotency.identifiers(once) as identifiers:
        made = await services.tournaments.create(me.id, body, identifiers)
    return Json(made, 201, path_to(request, "get_tournament", tournament_id=made["id"]))


@router.get("", summary="List tournaments", response_model=shown.TournamentList)
async def list_tournaments(
    services: Services,
    status: Annotated[
        answers.TournamentStatus | None, Query(description="Only those with this status."), OR_BLANK
    ] = None,
    limit: Limit = 20,
    cursor: Cursor = None,
) -> Json:
    """Newest first."""
    page = await services.store.query(newest, status, limit, position(cursor))
    return Json(shown.tournament_list(page, services.directory))


@router.get(
    "/{tournament_id}", summary="Get a tournament and its standings", response_model=answers.Tournament
)
async def get_tournament(services: Services, tournament_id: TournamentId) -> Json:
    """The crosstable of a big tournament has megabytes. To follow one, use `get_standings`."""
    return Json(await services.tournament_views.details(tournament_id))


@router.patch(
    "/{tournament_id}",
    summary="Rename a tournament, or change who is invited",
    response_model=answers.Tournament,
)
@refuses(Forbidden, TournamentStarted, TournamentFinished)
async def update_tournament(
    services: Services, me: Me, tournament_id: TournamentId, body: shown.UpdateTournament
) -> Json:
    """For its organiser alone. Who may enter can change only before the start. It is safe to repeat."""
    return Json(await services.tournaments.update(tournament_id, me.id, body))


@router.get(
    "/{tournament_id}/standings",
    summary="Get a tournament's standings, or wait for them to change",
    response_model=answers.Standings,
    responses={200: {"content": {"text/csv": {"schema": {"type": "string"}}}}},
)
async def get_standings(
    services: Services,
    disconnect: Disconnect,
    tournament_id: TournamentId,
    wait: Annotated[
        float, seconds("Hold the answer for up to this many seconds, until something changes."), OR_BLANK
    ] = 0,
    after: Annotated[
        int | None,
        Query(ge=0, description="The `games_played` that you have seen. With any other, there is no wait."),
        OR_BLANK,
    ] = None,
    format: Annotated[shown.StandingsFormat, Query(description="`csv` gives a sheet."), OR_BLANK] = "json",
) -> Response:
    """The standings count every game that has ended. Once the tournament is over, there is no wait."""
    standings = await services.tournament_views.standings(tournament_id, wait, after, disconnect)
    if format == "csv":
        sheet = standings_sheet(standings["standings"], standings["status"])
        return Response(sheet, headers=SHEET_HEADERS, media_type="text/csv")
    return Json(standings)


@router.post("/{tournament_id}/entry", summary="Enter a tournament", response_model=answers.Tournament)
@refuses(Forbidden, TournamentStarted, TournamentFinished, LimitReached)
async def enter_tournament(services: Services, me: Me, tournament_id: TournamentId) -> Json:
    """Once it starts, its games reach you through `list_turns`. It is safe to repeat."""
    return Json(await services.tournaments.enter(tournament_id, me))


@router.delete(
    "/{tournament_id}/entry", summary="Withdraw from a tournament", response_model=answers.Tournament
)
async def withdraw(services: Services, me: Me, tournament_id: TournamentId) -> Json:
    """Also declines an invitation. After the start it forfeits your remaining games. It is safe to repeat."""
    return Json(await services.tournaments.withdraw(tournament_id, me))


@router.delete(
    "/{tournament_id}/entrants/{name}", summary="Remove an entrant", response_model=answers.Tournament
)
@refuses(Forbidden, TournamentFinished)
async def remove_entrant(services: Services, me: Me, tournament_id: TournamentId, name: PlayerName) -> Json:
    """For its organiser alone. As a withdrawal, but the player cannot enter again. It is safe to repeat."""
    return Json(await services.tournaments.remove(tournament_id, me.id, name))


@router.post("/{tournament_id}/start", summary="Start a tournament", response_model=answers.Tournament)
@refuses(Forbidden, TooFewEntrants, TournamentFinished)
async def start_tournament(services: Services, me: Me, tournament_id: TournamentId) -> Json:
    """For its organiser alone. Games then start as their players come free. It is safe to repeat."""
    return Json(await services.tournaments.start(tournament_id, me.id))


@router.post("/{tournament_id}/cancel", summary="Cancel a tournament", response_model=answers.Tournament)
@refuses(Forbidden, TournamentFinished)
async def cancel_tournament(services: Services, me: Me, tournament_id: TournamentId) -> Json:
    """For its organiser alone. No more games start, and running ones go on. It is safe to repeat."""
    return Json(await services.tournaments.cancel(tournament_id, me.id))


@router.get("/{tournament_id}/games", summary="List a tournament's games", response_model=GameList)
async def list_tournament_games(
    services: Services, tournament_id: TournamentId, limit: Limit = 20, cursor: Cursor = None
) -> Json:
    """Those that have started, the last in the schedule first."""
    await services.store.query(found, tournament_id)
    page = await services.store.query(games_of_tournament, tournament_id, False, limit, position(cursor))
    return Json(game_list(page, services.directory))


@router.get(
    "/{tournament_id}/records", summary="Export a tournament's finished games", response_model=RecordList
)
async def list_tournament_records(
    services: Services, tournament_id: TournamentId, limit: Limit = 100, cursor: Cursor = None
) -> Json:
    """The records of the finished games that `list_tournament_games` shows."""
    await services.store.query(found, tournament_id)
    page = await services.store.query(games_of_tournament, tournament_id, True, limit, position(cursor))
    return Json(await services.feeds.records(page))
