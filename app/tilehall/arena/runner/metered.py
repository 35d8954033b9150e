"""A bot's process that is timed by CPU, held to its limits, and stopped outside its turns."""

import subprocess
import threading
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING, TypeVar

import psutil  # type: ignore[import-untyped]

from tilehall.arena.runner import supervisor
from tilehall.arena.runner.limits import ResourceUsage, size_text
from tilehall.arena.runner.process import WATCH_SECONDS, BotProcess, ProcessEnded
from tilehall.arena.runner.sandbox import Sandbox

if TYPE_CHECKING:
    from tilehall.arena.runner.meter import SandboxMeter

Answer = TypeVar("Answer")
# A turn with less CPU time than this is not worth measuring in full, until such turns add up to it.
SECONDS_WORTH_MEASURING = 0.005
# A turn may sleep for as long as it may think, up to the first of these, and for the second on top.
LONGEST_SLEEP = 30.0
SPARE_SLEEP = 5.0


class PortableMeter:
    """Measures a supervisor's descendants on any system. It misses a process that lives only a moment."""

    def __init__(self, pid: int) -> None:
        self._pid = pid
        self._seconds: dict[psutil.Process, float] = {}
        self._seconds_before = 0.0

    def cpu_seconds(self) -> float:
        for process in supervisor.descendants(self._pid):
            with suppress(psutil.Error):
                if process in self._seconds or not _is_supervisor(process):
                    self._seconds[process] = sum(process.cpu_times()[:2])
        return sum(self._seconds.values())

    def usage(self) -> ResourceUsage:
        sizes = self._of_each(psutil.Process.memory_info)
        memory = sum(size.rss - getattr(size, "shared", 0) for size in sizes)
        before, self._seconds_before = self._seconds_before, sum(self._seconds.values())
        threads = sum(self._of_each(psutil.Process.num_threads))
        return ResourceUsage(memory, threads, awake=self._seconds_before > before)

    def pause(self) -> None:
        self.cpu_seconds()
        self._of_each(psutil.Process.suspend)

    def resume(self) -> None:
        self._of_each(psutil.Process.resume)

    def _of_each(self, ask: Callable[[psutil.Process], Answer]) -> list[Answer]:
        answers = []
        for process in filter(psutil.Process.is_running, list(self._seconds)):
            with suppress(psutil.Error):
                answers.append(ask(process))
        return answers


def _is_supervisor(process: psutil.Process) -> bool:
    """In a virtual environment on Windows, the supervisor is itself a launcher's child."""
    with suppress(psutil.Error, OSError):
        return supervisor.__name__ in process.cmdline()
    return False


class MeteredProcess(BotProcess):
    _meter: "PortableMeter | SandboxMeter"

    def __init__(
        self,
        command: Sequence[str],
        on_output: Callable[[bytes], None],
        folder: Path | None,
        sandbox: Sandbox,
    ) -> None:
        self._sandbox = sandbox
        self._checking = threading.Lock()
        self._usage = ResourceUsage()
        self._seconds_measured = self._seconds_charged = self._slept = 0.0
        self._allowance: float | None = None
        """The CPU time of the turn that is under way."""
        super().__init__(command, on_output, folder)

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """It runs only during the block."""
        self._allowance, self._slept = seconds, 0.0
        self._meter.resume()
        try:
            yield
        finally:
            self._meter.pause()
            with self._checking:
                self._allowance = None
                self.cpu_seconds = self._check(seconds, in_full=False)
                self._seconds_charged += self.cpu_seconds
        if self.overrun or self.breach:
            raise ProcessEnded

    def stop(self) -> int:
        self._kill()
        return super().stop()

    def _launch(self, command: Sequence[str], folder: Path | None) -> subprocess.Popen[bytes]:
        child = super()._launch(command, folder)
        self._meter = PortableMeter(child.pid)
        return child

    def _is_overdue(self) -> bool:
        with self._checking:
            if self._allowance is not None:
                self._check(self._allowance, in_full=True)
                # Waiting for a core is not sleep, so a busy machine changes nothing.
                self._slept += 0 if self._usage.awake else WATCH_SECONDS
                if self._slept > (longest := min(self._allowance, LONGEST_SLEEP) + SPARE_SLEEP):
                    self.overrun = f"{longest:g} s of sleep"
        return self.overrun is not None

    def _check(self, allowance: float, in_full: bool) -> float:
        """Note any limit that it has passed. Returns the CPU time of this turn."""
        seconds = self._meter.cpu_seconds()
        if in_full or seconds - min(self._seconds_measured, self._seconds_charged) > SECONDS_WORTH_MEASURING:
            self._seconds_measured, self._usage = seconds, self._meter.usage()
        limits, usage = self._sandbox.limits, self._usage
        self.memory = usage.memory + usage.scratch
        if usage.threads > limits.processes:
            self.end_for(f"passed the limit of {limits.processes} processes and threads")
        elif usage.memory > limits.memory:
            self.end_for(f"passed the memory limit of {size_text(limits.memory)}")
        elif usage.scratch > limits.scratch:
            self.end_for(f"passed the limit of {size_text(limits.scratch)} of scratch space")
        elif seconds - self._seconds_charged > allowance:
            self.overrun = self.overrun or f"{allowance:g} s of CPU time"
        return seconds - self._seconds_charged
