"""Users' bots. Each runs in a process of its own, so that nothing it does can harm another or the referee."""

import json
import signal
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from pydantic_core import to_json

from tilehall.runner import host
from tilehall.runner.bot import Bot, BuiltinBot
from tilehall.runner.errors import BotFailure, RunnerError
from tilehall.runner.process import Process, ProcessEnded
from tilehall.runner.specs import CommandSpec, FunctionSpec, parse_spec
from tilehall.runner.supervisor import SIGNALLED
from tilehall_engine import Game, GameView, MalformedMove

SECONDS_TO_IMPORT = 120.0
SECONDS_TO_LAUNCH = 60.0
# A wrapper such as ssh reads its input before the program behind it has started.
SECONDS_FOR_FIRST_MOVE = 10.0
SECONDS_FOR_FINAL_VIEW = 30.0
KEPT_BYTES = 4000
KEPT_LINES = 20
WANT_FINAL_VIEW = "want-final-view"
DONE = "done"


def open_bot(spec: str, *, seeded: bool = False, show_output: bool = False) -> Bot:
    """The bot that `greedy`, `path/to/file.py:function` or `cmd:program args` names. Raises `RunnerError`.

    Nothing runs until it is prepared or asked for a move; close it after that. `seeded` seeds a Python
    bot's `random` from each game's id, which would let a remote opponent predict it.
    """
    parsed = parse_spec(spec)
    if isinstance(parsed, FunctionSpec):
        return FunctionBot(parsed, seeded, show_output)
    if isinstance(parsed, CommandSpec):
        return CommandBot(parsed.words, show_output)
    return BuiltinBot(parsed)


def prepare_bot(bot: Bot, spec: str) -> None:
    """Start the bot. Raises `RunnerError`, with the bot's own traceback or last output if it has any."""
    try:
        bot.prepare()
    except BotFailure as failure:
        raise RunnerError(f"cannot load {spec}: it {failure}") from None


class ChildBot(Bot):
    """Starts its process when needed, and so again after a failure has ended it."""

    def __init__(self, command: Sequence[str], show_output: bool) -> None:
        self._command = command
        self._show_output = show_output
        self._last_output = b""
        self._process: Process | None = None
        self._wants_final_view = False
        self._closed = False
        self._starting = threading.Lock()

    def prepare(self) -> None:
        self._started()

    def stop(self) -> None:
        if (process := self._process) is not None:
            process.stop()
            self._process = None

    def close(self) -> None:
        with self._starting:
            self._closed = True
        self.stop()

    def _started(self) -> Process:
        with self._starting:
            if self._closed:
                raise BotFailure("exited", "has been closed")
            if self._process is not None:
                return self._process
            self._last_output = b""
            try:
                process = self._process = Process(self._command, self._note_output)
            except OSError as error:
                raise BotFailure("exited", f"cannot be run: {error.strerror}") from None
        self._await_start(process)
        return process

    def _await_start(self, process: Process) -> None:
        raise NotImplementedError

    def _note_output(self, output: bytes) -> None:
        if self._show_output:
            # A terminal that has gone away must not stall the bot.
            with suppress(OSError):
                sys.stderr.buffer.write(output)
                sys.stderr.buffer.flush()
        else:
            self.output_hidden = True
        self._last_output = (self._last_output + output)[-KEPT_BYTES:]

    @contextmanager
    def _within(self, process: Process, seconds: float, lateness: str) -> Iterator[None]:
        try:
            with process.limit(seconds):
                yield
        except ProcessEnded:
            status = process.stop()
            self._process = None
            lines = self._last_output.decode(errors="replace").splitlines()
            detail = "\n".join([line for line in lines if not host.is_our_frame(line)][-KEPT_LINES:])
            if process.timed_out:
                raise BotFailure("timeout", lateness.format(f"{seconds:g} s"), detail) from None
            raise BotFailure("exited", _describe_exit(status), detail) from None


