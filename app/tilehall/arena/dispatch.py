"""Chooses each worker's next game, so that bots seldom have to be started again.

A bot's process must not play a deal twice, or it would know its rivals' tiles. So a worker plays deals in
rising order, and starts its bots again when it goes back. With as many workers as seats, that is rare.
"""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

from tilehall.arena.plan import Plan

# How far play may run ahead of the first unfinished game, in games for each bot or worker. It begins small,
# so that a short run finishes some whole deals.
SHORTEST_LEAD = 8
LONGEST_LEAD = 128
LEAD_GROWTH = 12


class Dispatcher:
    def __init__(self, plan: Plan, numbers: Sequence[int], workers: int) -> None:
        self._plan = plan
        self._numbers = numbers
        self._scale = max(len(plan.bots), workers)
        self._admitted = 0
        self._waiting: list[int] = []
        self._running: set[int] = set()

    def finish(self, number: int) -> None:
        self._running.remove(number)

    def next_game(self, last_deal: int) -> int | None:
        """For a worker that played that deal last. None if it must wait, or nothing is left."""
        self._admit()
        if not self._waiting:
            return None
        index = bisect_right(self._waiting, last_deal, key=self._plan.deal_of)
        number = self._waiting.pop(index % len(self._waiting))
        self._running.add(number)
        return number

    def _admit(self) -> None:
        unfinished = [*self._running, *self._waiting[:1]]
        finished = bisect_left(self._numbers, min(unfinished)) if unfinished else self._admitted
        lead = min(max(LEAD_GROWTH * finished, SHORTEST_LEAD * self._scale), LONGEST_LEAD * self._scale)
        admitted = self._numbers[self._admitted : finished + lead]
        self._waiting += admitted
        self._admitted += len(admitted)
