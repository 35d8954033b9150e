"""Prometheus metrics. Several workers share theirs through files in PROMETHEUS_MULTIPROC_DIR."""

import os
from pathlib import Path

import psutil  # type: ignore[import-untyped]
from fastapi import Response
from fastapi.responses import PlainTextResponse
from prometheus_client import CONTENT_TYPE_LATEST, REGISTRY, CollectorRegistry, generate_latest, multiprocess

from tilehall.server.api.operations import router_for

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
