"""The browser client: one page at the root, and its files under /static."""

from fastapi import APIRouter, HTTPException, Request, Response

from tilehall.server.web.assets import page, static_files

router = APIRouter(include_in_schema=False)


@router.get("/")
async def get_page(request: Request) -> Response:
    return page().response(request.headers)


@router.get("/static/{path:path}")
async def get_static_file(request: Request, path: str) -> Response:
    asset = static_files().get(path)
    if asset is None:
        raise HTTPException(404)
    return asset.response(request.headers)
