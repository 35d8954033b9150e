"""The process that runs one Python bot: `python -m tilehall.arena.host FILE FUNCTION [seeded]`.

It writes a line of JSON once the file is loaded, and then one for each view that it reads. It imports
little, so that it starts quickly and leaves module names to the bot's author.
"""

import faulthandler
import json
import os
import random
import reprlib
import signal
import sys
import traceback
from collections.abc import Callable
from importlib.machinery import SourceFileLoader
from importlib.util import module_from_spec, spec_from_loader
from types import FunctionType, ModuleType
from typing import Any, BinaryIO

Reply = dict[str, str]
LONGEST_MOVE = 256
LONGEST_SUMMARY = 300
LONGEST_DETAIL = 20_000


def is_our_frame(location: str) -> bool:
    """Whether a frame's file name, or its line in a stack dump, is the host's and not the bot's."""
    return __file__ in location or "<frozen " in location


def _take_over_pipes() -> tuple[BinaryIO, BinaryIO]:
    """Move the protocol off descriptors 0 and 1, so that not even a C library's printing can reach it."""
    views, replies = os.fdopen(os.dup(0), "rb"), os.fdopen(os.dup(1), "wb")
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    os.dup2(2, 1)
    return views, replies


def _import(path: str) -> ModuleType:
    folder, file_name = os.path.split(os.path.realpath(path))
    sys.path.insert(0, folder)
    sys.argv = [path]
    stem = os.path.splitext(file_name)[0]
    # A bot called random.py must not replace the module that it imports.
    name = f"{stem}_bot" if stem in sys.modules else stem
    loader = SourceFileLoader(name, os.path.join(folder, file_name))
    spec = spec_from_loader(name, loader)
    assert spec is not None
    module = sys.modules[name] = module_from_spec(spec)
    # From source, because cached bytecode misses an edit of equal length made within the same second.
    exec(loader.source_to_code(loader.get_data(loader.path), loader.path), vars(module))
    return module


def _raised(error: BaseException) -> Reply:
    report = traceback.TracebackException.from_exception(error)
    report.stack[:] = [frame for frame in report.stack if not is_our_frame(frame.filename)]
    summary = f"raised {type(error).__name__}" + "".join(f": {line}" for line in str(report).splitlines()[:1])
    detail = "".join(report.format()).rstrip()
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
        numpy.random.seed(random.getrandbits(32))


def _answer(choose: Callable[[Any], object], view: object) -> Reply:
    try:
        move = choose(view)
    except BaseException as error:
        return _raised(error)
    if isinstance(move, str) and len(move) <= LONGEST_MOVE and "".join(move.split()).isprintable():
        return {"move": move}
    return {"kind": "illegal", "summary": f"returned {reprlib.repr(move)}, which is not a move string"}


def serve(path: str, function: str, seeded: bool) -> None:
    views, replies = _take_over_pipes()

    def send(reply: Reply) -> None:
        replies.write(json.dumps(reply).encode() + b"\n")
        replies.flush()

    # These show where a bot was when it crashed or ran out of time, even inside C code.
    faulthandler.enable(all_threads=False)
    if sys.platform != "win32":
        faulthandler.register(signal.SIGTERM, all_threads=False, chain=True)
    if seeded:
        _seed("import")
    try:
        module = _import(path)
    except BaseException as error:
        return send(_raised(error))
    choose = getattr(module, function, None)
    if not callable(choose):
        return send(_no_such_function(module, function))
    send({})
    game = None
    for line in views:
        view = json.loads(line)
        if seeded and view["id"] != game:
            game = view["id"]
            _seed(f"{game} {view['you']}")
        send(_answer(choose, view))


if __name__ == "__main__":
    serve(sys.argv[1], sys.argv[2], seeded=len(sys.argv) > 3)
