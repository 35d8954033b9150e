"""Puts the application together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from fastapi import FastAPI
from starlette.exceptions import HTTPException
from starlette.middleware.exceptions import ExceptionMiddleware

from tilehall.api.docs import DOCS_ROUTES
from tilehall.api.edge import Edge, no_route
from tilehall.api.routes import GROUPS
from tilehall.service.hall import Hall
from tilehall.web import WEB_ROUTES


def create_app(hall: Hall) -> FastAPI:
    @asynccontextmanager
    async def lifespan(_: FastAPI) -> AsyncIterator[dict[str, Hall]]:
        async with hall.running():
            yield {"hall": hall}

    # Routes are tried in order, and most requests are moves.
    operations = sorted((op for group in GROUPS for op in group), key=lambda op: op.name != "play_move")
    app = FastAPI(
        routes=[*operations, *DOCS_ROUTES, *WEB_ROUTES],
        lifespan=lifespan,
        redirect_slashes=False,
        openapi_url=None,
        telemetry={"tracing": False, "metrics": False, "logs": False},
    )
    # The operations deal with their own errors, so FastAPI's other layers would only cost time.
    app.middleware_stack = Edge(ExceptionMiddleware(app.router, {HTTPException: no_route}))
    return app
