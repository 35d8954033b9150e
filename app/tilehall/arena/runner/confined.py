"""A bot's process inside bubblewrap. Only Linux can import this."""

import json
import os
import resource
import shutil
import signal
import subprocess
from collections.abc import Sequence
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, cast

import psutil  # type: ignore[import-untyped]

from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import GIGABYTE
from tilehall.arena.runner.meter import SandboxMeter
from tilehall.arena.runner.metered import MeteredProcess
from tilehall.arena.runner.syscalls import compiled_filter

NOBODY = 65534
AS_NOBODY = ("setpriv", f"--reuid={NOBODY}", f"--regid={NOBODY}", "--clear-groups", "--")


class ConfinedProcess(MeteredProcess):
    """It ends with the thread that started it."""

    _meter: SandboxMeter

    def open_folder(self, inside: str) -> int:
        """A descriptor of one of its folders, which keeps the folder's content after the process ends."""
        return os.open(f"/proc/{self._init.pid}/root{inside}", os.O_RDONLY | os.O_DIRECTORY)

    def stop(self) -> int:
        status = super().stop()
        # After this nothing of the bot's is running.
        self._meter.thread.join()
        return status

    def _kill(self) -> None:
        with suppress(psutil.Error):
            self._init.kill()

    def _launch(self, command: Sequence[str], folder: Path | None) -> subprocess.Popen[bytes]:
        """Bubblewrap says which process is the sandbox's init, and holds it until its limits are set."""
        sandbox, folder, as_root = self._sandbox, folder or Path.cwd(), os.geteuid() == 0
        with ExitStack() as ours:
            with ExitStack() as theirs:
                info_end, info = _pipe(ours, theirs)
                hold, release = _pipe(theirs, ours)
                descriptors = [info, hold]

                def descriptor_of(content: bytes) -> int:
                    file = theirs.enter_context(TemporaryFile())
                    file.write(content)
                    file.seek(0)
                    descriptors.append(file.fileno())
                    return file.fileno()

                words = sandbox.arguments(folder, NOBODY if as_root else os.getuid(), descriptor_of)
                words += ["--seccomp", str(descriptor_of(compiled_filter())), "--info-fd", str(info)]
                words += ["--userns-block-fd" if as_root else "--block-fd", str(hold)]
                if as_root:
                    # Even without capabilities, root owns the devices and has no limit on processes.
                    words += ["--cap-add", "CAP_SETUID", "--cap-add", "CAP_SETGID"]
                    command = [*AS_NOBODY, *command]
                # Unlike a command line, a file cannot be read from inside.
                arguments = descriptor_of(b"".join(os.fsencode(word) + b"\0" for word in words))
                child = self._spawn(
                    ["bwrap", "--args", str(arguments), "--", *command],
                    executable=shutil.which("bwrap"),
                    env=sandbox.environment(),
                    pass_fds=descriptors,
                )
            try:
                with open(info_end, "rb", closefd=False) as report:
                    self._init = psutil.Process(json.load(report)["child-pid"])
                self._restrict(child, as_root)
                self._meter = SandboxMeter(self._init.pid, sandbox.writable(folder), sandbox.limits.memory)
                os.write(release, b"\n")
            except (OSError, ValueError, psutil.Error) as error:
                os.killpg(child.pid, signal.SIGKILL)
                cause = child.communicate()[1].decode(errors="replace").strip()
                raise RunnerError(f"bubblewrap could not start a sandbox: {cause or error}") from None
        return child

    def _restrict(self, child: subprocess.Popen[bytes], as_root: bool) -> None:
        """The kernel's own limits lie beyond the bot's. They bound what can happen between measurements."""
        init, limits = self._init.pid, self._sandbox.limits
        for kind, most in {
            resource.RLIMIT_NPROC: limits.processes + 16,
            resource.RLIMIT_DATA: 2 * limits.memory + GIGABYTE,
            resource.RLIMIT_NOFILE: 256,
            resource.RLIMIT_SIGPENDING: 256,
            resource.RLIMIT_CORE: 0,
        }.items():
            hard = resource.getrlimit(kind)[1]
            resource.prlimit(init, kind, (most if hard == resource.RLIM_INFINITY else min(most, hard),) * 2)
        # If the machine runs out of memory all the same, the kernel ends a bot and not the referee.
        Path(f"/proc/{init}/oom_score_adj").write_text("1000", encoding="ascii")
        if as_root:
            for name in ("uid_map", "gid_map"):
                Path(f"/proc/{init}/{name}").write_text(f"0 0 1\n{NOBODY} {NOBODY} 1\n", encoding="ascii")
            # So that it can open /dev/stdin and the like.
            for pipe in (self._input, child.stdout, child.stderr):
                os.fchown(cast(IO[bytes], pipe).fileno(), NOBODY, NOBODY)


def _pipe(closes_reading: ExitStack, closes_writing: ExitStack) -> tuple[int, int]:
    reading, writing = os.pipe()
    closes_reading.callback(os.close, reading)
    closes_writing.callback(os.close, writing)
    return reading, writing
