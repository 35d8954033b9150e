from typing import Annotated

from fastapi import Query, Response

from tilehall.server.api.dependencies import Services
from tilehall.server.api.operations import router_for
from tilehall.server.api.parameters import OR_BLANK, number
from tilehall.server.api.security import MaybeCredential, WatchedTable
from tilehall.server.service.credentials import viewer_for
from tilehall_engine.pictures.table import PictureFormat, picture, view_to_draw

router = router_for("/v1", "games")
MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "text": "text/plain"}
IMAGE = {"schema": {"type": "string", "format": "binary"}}
CONTENT = {"image/svg+xml": IMAGE, "image/png": IMAGE, "text/plain": {"schema": {"type": "string"}}}
HEADERS = {
    "Cache-Control": "no-store",
    # A browser opens an SVG as a document of this origin, where the page keeps its tokens.
    "Content-Security-Policy": "default-src 'none'; sandbox",
    "X-Content-Type-Options": "nosniff",
}


@router.get(
    "/games/{game_id}/picture",
    summary="Get a picture of the table",
    response_class=Response,
    responses={200: {"description": "The picture, in the format asked for.", "content": CONTENT}},
)
async def get_picture(
    services: Services,
    table: WatchedTable,
    credential: MaybeCredential,
    format: Annotated[PictureFormat, Query(description="The kind of picture."), OR_BLANK] = "svg",
    ply: Annotated[int | None, number("The table as it was after this many moves."), OR_BLANK] = None,
) -> Response:
    """The board, the last move, the names, the points and whose turn it is. With a token, that seat's hand
    too. An image is 720 pixels wide, and only an SVG needs the viewer's fonts."""
    view = view_to_draw(table, viewer_for(table, credential), ply, services.show.view)
    # A PNG takes too long for the event loop, so it is made where the bots think.
    drawn = await services.pool.compute(picture, view, format) if format == "png" else picture(view, format)
    return Response(drawn, headers=HEADERS, media_type=MEDIA_TYPES[format])
