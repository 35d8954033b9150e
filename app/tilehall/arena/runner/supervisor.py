"""Runs a bot and ends all that it started. Its arguments as a program are `OWNER_PID PROGRAM ARGS`.

It does so when the bot exits, and when the owner does, even by `kill -9`. Until then it shares the bot's
pipes, so they close only once nothing is left. It exits with the bot's status, as a shell reports it.
"""

import ctypes
import os
import shutil
import signal
import subprocess
import sys
import threading
import time
from contextlib import suppress

import psutil  # type: ignore[import-untyped]

PR_SET_CHILD_SUBREAPER = 36
JOB_EXTENDED_LIMITS = 9
KILL_ON_JOB_CLOSE = 0x2000
CANNOT_RUN = 126
SIGNALLED = 128
POLL_SECONDS = 0.25
SECONDS_TO_EXIT = 1.0
NO_INTERPRETER = "its #! line names no program that is here, or has a Windows line end"


def descendants(pid: int | None = None) -> set[psutil.Process]:
    with suppress(psutil.Error):
        return set(psutil.Process(pid).children(recursive=True))
    return set()


def end_processes(processes: set[psutil.Process], kill: bool = True) -> None:
    for process in processes:
        with suppress(psutil.Error):
            process.kill() if kill else process.terminate()


def _watch(owner: int, seen: set[psutil.Process]) -> None:
    while psutil.pid_exists(owner) if sys.platform == "win32" else os.getppid() == owner:
        if sys.platform not in ("linux", "win32"):
            # This system cannot keep orphans, so they must be noted beforehand.
            seen |= descendants()
            seen -= {process for process in seen.copy() if not process.is_running()}
        time.sleep(POLL_SECONDS)
    time.sleep(SECONDS_TO_EXIT)
    end_processes(descendants())


def _exit_status(bot: subprocess.Popen[bytes]) -> int:
    if sys.platform == "win32":
        # The status of a crash is too large for os._exit unless it is signed.
        return ctypes.c_int(bot.wait()).value
    while True:
        pid, status = os.wait()
        if pid == bot.pid:
            code = os.waitstatus_to_exitcode(status)
            return code if code >= 0 else SIGNALLED - code


def _keep_orphans() -> None:
    """Linux then hands them to this process, and Windows ends them with it."""
    if sys.platform == "linux":
        ctypes.CDLL(None).prctl(PR_SET_CHILD_SUBREAPER, 1, 0, 0, 0)
    elif sys.platform == "win32":
        kernel = ctypes.windll.kernel32
        job = ctypes.c_void_p(kernel.CreateJobObjectW(None, None))
        # A JOBOBJECT_EXTENDED_LIMIT_INFORMATION with only its LimitFlags set.
        limits = (ctypes.c_uint64 * (18 if sys.maxsize > 2**32 else 14))(0, 0, KILL_ON_JOB_CLOSE)
        kernel.SetInformationJobObject(job, JOB_EXTENDED_LIMITS, limits, ctypes.sizeof(limits))
        kernel.AssignProcessToJobObject(job, ctypes.c_void_p(kernel.GetCurrentProcess()))


def supervise(owner: int, command: list[str]) -> int:
    _keep_orphans()
    signal.signal(signal.SIGTERM, lambda *_: end_processes(descendants()))
    # Windows would find no .cmd file, and would look beside this Python before it looks on the PATH.
    program = shutil.which(command[0])
    try:
        bot = subprocess.Popen([program or command[0], *command[1:]])
    except OSError as error:
        cause = NO_INTERPRETER if program and isinstance(error, FileNotFoundError) else error.strerror
        print(f"{command[0]}: {cause}", file=sys.stderr, flush=True)
        return CANNOT_RUN
    seen: set[psutil.Process] = set()
    threading.Thread(target=_watch, args=[owner, seen], daemon=True).start()
    status = _exit_status(bot)
    # A dying process may start another, so this repeats until none is left.
    left, give_up = descendants() | seen, time.monotonic() + SECONDS_TO_EXIT
    while left and time.monotonic() < give_up:
        end_processes(left)
        psutil.wait_procs(left, POLL_SECONDS)
        left = descendants()
    return status


if __name__ == "__main__":
    os._exit(supervise(int(sys.argv[1]), sys.argv[2:]))
