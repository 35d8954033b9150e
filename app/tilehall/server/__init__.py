"""The application, its settings and metrics, and the processes that serve it."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from fastapi import FastAPI

    from tilehall.server.settings import Settings


def create_app(settings: "Settings | None" = None) -> "FastAPI":
    """A complete application, by default from the `TILEHALL_*` variables. It migrates in its lifespan."""
    # Imported here, so that commands and the supervisor of several workers stay small and quick.
    from tilehall.server.application import build_app
    from tilehall.server.settings import Settings

    return build_app(settings or Settings(), is_worker=False)
