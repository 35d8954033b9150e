"""A Python bot that runs in the command's own process, so that debuggers work."""

import random
import sys
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from importlib.machinery import PathFinder
from types import ModuleType
from typing import Any, cast

from pydantic_core import to_json

from tilehall.arena.runner import host
from tilehall.arena.runner.bot import Bot
from tilehall.arena.runner.errors import BotFailure, FailureKind
from tilehall.arena.runner.specs import FunctionSpec
from tilehall_engine import GameView


class InProcessBot(Bot):
    """It has no clock. Quitting the debugger raises `KeyboardInterrupt`, as Ctrl-C does."""

    def __init__(self, spec: FunctionSpec, seeded: bool) -> None:
        self._host = host.BotHost(seeded)
        self._spec = spec
        self._loaded: host.Reply | None = None
        self._path = sys.path.copy()
        self._modules: dict[str, ModuleType] = {}
        self._random_states: list[tuple[Callable[[Any], None], object]] = []

    def prepare(self) -> None:
        if self._loaded is None:
            self._loaded = self._run(lambda: self._host.load(*self._spec))

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        self.prepare()
        return self._run(lambda: self._host.answer(to_json(view)))["move"]

    def show_final_view(self, view: GameView) -> None:
        if self._loaded and "wants" in self._loaded:
            self._run(lambda: self._host.answer(to_json(view)))

    def _run(self, step: Callable[[], host.Reply]) -> host.Reply:
        try:
            with self._own_imports_and_randomness():
                reply = step()
        except (Exception, SystemExit) as error:
            frames = traceback.walk_tb(error.__traceback__)
            if any(frame.f_globals.get("__name__") == "bdb" for frame, _ in frames):
                raise KeyboardInterrupt from None
            reply = host.raised(error)
        if "kind" in reply:
            raise BotFailure(cast(FailureKind, reply["kind"]), reply["summary"], reply.get("detail", ""))
        return reply

    @contextmanager
    def _own_imports_and_randomness(self) -> Iterator[None]:
        """Keep the bots apart, so that each finds its own helper.py and plays as it does in any match."""
        path, arguments, imported = sys.path, sys.argv, set(sys.modules)
        sys.path = self._path
        sys.modules.update(self._modules)
        for restore, state in self._random_states:
            restore(state)
        try:
            yield
        finally:
            self._random_states = [(random.setstate, random.getstate())]
            if (numpy := sys.modules.get("numpy")) is not None:
                self._random_states.append((numpy.random.set_state, numpy.random.get_state()))
            self._path, sys.path, sys.argv = sys.path, path, arguments
            added = [folder for folder in self._path if folder not in path or folder == self._path[0]]
            new = sys.modules.keys() - imported
            own = [name for name in new if PathFinder.find_spec(name.partition(".")[0], added)]
            self._modules = {name: sys.modules.pop(name) for name in own}
