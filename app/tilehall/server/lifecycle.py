"""Starts and stops an application's services."""

import asyncio
import logging
import os
import signal
import threading
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from types import FrameType

from fastapi import FastAPI
from uvicorn.config import STARTUP_FAILURE

from tilehall.server.metrics import METERS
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
    def __init__(self, settings: Settings, waits_for_database: bool) -> None:
        """A worker that replaces another during an outage must wait for its database, and not fail."""
        self.running: Services | None = None
        self._settings = settings
        self._waits_for_database = waits_for_database
        self._started: asyncio.Future[Services] | None = None
        self._task: asyncio.Task[None] | None = None

    @asynccontextmanager
    async def lifespan(self, app: FastAPI | None = None) -> AsyncIterator[None]:
        async with AsyncExitStack() as stack:
            try:
                await stack.enter_async_context(self._running())
            except (Unreachable, TryAgain) as error:
                if not self._waits_for_database:
                    raise
                log.error("This worker waits for its database: %s", error)
                stack.callback(asyncio.create_task(self._start_when_possible(stack)).cancel)
            yield

    async def _start_when_possible(self, stack: AsyncExitStack) -> None:
        try:
            while self.running is None:
                await asyncio.sleep(RETRY_SECONDS)
                with suppress(Unreachable, TryAgain):
                    await stack.enter_async_context(self._running())
        except Exception as error:
            log.exception("This worker cannot start: %s", error if isinstance(error, SetupError) else "")
            os._exit(STARTUP_FAILURE)
        log.info("The database is available again")

    @asynccontextmanager
    async def _running(self) -> AsyncIterator[None]:
        database = open_database(self._settings.database_url)
        await asyncio.to_thread(migrate, database)
        services = Services(self._settings, database, METERS)
        # uvicorn waits for open requests before it ends the lifespan, so waiters must be released earlier.
        with before_stop_signals(lambda: services.loop.call_soon_threadsafe(services.begin_closing)):
            async with services.running():
                self.running = services
                try:
                    yield
                finally:
                    self.running = None

    async def services(self) -> Services:
        """A mounted application gets no lifespan. Its first request starts one that ends with the loop."""
        if self.running is not None:
            return self.running
        if self._started is None:
            self._started = asyncio.get_running_loop().create_future()
            self._task = asyncio.create_task(self._run_until_cancelled(self._started))
        return await asyncio.shield(self._started)

    async def _run_until_cancelled(self, started: asyncio.Future[Services]) -> None:
        try:
            async with self.lifespan():
                started.set_result(await self.services())
                await asyncio.Event().wait()
        except Exception as error:
            started.set_exception(error)
        finally:
            self._started = None
