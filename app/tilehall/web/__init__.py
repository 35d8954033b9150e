"""The browser client: one page at the root, and its files under /static."""

from starlette.exceptions import HTTPException
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Route

from tilehall.web.assets import page, static_files


async def _get_page(request: Request) -> Response:
    return page().response(request.headers)


async def _get_file(request: Request) -> Response:
    asset = static_files().get(request.path_params["path"])
    if asset is None:
        raise HTTPException(404)
    return asset.response(request.headers)


WEB_ROUTES: list[BaseRoute] = [Route("/", _get_page), Route("/static/{path:path}", _get_file)]
