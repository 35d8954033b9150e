"""A queue for each client, served in turn."""

import asyncio
from collections import deque


class RoundRobin:
    def __init__(self) -> None:
        self.queues: dict[str, deque[asyncio.Future[None]]] = {}
        self._loop = asyncio.get_running_loop()

    def join(self, client: str, first: bool = False) -> asyncio.Future[None]:
        place: asyncio.Future[None] = self._loop.create_future()
        queue = self.queues.setdefault(client, deque())
        (queue.appendleft if first else queue.append)(place)
        return place

    def wake_next(self) -> bool:
        """Whether anybody was waiting."""
        while self.queues:
            client = next(iter(self.queues))
            queue = self.queues.pop(client)
            place = queue.popleft()
            if queue:
                self.queues[client] = queue
            if not place.done():
                place.set_result(None)
                return True
        return False
