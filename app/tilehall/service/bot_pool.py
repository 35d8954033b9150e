"""A bounded pool of processes in which bots search, off the event loop."""

import asyncio
import logging
import multiprocessing
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor

from tilehall import metrics
from tilehall.errors import Overloaded
from tilehall.service.thinking import start_thinker
from tilehall_engine.bots import choose
from tilehall_engine.shapes import BotName, SeatView

ATTEMPTS = 3
log = logging.getLogger("tilehall")


class BotPool:
    def __init__(self, processes: int, max_queued: int) -> None:
        self._processes = processes
        self._max_queued = max_queued
        self._queued = 0
        self._free = asyncio.Semaphore(processes)
        self._executor: ProcessPoolExecutor | None = None
        self._closing = False

    async def choose(self, bot: BotName, view: SeatView, secret: bytes) -> str:
        if self._queued >= self._max_queued:
            raise Overloaded(f"the limit of {self._max_queued} queued bot moves is reached")
        self._queued += 1
        metrics.QUEUED_BOTS.inc()
        try:
            async with self._free:
                return await self._think(bot, view, secret)
        finally:
            self._queued -= 1
            metrics.QUEUED_BOTS.dec()

    async def _think(self, bot: BotName, view: SeatView, secret: bytes) -> str:
        for _ in range(ATTEMPTS):
            if self._closing:
                raise Overloaded("this server is stopping")
            if self._executor is None:
                # A forked process would keep the server's port open after a kill.
                context = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(self._processes, context, start_thinker)
            executor = self._executor
            try:
                return await asyncio.wrap_future(executor.submit(choose, bot, view, secret))
            except (BrokenExecutor, OSError):
                if self._executor is executor:
                    log.warning("A bot process died or did not start; starting new ones")
                    self._executor = None
                    executor.shutdown(wait=False)
        raise Overloaded("the bots' processes keep dying")

    def refuse_more(self) -> None:
        self._closing = True

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)
