"""Notes when a request's answer begins, dates the answer, and times the request."""

import logging
import time
from collections.abc import Awaitable
from email.utils import formatdate
from functools import cache, lru_cache

from fastapi.routing import APIRoute
from starlette.types import Message, Scope, Send

from tilehall.server.service.services import Services
from tilehall.server.storage.meters import REQUEST_SECONDS

_request_seconds = cache(REQUEST_SECONDS.labels)
log = logging.getLogger("tilehall")


@lru_cache(maxsize=1)
def _date_header(seconds: int) -> tuple[bytes, bytes]:
    return b"date", formatdate(seconds, usegmt=True).encode()


class TimedAnswer:
    """With `dates`, it gets a `Date` by the database's clock, from which clients count to a deadline."""

    __slots__ = ("_dates", "_scope", "_send", "_services", "_started", "_status")

    def __init__(self, scope: Scope, send: Send, services: Services | None, dates: bool) -> None:
        self._scope, self._send, self._services, self._dates = scope, send, services, dates
        self._started, self._status = time.perf_counter(), 0

    def __enter__(self) -> Send:
        return self._note_and_send

    def __exit__(self, _: object, error: BaseException | None, __: object) -> None:
        if status := self._status or (500 if isinstance(error, Exception) else 0):
            route, seconds = self._scope.get("route"), time.perf_counter() - self._started
            operation = route.name if isinstance(route, APIRoute) else "none"
            _request_seconds(operation, status).observe(seconds)
            log.debug("%s %d %.1f ms", operation, status, seconds * 1000)

    def _note_and_send(self, message: Message) -> Awaitable[None]:
        if not self._status:
            self._status = message["status"]
            if self._services is not None:
                clocks = self._services.clocks
                # Count a move as handled before its answer is sent.
                # Otherwise a client that never reads would put off every timeout.
                clocks.arrivals.note_handled()
                if self._dates:
                    message["headers"] = [*message["headers"], _date_header(clocks.time.now() // 1000)]
        return self._send(message)
