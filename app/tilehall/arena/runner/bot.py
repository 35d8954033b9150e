"""What matches and `connect` need of a bot, whatever its kind."""

import random
from collections.abc import Callable, Iterable
from threading import Thread

from tilehall_engine import GameView, bots
from tilehall_engine.shapes import BotName


class Bot:
    builtin: BotName | None = None
    cpu_seconds: float | None = None
    """What its last turn was charged, if it is timed by CPU."""

    @property
    def memory(self) -> int:
        """The bytes that its processes hold, if that is measured."""
        return 0

    def prepare(self) -> None:
        """Do any slow loading now, off the clock. Raises `BotFailure`."""

    def begin_game(self) -> None:
        """Forgive what it did after its last game. It may then have to be prepared again."""

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        """Its move, legal or not. Raises `BotFailure`. Only built-in bots get the secret, and no clock."""
        raise NotImplementedError

    def show_final_view(self, view: GameView) -> None:
        """Let it see how its game ended, if it has asked to. Raises `BotFailure`."""

    def take_output(self) -> bytes:
        """The start of what it has printed since the last call."""
        return b""

    def recover(self) -> None:
        """Get ready for another game after an illegal move."""

    def stop(self) -> None:
        """End its process, if it has one, until it is next needed."""

    def close(self) -> None:
        """End its process for good. Any thread may call this."""


class BuiltinBot(Bot):
    builtin: BotName

    def __init__(self, name: BotName) -> None:
        self.builtin = name

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        return bots.choose(self.builtin, view, secret)


def choose_as(view: GameView, name: BotName) -> str:
    """A built-in bot as a user's function, for an entry that must run on the clock like any other."""
    return bots.choose(name, view, random.randbytes(32))


def end_all(endings: Iterable[Callable[[], None]]) -> None:
    """Calls bots' `stop` or `close` in parallel, because each is given a second to exit."""
    threads = [Thread(target=end) for end in endings]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
