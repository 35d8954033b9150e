"""Measures all the processes of a sandbox from outside, which needs no cgroup and no rights."""

import os
import re
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tilehall.arena.runner.limits import ResourceUsage
from tilehall.arena.runner.syscalls import number_of
from tilehall.arena.runner.tracer import LIBC, Tracer, threads_of

KCMP_VM = 1
# An empty file takes memory too.
BYTES_PER_FILE = 1024
SIZES = re.compile(rb"\n(VmPTE|VmSwap|RssAnon|Pss_Anon|SwapPss):\s+(\d+) kB")


class _Memory(NamedTuple):
    """One process's, in bytes. Files that it maps are left out, because the kernel can drop their pages."""

    thread: int
    page_tables: int
    own: int


class SandboxMeter(Tracer):
    """`writable` are the sandbox's folders in memory. Past `memory_limit` it measures more exactly."""

    def __init__(self, init: int, writable: Sequence[str], memory_limit: int) -> None:
        self._writable = writable
        self._memory_limit = memory_limit
        self._peak_memory = 0
        super().__init__(init, on_traced_call=self._note_peak)

    def usage(self) -> ResourceUsage:
        threads = [thread for pid in self.processes for thread in threads_of(pid)]
        # Until init has a child, it is still setting up, and sees the machine's own folders.
        scratch = self._scratch() if threads else 0
        peak, self._peak_memory = self._peak_memory, 0
        return ResourceUsage(max(peak, self._memory()), len(threads), scratch, any(map(_is_awake, threads)))

    def _note_peak(self) -> None:
        """A process is about to give back a large block, which might fall between two measurements."""
        self._peak_memory = max(self._peak_memory, self._memory())

    def _memory(self) -> int:
        memories = [memory for pid in self.processes if (memory := _memory_of(pid))]
        total = sum(memory.own + memory.page_tables for memory in memories)
        if total <= self._memory_limit:
            return total
        # Parents come first. A child read first might stop sharing meanwhile, and be counted twice.
        return sum(
            _proportional(memory) + memory.page_tables
            for index, memory in enumerate(memories)
            if not any(_share_all_memory(memory.thread, other.thread) for other in memories[:index])
        )

    def _scratch(self) -> int:
        """The fullest folder's."""
        used = 0
        for folder in self._writable:
            with suppress(OSError):
                space = os.statvfs(f"/proc/{self._init}/root{folder}")
                files = (space.f_files - space.f_ffree) * BYTES_PER_FILE
                used = max(used, (space.f_blocks - space.f_bfree) * space.f_frsize + files)
        return used


def _is_awake(thread: int) -> bool:
    with suppress(OSError):
        return b"\nState:\tR" in Path(f"/proc/{thread}/status").read_bytes()
    return False


def _sizes(path: str) -> dict[bytes, int]:
    return {name: 1024 * int(size) for name, size in SIZES.findall(Path(path).read_bytes())}


def _memory_of(pid: int) -> _Memory | None:
    # A main thread that has exited shows no memory.
    for thread in threads_of(pid):
        with suppress(OSError):
            if size := _sizes(f"/proc/{thread}/status"):
                return _Memory(thread, size[b"VmPTE"], size[b"RssAnon"] + size[b"VmSwap"])
    return None


def _proportional(memory: _Memory) -> int:
    """A page that forked processes share is split among them. This is slow to read."""
    try:
        return sum(_sizes(f"/proc/{memory.thread}/smaps_rollup").values())
    except PermissionError:
        return memory.own
    except OSError:
        return 0


def _share_all_memory(one: int, other: int) -> bool:
    """As a child does with its parent between vfork and exec."""
    return bool(LIBC.syscall(number_of("kcmp"), one, other, KCMP_VM, 0, 0) == 0)
