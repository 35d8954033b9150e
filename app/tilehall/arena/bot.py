"""What matches and `connect` need of a bot, whatever its kind."""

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

    def recover(self) -> None:
        """Get ready for another game after an illegal move."""

    def close(self) -> None:
        """End its process, if it has one. Any thread may call this."""


class BuiltinBot(Bot):
    builtin: BotName

    def __init__(self, name: BotName) -> None:
        self.builtin = name

    def choose(self, view: GameView, seconds: float, secret: bytes | None = None) -> str:
        return bots.choose(self.builtin, view, secret)
