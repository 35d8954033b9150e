"""A pool of processes that think off the event loop, and serve their clients in turn."""

import asyncio
import logging
import multiprocessing
from collections.abc import AsyncIterator, Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

import loky

from tilehall.server.service.fairness.identity import current_client
from tilehall.server.service.fairness.limits import Limits
from tilehall.server.service.fairness.round_robin import RoundRobin
from tilehall.server.service.processes import start_bot_process
from tilehall.server.settings import Settings
from tilehall.server.storage.errors import Overloaded
from tilehall.server.storage.meters import QUEUED_BOTS

T = TypeVar("T")
ATTEMPTS = 3
MOST_PROCESSES_BY_DEFAULT = 8
log = logging.getLogger("tilehall")


class BotPool:
    def __init__(self, settings: Settings, limits: Limits) -> None:
        # Unlike os.cpu_count, this heeds the affinity and the quota that a container is given.
        share_of_cores = min(MOST_PROCESSES_BY_DEFAULT, max(1, loky.cpu_count() // settings.workers))
        self.quota = limits.thinking
        self._processes = self._idle = settings.bot_processes or share_of_cores
        self._waiting = RoundRobin()
        self._executor: ProcessPoolExecutor | None = None
        self._closing: asyncio.Future[Any] = asyncio.get_running_loop().create_future()

    @asynccontextmanager
    async def process(self, client: str) -> AsyncIterator[None]:
        """Inside, one process is the client's, to `run` something in."""
        with QUEUED_BOTS.track_inprogress():
            if self._idle:
                self._idle -= 1
            else:
                await self._await_process(client)
            try:
                yield
            finally:
                self._pass_on()

    async def run(self, function: Callable[..., T], *arguments: object) -> T:
        for _ in range(ATTEMPTS):
            self._check_open()
            if self._executor is None:
                # Hypercorn's workers are daemons, which may start no process. Ours end with their parent.
                multiprocessing.current_process().daemon = False
                # A forked process would keep the server's port open after a kill.
                context = multiprocessing.get_context("spawn")
                self._executor = ProcessPoolExecutor(self._processes, context, start_bot_process)
            executor = self._executor
            try:
                return await self._result(asyncio.wrap_future(executor.submit(function, *arguments)))
            except (BrokenExecutor, OSError):
                if self._executor is executor:
                    log.warning("A bot process died or did not start; starting new ones")
                    self._executor = None
                    executor.shutdown(wait=False)
        raise Overloaded("The bots' processes keep dying.")

    async def compute(self, function: Callable[..., T], *arguments: object) -> T:
        """One piece of thinking, within the client's share and its quota."""
        with self.quota.slot():
            async with self.process(current_client()):
                return await self.run(function, *arguments)

    def refuse_more(self) -> None:
        """Thinking that is under way fails too, so that its requests are answered before the server stops."""
        if not self._closing.done():
            self._closing.set_result(None)

    def close(self) -> None:
        if self._executor is not None:
            self._executor.shutdown(cancel_futures=True)

    def _check_open(self) -> None:
        if self._closing.done():
            raise Overloaded("This server is stopping.")

    async def _result(self, answer: asyncio.Future[T]) -> T:
        try:
            await asyncio.wait([answer, self._closing], return_when=asyncio.FIRST_COMPLETED)
            self._check_open()
            return answer.result()
        finally:
            answer.cancel()

    async def _await_process(self, client: str) -> None:
        place = self._waiting.join(client)
        try:
            await place
        except asyncio.CancelledError:
            if not place.cancelled():
                self._pass_on()
            raise

    def _pass_on(self) -> None:
        if not self._waiting.wake_next():
            self._idle += 1
