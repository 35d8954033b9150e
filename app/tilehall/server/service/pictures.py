"""Pictures of games. A PNG takes too long for the event loop, so it is made where the bots think."""

from tilehall.server.service.bot_pool import BotPool
from tilehall.server.service.credentials import Credential, viewer_for
from tilehall.server.service.games.showing import Presenter
from tilehall_engine import picture
from tilehall_engine.pictures.table import PictureFormat
from tilehall_engine.table import Table, views


class Pictures:
    def __init__(self, pool: BotPool, show: Presenter) -> None:
        self._show = show
        self._pool = pool

    async def of_game(
        self, table: Table, credential: Credential | None, ply: int | None, format: PictureFormat
    ) -> str | bytes:
        shown = table if ply is None or ply == table.ply else views.rewind(table, ply)
        view = self._show.view(shown, viewer_for(table, credential))
        # A seat's view leaves out its own last move.
        view["recent_moves"] = shown.moves_since(None)
        return await self._pool.compute(picture, view, format) if format == "png" else picture(view, format)
