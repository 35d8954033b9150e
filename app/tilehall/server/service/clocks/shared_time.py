"""The time as all workers count it."""

import time


class SharedTime:
    """The database's clock, carried on by this machine's monotonic one between looks at it."""

    def __init__(self) -> None:
        self._offset = (time.time() - time.monotonic()) * 1000

    def now(self) -> int:
        """Unix milliseconds."""
        return int(time.monotonic() * 1000 + self._offset)

    def at(self, monotonic: float) -> int:
        return int(monotonic * 1000 + self._offset)

    def follow(self, shown: int, asked_at: float, answered_at: float) -> int:
        """Move only as far as the reading demands, so a slow answer changes nothing. Gives the change."""
        before = self._offset
        self._offset = min(max(before, shown - answered_at * 1000), shown + 1 - asked_at * 1000)
        return round(self._offset - before)
