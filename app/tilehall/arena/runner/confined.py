"""A bot's process inside bubblewrap, held to its limits and timed by CPU. Only Linux can import this."""

import json
import math
import os
import resource
import shutil
import signal
import subprocess
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, cast

import psutil  # type: ignore[import-untyped]

from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import GIGABYTE, size_text
from tilehall.arena.runner.meter import Meter, ResourceUsage
from tilehall.arena.runner.process import WATCH_SECONDS, BotProcess, ProcessEnded
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.runner.syscalls import compiled_filter

NOBODY = 65534
# A turn in which less than this has happened is not worth a full measurement.
SECONDS_WORTH_MEASURING = 0.005
# A turn may sleep for as long as it may think, up to the first of these, and for the second on top.
LONGEST_SLEEP = 30.0
SPARE_SLEEP = 5.0


class ConfinedProcess(BotProcess):
    """It ends with the thread that started it."""

    def __init__(
        self, command: Sequence[str], on_output: Callable[[bytes], None], folder: Path, sandbox: Sandbox
    ) -> None:
        self._sandbox = sandbox
        self._checking = threading.RLock()
        self._usage = ResourceUsage()
        self._seconds_measured = self._seconds_used = self._seconds_charged = 0.0
        self._allowance = math.inf
        self._sleep_limit: float | None = None
        self._slept = 0.0
        super().__init__(command, on_output, folder)

    @property
    def memory(self) -> int:
        return self._usage.memory + self._usage.scratch

    def open_folder(self, inside: str) -> int:
        """A descriptor of one of its folders, which keeps the folder's content after the process ends."""
        return os.open(f"/proc/{self._init.pid}/root{inside}", os.O_RDONLY | os.O_DIRECTORY)

    def allow(self, seconds: float) -> None:
        self._allowance = seconds

    def forgive(self) -> None:
        with self._checking:
            self._check()
            self._seconds_charged = self._seconds_used

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """The block is charged all the CPU time since the last one ended."""
        with self._checking:
            self._allowance, self._slept = seconds, 0.0
            self._sleep_limit = min(seconds, LONGEST_SLEEP) + SPARE_SLEEP
        started = time.monotonic()
        try:
            yield
        finally:
            with self._checking:
                self._sleep_limit = None
                self._check(in_full=time.monotonic() - started > SECONDS_WORTH_MEASURING)
                self.cpu_seconds = self._seconds_used - self._seconds_charged
                self._seconds_charged = self._seconds_used
        if self.overrun or self.breach:
            raise ProcessEnded

    def stop(self) -> int:
        status = super().stop()
        self._kill()
        # Init is the last to go, so after this nothing of the bot's is running.
        with suppress(psutil.Error):
            while self._init.status() != psutil.STATUS_ZOMBIE:
                time.sleep(0.001)
        return status

    def _kill(self) -> None:
        with suppress(psutil.Error):
            self._init.kill()

    def _is_overdue(self) -> bool:
        with self._checking:
            if self._sleep_limit is not None or self._meter.seconds_since_measured():
                self._check(in_full=True)
            # Waiting for a core is not sleep, so a busy machine changes nothing.
            if self._sleep_limit is not None and not self._usage.awake:
                self._slept += WATCH_SECONDS
                if self._slept > self._sleep_limit:
                    self.overrun = f"{self._sleep_limit:g} s of sleep"
        return self.overrun is not None

    def _check(self, in_full: bool = False) -> None:
        if self._child.poll() is not None:
            return
        if in_full or (since := self._meter.seconds_since_measured()) > SECONDS_WORTH_MEASURING:
            (self._seconds_measured, self._usage), since = self._meter.measure(), 0.0
        self._seconds_used = max(self._seconds_used, self._seconds_measured + since)
        limits, usage = self._sandbox.limits, self._usage
        if usage.threads > limits.processes:
            self.end_for(f"passed the limit of {limits.processes} processes and threads")
        elif usage.memory > limits.memory:
            self.end_for(f"passed the memory limit of {size_text(limits.memory)}")
        elif usage.scratch > limits.scratch:
            self.end_for(f"passed the limit of {size_text(limits.scratch)} of scratch space")
        elif self._seconds_used - self._seconds_charged > self._allowance:
            self.overrun = self.overrun or f"{self._allowance:g} s of CPU time"

    def _launch(self, command: Sequence[str], folder: Path | None) -> subprocess.Popen[bytes]:
        """Bubblewrap says which process is the sandbox's init, and holds it until its limits are set."""
        sandbox, folder, as_root = self._sandbox, folder or Path.cwd(), os.geteuid() == 0
        arguments = sandbox.arguments(folder)
        if as_root:
            # Even without capabilities, root owns the devices and is exempt from the limit on processes.
            arguments += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
            command = ["setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--", *command]
        with ExitStack() as ours:
            with ExitStack() as theirs:
                info_end, info = _pipe(ours, theirs)
                hold, release = _pipe(theirs, ours)
                passed = {
                    # Unlike a command line, these cannot be read from inside.
                    "--args": _file_of(b"".join(os.fsencode(word) + b"\0" for word in arguments), theirs),
                    "--seccomp": _file_of(compiled_filter(sandbox.building), theirs),
                    "--info-fd": info,
                    "--userns-block-fd" if as_root else "--block-fd": hold,
                }
                options = [word for option, file in passed.items() for word in (option, str(file))]
                child = self._spawn(
                    ["bwrap", *options, "--", *command],
                    executable=shutil.which("bwrap"),
                    env=sandbox.environment(),
                    pass_fds=list(passed.values()),
                )
            try:
                with open(info_end, "rb", closefd=False) as report:
                    self._init = psutil.Process(json.load(report)["child-pid"])
                self._restrict(child, as_root)
                os.write(release, b"\n")
            except (OSError, ValueError, psutil.Error) as error:
                os.killpg(child.pid, signal.SIGKILL)
                cause = child.communicate()[1].decode(errors="replace").strip()
                raise RunnerError(f"bubblewrap could not start a sandbox: {cause or error}") from None
        self._meter = Meter(self._init.pid, sandbox.writable(folder), sandbox.limits.memory)
        return child

    def _restrict(self, child: subprocess.Popen[bytes], as_root: bool) -> None:
        """The kernel's own limits lie beyond the bot's. They bound what can happen between measurements."""
        init, limits = self._init.pid, self._sandbox.limits
        for kind, most in {
            resource.RLIMIT_NPROC: limits.processes + 16,
            resource.RLIMIT_DATA: 2 * limits.memory + GIGABYTE,
            resource.RLIMIT_NOFILE: 256,
            resource.RLIMIT_SIGPENDING: 256,
            resource.RLIMIT_CORE: 0,
        }.items():
            hard = resource.getrlimit(kind)[1]
            resource.prlimit(init, kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)
        # If the machine runs out of memory all the same, the kernel ends a bot and not the referee.
        Path(f"/proc/{init}/oom_score_adj").write_text("1000")
        if as_root:
            for name in ("uid_map", "gid_map"):
                Path(f"/proc/{init}/{name}").write_text(f"0 0 1\n{NOBODY} {NOBODY} 1\n")
            # So that it can open /dev/stdin and the like.
            for pipe in (self._input, child.stdout, child.stderr):
                os.fchown(cast(IO[bytes], pipe).fileno(), NOBODY, NOBODY)


def _pipe(closes_reading: ExitStack, closes_writing: ExitStack) -> tuple[int, int]:
    reading, writing = os.pipe()
    closes_reading.callback(os.close, reading)
    closes_writing.callback(os.close, writing)
    return reading, writing


def _file_of(content: bytes, closes: ExitStack) -> int:
    file = closes.enter_context(TemporaryFile())  # noqa: SIM115
    file.write(content)
    file.seek(0)
    return file.fileno()
