"""What a confined bot may use, over all the processes that it starts."""

from dataclasses import dataclass, replace
from typing import NamedTuple

MEGABYTE = 2**20
GIGABYTE = 2**30
# On each core, the confined bots that wait for their next game may hold this much together.
MEMORY_FOR_WAITING_BOTS = GIGABYTE


@dataclass(frozen=True)
class ResourceLimits:
    """Sizes are in bytes."""

    memory: int = GIGABYTE
    processes: int = 64
    """Each thread counts as one."""
    scratch: int = 64 * MEGABYTE
    output: int = MEGABYTE
    """What it may print in one game."""

    def settings(self) -> dict[str, str]:
        """Those that have an option, as it takes them."""
        return {
            "memory": size_text(self.memory),
            "processes": str(self.processes),
            "scratch": size_text(self.scratch),
        }

    def for_build(self) -> "ResourceLimits":
        return replace(
            self,
            memory=max(self.memory, GIGABYTE),
            processes=max(self.processes, 256),
            scratch=max(self.scratch, 256 * MEGABYTE),
        )


class ResourceUsage(NamedTuple):
    memory: int = 0
    threads: int = 0
    scratch: int = 0
    awake: bool = False
    """Whether a thread is running, or waiting for a core."""


def size_text(size: int) -> str:
    """As the options take it, such as 512M."""
    unit, letter = (GIGABYTE, "G") if size % GIGABYTE == 0 else (MEGABYTE, "M")
    return f"{size / unit:.10g}{letter}"
