"""Users' bots. Each runs in a process of its own, so that nothing it does can harm another or the referee."""

import json
import sys
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache

from pydantic_core import to_json

from tilehall.arena.runner import host
from tilehall.arena.runner.bot import Bot, BuiltinBot
from tilehall.arena.runner.child import ChildBot, LaunchOptions
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.in_process import InProcessBot
from tilehall.arena.runner.specs import CommandSpec, FunctionSpec, parse_spec
from tilehall.common.printable import one_line
from tilehall_engine import Game, GameView, MalformedMove

# A wrapper such as ssh reads its input before the program behind it has started.
SECONDS_FOR_FIRST_MOVE = 10.0
WANT_FINAL_VIEW = "want-final-view"
DONE = "done"
NO_DONE = 'did not write "done" in {}'
NO_MOVE = "wrote no move in {} (a move needs a line of its own, and a flush)"


def open_bot(spec: str, options: LaunchOptions = LaunchOptions()) -> Bot:  # noqa: B008
    """The bot that `greedy`, `bot.py`, `bot.py:function` or `cmd:program args` names. Raises `RunnerError`.

    Nothing runs until it is prepared or asked for a move; close it after that.
    """
    parsed = parse_spec(spec, options.folder)
    if isinstance(parsed, FunctionSpec):
        return InProcessBot(parsed, options.seeded) if options.in_process else FunctionBot(parsed, options)
    if isinstance(parsed, CommandSpec):
        return CommandBot(parsed.words, options)
    return BuiltinBot(parsed)


def prepare_bot(bot: Bot, spec: str) -> None:
    """Start the bot. Raises `RunnerError`, with the bot's own traceback or last output if it has any."""
    try:
        bot.prepare()
    except BotFailure as failure:
        raise RunnerError(f"cannot load {spec}: it {failure}") from None


class FunctionBot(ChildBot):
    """A function in a Python file or module."""

    def __init__(self, spec: FunctionSpec, options: LaunchOptions) -> None:
        argument = json.dumps({**spec._asdict(), "seeded": options.seeded})
        # -P keeps the files in the current folder from shadowing the modules that the host imports.
        super().__init__([sys.executable, "-P", "-m", host.__name__, argument], options)

    def _ask(self, view: GameView, seconds: float) -> str:
        with self._within(seconds) as process:
            process.send(to_json(view))
            line = process.receive()
        return self._accepted(line)["move"]

    def _await_start(self, seconds: float) -> None:
        with self._within(seconds, "took more than {} to import") as process:
            line = process.receive()
        try:
            self._wants_final_view = "wants" in self._accepted(line)
        except BotFailure:
            self.stop()
            raise

    def _accepted(self, line: bytes) -> host.Reply:
        """The bot's code runs in the host's process, so it can write anything here."""
        with suppress(ValueError, RecursionError):
            match json.loads(line):
                case {"kind": "raised" | "illegal" as kind, "summary": str(summary), **rest}:
                    detail = str(rest.get("detail", ""))[: host.LONGEST_DETAIL]
                    raise BotFailure(kind, one_line(summary[: host.LONGEST_SUMMARY]), detail)
                case dict(reply) if host.is_move_text(reply.setdefault("move", "")):
                    return reply
        self.stop()
        raise BotFailure("illegal", "wrote to the pipe that carries its moves")


class CommandBot(ChildBot):
    """A program that reads one view a line and writes one move a line.

    It has started once it reads, so it is sent the first view's opening brace ahead of the rest.
    """

    def __init__(self, command: Sequence[str], options: LaunchOptions) -> None:
        super().__init__(command, options)
        self._sends_ahead = True
        self._has_moved = False
        # Confined, a program is known to have started once it reads. Windows never tells.
        self._first_move_seconds = (
            0 if options.sandbox and sys.platform != "win32" else SECONDS_FOR_FIRST_MOVE
        )

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        self.prepare()
        if self._has_moved:
            return super().choose(view, seconds)
        try:
            return super().choose(view, max(seconds, self._first_move_seconds))
        except BotFailure as failure:
            if failure.kind == "timeout":
                self._first_move_seconds = 0
            if failure.kind != "exited" or not self._sends_ahead:
                raise
        # Some programs take whatever one read gives them for a whole line.
        self._sends_ahead = False
        try:
            return self.choose(view, seconds)
        except BotFailure:
            self._sends_ahead = True
            raise

    def recover(self) -> None:
        # It may have written more lines than it was asked for, and would then stay a move behind.
        self.stop()

    def _await_start(self, seconds: float) -> None:
        self._has_moved = False
        if self._sends_ahead:
            with self._within(seconds, "did not start to read its input in {}") as process:
                process.send_ahead(b"{", self._note_lines)

    def _ask(self, view: GameView, seconds: float) -> str:
        is_final = view["status"] == "finished"
        is_answer = DONE.__eq__ if is_final else _move_test(view)
        with self._within(seconds, NO_DONE if is_final else NO_MOVE) as process:
            process.send(to_json(view))
            while not is_answer(text := _text(line := process.receive())):
                self._note_lines(line)
        self._has_moved = True
        return text

    def _note_lines(self, output: bytes) -> None:
        for line in output.splitlines(keepends=True):
            if _text(line) == WANT_FINAL_VIEW:
                self._wants_final_view = True
            else:
                self._note_output(line)


def _text(line: bytes) -> str:
    return line.decode("utf-8-sig", errors="replace").strip()


def _move_test(view: GameView) -> Callable[[str], bool]:
    """Tells a move, legal or not, from printing. A flood of lines must cost little."""
    game = cache(lambda: Game.from_view(view))

    def is_move(text: str) -> bool:
        if len(text) > host.LONGEST_MOVE:
            return False
        if text not in view["legal_moves"]:
            try:
                game().parse_move(text)
            except MalformedMove:
                return False
        return True

    return is_move
