"""A process that plays games: it reads a pickled `Plan` and then game numbers, and writes the results."""

import os
import pickle
import sys
import threading
from contextlib import suppress
from queue import SimpleQueue

import psutil  # type: ignore[import-untyped]

from tilehall.arena.game import play_game
from tilehall.arena.plan import Plan
from tilehall.arena.runner.bot import Bot, end_all
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import MEMORY_FOR_WAITING_BOTS

# A large tournament keeps its bots running between their games, as far as memory and open files allow.
MOST_RUNNING_BOTS = 200 if sys.platform == "linux" else 64
FEW_RUNNING_BOTS = 32


def _send(message: object) -> None:
    with suppress(BrokenPipeError):
        pickle.dump(message, sys.stdout.buffer)
        sys.stdout.buffer.flush()


def _listen(numbers: SimpleQueue[int], entrants: list[Bot]) -> None:
    """The input ends when the command does, even by `kill -9`, and then nothing may be left running."""
    with suppress(EOFError):
        while True:
            numbers.put(pickle.load(sys.stdin.buffer))
    end_all(bot.close for bot in entrants)
    os._exit(0)


def _are_too_many(plan: Plan, running: list[Bot]) -> bool:
    """The last of them are about to play."""
    if len(running) > MOST_RUNNING_BOTS:
        return True
    if plan.sandbox is None:
        return len(running) > FEW_RUNNING_BOTS and psutil.virtual_memory().percent > 50
    return sum(bot.memory for bot in running[: -plan.seats]) > MEMORY_FOR_WAITING_BOTS


def work() -> None:
    plan, show_output = pickle.load(sys.stdin.buffer)
    entrants: list[Bot] = []
    numbers: SimpleQueue[int] = SimpleQueue()
    threading.Thread(target=_listen, args=[numbers, entrants]).start()
    running: list[int] = []
    known_deals: set[int] = set()
    try:
        entrants += [plan.open_bot(index, show_output) for index in range(len(plan.bots))]
        while True:
            number = numbers.get()
            if plan.deal_of(number) in known_deals:
                # A process that may have played this deal would know its rivals' tiles.
                end_all(entrants[index].stop for index in running)
                known_deals.clear()
            known_deals.add(plan.deal_of(number))
            seating = plan.seating(number)
            running = [*(index for index in running if index not in seating), *seating]
            while _are_too_many(plan, [entrants[index] for index in running]):
                entrants[running.pop(0)].stop()
            _send(play_game(plan, number, entrants))
    except RunnerError as error:
        _send(error)
    except Exception as error:
        sys.excepthook(type(error), error, error.__traceback__)
        _send(RunnerError(f"a game could not be played: {error!r}"))


if __name__ == "__main__":
    work()
