"""Spreads games over worker processes.

`multiprocessing` would not do: its workers die of Ctrl-C before they have ended their bots, and cannot be
stopped in the middle of a game.
"""

import os
import pickle
import subprocess
import sys
from collections.abc import Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ThreadPoolExecutor, wait
from contextlib import ExitStack, closing, suppress
from typing import IO, cast

import loky
import psutil  # type: ignore[import-untyped]

from tilehall.arena.dispatch import Dispatcher
from tilehall.arena.game import GameResult, play_game
from tilehall.arena.plan import Plan
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import MEMORY_FOR_WAITING_BOTS
from tilehall.arena.runner.process import SHIELDED_FROM_CTRL_C
from tilehall.arena.runner.sandbox import REPEATABLE, Sandbox
from tilehall.arena.runner.specs import parse_spec


class GameProcess:
    def __init__(self, plan: Plan, show_output: bool) -> None:
        self._child = subprocess.Popen(
            [sys.executable, "-P", "-m", "tilehall.arena.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            env={**REPEATABLE, **os.environ},
            **SHIELDED_FROM_CTRL_C,
        )
        self._requests = cast(IO[bytes], self._child.stdin)
        self._results = cast(IO[bytes], self._child.stdout)
        self._send((plan, show_output))
        self.last_place = -1

    def play(self, number: int) -> GameResult:
        try:
            self._send(number)
            result: GameResult | RunnerError = pickle.load(self._results)
        except (OSError, EOFError, pickle.UnpicklingError):
            raise RunnerError(f"the process that played game {number} was killed") from None
        if isinstance(result, RunnerError):
            raise result
        return result

    def dismiss(self) -> None:
        with suppress(OSError):
            self._requests.close()

    def wait(self) -> None:
        self._child.wait()
        self._results.close()

    def _send(self, message: object) -> None:
        pickle.dump(message, self._requests)
        self._requests.flush()


def default_jobs(sandbox: Sandbox | None, seats: int) -> int:
    """One for each core, but no more than fit in memory if every confined bot takes all that it may."""
    cores = int(loky.cpu_count())
    if sandbox is None:
        return cores
    each = seats * (sandbox.limits.memory + sandbox.limits.scratch) + MEMORY_FOR_WAITING_BOTS
    return max(1, min(cores, int(psutil.virtual_memory().available // each)))


def play_games(
    plan: Plan, numbers: Sequence[int], jobs: int | None = None, show_output: bool = False
) -> Generator[GameResult, None, None]:
    """The results of those games, as they end. List them deal by deal. Closing this ends every process."""
    for index, spec in enumerate(plan.bots):
        # Refuses a bad spec before any process starts.
        parse_spec(spec, plan.launch_options(index).folder)
    if numbers:
        # Refuses a number that is no game's.
        plan.seating(numbers[-1])
    if plan.debug:
        with ExitStack() as opened:
            bots = [opened.enter_context(closing(plan.open_bot(bot, True))) for bot in range(len(plan.bots))]
            yield from (play_game(plan, number, bots) for number in numbers)
        return
    count = min(jobs or default_jobs(plan.sandbox, plan.seats), len(numbers))
    workers: list[GameProcess] = []
    dispatcher = Dispatcher(plan, numbers, count)
    threads = ThreadPoolExecutor(count or 1)
    playing: dict[Future[GameResult], GameProcess] = {}
    try:
        for _ in range(count):
            workers.append(GameProcess(plan, show_output))
        idle, finished = workers.copy(), list[GameResult]()
        while True:
            while idle and (place := dispatcher.next_game(idle[-1].last_place)) is not None:
                worker = idle.pop()
                worker.last_place = place
                playing[threads.submit(worker.play, numbers[place])] = worker
            yield from finished
            if not playing:
                return
            done = wait(playing, return_when=FIRST_COMPLETED).done
            finished = [future.result() for future in done]
            for worker in map(playing.pop, done):
                dispatcher.finish(worker.last_place)
                idle.append(worker)
    finally:
        threads.shutdown(wait=False, cancel_futures=True)
        for worker in workers:
            worker.dismiss()
        threads.shutdown()
        for worker in workers:
            worker.wait()
