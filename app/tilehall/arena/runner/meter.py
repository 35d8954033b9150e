"""Measures all the processes of a sandbox from outside, through /proc, which needs no cgroup and no rights.

Every process descends from the sandbox's init, which also adopts the orphans. A process that has ended
leaves its CPU time to whichever one reaped it.
"""

import ctypes
import os
import re
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from tilehall.arena.runner.syscalls import number_of

TICKS_PER_SECOND = os.sysconf("SC_CLK_TCK")
KCMP_VM = 1
# An empty file takes memory too.
BYTES_PER_FILE = 1024
SIZES = re.compile(rb"\n(VmHWM|VmPTE|VmSwap|RssAnon|RssFile|RssShmem|Pss_Anon|SwapPss):\s+(\d+) kB")


class ResourceUsage(NamedTuple):
    memory: int = 0
    threads: int = 0
    scratch: int = 0
    awake: bool = False
    """Whether a thread is running, or waiting for a core."""


class _Memory(NamedTuple):
    """One process's, in bytes. Files that it maps are left out, because the kernel can drop their pages."""

    thread: int
    page_tables: int
    own: int
    peak: int


class Meter:
    """`writable` are the sandbox's folders in memory. Past `memory_limit` it measures more exactly."""

    def __init__(self, init: int, writable: Sequence[str], memory_limit: int) -> None:
        self._init = init
        self._writable = writable
        self._memory_limit = memory_limit
        self._known = [init]
        self._reaped_seconds = 0.0
        self._seconds_measured = 0.0

    def seconds_since_measured(self) -> float:
        """CPU time, and quick to read. While it is 0, no process has run, and so nothing has changed."""
        try:
            return sum(map(_cpu_seconds, self._known)) + self._reaped_seconds - self._seconds_measured
        except OSError:
            return float("inf")

    def measure(self) -> tuple[float, ResourceUsage]:
        """The CPU seconds so far, and what is in use. A process that ends meanwhile is counted next time."""
        found, known, memories = [self._init], [], []
        live_seconds, reaped_ticks, thread_count, awake = 0.0, 0, 0, False
        for pid in found:
            with suppress(OSError):
                # Parents come before their children, so no time is counted twice.
                seconds, stat = _cpu_seconds(pid), _stat(f"/proc/{pid}")
                live_seconds += seconds
                reaped_ticks += int(stat[13]) + int(stat[14])
                known.append(pid)
                threads = os.listdir(f"/proc/{pid}/task")
                thread_count += len(threads)
                memory = None
                for thread in threads:
                    with suppress(OSError):
                        folder = f"/proc/{pid}/task/{thread}"
                        children = map(int, _read(f"{folder}/children").split())
                        found += [child for child in children if child not in found]
                        awake = awake or (stat if int(thread) == pid else _stat(folder))[0] == b"R"
                        # A main thread that has exited shows no memory.
                        memory = memory or _memory(int(thread))
                memories += [memory] if memory else []
        self._known, self._reaped_seconds = known, reaped_ticks / TICKS_PER_SECOND
        self._seconds_measured = live_seconds + self._reaped_seconds
        # Until init has a child, it is still setting up, and sees the machine's own folders.
        scratch = self._scratch() if len(found) > 1 else 0
        return self._seconds_measured, ResourceUsage(self._total(memories), thread_count - 1, scratch, awake)

    def _total(self, memories: list[_Memory]) -> int:
        total = sum(memory.own + memory.page_tables for memory in memories)
        if total > self._memory_limit:
            total = sum(
                _proportional(memory) + memory.page_tables
                for index, memory in enumerate(memories)
                if not any(_share_all_memory(memory.thread, other.thread) for other in memories[:index])
            )
        return max([total, *(memory.peak for memory in memories)])

    def _scratch(self) -> int:
        """The fullest folder's."""
        used = 0
        for folder in self._writable:
            with suppress(OSError):
                space = os.statvfs(f"/proc/{self._init}/root{folder}")
                files = (space.f_files - space.f_ffree) * BYTES_PER_FILE
                used = max(used, (space.f_blocks - space.f_bfree) * space.f_frsize + files)
        return used


def _read(path: str) -> bytes:
    with open(path, "rb", buffering=0) as file:
        return file.readall()


def _stat(folder: str) -> list[bytes]:
    """The fields after the program's name, which may hold anything."""
    return _read(f"{folder}/stat").rpartition(b")")[2].split()


def _cpu_seconds(pid: int) -> float:
    """Of all its threads, living or not. The clock's id is what clock_getcpuclockid gives."""
    return time.clock_gettime(~pid << 3 | 2)


def _sizes(path: str) -> dict[bytes, int]:
    return {name: 1024 * int(size) for name, size in SIZES.findall(_read(path))}


def _memory(thread: int) -> _Memory | None:
    if not (size := _sizes(f"/proc/{thread}/status")):
        return None
    peak = size[b"VmHWM"] - size[b"RssFile"] - size[b"RssShmem"]
    return _Memory(thread, size[b"VmPTE"], size[b"RssAnon"] + size[b"VmSwap"], peak)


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
    return bool(ctypes.CDLL(None).syscall(number_of("kcmp"), one, other, KCMP_VM, 0, 0) == 0)
