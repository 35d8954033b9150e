"""A process that plays games: it reads a pickled `Match` and then game numbers, and writes the results."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

from tilehall.arena.bot import Bot
from tilehall.arena.errors import ArenaError
from tilehall.arena.game import play_game
from tilehall.arena.loader import open_bot, prepare_bot


def _send(message: object) -> None:
    with suppress(BrokenPipeError):
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(numbers: SimpleQueue[int], entrants: list[Bot]) -> None:
    """The input ends when the match does, even by `kill -9`, and then nothing may be left running."""
    with suppress(EOFError):
        while True:
            numbers.put(pickle.load(sys.stdin.buffer))
    for bot in entrants:
        bot.close()
    os._exit(0)


def work() -> None:
    match, show_output = pickle.load(sys.stdin.buffer)
    entrants = [open_bot(spec, seeded=True, show_output=show_output) for spec in match.bots]
    numbers: SimpleQueue[int] = SimpleQueue()
    threading.Thread(target=_listen, args=[numbers, entrants]).start()
    try:
        for bot, spec in zip(entrants, match.bots, strict=True):
            prepare_bot(bot, spec)
        while True:
            _send(play_game(match, numbers.get(), entrants))
    except ArenaError as error:
        _send(error)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        _send(ArenaError(f"a game could not be played: {error!r}"))


if __name__ == "__main__":
    work()
