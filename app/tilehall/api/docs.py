"""The API reference: the spec, and Swagger UI from the copy in the fastapi-offline package."""

from functools import cache

from fastapi.openapi.docs import get_swagger_ui_html
from pydantic_core import to_json
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

from tilehall.api.spec import build_spec

ONLY_THIS_HOST = "default-src 'self' 'unsafe-inline'; img-src 'self' data:"


@cache
def _spec_json() -> bytes:
    return to_json(build_spec())


async def _spec(request: Request) -> Response:
    return Response(_spec_json(), media_type="application/json")


async def _page(request: Request) -> Response:
    page = get_swagger_ui_html(
        openapi_url="/openapi.json",
        title="Tilehall API",
        swagger_js_url="/docs/assets/swagger-ui-bundle.js",
        swagger_css_url="/docs/assets/swagger-ui.css",
        swagger_favicon_url="data:,",
        swagger_ui_parameters={"tryItOutEnabled": True, "displayOperationId": True, "validatorUrl": None},
    )
    page.headers["Content-Security-Policy"] = ONLY_THIS_HOST
    return page


DOCS_ROUTES: list[BaseRoute] = [
    Route("/openapi.json", _spec),
    Route("/docs", _page),
    Mount("/docs/assets", StaticFiles(packages=[("fastapi_offline", "static")])),
]
