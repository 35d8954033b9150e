"""A lock between processes, which ends with the one that holds it."""

import os
import time
import weakref
from contextlib import suppress
from pathlib import Path

from filelock import lock_descriptor, unlock_descriptor

RETRY_SECONDS = 0.001


def give_to_owner_of(model: Path, descriptor: int) -> None:
    """A command that root runs must not leave a file that the server's user cannot open."""
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        owner = model.stat()
        # A container's root, or root on a network's disk, may have no right to give files away.
        with suppress(OSError):
            os.fchown(descriptor, owner.st_uid, owner.st_gid)


class LockFile:
    """It stays open, since opening it for each commit would cost as much as a move."""

    def __init__(self, path: Path, owned_like: Path) -> None:
        self.path = path
        self._descriptor = os.open(path, os.O_RDWR | os.O_CREAT | getattr(os, "O_NOFOLLOW", 0), 0o600)
        self._close = weakref.finalize(self, os.close, self._descriptor)
        give_to_owner_of(owned_like, self._descriptor)

    def acquire(self, timeout: float = 0) -> bool:
        give_up = time.monotonic() + timeout
        while not lock_descriptor(self._descriptor, blocking=False):
            if time.monotonic() >= give_up:
                return False
            time.sleep(RETRY_SECONDS)
        return True

    def release(self) -> None:
        unlock_descriptor(self._descriptor)

    def remove(self) -> None:
        self._close()
        self.path.unlink(missing_ok=True)
