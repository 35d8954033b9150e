"""The interactive API reference: Swagger UI, served from the copy in the fastapi-offline package."""

from fastapi.openapi.docs import get_swagger_ui_html
from starlette.requests import Request
from starlette.responses import Response
from starlette.routing import BaseRoute, Mount, Route
from starlette.staticfiles import StaticFiles

ONLY_THIS_HOST = "default-src 'self' 'unsafe-inline'; img-src 'self' data:"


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
    Route("/docs", _page),
    Mount("/docs/assets", StaticFiles(packages=[("fastapi_offline", "static")])),
]
