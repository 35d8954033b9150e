"""Prometheus metrics. Several workers share theirs through files in PROMETHEUS_MULTIPROC_DIR."""

import logging
import os
import time
from collections.abc import Awaitable
from email.utils import formatdate
from functools import cache, lru_cache
from pathlib import Path

import psutil  # type: ignore[import-untyped]
from fastapi import Response
from fastapi.responses import PlainTextResponse
from fastapi.routing import APIRoute
from prometheus_client import (
    CONTENT_TYPE_LATEST,
    REGISTRY,
    CollectorRegistry,
    Histogram,
    generate_latest,
    multiprocess,
)
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tilehall.server.api.operations import router_for
from tilehall.server.api.responses import SERVICES

REQUEST_SECONDS = Histogram(
    "tilehall_request_seconds",
    "Time to answer a request, its wait included",
    ["operation", "status"],
    buckets=[0.001, 0.005, 0.025, 0.1, 0.5, 2.5, 15, 65],
)
_request_seconds = cache(REQUEST_SECONDS.labels)
log = logging.getLogger("tilehall")
router = router_for(tag="server")


@router.get(
    "/metrics",
    summary="Get Prometheus metrics",
    response_class=PlainTextResponse,
    response_description="Plain text.",
)
async def get_metrics() -> Response:
    """The totals of all workers of this server."""
    return Response(_exposition(), media_type=CONTENT_TYPE_LATEST)


@lru_cache(maxsize=1)
def _date_header(seconds: int) -> tuple[bytes, bytes]:
    return b"date", formatdate(seconds, usegmt=True).encode()


class RequestTiming:
    """With `dates`, answers get a `Date` by the database's clock, from which clients count to a deadline."""

    def __init__(self, app: ASGIApp, dates: bool) -> None:
        self._app = app
        self._dates = dates
        self._logs_requests = log.isEnabledFor(logging.DEBUG)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        started, status = time.perf_counter(), 0

        def noting_status(message: Message) -> Awaitable[None]:
            nonlocal status
            if not status:
                status = message["status"]
                if self._dates and (services := scope.get(SERVICES)):
                    message["headers"] = [
                        *message["headers"],
                        _date_header(services.clocks.time.now() // 1000),
                    ]
            return send(message)

        try:
            await self._app(scope, receive, noting_status)
        except Exception:
            status = status or 500
            raise
        finally:
            if status:
                route, seconds = scope.get("route"), time.perf_counter() - started
                operation = route.name if isinstance(route, APIRoute) else "none"
                _request_seconds(operation, status).observe(seconds)
                if self._logs_requests:
                    log.debug("%s %d %.1f ms", operation, status, seconds * 1000)


def _exposition() -> bytes:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if folder is None:
        return generate_latest(REGISTRY)
    # A killed worker cannot withdraw its gauges, so whoever reads them does.
    for file in Path(folder).glob("gauge_livesum_*.db"):
        if not psutil.pid_exists(int(file.stem.rpartition("_")[2])):
            file.unlink(missing_ok=True)
    registry = CollectorRegistry()
    multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
    return generate_latest(registry)
