"""Users' bots. Each runs in a process of its own, so that nothing it does can harm another or the referee."""

import json
import sys
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from pydantic_core import to_json

from tilehall.arena import host
from tilehall.arena.bot import Bot
from tilehall.arena.errors import BotFailure
from tilehall.arena.process import Process, ProcessEnded
from tilehall_engine import Game, GameView, MalformedMove

SECONDS_TO_IMPORT = 120.0
SECONDS_TO_LAUNCH = 5.0
KEPT_BYTES = 4000
KEPT_LINES = 20


class ChildBot(Bot):
    """Starts its process when needed, and so again after a failure has ended it."""

    def __init__(self, command: Sequence[str], show_output: bool) -> None:
        self._command = command
        self._show_output = show_output
        self._last_output = b""
        self._process: Process | None = None
        self._closed = False
        self._starting = threading.Lock()

    def close(self) -> None:
        with self._starting:
            self._closed = True
        self._stop()

    def _start(self) -> Process:
        with self._starting:
            if self._closed:
                raise BotFailure("exited", "has been closed")
            self._last_output = b""
            try:
                self._process = Process(self._command, self._note_output)
            except OSError as error:
                raise BotFailure("exited", f"cannot be run: {error.strerror}") from None
            return self._process

    def _stop(self) -> None:
        if (process := self._process) is not None:
            process.stop()
            self._process = None

    def _note_output(self, output: bytes) -> None:
        if self._show_output:
            sys.stderr.buffer.write(output)
            sys.stderr.buffer.flush()
        else:
            self.output_hidden = True
        self._last_output = (self._last_output + output)[-KEPT_BYTES:]

    @contextmanager
    def _within(self, process: Process, seconds: float) -> Iterator[None]:
        try:
            with process.limit(seconds):
                yield
        except ProcessEnded:
            code = process.stop()
            self._process = None
            lines = self._last_output.decode(errors="replace").splitlines()
            detail = "\n".join([line for line in lines if not host.is_our_frame(line)][-KEPT_LINES:])
            if process.timed_out:
                raise BotFailure("timeout", self._lateness(seconds), detail) from None
            summary = f"was ended by signal {-code}" if code < 0 else f"exited with code {code}"
            raise BotFailure("exited", summary, detail) from None

    def _lateness(self, seconds: float) -> str:
        return f"took more than {seconds:g} s"


class FunctionBot(ChildBot):
    """A function in a Python file."""

    def __init__(self, path: str, function: str, seeded: bool, show_output: bool) -> None:
        # -P keeps the files in the current folder from shadowing the modules that the host imports.
        command = [sys.executable, "-P", "-m", host.__name__, path, function]
        super().__init__([*command, "seeded"] if seeded else command, show_output)

    def prepare(self) -> None:
        self._loaded()

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        process = self._loaded()
        with self._within(process, seconds):
            process.send(to_json(view))
            line = process.receive()
        return self._accept(line)["move"]

    def _loaded(self) -> Process:
        if self._process is not None:
            return self._process
        process = self._start()
        with self._within(process, SECONDS_TO_IMPORT):
            line = process.receive()
        try:
            self._accept(line)
        except BotFailure:
            self._stop()
            raise
        return process

    def _accept(self, line: bytes) -> host.Reply:
        reply = json.loads(line)
        if "kind" in reply:
            raise BotFailure(**reply)
        return dict(reply)


class CommandBot(ChildBot):
    """A program that reads one view a line and writes one move a line."""

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        process = self._process
        if process is None:
            process, seconds = self._start(), max(seconds, SECONDS_TO_LAUNCH)
        with self._within(process, seconds):
            process.send(to_json(view))
            while True:
                line = process.receive()
                text = line.decode("utf-8-sig", errors="replace").strip()
                if text in view["legal_moves"] or _is_move(text, view):
                    return text
                self._note_output(line)

    def recover(self) -> None:
        # It may have written more lines than it was asked for, and would then stay a move behind.
        self._stop()

    def _lateness(self, seconds: float) -> str:
        return f"wrote no move in {seconds:g} s (a move needs a line of its own, and a flush)"


def _is_move(text: str, view: GameView) -> bool:
    try:
        Game.from_view(view).parse_move(text)
    except MalformedMove:
        return False
    return True
