"""Answers, and how a route declares its errors in the spec."""

from collections.abc import Coroutine, Mapping
from typing import Any

import msgspec
from fastapi import Response
from starlette.types import Receive, Scope, Send

from tilehall.server.schemas.problems import (
    REFUSALS,
    BodyTooLarge,
    NoSuchRoute,
    UnsupportedMediaType,
    problem,
)
from tilehall.server.service.errors import (
    GameNotFound,
    InternalError,
    InvalidToken,
    LimitReached,
    PlayerNotFound,
    TokenRequired,
)
from tilehall.server.storage.errors import DatabaseUnavailable, Overloaded
from tilehall_engine import InvalidRequest, Refusal

SERVICES = "tilehall.services"
# A socket takes a smaller answer at once.
LARGE_ANSWER_BYTES = 64 << 10
PROBLEM_TYPE = "application/problem+json"
JSON_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]
HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}

BODY_ERRORS = (BodyTooLarge, UnsupportedMediaType, InvalidRequest)
STORE_ERRORS = (Overloaded, DatabaseUnavailable)
GAME_ERRORS = (GameNotFound, NoSuchRoute, InvalidToken, *STORE_ERRORS)
PLAYER_ERRORS = (PlayerNotFound, NoSuchRoute, *STORE_ERRORS)
KEY_ERRORS = (TokenRequired, InvalidToken, *STORE_ERRORS)
# For `openapi_extra`: FastAPI has no way to say that a security scheme is optional.
ANONYMOUS_TOO: dict[str, Any] = {"security": [{}]}


class Json(Response):
    """A body that is serialised once and not validated. The tests hold it to the route's `response_model`."""

    def __init__(self, content: object, status_code: int = 200, location: str | None = None) -> None:
        self.status_code = status_code
        self.background = None
        self.body = msgspec.json.encode(content)
        self.raw_headers = [*JSON_HEADERS, (b"content-length", b"%d" % len(self.body))]
        if location is not None:
            self.headers["Location"] = location

    def __call__(self, scope: Scope, receive: Receive, send: Send) -> Coroutine[Any, Any, None]:
        is_large = len(self.body) > LARGE_ANSWER_BYTES
        return self._send_until_read(scope, send) if is_large else super().__call__(scope, receive, send)

    async def _send_until_read(self, scope: Scope, send: Send) -> None:
        """Counts the answer against its client's share. A server takes the last message once it is read."""
        with scope[SERVICES].limits.unread.slot(len(self.body)):
            await send(
                {"type": "http.response.start", "status": self.status_code, "headers": self.raw_headers}
            )
            await send({"type": "http.response.body", "body": self.body, "more_body": True})
            self.body = b""
            await send({"type": "http.response.body"})
        if self.background is not None:
            await self.background()


def problem_response(refusal: Refusal, headers: Mapping[str, str] | None = None) -> Response:
    all_headers = {
        "Cache-Control": "no-store",
        **HEADERS_BY_STATUS.get(refusal.status, {}),
        **(headers or {}),
    }
    if isinstance(refusal, LimitReached) and refusal.retry_after is not None:
        all_headers["Retry-After"] = str(refusal.retry_after)
    return Response(msgspec.json.encode(problem(refusal)), refusal.status, all_headers, PROBLEM_TYPE)


def explained(refusals: list[type[Refusal]]) -> str:
    return "\n".join(f"- `{refusal.code}`: {refusal.__doc__}" for refusal in refusals)


def described_header(name: str, kind: str, description: str, required: bool = True) -> dict[str, Any]:
    return {"headers": {name: {"description": description, "required": required, "schema": {"type": kind}}}}


_DESCRIBED_HEADERS = {
    401: described_header("WWW-Authenticate", "string", "Always `Bearer`."),
    429: described_header("Retry-After", "integer", "Seconds to wait, if waiting can help.", required=False),
    503: described_header("Retry-After", "integer", "Seconds to wait before repeating the request."),
}


def problems(*refusals: type[Refusal]) -> dict[int | str, dict[str, Any]]:
    """A route's `responses`, for the errors that it can give."""
    by_status: dict[int, list[type[Refusal]]] = {}
    for refusal in REFUSALS.values():
        if refusal in refusals or refusal is InternalError:
            by_status.setdefault(refusal.status, []).append(refusal)
    return {
        status: {
            "description": explained(alike),
            "content": {
                PROBLEM_TYPE: {
                    "schema": {"$ref": "#/components/schemas/Problem"},
                    "examples": {each.code: {"$ref": f"#/components/examples/{each.code}"} for each in alike},
                }
            },
            **_DESCRIBED_HEADERS.get(status, {}),
        }
        for status, alike in by_status.items()
    }


def created(*refusals: type[Refusal]) -> dict[int | str, dict[str, Any]]:
    """Like `problems`, for a route that answers 201."""
    return {201: described_header("Location", "string", "The path of what was made."), **problems(*refusals)}
