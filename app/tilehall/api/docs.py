"""The interactive API reference."""

from starlette.routing import BaseRoute

DOCS_ROUTES: list[BaseRoute] = []
