"""The browser client."""

from starlette.routing import BaseRoute

WEB_ROUTES: list[BaseRoute] = []
