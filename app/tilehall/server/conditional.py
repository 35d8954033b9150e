"""Middleware that only the requests which need it pay for."""

from collections.abc import Awaitable, Callable
from typing import Any

from starlette.types import ASGIApp, Receive, Scope, Send


class OnlyWithHeader:
    def __init__(self, app: ASGIApp, name: bytes, middleware: Callable[[Any], Any]) -> None:
        self._name = name
        self._without = app
        self._with: ASGIApp = middleware(app)

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        for name, _ in scope.get("headers", ()):
            if name == self._name:
                return self._with(scope, receive, send)
        return self._without(scope, receive, send)
