"""Follows every process of a sandbox with ptrace, to stop it between turns and to count its CPU time.

Linux forgets the time of a child whose parent ignores SIGCHLD, but it first shows every traced process that
ends to its tracer. Nor can a signal continue what a tracer has stopped.
"""

import ctypes
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress

LIBC = ctypes.CDLL(None, use_errno=True)
CONTINUE, SEIZE, INTERRUPT, LISTEN = 7, 0x4206, 0x4207, 0x4208
# PTRACE_O_TRACEFORK, TRACEVFORK, TRACECLONE, TRACESECCOMP and EXITKILL.
OPTIONS = 0x2 | 0x4 | 0x8 | 0x80 | 0x100000
SECCOMP_EVENT, STOP_EVENT = 7, 128
# __WALL and __WNOTHREAD: threads as well as processes, and only those that this thread traces.
OWN_TRACEES = 0x40000000 | 0x20000000


class Tracer:
    """The sandbox starts paused. Its init, which is bubblewrap's, is neither paused nor counted.

    Only the thread that attached may use ptrace. A signal to init wakes that thread to pause or resume.
    """

    def __init__(self, init: int, on_traced_call: Callable[[], None]) -> None:
        """Raises `OSError` if tracing is not allowed."""
        self.processes: list[int] = []
        """Oldest first. It is replaced and never changed, so any thread may read it."""
        self._init = init
        self._on_traced_call = on_traced_call
        self._ended_seconds = 0.0
        self._counting = threading.Lock()
        self._core: int | None = None
        """The one core that the sandbox may use, unless it is paused."""
        self._stopped: dict[int, int] = {}
        """The status with which each stopped thread waits."""
        self._has_paused = threading.Event()
        attached: Future[int] = Future()
        self.thread = threading.Thread(target=self._trace, args=[attached], daemon=True)
        self.thread.start()
        if error := attached.result():
            raise OSError(error, f"ptrace: {os.strerror(error)}")

    def cpu_seconds(self) -> float:
        with self._counting:
            return self._ended_seconds + sum(_cpu_seconds(pid) or 0 for pid in self.processes)

    def resume(self) -> None:
        """The sandbox gets the core of the caller, which is about to wait for it."""
        self._core = LIBC.sched_getcpu()
        self._wake()

    def pause(self) -> None:
        self._has_paused.clear()
        self._core = None
        self._wake()
        while self.thread.is_alive() and not self._has_paused.wait(0.01):
            pass

    def _wake(self) -> None:
        with suppress(ProcessLookupError):
            os.kill(self._init, signal.SIGWINCH)

    def _trace(self, attached: Future[int]) -> None:
        attached.set_result(_ptrace(SEIZE, self._init, OPTIONS) and ctypes.get_errno())
        with suppress(ChildProcessError):
            while event := os.waitid(os.P_ALL, 0, os.WEXITED | os.WSTOPPED | os.WNOWAIT | OWN_TRACEES):
                if event.si_code == os.CLD_TRAPPED:
                    self._note_stop(event.si_pid, event.si_status)
                else:
                    self._note_end(event.si_pid)

    def _note_end(self, thread: int) -> None:
        with self._counting:
            self._ended_seconds += _cpu_seconds(thread) or 0
            self.processes = [pid for pid in self.processes if pid != thread]
        self._stopped.pop(thread, None)
        os.waitpid(thread, OWN_TRACEES)

    def _note_stop(self, thread: int, status: int) -> None:
        with suppress(ChildProcessError):  # If it has just been killed.
            os.waitid(os.P_PID, thread, os.WSTOPPED | os.WNOHANG | OWN_TRACEES)
        core = self._core
        if thread == self._init:
            _ptrace(CONTINUE, thread)
            if core is None:
                for running in {each for pid in self.processes for each in threads_of(pid)} - {
                    *self._stopped
                }:
                    _ptrace(INTERRUPT, running)
                self._has_paused.set()
        else:
            self._stopped[thread] = status
            if thread not in self.processes and _cpu_seconds(thread) is not None:
                self.processes = [*self.processes, thread]
            if status >> 8 == SECCOMP_EVENT:
                self._on_traced_call()
        while core is not None and self._stopped:
            _continue(*self._stopped.popitem(), core)


def threads_of(pid: int) -> list[int]:
    try:
        return [int(name) for name in os.listdir(f"/proc/{pid}/task")]
    except OSError:
        return []


def _continue(thread: int, status: int, core: int) -> None:
    """Let it do what it would have done untraced: take its signal, or stay stopped by one."""
    event, signal_number = divmod(status, 256)
    with suppress(OSError):
        os.sched_setaffinity(thread, [core])
    if event == STOP_EVENT and signal_number != signal.SIGTRAP:
        _ptrace(LISTEN, thread)
    else:
        _ptrace(CONTINUE, thread, 0 if event else signal_number)


def _ptrace(request: int, thread: int, data: int = 0) -> int:
    return int(LIBC.ptrace(request, thread, None, ctypes.c_void_p(data)))


def _cpu_seconds(pid: int) -> float | None:
    """Of all its threads, living or not, if `pid` is a process. The clock is clock_getcpuclockid's."""
    try:
        return time.clock_gettime(~pid << 3 | 2)
    except OSError:
        return None
