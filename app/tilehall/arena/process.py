"""A bot's child process, spoken to in lines and killed when it overstays."""

import math
import os
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader
from typing import IO, cast

LONGEST_LINE = 1 << 20
WATCH_SECONDS = 0.05
SECONDS_TO_DUMP_STACK = 0.25
SECONDS_TO_EXIT = 1.0


class ProcessEnded(Exception):
    """The process has closed its end of a pipe."""


class Process:
    """Whatever it writes to standard error goes to `on_output`, from another thread."""

    def __init__(self, command: Sequence[str], on_output: Callable[[bytes], None]) -> None:
        self._child = subprocess.Popen(
            command,
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            env={**os.environ, "PYTHONUNBUFFERED": "1"},
            # A group of its own is spared Ctrl-C, and can be killed with all that the bot has started.
            start_new_session=True,
        )
        self._input = cast(IO[bytes], self._child.stdin)
        self._replies = cast(IO[bytes], self._child.stdout)
        self._deadline = math.inf
        self._stopped = threading.Event()
        self.timed_out = False
        self._listener = threading.Thread(target=self._listen, args=[on_output], daemon=True)
        self._listener.start()
        threading.Thread(target=self._watch, daemon=True).start()

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Kill the process if the block takes longer, which makes `send` and `receive` raise."""
        self._deadline = time.monotonic() + seconds
        try:
            yield
            self.timed_out |= time.monotonic() > self._deadline
        finally:
            self._deadline = math.inf
        if self.timed_out:
            raise ProcessEnded

    def send(self, line: bytes) -> None:
        try:
            self._input.write(line + b"\n")
            self._input.flush()
        except (OSError, ValueError):  # The second if another thread has stopped it.
            raise ProcessEnded from None

    def receive(self) -> bytes:
        line = self._replies.readline(LONGEST_LINE)
        if not line:
            raise ProcessEnded
        return line

    def stop(self) -> int:
        """End the process and all that it started, after a moment to finish. Returns its exit code."""
        if not self._stopped.is_set():
            with suppress(OSError):
                self._input.close()
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(SECONDS_TO_EXIT)
            self._signal(kill=True)
            self._stopped.set()
            self._listener.join(SECONDS_TO_EXIT)
        return self._child.wait()

    def _signal(self, kill: bool) -> None:
        with suppress(OSError):
            if sys.platform == "win32":
                self._child.kill()
            else:
                os.killpg(self._child.pid, signal.SIGKILL if kill else signal.SIGTERM)

    def _listen(self, on_output: Callable[[bytes], None]) -> None:
        with cast(BufferedReader, self._child.stderr) as stream:
            while chunk := stream.read1():
                on_output(chunk)

    def _watch(self) -> None:
        while not self._stopped.wait(WATCH_SECONDS):
            if time.monotonic() > self._deadline:
                self.timed_out = True
                self._signal(kill=False)
                if not self._stopped.wait(SECONDS_TO_DUMP_STACK):
                    self._signal(kill=True)
                return
