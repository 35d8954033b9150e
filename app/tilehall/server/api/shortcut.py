"""A quicker way to the few endpoints that every move goes through.

FastAPI's router and dependencies cost as much as the move itself. This middleware calls the same endpoints
directly, but only for a request that is plainly valid. Any other goes on to FastAPI, for the same errors.
Only `tilehall serve` adds it.
"""

import inspect
from collections.abc import Awaitable, Callable, Sequence
from functools import lru_cache
from typing import Any, cast, get_args, get_type_hints

from fastapi import FastAPI, Request, Response
from fastapi.params import Query
from fastapi.routing import RouteContext, iter_route_contexts
from pydantic import BaseModel, TypeAdapter
from starlette.middleware import Middleware
from starlette.types import ASGIApp, Receive, Scope, Send

from tilehall.server.api.dependencies import JSON_BODY, Disconnect, Services, until_disconnect
from tilehall.server.api.intake import BODY, bearer_token, route_path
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


def add_shortcut(app: FastAPI, names: Sequence[str]) -> None:
    """Raises `TypeError` if it would skip a guard. It goes inside all other middleware, so it skips none."""
    if app.dependency_overrides:
        raise TypeError("a route can have a shortcut only if no dependency is overridden")
    routes = {route.name: route for route in iter_route_contexts(app.routes)}
    app.user_middleware.append(Middleware(Shortcut, [DirectEndpoint(routes[name]) for name in names]))


class Shortcut:
    def __init__(self, app: ASGIApp, endpoints: Sequence["DirectEndpoint"]) -> None:
        self._app = app
        self._endpoints = endpoints

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        # As a coroutine, it validates no body before the scheduler has given the request its turn.
        await self._start(scope, receive, send)

    def _start(self, scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        # Only FastAPI itself names the spans of a traced request.
        if "fastapi.telemetry" in scope or scope["type"] != "http":
            return self._app(scope, receive, send)
        path = route_path(scope)
        for endpoint in self._endpoints:
            if scope["method"] in endpoint.methods and (found := endpoint.matches(path)):
                try:
                    return endpoint.serve(found.groupdict(), scope, receive, send)
                except ValueError:
                    break
        return self._app(scope, receive, send)


class DirectEndpoint:
    """Raises `TypeError` for a route with a parameter or a guard that calling it directly would skip."""

    def __init__(self, route: RouteContext) -> None:
        self.matches = route.path_regex.match
        self._route = route.original_route
        self._endpoint = cast(Callable[..., Any], route.endpoint)
        self.methods = route.methods or set()
        hints = get_type_hints(self._endpoint, include_extras=True)
        returns = hints.pop("return", None)
        self._body_model: type[BaseModel] | None = hints.pop("body", None)
        self._served = {name for name, hint in hints.items() if hint == SERVED.get(name)}
        parameters = inspect.signature(self._endpoint).parameters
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
            or not inspect.iscoroutinefunction(self._endpoint)
            or not (isinstance(returns, type) and issubclass(returns, Response))
        ):
            raise TypeError(
                f"{route.name} can have a shortcut only if it is async, returns a Response, has no guard, "
                f"and takes just a body, optional query parameters and these: {', '.join(SERVED)}"
            )

    def serve(self, arguments: dict[str, Any], scope: Scope, receive: Receive, send: Send) -> Awaitable[None]:
        """Raises `ValueError` at once, having done nothing, unless the request is plainly valid."""
        media_type = authorization = None
        for name, value in reversed(scope["headers"]):
            if name == b"content-type":
                media_type = value
            elif name == b"authorization":
                authorization = value.decode("latin-1")
        if scope["query_string"]:
            arguments |= self._query_arguments(scope["query_string"])
        if self._body_model is not None:
            if media_type != b"application/json":
                raise ValueError("not plain JSON")
            arguments["body"] = self._body_model.model_validate_json(scope[BODY])
        scope["route"] = self._route
        return self._answer(arguments, bearer_token(authorization), scope, receive, send)

    async def _answer(
        self, arguments: dict[str, Any], token: str | None, scope: Scope, receive: Receive, send: Send
    ) -> None:
        services = scope[SERVICES]
        if "disconnect" in self._served:
            arguments["disconnect"] = lambda: until_disconnect(Request(scope, receive))
        try:
            if "credential" in self._served:
                arguments["credential"] = None if token is None else await services.accounts.identify(token)
            await (await self._endpoint(services=services, **arguments))(scope, receive, send)
        except Refusal as refusal:
            await problem_response(refusal)(scope, receive, send)

    def _read_query(self, query: bytes) -> dict[str, Any]:
        arguments = {}
        for pair in query.decode().split("&"):
            name, _, value = pair.partition("=")
            if name not in self._in_query or name in arguments or not value.isdigit():
                raise ValueError("not a plain query")
            arguments[name] = self._in_query[name].validate_python(value)
        return arguments
