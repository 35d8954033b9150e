"""Work that a worker does again and again, without being asked."""

import asyncio
import logging
import traceback
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager, suppress

from tilehall.server.schemas.errors import GameNotFound, InternalError
from tilehall.server.storage.errors import TryAgain

log = logging.getLogger("tilehall")


@contextmanager
def surviving(what: str) -> Iterator[None]:
    """For work that has no caller to fail to, and that a later pass will find again."""
    try:
        yield
    except (TryAgain, GameNotFound, InternalError):
        pass
    except Exception as error:
        # The exception's own message is left out, because it might quote a token or a hidden tile.
        frames = "".join(traceback.format_tb(error.__traceback__))
        log.error("%s failed with %s\n%s", what, type(error).__name__, frames)


class Repeating:
    """Runs a step every so often, and sooner when hurried."""

    def __init__(
        self, what: str, step: Callable[[], Awaitable[object]], seconds: float, least_seconds: float
    ) -> None:
        self._what = what
        self._step = step
        self._seconds = seconds
        self._least_seconds = least_seconds
        self._hurried = asyncio.Event()

    def hurry(self) -> None:
        self._hurried.set()

    async def run(self) -> None:
        while True:
            self._hurried.clear()
            with surviving(self._what):
                await self._step()
            await asyncio.sleep(self._least_seconds)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds - self._least_seconds):
                    await self._hurried.wait()
