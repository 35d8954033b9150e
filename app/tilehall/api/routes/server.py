from prometheus_client import CONTENT_TYPE_LATEST
from starlette.responses import Response

from tilehall import __version__, metrics
from tilehall.api.call import Call
from tilehall.api.routing import Operations
from tilehall.responses import Health, Readiness
from tilehall.storage.migrate import LATEST
from tilehall_engine import COMPILED

server = Operations("server", "For whoever runs the server.")


@server.add("GET /healthz", "Check that the process is alive")
async def get_health(call: Call) -> Health:
    """Answers without touching the database."""
    return {"status": "ok"}


@server.add("GET /readyz", "Check that games can be played", errors=["database_unavailable"])
async def get_readiness(call: Call) -> Readiness:
    """Answers 200 if the database can be used and its schema is current."""
    await call.hall.store.check_ready()
    return {"status": "ready", "version": __version__, "schema_revision": LATEST, "engine_compiled": COMPILED}


@server.add("GET /metrics", "Get Prometheus metrics", returns=str)
async def get_metrics(call: Call) -> Response:
    """The totals of all workers of this server."""
    return Response(metrics.exposition(), media_type=CONTENT_TYPE_LATEST)