class FunctionBot(ChildBot):
    """A function in a Python file or module."""

    def __init__(self, spec: FunctionSpec, seeded: bool, show_output: bool) -> None:
        settings = json.dumps({**spec._asdict(), "seeded": seeded})
        # -P keeps the files in the current folder from shadowing the modules that the host imports.
        super().__init__([sys.executable, "-P", "-m", host.__name__, settings], show_output)

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        return self._ask(view, seconds)["move"]

    def show_final_view(self, view: GameView) -> None:
        if self._wants_final_view:
            self._ask(view, SECONDS_FOR_FINAL_VIEW)

    def _ask(self, view: GameView, seconds: float) -> host.Reply:
        process = self._started()
        with self._within(process, seconds, "took more than {}"):
            process.send(to_json(view))
            line = process.receive()
        return _accepted(line)

    def _await_start(self, process: Process) -> None:
        with self._within(process, SECONDS_TO_IMPORT, "took more than {} to import"):
            line = process.receive()
        try:
            self._wants_final_view = "wants" in _accepted(line)
        except BotFailure:
            self.stop()
            raise


class CommandBot(ChildBot):
    """A program that reads one view a line and writes one move a line.

    It has started once it reads, so it is sent the first view's opening brace ahead of the rest.
    """

    def __init__(self, command: Sequence[str], show_output: bool) -> None:
        super().__init__(command, show_output)
        self._sends_ahead = True
        self._has_moved = False
        self._first_move_seconds = SECONDS_FOR_FIRST_MOVE

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        self._started()
        if self._has_moved:
            return self._ask(view, seconds)
        try:
            return self._ask(view, max(seconds, self._first_move_seconds))
        except BotFailure as failure:
            if failure.kind == "timeout":
                self._first_move_seconds = 0
            if failure.kind == "timeout" or not self._sends_ahead:
                raise
        # Some programs take whatever one read gives them for a whole line.
        self._sends_ahead = False
        try:
            return self.choose(view, seconds)
        except BotFailure:
            self._sends_ahead = True
            raise

    def show_final_view(self, view: GameView) -> None:
        if not self._wants_final_view:
            return
        process = self._started()
        with self._within(process, SECONDS_FOR_FINAL_VIEW, f'did not write "{DONE}" in {{}}'):
            process.send(to_json(view))
            while _text(line := process.receive()) != DONE:
                self._note_lines(line)

    def recover(self) -> None:
        # It may have written more lines than it was asked for, and would then stay a move behind.
        self.stop()

    def _await_start(self, process: Process) -> None:
        self._has_moved = False
        if self._sends_ahead:
            with self._within(process, SECONDS_TO_LAUNCH, "did not start to read its input in {}"):
                process.send_ahead(b"{", self._note_lines)

    def _ask(self, view: GameView, seconds: float) -> str:
        process = self._started()
        with self._within(
            process, seconds, "wrote no move in {} (a move needs a line of its own, and a flush)"
        ):
            process.send(to_json(view))
            while not _is_move(text := _text(line := process.receive()), view):
                self._note_lines(line)
        self._has_moved = True
        return text

    def _note_lines(self, output: bytes) -> None:
        for line in output.splitlines(keepends=True):
            if _text(line) == WANT_FINAL_VIEW:
                self._wants_final_view = True
            else:
                self._note_output(line)


def _describe_exit(status: int) -> str:
    number = -status if status < 0 else status - SIGNALLED
    return f"was ended by signal {number}" if 0 < number < signal.NSIG else f"exited with code {status}"


def _accepted(line: bytes) -> host.Reply:
    reply = json.loads(line)
    if "kind" in reply:
        raise BotFailure(**reply)
    return dict(reply)


def _text(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").strip()


def _is_move(text: str, view: GameView) -> bool:
    if text not in view["legal_moves"]:
        try:
            Game.from_view(view).parse_move(text)
        except MalformedMove:
            return False
    return True
