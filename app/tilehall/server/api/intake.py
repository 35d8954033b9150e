"""The middleware that reads a request's body, notes who sent it and when, and schedules its work."""

from collections.abc import Awaitable, Callable, Sequence
from contextlib import suppress
from typing import TypeVar

from fastapi.routing import iter_route_contexts
from starlette.routing import BaseRoute
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.server.api.responses import SERVICES, problem_response
from tilehall.server.api.timing import TimedAnswer
from tilehall.server.schemas.errors import InvalidToken
from tilehall.server.schemas.problems import MAX_BODY_BYTES, BodyTooLarge
from tilehall.server.service.fairness.identity import CALLER, Caller, address_of
from tilehall.server.service.fairness.limits import LARGE_BODY_BYTES
from tilehall.server.service.services import Services
from tilehall.server.storage.errors import DatabaseUnavailable, TryAgain

Endpoint = TypeVar("Endpoint")
HEADERS = "tilehall.headers"
BODY = "tilehall.body"
CREDENTIAL = "tilehall.credential"
_CARRIES_MOVES: dict[object, bool] = {}
"""The endpoints whose large bodies are not throttled. They have limits of their own."""


def carries_moves(endpoint: Endpoint) -> Endpoint:
    """No timeout is declared past the arrival of such a request, until its moves are handled."""
    _CARRIES_MOVES[endpoint] = True
    return endpoint


def waits_long(endpoint: Endpoint) -> Endpoint:
    _CARRIES_MOVES[endpoint] = False
    return endpoint


def route_path(scope: Scope) -> str:
    return str(scope["path"].removeprefix(scope.get("root_path", "")))


def bearer_token(authorization: str | None) -> str | None:
    """Any other kind of `Authorization` is a wrong token, never a missing one."""
    if authorization is None:
        return None
    scheme, _, token = authorization.partition(" ")
    return token.strip() if scheme.lower() == "bearer" else ""


async def _read_body(receive: Receive) -> bytes | None:
    """None if the client has gone."""
    parts, size = [], 0
    while (message := await receive())["type"] == "http.request":
        parts.append(message.get("body", b""))
        size += len(parts[-1])
        if size > MAX_BODY_BYTES:
            raise BodyTooLarge
        if not message.get("more_body"):
            return b"".join(parts)
    return None


def _replaying(body: bytes, receive: Receive) -> Receive:
    unread: list[Message] = [{"type": "http.request", "body": body}]

    async def receive_again() -> Message:
        return unread.pop() if unread else await receive()

    return receive_again


class Intake:
    def __init__(
        self,
        app: ASGIApp,
        services: Callable[[], Awaitable[Services | None]],
        routes: Sequence[BaseRoute],
        dates: bool,
    ) -> None:
        self._app = app
        self._services = services
        self._dates = dates
        self._marked = [
            (route.methods or set(), route.path_regex.match, _CARRIES_MOVES[route.endpoint])
            for route in iter_route_contexts(routes)
            if route.endpoint in _CARRIES_MOVES
        ]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        services = await self._services()
        with TimedAnswer(scope, send, services, self._dates) as send:
            if services is not None:
                await self._take_in(services, scope, receive, send)
            elif route_path(scope) == "/healthz":
                await self._app(scope, receive, send)
            else:
                await problem_response(DatabaseUnavailable())(scope, receive, send)

    async def _take_in(self, services: Services, scope: Scope, receive: Receive, send: Send) -> None:
        # Of a repeated header, the first counts, as it does for FastAPI.
        headers, is_get = dict(reversed(scope["headers"])), scope["method"] == "GET"
        try:
            if float(headers.get(b"content-length", 0)) > MAX_BODY_BYTES:
                raise BodyTooLarge
            # A GET has no use for a body, and thousands of them may be waiting.
            body = b"" if is_get else await _read_body(receive)
        except BodyTooLarge as refusal:
            return await problem_response(refusal)(scope, receive, send)
        if body is None:
            return
        scope[SERVICES], scope[HEADERS], scope[BODY] = services, headers, body
        arrivals, accounts = services.clocks.arrivals, services.accounts
        arrived = arrivals.earliest()
        caller = Caller(address_of(scope["client"][0] if scope.get("client") else ""), arrived)
        earlier = CALLER.set(caller)
        is_move = self._mark_of(scope) if body else None
        if is_move:
            arrivals.unhandled[caller] = arrived
        try:
            if token := bearer_token(headers.get(b"authorization", b"").decode("latin-1")):
                # If the key is wrong or cannot be checked, the route will say so.
                with suppress(TryAgain, InvalidToken):
                    scope[CREDENTIAL] = bearer = accounts.recall(token) or await accounts.identify(token)
                    caller.client = bearer.player or caller.address
            work = services.scheduler.run(
                self._app(scope, receive if is_get else _replaying(body, receive), send)
            )
            if len(body) <= LARGE_BODY_BYTES or is_move is not None:
                return await work
            async with services.limits.large_bodies.slot():
                await work
        finally:
            arrivals.unhandled.pop(caller, None)
            CALLER.reset(earlier)

    def _mark_of(self, scope: Scope) -> bool | None:
        path = route_path(scope)
        for methods, matches, is_move in self._marked:
            if matches(path) and scope["method"] in methods:
                return is_move
        return None
