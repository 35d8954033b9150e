"""The API reference: Swagger UI, from the copy in the fastapi-offline package."""

from fastapi import APIRouter, FastAPI, Request
from fastapi.openapi.docs import get_swagger_ui_html
from fastapi.responses import HTMLResponse, RedirectResponse
from fastapi.staticfiles import StaticFiles

from tilehall.server.api.dependencies import path_to

ONLY_THIS_HOST = "default-src 'self' 'unsafe-inline'; img-src 'self' data:"

router = APIRouter(include_in_schema=False)


@router.get("/docs")
async def docs_page(request: Request) -> HTMLResponse:
    page = get_swagger_ui_html(
        openapi_url=path_to(request, "openapi"),
        title="Tilehall API",
        swagger_js_url=path_to(request, "docs_assets", path="swagger-ui-bundle.js"),
        swagger_css_url=path_to(request, "docs_assets", path="swagger-ui.css"),
        swagger_favicon_url="data:,",
        swagger_ui_parameters={"tryItOutEnabled": True, "displayOperationId": True, "validatorUrl": None},
    )
    page.headers["Content-Security-Policy"] = ONLY_THIS_HOST
    return page


@router.get("/docs/")
async def docs_folder(request: Request) -> RedirectResponse:
    return RedirectResponse(path_to(request, "docs_page"))


def add_docs(app: FastAPI) -> None:
    app.include_router(router)
    app.mount("/docs/assets", StaticFiles(packages=[("fastapi_offline", "static")]), "docs_assets")
