"""Answers for a worker that started while its database was down, until its services run."""

from collections.abc import Awaitable

from starlette.types import ASGIApp, Receive, Scope, Send

from tilehall.server.api.responses import Json, problem_response
from tilehall.server.lifecycle import Lifecycle
from tilehall.server.storage.errors import DatabaseUnavailable


class Standby:
    def __init__(self, app: ASGIApp, lifecycle: Lifecycle) -> None:
        self._app = app
        self._lifecycle = lifecycle

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        if self._lifecycle.running is not None or scope["type"] != "http":
            return self._app(scope, receive, send)
        if scope["path"].removeprefix(scope["root_path"]) == "/healthz":
            return Json({"status": "ok"})(scope, receive, send)
        return problem_response(DatabaseUnavailable())(scope, receive, send)
