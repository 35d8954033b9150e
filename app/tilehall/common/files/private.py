"""Files that hold secrets."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


@contextmanager
def private_file(target: Path) -> Iterator[Path]:
    """A draft that only its owner can read. It replaces `target` after the block, or else it is deleted."""
    descriptor, name = tempfile.mkstemp(prefix=f".{target.name}.", dir=target.parent)
    try:
        with os.fdopen(descriptor, "wb") as file:
            yield Path(name)
            os.fsync(file)
        os.replace(name, target)
    finally:
        Path(name).unlink(missing_ok=True)
