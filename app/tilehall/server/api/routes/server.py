from fastapi import APIRouter

from tilehall import __version__
from tilehall.server.api.dependencies import Services
from tilehall.server.api.responses import Json, problems
from tilehall.server.schemas.server import Health, Readiness
from tilehall.server.storage.errors import DatabaseUnavailable
from tilehall.server.storage.migrate import LATEST
from tilehall_engine import COMPILED

router = APIRouter(tags=["server"])


@router.get(
    "/healthz", summary="Check that the process is alive", response_model=Health, responses=problems()
)
async def get_health() -> Json:
    """Answers without touching the database."""
    return Json({"status": "ok"})


@router.get(
    "/readyz",
    summary="Check that games can be played",
    response_model=Readiness,
    responses=problems(DatabaseUnavailable),
)
async def get_readiness(services: Services) -> Json:
    """Answers 200 if the database can be used and its schema is current."""
    await services.store.check_ready()
    return Json(
        {"status": "ready", "version": __version__, "schema_revision": LATEST, "engine_compiled": COMPILED}
    )
