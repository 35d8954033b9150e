"""The middleware that reads a request's body, notes its arrival, and gives its client its turn."""

import ipaddress
from collections.abc import Awaitable, Callable
from functools import lru_cache

from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.api.responses import problem_response
from tilehall.schemas.problems import MAX_BODY_BYTES, BodyTooLarge
from tilehall.service.clocks.arrivals import Caller
from tilehall.service.credentials import KEY_PREFIX
from tilehall.service.services import Services
from tilehall.storage.throttle import Throttle

SERVICES, CALLER, BODY = "tilehall.services", "tilehall.caller", "tilehall.body"
SMALL_BODY_BYTES = 16 << 10
LARGE_BODIES_AT_ONCE = 2
KEY_AUTHORIZATION = f"Bearer {KEY_PREFIX}".encode()


@lru_cache(maxsize=4096)
def _network_of(host: str) -> str:
    """One IPv6 customer has a whole /64. The result can never be a player's name."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return f"[{host}]"
    return f"[{address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False)}]"


def address_of(scope: Scope) -> str:
    client = scope.get("client")
    return _network_of(client[0] if client else "")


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
    def __init__(self, app: ASGIApp, services: Callable[[], Awaitable[Services]]) -> None:
        self._app = app
        self._services = services
        self._large_bodies = Throttle(LARGE_BODIES_AT_ONCE)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        services = await self._services()
        client, is_get = address_of(scope), scope["method"] == "GET"
        try:
            for name, value in scope["headers"]:
                if name == b"content-length" and float(value) > MAX_BODY_BYTES:
                    raise BodyTooLarge
                if name == b"authorization" and value.startswith(KEY_AUTHORIZATION):
                    credential = services.accounts.recall(value.decode("latin-1").removeprefix("Bearer "))
                    client = (credential and credential.player) or client
            # A GET has no use for a body, and thousands of them may be waiting.
            body = b"" if is_get else await _read_body(receive)
        except BodyTooLarge as refusal:
            return await problem_response(refusal)(scope, receive, send)
        if body is None:
            return
        arrivals = services.clocks.arrivals
        caller = Caller(client, arrivals.earliest())
        scope[SERVICES], scope[CALLER], scope[BODY] = services, caller, body
        is_move = bool(body) and scope["path"].endswith("/moves")
        if is_move:
            arrivals.unhandled.add(caller)
        # Parsed, dozens of large bodies are so many objects that the garbage collector holds everybody up.
        slot = self._large_bodies.slot(client) if len(body) > SMALL_BODY_BYTES and not is_move else None
        if slot is not None:
            await slot.acquire()
        try:
            if not services.share.is_free(client):
                await services.share.turn(client)
            await self._app(scope, receive if is_get else _replaying(body, receive), send)
        finally:
            arrivals.unhandled.discard(caller)
            if slot is not None:
                slot.release()
