"""A bot's child process, which exchanges lines of text and is killed when it passes its time limit."""

import math
import os
import select
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from io import BufferedReader, FileIO
from pathlib import Path
from typing import Any, cast

from tilehall.arena.runner import supervisor

LONGEST_LINE = 1 << 20
WATCH_SECONDS = 0.05
POLL_MILLISECONDS = 5
SECONDS_TO_DUMP_STACK = 0.25
# A bot in Python prints at once, and all its text is UTF-8 whatever the locale.
PYTHON_TEXT = {"PYTHONUNBUFFERED": "1", "PYTHONUTF8": "1", "PYTHONIOENCODING": "utf-8:backslashreplace"}

if sys.platform == "win32":
    SHIELDED_FROM_CTRL_C: dict[str, Any] = {"creationflags": subprocess.CREATE_NEW_PROCESS_GROUP}
else:
    SHIELDED_FROM_CTRL_C: dict[str, Any] = {"start_new_session": True}


class ProcessEnded(Exception):
    """The process has closed its end of a pipe."""


class BotProcess:
    """Whatever it writes to standard error goes to `on_output`, from another thread."""

    def __init__(
        self, command: Sequence[str], on_output: Callable[[bytes], None], folder: Path | None = None
    ) -> None:
        self.overrun: str | None = None
        """The time limit that it has passed, such as "10 s"."""
        self.breach: str | None = None
        """Any other limit that it has passed, in words that follow its name."""
        self.cpu_seconds: float | None = None
        """What the last `limit` was charged, if it is timed by CPU."""
        self.memory = 0
        """The bytes that it holds, if that is measured."""
        reading, writing = os.pipe()
        # Unbuffered, so that another thread can close the input while a write is stuck.
        self._unread, self._input = FileIO(reading), FileIO(writing, "w")
        self._child = self._launch(command, folder)
        self._replies = cast(BufferedReader, self._child.stdout)
        self._output = cast(BufferedReader, self._child.stderr)
        self._sent_ahead = b""
        self._deadline = self._seconds = math.inf
        self._stopped = threading.Event()
        self._listener = threading.Thread(target=self._listen, args=[on_output], daemon=True)
        threading.Thread(target=self._watch, daemon=True).start()
        self._listener.start()

    @contextmanager
    def limit(self, seconds: float) -> Iterator[None]:
        """Kill the process if the block takes longer, which makes `send` and `receive` raise."""
        self._seconds, self._deadline = seconds, time.monotonic() + seconds
        try:
            yield
            if self._is_overdue():
                raise ProcessEnded
        finally:
            self._deadline = math.inf

    def end_for(self, breach: str) -> None:
        self.breach = self.breach or breach
        self._kill()

    def await_output(self) -> None:
        """Give what it has printed so far a moment to reach `on_output`."""
        give_up = time.monotonic() + WATCH_SECONDS
        with suppress(ProcessEnded, ValueError):
            while sys.platform != "win32" and _is_readable(self._output, 0) and time.monotonic() < give_up:
                time.sleep(0.001)

    def send_ahead(self, start: bytes, on_output: Callable[[bytes], None]) -> None:
        """Send the start of the first line, and wait until it has been read. Windows cannot tell when."""
        if sys.platform != "win32":
            self._write(start)
            self._sent_ahead = start
            while _is_readable(self._unread, 0):
                if _is_readable(self._replies, POLL_MILLISECONDS):
                    if output := self._replies.read1():
                        on_output(output)
                    elif _is_readable(self._unread, 0):
                        raise ProcessEnded

    def send(self, line: bytes) -> None:
        self._unread.close()
        rest, self._sent_ahead = line.removeprefix(self._sent_ahead), b""
        self._write(rest + b"\n")

    def receive(self) -> bytes:
        line = self._replies.readline(LONGEST_LINE)
        if not line:
            raise ProcessEnded
        return line

    def stop(self) -> int:
        """End the process and all that it started, after a moment to finish. Returns its exit status."""
        if self._sent_ahead:
            # It would otherwise stumble over half a line.
            self._kill()
        self._input.close()
        while not self._stopped.is_set():
            with suppress(subprocess.TimeoutExpired):
                self._child.wait(supervisor.SECONDS_TO_EXIT)
                self._stopped.set()
            self._signal(kill=True)
        self._listener.join(supervisor.SECONDS_TO_EXIT)
        self._unread.close()
        return self._child.returncode

    def _launch(self, command: Sequence[str], folder: Path | None) -> subprocess.Popen[bytes]:
        supervised = [sys.executable, "-P", "-m", supervisor.__name__, str(os.getpid()), *command]
        return self._spawn(supervised, cwd=folder, env={**os.environ, **PYTHON_TEXT})

    def _spawn(self, command: Sequence[str], **options: Any) -> subprocess.Popen[bytes]:
        pipes: dict[str, Any] = {"stdin": self._unread, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, **pipes, **options, **SHIELDED_FROM_CTRL_C)

    def _is_overdue(self) -> bool:
        if time.monotonic() > self._deadline:
            self.overrun = f"{self._seconds:g} s"
        return self.overrun is not None

    def _write(self, data: bytes) -> None:
        try:
            while data:
                data = data[self._input.write(data) :]
        except (OSError, ValueError):  # The second if another thread has stopped it.
            raise ProcessEnded from None

    def _kill(self) -> None:
        self._signal(kill=True)

    def _signal(self, kill: bool) -> None:
        if self._child.poll() is None:
            supervisor.end_processes(supervisor.descendants(self._child.pid), kill)
        elif sys.platform != "win32" and self._child.returncode < 0:
            # The supervisor was killed before it could do its work.
            with suppress(OSError):
                os.killpg(self._child.pid, signal.SIGKILL)

    def _listen(self, on_output: Callable[[bytes], None]) -> None:
        with self._output as stream:
            while chunk := stream.read1():
                on_output(chunk)

    def _watch(self) -> None:
        while not self._stopped.wait(WATCH_SECONDS):
            if self._is_overdue():
                self._signal(kill=False)
                while not self._stopped.wait(SECONDS_TO_DUMP_STACK):
                    self._signal(kill=True)


def _is_readable(pipe: FileIO | BufferedReader, milliseconds: int) -> bool:
    if pipe.closed:
        raise ProcessEnded
    poll = select.poll()
    poll.register(pipe, select.POLLIN)
    return bool(poll.poll(milliseconds))
