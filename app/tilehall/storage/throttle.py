"""Keeps one client from taking all of something that everybody needs."""

import asyncio
from weakref import WeakValueDictionary


class Throttle:
    """How many of something each client may do at once. The rest wait."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._slots: WeakValueDictionary[str, asyncio.Semaphore] = WeakValueDictionary()

    def slot(self, client: str) -> asyncio.Semaphore:
        return self._slots.get(client) or self._slots.setdefault(client, asyncio.Semaphore(self._limit))
