from tilehall import __version__
from tilehall.server.api.dependencies import Services
from tilehall.server.api.operations import refuses, router_for
from tilehall.server.api.responses import Json
from tilehall.server.schemas.rules import ExplainRules
from tilehall.server.schemas.server import Health, Readiness
from tilehall.server.storage.errors import DatabaseUnavailable
from tilehall.server.storage.migrate import LATEST
from tilehall_engine import COMPILED, explanation
from tilehall_engine.shapes import RulesExplanation

router = router_for()


@router.post(
    "/v1/rules/explain",
    tags=["games"],
    summary="Get a game's rules in words",
    response_model=RulesExplanation,
)
async def explain_rules(body: ExplainRules) -> Json:
    """Plain text that is enough to play the game under just these options, with how a move is written."""
    return Json(explanation.explain_rules(body.rules.model_dump(), body.seats))


@router.get("/healthz", tags=["server"], summary="Check that the process is alive", response_model=Health)
async def get_health() -> Json:
    """Answers without touching the database."""
    return Json({"status": "ok"})


@router.get("/readyz", tags=["server"], summary="Check that games can be played", response_model=Readiness)
@refuses(DatabaseUnavailable)
async def get_readiness(services: Services) -> Json:
    """Answers 200 if the database can be used and its schema is current."""
    await services.store.check_ready()
    return Json(
        {"status": "ready", "version": __version__, "schema_revision": LATEST, "engine_compiled": COMPILED}
    )
