"""A quicker way to the few endpoints that every move goes through.

FastAPI's router and dependencies cost as much as the move itself. This middleware calls the same endpoints
directly, but only for a request that is plainly valid. Any other goes on to FastAPI, for the same errors.
Only `tilehall serve` adds it.
"""

import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, cast, get_args, get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.params import Query
from fastapi.routing import RouteContext, iter_route_contexts
from pydantic import BaseModel, TypeAdapter
from starlette.middleware.errors import ServerErrorMiddleware
from starlette.types import ASGIApp, Receive, Scope, Send

from tilehall.server.api.dependencies import JSON_BODY, Disconnect, Services, until_disconnect
from tilehall.server.api.intake import BODY, CREDENTIAL, HEADERS, route_path
from tilehall.server.api.parameters import GameId
from tilehall.server.api.responses import SERVICES, problem_response
from tilehall.server.api.security import MaybeCredential
from tilehall_engine import Refusal

SERVED: dict[str, Any] = {
    "services": Services,
    "disconnect": Disconnect,
    "credential": MaybeCredential,
    "game_id": GameId,
}


def with_shortcut(app: FastAPI, names: Sequence[str]) -> ASGIApp:
    """What to serve in place of `app`. Raises `TypeError` if it would skip a guard.

    The application's middleware moves out around the shortcut, so that none of it is skipped.
    """
    if app.dependency_overrides or app.max_body_size is not None:
        raise TypeError("a route can have a shortcut only if no dependency is overridden and no body limited")
    routes = {route.name: route for route in iter_route_contexts(app.routes)}
    served: ASGIApp = Shortcut(app, [DirectEndpoint(routes[name]) for name in names])
    while app.user_middleware:
        middleware, arguments, options = app.user_middleware.pop()
        served = middleware(served, *arguments, **options)
    # FastAPI now refuses any further middleware, which would come behind the shortcut.
    app.middleware_stack = app.build_middleware_stack()
    return ServerErrorMiddleware(served, app.exception_handlers.get(Exception))


class DirectEndpoint:
    """Raises `TypeError` for a route with a parameter or a guard that calling it directly would skip."""

    def __init__(self, route: RouteContext) -> None:
        self.matches = route.path_regex.match
        self._route = route.original_route
        self.call = cast(Callable[..., Any], route.endpoint)
        self.methods = route.methods or set()
        hints = get_type_hints(self.call, include_extras=True)
        returns = hints.pop("return", None)
        self._body_model: type[BaseModel] | None = hints.pop("body", None)
        self._served = {name for name, hint in hints.items() if hint == SERVED.get(name)}
        parameters = inspect.signature(self.call).parameters
        self._in_query = {
            name: TypeAdapter[Any](hint)
            for name, hint in hints.items()
            if any(isinstance(mark, Query) for mark in get_args(hint))
            and parameters[name].default is not inspect.Parameter.empty
        }
        self._query_arguments = lru_cache(maxsize=256)(self._read_query)
        if (
            parameters.keys() - self._served - self._in_query.keys() - {"body"}
            or not self._served >= {"services", *route.param_convertors}
            or any(dependency is not JSON_BODY for dependency in route.dependencies)
            or not inspect.iscoroutinefunction(self.call)
            or not (isinstance(returns, type) and issubclass(returns, Response))
        ):
            raise TypeError(
                f"{route.name} can have a shortcut only if it is async, returns a Response, has no guard, "
                f"and takes just a body, optional query parameters and these: {', '.join(SERVED)}"
            )

    def arguments(self, in_path: dict[str, str], scope: Scope, receive: Receive) -> dict[str, Any]:
        """Raises `ValueError` unless the request is plainly valid."""
        arguments: dict[str, Any] = {"services": scope[SERVICES], **in_path}
        headers = scope[HEADERS]
        if scope["query_string"]:
            arguments |= self._query_arguments(scope["query_string"])
        if self._body_model is not None:
            if headers.get(b"content-type") != b"application/json":
                raise ValueError("not plain JSON")
            arguments["body"] = self._body_model.model_validate_json(scope[BODY])
        if "disconnect" in self._served:
            arguments["disconnect"] = lambda: until_disconnect(Request(scope, receive))
        if "credential" in self._served:
            arguments["credential"] = scope.get(CREDENTIAL)
            if CREDENTIAL not in scope and b"authorization" in headers:
                raise ValueError("no token, or an unknown key")
        scope["route"] = self._route
        return arguments

    def _read_query(self, query: bytes) -> dict[str, Any]:
        arguments = {}
        for pair in query.decode().split("&"):
            name, _, value = pair.partition("=")
            if name not in self._in_query or name in arguments or not value.isdigit():
                raise ValueError("not a plain query")
            arguments[name] = self._in_query[name].validate_python(value)
        return arguments


@dataclass
class Shortcut:
    _app: ASGIApp
    _endpoints: Sequence[DirectEndpoint]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        for endpoint in self._endpoints if scope["type"] == "http" else ():
            if scope["method"] in endpoint.methods and (found := endpoint.matches(route_path(scope))):
                try:
                    arguments = endpoint.arguments(found.groupdict(), scope, receive)
                except ValueError:
                    break
                try:
                    answer: Response = await endpoint.call(**arguments)
                    return await answer(scope, receive, send)
                except Refusal as refusal:
                    return await problem_response(refusal)(scope, receive, send)
        await self._app(scope, receive, send)
