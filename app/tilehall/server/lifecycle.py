"""Starts and stops an application's services."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from types import FrameType

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from tilehall.server.service.services import Services
from tilehall.server.settings import Settings
from tilehall.server.storage.errors import SetupError, TryAgain, Unreachable
from tilehall.server.storage.migrate import migrate
from tilehall.server.storage.opening import open_database

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM)
RETRY_SECONDS = 0.5
log = logging.getLogger("tilehall")


@contextmanager
def before_stop_signals(action: Callable[[], object]) -> Iterator[None]:
    """Runs the action ahead of the server's own handlers, where it has set any."""

    def handle(number: int, frame: FrameType | None) -> None:
        action()
        handlers[signal.Signals(number)](number, frame)

    is_main = threading.current_thread() is threading.main_thread()
    handlers = {
        number: handler
        for number in STOP_SIGNALS
        if is_main and callable(handler := signal.getsignal(number))
    }
    for number in handlers:
        signal.signal(number, handle)
    try:
        yield
    finally:
        for number, handler in handlers.items():
            if signal.getsignal(number) is handle:
                signal.signal(number, handler)


class Lifecycle:
    """The lifespan starts the services. A mounted application may get none, so a request starts them too."""

    def __init__(self, settings: Settings, waits_for_database: bool) -> None:
        """A worker that replaces another during an outage must wait for its database, and not fail."""
        self.running: Services | None = None
        self._settings = settings
        self._waits_for_database = waits_for_database
        self._task: asyncio.Task[None] | None = None
        self._first_try: asyncio.Future[None]
        """Done once that task has first tried to start the services."""

    @asynccontextmanager
    async def lifespan(self, app: FastAPI | None = None) -> AsyncIterator[None]:
        try:
            await self.services()
            yield
        finally:
            if (task := self._task) is not None and task.cancel():
                await asyncio.wait([task])

    async def services(self) -> Services | None:
        """None while the worker waits for its database."""
        if self.running is None:
            if self._task is None or self._task.done():
                self._first_try = asyncio.get_running_loop().create_future()
                self._task = asyncio.create_task(self._run_until_cancelled())
            await asyncio.shield(self._first_try)
        return self.running

    async def _run_until_cancelled(self) -> None:
        async with AsyncExitStack() as stack:
            while self.running is None:
                try:
                    await self._start(stack)
                except Exception as error:
                    if not (self._waits_for_database and isinstance(error, Unreachable | TryAgain)):
                        return self._fail(error)
                    if not self._first_try.done():
                        log.error("This worker waits for its database: %s", error)
                        self._first_try.set_result(None)
                    await asyncio.sleep(RETRY_SECONDS)
            if self._first_try.done():
                log.info("The database is available again")
            else:
                self._first_try.set_result(None)
            await asyncio.Event().wait()

    async def _start(self, stack: AsyncExitStack) -> None:
        database = open_database(self._settings.database_url)
        await asyncio.to_thread(migrate, database)
        services = await stack.enter_async_context(Services(self._settings, database).running())
        # uvicorn waits for open requests before it ends the lifespan, so waiters must be released earlier.
        stack.enter_context(
            before_stop_signals(lambda: services.loop.call_soon_threadsafe(services.begin_closing))
        )
        stack.callback(setattr, self, "running", None)
        self.running = services

    def _fail(self, error: Exception) -> None:
        if self._first_try.done():
            log.exception("This worker cannot start: %s", error if isinstance(error, SetupError) else "")
            os._exit(STARTUP_FAILURE)
        self._first_try.set_exception(error)
