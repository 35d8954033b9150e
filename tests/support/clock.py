"""The time of the servers inside the test's process, which the test can move."""

from tilehall.server.service.clocks.shared_time import SharedTime


class MovableClock:
    """To a running server, time that is skipped has passed as any other does. With none, it is an outage."""

    def __init__(self, monkeypatch):
        self._skipped = 0
        now, at = SharedTime.now, SharedTime.at
        monkeypatch.setattr(SharedTime, "now", lambda time: now(time) + self._skipped)
        monkeypatch.setattr(SharedTime, "at", lambda time, moment: at(time, moment) + self._skipped)

    def advance(self, seconds):
        self._skipped += round(seconds * 1000)
