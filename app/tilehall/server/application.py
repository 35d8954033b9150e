"""Puts the application together."""

from functools import partial
from typing import Any

from fastapi import FastAPI
from fastapi.middleware.cors import CORSMiddleware

from tilehall import __version__
from tilehall.server import metrics, web
from tilehall.server.api.docs import add_docs
from tilehall.server.api.error_handlers import add_error_handlers
from tilehall.server.api.intake import Intake
from tilehall.server.api.routes import TAGS, add_routes
from tilehall.server.conditional import OnlyWithHeader
from tilehall.server.lifecycle import Lifecycle
from tilehall.server.settings import Settings

INTRODUCTION = """\
A game server for the tile games Blockers and M. To play a move:

1. Call `create_game`, and keep `game.id` and your entry in `tokens`.
2. Send that token as `Authorization: Bearer <token>`. On the docs page, choose **Authorize** and paste it
   into the box **SeatToken**.
3. Call `play_move` with one of the game's `legal_moves` and its `ply`. The answer is your next view.

Every error is a `Problem` with a stable `code`."""
# A clock needs the server's time, which is in Date.
EXPOSED_HEADERS = ["Location", "Retry-After", "Date"]


class Application(FastAPI):
    def openapi(self) -> dict[str, Any]:
        from tilehall.server.api.spec.document import finished

        kept = self.openapi_schema
        if (spec := super().openapi()) is not kept:
            spec = self.openapi_schema = finished(spec)
        return spec


def build_app(settings: Settings, is_worker: bool, tracing: bool = True) -> FastAPI:
    """Outside `tilehall serve`, the server dates the answers, and the start needs the database."""
    lifecycle = Lifecycle(settings, waits_for_database=is_worker)
    app = Application(
        title="Tilehall",
        version=__version__,
        description=INTRODUCTION,
        openapi_tags=[{"name": name, "description": description} for name, description in TAGS.items()],
        generate_unique_id_function=lambda route: route.name,
        separate_input_output_schemas=False,
        docs_url=None,
        redoc_url=None,
        redirect_slashes=False,
        lifespan=lifecycle.lifespan,
        # Metrics are Prometheus's, and a logged exception's message might quote a token or a hidden tile.
        telemetry={"tracing": tracing, "metrics": False, "logs": False},
    )
    app.state.lifecycle = lifecycle
    add_routes(app)
    app.include_router(metrics.router)
    app.include_router(web.router)
    add_docs(app)
    add_error_handlers(app)
    app.add_middleware(Intake, lifecycle.services, app.routes, dates=is_worker)
    cors = partial(
        CORSMiddleware,
        allow_origins=["*"],
        allow_methods=["*"],
        allow_headers=["*"],
        expose_headers=EXPOSED_HEADERS,
        max_age=7200,
    )
    app.add_middleware(OnlyWithHeader, b"origin", cors)
    return app
