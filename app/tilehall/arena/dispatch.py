"""Chooses each worker's next game, so that bots seldom have to be started again.

A bot's process must not play a deal twice, or it would know its rivals' tiles. So a worker goes through
the deals in order, and starts its bots again when it comes back to one.
With as many workers as seats, that is rare.
"""

from bisect import bisect_right
from collections.abc import Sequence

from tilehall.arena.plan import Plan

# How far play may run ahead of the first unfinished game, in games for each bot or worker. It begins small,
# so that a short run finishes some whole deals.
SHORTEST_LEAD = 8
LONGEST_LEAD = 128
LEAD_GROWTH = 12


class Dispatcher:
    """It knows each game by its place in `numbers`, where the games of one deal must follow each other."""

    def __init__(self, plan: Plan, numbers: Sequence[int], workers: int) -> None:
        self._plan = plan
        self._numbers = numbers
        self._scale = max(len(plan.bots), workers)
        self._admitted = 0
        self._waiting: list[int] = []
        self._running: set[int] = set()

    def finish(self, place: int) -> None:
        self._running.remove(place)

    def next_game(self, last: int) -> int | None:
        """For a worker that played that game last, or -1. None if it must wait, or nothing is left."""
        self._admit()
        if not self._waiting:
            return None
        while 0 <= last < len(self._numbers) - 1 and self._deal_at(last + 1) == self._deal_at(last):
            last += 1
        place = self._waiting.pop(bisect_right(self._waiting, last) % len(self._waiting))
        self._running.add(place)
        return place

    def _deal_at(self, place: int) -> int:
        return self._plan.deal_of(self._numbers[place])

    def _admit(self) -> None:
        finished = min([*self._running, *self._waiting[:1]], default=self._admitted)
        lead = min(max(LEAD_GROWTH * finished, SHORTEST_LEAD * self._scale), LONGEST_LEAD * self._scale)
        admitted = range(self._admitted, min(finished + lead, len(self._numbers)))
        self._waiting += admitted
        self._admitted += len(admitted)
