"""What matches and `connect` need of a bot, whatever its kind."""

from collections.abc import Callable, Iterable
from threading import Thread

from tilehall_engine import GameView, bots
from tilehall_engine.shapes import BotName


class Bot:
    builtin: BotName | None = None
    output_hidden = False
    """Whether it has printed something that was not shown."""

    def prepare(self) -> None:
        """Do any slow loading now, off the clock. Raises `BotFailure`."""

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        """Its move, legal or not. Raises `BotFailure`. Only built-in bots get the secret, and no clock."""
        raise NotImplementedError

    def show_final_view(self, view: GameView) -> None:
        """Let it see how its game ended, if it has asked to. Raises `BotFailure`."""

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


def end_all(endings: Iterable[Callable[[], None]]) -> None:
    """Calls bots' `stop` or `close` in parallel, because each is given a second to exit."""
    threads = [Thread(target=end) for end in endings]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
