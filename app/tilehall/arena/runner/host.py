"""The process that runs one Python bot: `python -m tilehall.arena.runner.host SETTINGS_AS_JSON`.

It writes a line of JSON once the bot is loaded, and then one for each view that it reads. It imports
little, so that it starts quickly and leaves module names to the bot's author.
"""

import faulthandler
import importlib
import inspect
import json
import os
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from operator import attrgetter
from types import ModuleType
from typing import Any, BinaryIO

from tilehall.arena.runner import importing

Reply = dict[str, str]
LONGEST_MOVE = 256
LONGEST_SUMMARY = 300
LONGEST_DETAIL = 20_000


class _Unusable(Exception):
    """The bot is not a function that can be called with a view."""


def is_our_frame(location: str) -> bool:
    """Whether a frame's file name, or its line in a stack dump, is the host's and not the bot's."""
    return any(ours in location for ours in (os.path.dirname(__file__), importlib.__file__, "<frozen "))


def is_move_text(move: object) -> bool:
    return isinstance(move, str) and len(move) <= LONGEST_MOVE and "".join(move.split()).isprintable()


def _take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the protocol off descriptors 0 and 1, so that not even a C library's printing can reach it."""
    views, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return views, replies


def raised(error: BaseException) -> Reply:
    if isinstance(error, _Unusable):
        return {"kind": "raised", "summary": str(error)}
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not is_our_frame(frame.filename)]
    summary = f"raised {type(error).__name__}" + "".join(f": {line}" for line in str(report).splitlines()[:1])
    detail = "".join(report.format()).rstrip() if report.stack or isinstance(error, SyntaxError) else ""
    return {"kind": "raised", "summary": summary[:LONGEST_SUMMARY], "detail": detail[:LONGEST_DETAIL]}


def _only_functions_of(module: ModuleType) -> str:
    functions = inspect.getmembers(module, inspect.isfunction)
    own = [name for name, function in functions if function.__module__ == module.__name__]
    return f", only {', '.join(own)}" if own else ""


def _seed(text: str) -> None:
    random.seed(text)
    if (numpy := sys.modules.get("numpy")) is not None:
        numpy.random.seed(random.Random(text).getrandbits(32))


def _check_call(choose: Callable[..., object], /, *arguments: object, **parameters: object) -> None:
    # A compiled function may have no signature to go by.
    with suppress(TypeError, ValueError):
        signature = inspect.signature(choose)
        try:
            signature.bind(*arguments, **parameters)
        except TypeError as error:
            raise _Unusable(f"takes {signature}, and cannot be called: {error}") from None


class BotHost:
    """Loads a bot and answers views. Whatever the bot raises passes through, for `raised` to describe."""

    def __init__(self, seeded: bool) -> None:
        self._seeded = seeded
        self._game = None

    def load(self, source: str, is_file: bool, function: str, parameters: dict[str, object]) -> Reply:
        if self._seeded:
            _seed("import")
        sys.argv = [source]
        module = importing.import_file(source) if is_file else importing.import_named(source)
        try:
            choose = attrgetter(function)(module)
        except AttributeError:
            choose = None
        if not callable(choose):
            raise _Unusable(f"has no function {function!r}{_only_functions_of(module)}")
        if isinstance(choose, type):
            _check_call(choose, **parameters)
            choose, parameters = choose(**parameters), {}
            if not callable(choose):
                raise _Unusable("is a class with no __call__(self, view)")
        if inspect.iscoroutinefunction(choose):
            raise _Unusable("is an async function: give a plain one")
        _check_call(choose, "view", **parameters)
        self._choose = partial(choose, **parameters)
        self._on_final_view = getattr(choose, "on_final_view", None)
        return {} if self._on_final_view is None else {"wants": "final view"}

    def answer(self, line: bytes) -> Reply:
        view = json.loads(line)
        if self._seeded and view["id"] != self._game:
            self._game = view["id"]
            _seed(f"{self._game} {view['you']}")
        if view["status"] == "finished" and self._on_final_view is not None:
            self._on_final_view(view)
            return {}
        move = self._choose(view)
        if getattr(move, "size", None) == 1:
            move = move.item()
        if is_move_text(move):
            return {"move": move}
        return {"kind": "illegal", "summary": f"returned {reprlib.repr(move)}, which is not a move string"}


def _refuse_breakpoint(*arguments: object, **options: object) -> None:
    raise RuntimeError("breakpoint() works only in `tilehall match --debug`")


def serve(seeded: bool, **spec: Any) -> None:
    host = BotHost(seeded)
    views, replies = _take_over_pipes()

    def send(step: Callable[[], Reply]) -> None:
        try:
            reply = step()
        except BaseException as error:
            reply = raised(error)
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()

    # These show where a bot was when it crashed or ran out of time, even inside C code.
    if sys.version_info >= (3, 14):
        # The C stack is so long that it would push the bot's own lines out of the report.
        faulthandler.enable(all_threads=False, c_stack=False)
    else:
        faulthandler.enable(all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)
    if "PYTHONBREAKPOINT" not in os.environ:
        sys.breakpointhook = _refuse_breakpoint
    send(partial(host.load, **spec))
    for line in views:
        send(partial(host.answer, line))


if __name__ == "__main__":
    serve(**json.loads(sys.argv[1]))
