"""One worker process: the application, and how it stops."""

import asyncio
import gc
import os
import signal
import threading
from collections.abc import Callable
from types import FrameType

from fastapi import FastAPI

from tilehall.api.app import create_app
from tilehall.processes import when_parent_dies
from tilehall.service.hall import Hall
from tilehall.settings import Settings

# Even a database that hangs cannot hold a worker longer. What was not acknowledged is safe to repeat.
EXIT_SECONDS = 4


def start_worker(settings: Settings) -> FastAPI:
    """uvicorn calls this in the worker's event loop, once its own signal handlers are set."""
    hall = Hall(settings)
    app = create_app(hall)
    for number in (signal.SIGINT, signal.SIGTERM):
        _before_handler_of(number, hall.begin_closing)
    when_parent_dies(lambda: signal.raise_signal(signal.SIGTERM))
    # Requests make few cycles, and the collector need not walk the program's own objects for them.
    gc.freeze()
    gc.set_threshold(20_000)
    return app


def _before_handler_of(number: signal.Signals, begin_closing: Callable[[], None]) -> None:
    """uvicorn waits for open requests before it tells the application, so waiters must be released first."""
    loop = asyncio.get_running_loop()
    stop_server = signal.getsignal(number)

    def handle(received: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(begin_closing)
        last_resort = threading.Timer(EXIT_SECONDS, os._exit, [1])
        last_resort.daemon = True
        last_resort.start()
        if callable(stop_server):
            stop_server(received, frame)

    signal.signal(number, handle)
