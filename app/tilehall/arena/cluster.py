"""Plays a contest's games on a Dask cluster.

Each worker gets the built entries, checks that it can confine them, and keeps a game process for each of its
threads. Such a process starts its bots again if it is ever sent back to a deal, as on one machine.
"""

import asyncio
import io
import shutil
import tarfile
import tempfile
import time
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from itertools import islice
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from distributed import Client, WorkerPlugin, as_completed, get_worker

from tilehall import __version__
from tilehall.arena.contest_plan import Contest
from tilehall.arena.game import GameResult
from tilehall.arena.pool import GameProcess
from tilehall.arena.runner.errors import RunnerError

# A task costs a few milliseconds, so quick games travel together. A lost task wastes only this much.
SECONDS_A_TASK = 0.5
TASKS_A_THREAD = 2


class ContestPlugin(WorkerPlugin):  # type: ignore[misc]
    """Dask gives it to every worker, also to one that joins later."""

    def __init__(self, contest: Contest) -> None:
        self._contest = contest
        self._version = __version__
        self._idle: list[GameProcess] = []
        self._started: list[GameProcess] = []
        packed = io.BytesIO()
        with tarfile.open(fileobj=packed, mode="w") as archive:
            for index, entry in enumerate(contest.entries):
                archive.add(entry.folder.parent, str(index))
        self._packed = packed.getvalue()

    async def setup(self, worker: Any) -> None:
        self._folder = Path(tempfile.mkdtemp(dir=worker.local_directory))
        try:
            if self._version != __version__:
                raise RunnerError(f"it has Tilehall {__version__}, and the contest has {self._version}")
            await asyncio.to_thread(self._unpack, Path(worker.local_directory))
        except RunnerError as error:
            raise RunnerError(f"the worker at {worker.address} is refused: {error}") from None

    def _unpack(self, private: Path) -> None:
        with tarfile.open(fileobj=io.BytesIO(self._packed)) as archive:
            archive.extractall(self._folder, filter="tar")
        entries = [
            replace(entry, folder=self._folder / str(index) / entry.folder.name)
            for index, entry in enumerate(self._contest.entries)
        ]
        hidden = self._contest.sandbox.private if self._contest.sandbox else ()
        self._contest, self._packed = replace(self._contest, entries=entries).hiding(private, *hidden), b""

    def play(self, numbers: Sequence[int]) -> list[GameResult]:
        try:
            process = self._idle.pop()
        except IndexError:
            self._started.append(process := GameProcess(self._contest, show_output=False))
        games = list(map(process.play, numbers))
        self._idle.append(process)
        return games

    async def teardown(self, worker: Any) -> None:
        for process in self._started:
            process.dismiss()
        for process in self._started:
            await asyncio.to_thread(process.wait)
        shutil.rmtree(self._folder, ignore_errors=True)


def _play(plugin: str, numbers: Sequence[int]) -> tuple[list[GameResult], float]:
    """Also returns the seconds that they took."""
    started = time.perf_counter()
    return get_worker().plugins[plugin].play(numbers), time.perf_counter() - started


def check_address(address: str) -> None:
    """Whoever can reach a cluster without TLS can read the seed and the entries, and forge results."""
    parts = urlsplit(address if "://" in address else f"tcp://{address}")
    with suppress(ValueError):
        if (
            parts.scheme == "tls"
            or parts.hostname == "localhost"
            or ip_address(parts.hostname or "").is_loopback
        ):
            return
    raise RunnerError(f"{address} is beyond this machine, so the cluster needs TLS: see docs/contests.md")


def play_on_cluster(
    address: str, contest: Contest, numbers: Sequence[int], tell: Callable[[str], None]
) -> Generator[GameResult, None, None]:
    """The results of those games, as they end. Raises `RunnerError`."""
    # A run that carries on replaces what a crashed one left on the workers.
    name = contest.secret(f"cluster {contest.settings()} {contest.labels} {contest.fingerprints()}").hex()
    try:
        with Client(address, set_as_default=False) as client:
            if not client.nthreads():
                tell("Waiting for a worker to join the cluster.")
                client.wait_for_workers(1)
            for worker in client.nthreads():
                check_address(worker)
            try:
                client.register_plugin(ContestPlugin(contest), name=name)
                yield from _results(client, name, numbers)
            finally:
                with suppress(Exception):
                    client.unregister_worker_plugin(name)
    except RunnerError:
        raise
    except Exception as error:
        raise RunnerError(f"the cluster at {address} failed: {error}") from None


def _results(client: Client, plugin: str, numbers: Iterable[int]) -> Iterable[GameResult]:
    waiting, tasks, size = iter(numbers), as_completed(loop=client.loop), 1
    while True:
        room = TASKS_A_THREAD * max(1, sum(client.nthreads().values())) - tasks.count()
        while room > 0 and (batch := list(islice(waiting, size))):
            tasks.add(client.submit(_play, plugin, batch, pure=False, retries=1, fifo_timeout=0))
            room -= 1
        if tasks.is_empty():
            return
        games, seconds = next(tasks).result()
        size = max(1, min(2 * len(games), int(len(games) * SECONDS_A_TASK / seconds)))
        yield from games
