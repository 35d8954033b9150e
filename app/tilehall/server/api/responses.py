"""Answers and errors, as they are sent."""

from collections.abc import Coroutine, Mapping
from typing import Any

import msgspec
from fastapi import Response
from starlette.types import Receive, Scope, Send

from tilehall.server.schemas.errors import LimitReached
from tilehall.server.schemas.problems import problem
from tilehall_engine import Refusal

SERVICES = "tilehall.services"
# A socket takes a smaller answer at once.
LARGE_ANSWER_BYTES = 64 << 10
PROBLEM_TYPE = "application/problem+json"
JSON_HEADERS = [(b"content-type", b"application/json"), (b"cache-control", b"no-store")]
HEADERS_BY_STATUS = {401: {"WWW-Authenticate": "Bearer"}, 503: {"Retry-After": "1"}}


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
