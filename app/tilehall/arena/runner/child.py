"""A bot that runs as a child process: starting it, keeping its output, and saying why it failed."""

import math
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from tilehall.arena.runner import host
from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.limits import size_text
from tilehall.arena.runner.metered import MeteredProcess
from tilehall.arena.runner.process import BotProcess, ProcessEnded
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.runner.supervisor import SIGNALLED
from tilehall.common.errors import failing_as
from tilehall.common.printable import printable
from tilehall_engine import GameView

KEPT_FIRST_BYTES = 32_000
KEPT_LAST_BYTES = 4000
KEPT_LINES = 20
# A stranger's bot gets less time off the clock, since it could use that to think, or to hold up the others.
SECONDS_TO_START, SECONDS_TO_START_CONFINED = 120.0, 30.0
SECONDS_FOR_FINAL_VIEW = 30.0


class LaunchOptions(NamedTuple):
    """Where and how a bot runs."""

    folder: Path | None = None
    """Its current folder, in which its spec is read. By default the command's own."""
    sandbox: Sandbox | None = None
    seeded: bool = False
    """Seeds a Python bot's `random` from each game's id, which would let a remote opponent predict it."""
    show_output: bool = False
    in_process: bool = False
    """Runs a Python bot in the caller's process and thread, where debuggers see it, and with no clock."""


class ChildBot(Bot):
    """Starts its process when needed, and so again after a failure has ended it."""

    def __init__(self, command: Sequence[str], options: LaunchOptions) -> None:
        self._command = command
        self._options = options
        self._printed = 0
        self._untaken_output = b""
        self._turn_seconds = math.inf
        self._last_output = b""
        self._process: BotProcess | None = None
        self._wants_final_view = False
        self._closed = False
        self._starting = threading.Lock()

    @property
    def memory(self) -> int:
        return 0 if self._process is None else self._process.memory

    def prepare(self) -> None:
        with self._starting:
            if self._closed:
                raise BotFailure("exited", "has been closed")
            if self._process is not None:
                return
            self._last_output = b""
            # The command is Python or bubblewrap, so this is the machine's fault and not the bot's.
            with failing_as("cannot start a bot's process", RunnerError):
                self._process = self._launch()
        self._await_start(SECONDS_TO_START_CONFINED if self._options.sandbox else SECONDS_TO_START)

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        self._turn_seconds = seconds
        return self._ask(view, seconds)

    def show_final_view(self, view: GameView) -> None:
        if self._wants_final_view:
            self._ask(
                view, min(SECONDS_FOR_FINAL_VIEW, self._turn_seconds if self._options.sandbox else math.inf)
            )

    def begin_game(self) -> None:
        self._printed = 0
        if (process := self._process) is not None and process.breach:
            self.stop()

    def take_output(self) -> bytes:
        if self._process is not None:
            self._process.await_output()
        output, self._untaken_output = self._untaken_output, b""
        return output

    def stop(self) -> None:
        if (process := self._process) is not None:
            process.stop()
            self._process = None

    def close(self) -> None:
        with self._starting:
            self._closed = True
        self.stop()

    def _launch(self) -> BotProcess:
        folder, sandbox = self._options.folder, self._options.sandbox
        if sandbox is None:
            return BotProcess(self._command, self._note_output, folder)
        if not sandbox.isolated:
            return MeteredProcess(self._command, self._note_output, folder, sandbox)
        from tilehall.arena.runner.confined import ConfinedProcess

        return ConfinedProcess(self._command, self._note_output, folder, sandbox)

    def _await_start(self, seconds: float) -> None:
        raise NotImplementedError

    def _ask(self, view: GameView, seconds: float) -> str:
        """Its move, if the view is not a final one."""
        raise NotImplementedError

    def _note_output(self, output: bytes) -> None:
        sandbox = self._options.sandbox
        if self._options.show_output:
            shown = printable(output.decode(errors="replace")).encode() if sandbox else output
            # A terminal that has gone away must not stall the bot.
            with suppress(OSError):
                sys.stderr.buffer.write(shown)
                sys.stderr.buffer.flush()
        self._untaken_output += output[: KEPT_FIRST_BYTES - len(self._untaken_output)]
        self._last_output = (self._last_output + output)[-KEPT_LAST_BYTES:]
        self._printed += len(output)
        if sandbox and self._printed > sandbox.limits.output and (process := self._process):
            process.end_for(
                f"passed the log's limit of {size_text(sandbox.limits.output)} of output in one game"
            )

    def _last_lines(self) -> str:
        lines = self._last_output.decode(errors="replace").splitlines()
        return "\n".join([line for line in lines if not host.is_our_frame(line)][-KEPT_LINES:])

    @contextmanager
    def _within(self, seconds: float, lateness: str = "took more than {}") -> Iterator[BotProcess]:
        self.prepare()
        if (process := self._process) is None:
            raise BotFailure("exited", "has been closed")
        try:
            with process.limit(seconds):
                yield process
        except ProcessEnded:
            status = process.stop()
            self._process = None
            detail = self._last_lines()
            if process.breach:
                raise BotFailure("limit", process.breach, detail) from None
            if process.overrun:
                raise BotFailure("timeout", lateness.format(process.overrun), detail) from None
            raise BotFailure("exited", _describe_exit(status), detail) from None
        finally:
            self.cpu_seconds = process.cpu_seconds


def _describe_exit(status: int) -> str:
    number = -status if status < 0 else status - SIGNALLED
    return f"was ended by signal {number}" if 0 < number < signal.NSIG else f"exited with code {status}"
