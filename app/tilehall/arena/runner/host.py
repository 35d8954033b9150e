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
from functools import partial
from operator import attrgetter
from types import FunctionType, ModuleType
from typing import Any, BinaryIO, NamedTuple

from tilehall.arena.runner import importing

Reply = dict[str, str]
LONGEST_MOVE = 256
LONGEST_SUMMARY = 300
LONGEST_DETAIL = 20_000


class LoadedBot(NamedTuple):
    choose: Callable[[Any], Any]
    on_final_view: Callable[[Any], object] | None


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
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not is_our_frame(frame.filename)]
    summary = f"raised {type(error).__name__}" + "".join(f": {line}" for line in str(report).splitlines()[:1])
    detail = "".join(report.format()).rstrip() if report.stack or isinstance(error, SyntaxError) else ""
    return {"kind": "raised", "summary": summary[:LONGEST_SUMMARY], "detail": detail[:LONGEST_DETAIL]}


def _no_such_function(module: ModuleType, name: str) -> Reply:
    own = [
        key
        for key, value in vars(module).items()
        if isinstance(value, FunctionType) and value.__module__ == module.__name__
    ]
    return {
        "kind": "raised",
        "summary": f"has no function {name!r}" + (f", only {', '.join(own)}" if own else ""),
    }


def _seed(text: str) -> None:
    random.seed(text)
    if (numpy := sys.modules.get("numpy")) is not None:
        numpy.random.seed(random.Random(text).getrandbits(32))


def _signature_error(choose: Callable[..., object], *arguments: object, **parameters: object) -> str | None:
    """Why it cannot be called like this, if its signature tells."""
    try:
        signature = inspect.signature(choose)
    except (TypeError, ValueError):
        return None
    try:
        signature.bind(*arguments, **parameters)
    except TypeError as error:
        return f"takes {signature}, and cannot be called: {error}"
    return None


def _load(source: str, is_file: bool, function: str, parameters: dict[str, object]) -> LoadedBot | Reply:
    sys.argv = [source]
    module = importing.import_file(source) if is_file else importing.import_named(source)
    try:
        choose = attrgetter(function)(module)
    except AttributeError:
        choose = None
    if not callable(choose):
        return _no_such_function(module, function)
    if isinstance(choose, type):
        if error := _signature_error(choose, **parameters):
            return {"kind": "raised", "summary": error}
        choose, parameters = choose(**parameters), {}
        if not callable(choose):
            return {"kind": "raised", "summary": "is a class with no __call__(self, view)"}
    if inspect.iscoroutinefunction(choose):
        return {"kind": "raised", "summary": "is an async function: give a plain one"}
    if error := _signature_error(choose, "view", **parameters):
        return {"kind": "raised", "summary": error}
    return LoadedBot(partial(choose, **parameters), getattr(choose, "on_final_view", None))


def _answer(bot: LoadedBot, view: Any) -> Reply:
    if view["status"] == "finished" and bot.on_final_view is not None:
        bot.on_final_view(view)
        return {}
    move = bot.choose(view)
    if getattr(move, "size", None) == 1:
        move = move.item()
    if is_move_text(move):
        return {"move": move}
    return {"kind": "illegal", "summary": f"returned {reprlib.repr(move)}, which is not a move string"}


class BotHost:
    """Loads a bot and answers views. Whatever the bot raises passes through, for `raised` to describe."""

    def __init__(self, seeded: bool, **spec: Any) -> None:
        self._seeded = seeded
        self._spec = spec
        self._game = None

    def load(self) -> Reply:
        if self._seeded:
            _seed("import")
        if not isinstance(bot := _load(**self._spec), LoadedBot):
            return bot
        self._bot = bot
        return {} if bot.on_final_view is None else {"wants": "final view"}

    def answer(self, line: bytes) -> Reply:
        view = json.loads(line)
        if self._seeded and view["id"] != self._game:
            self._game = view["id"]
            _seed(f"{self._game} {view['you']}")
        return _answer(self._bot, view)


def _refuse_breakpoint(*arguments: object, **options: object) -> None:
    raise RuntimeError("breakpoint() works only in `tilehall match --debug`")


def serve(host: BotHost) -> None:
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
    send(host.load)
    for line in views:
        send(partial(host.answer, line))


if __name__ == "__main__":
    serve(BotHost(**json.loads(sys.argv[1])))
