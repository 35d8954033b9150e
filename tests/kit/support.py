"""What the kit's tests share."""

import json
import os
import shlex
import shutil
import signal
import subprocess
import sys
import tempfile
from pathlib import Path

import psutil
import pytest

from tests.support.server import TILEHALL, eventually

PYTHON = f"cmd:{shlex.quote(sys.executable)} -S"
FIRST_MOVE = "def choose(view): return view['legal_moves'][0]"
needs_bubblewrap = pytest.mark.skipif(not shutil.which("bwrap"), reason="needs bubblewrap")


def without_times(path):
    """A record as it is on every run."""
    return {
        **json.loads(Path(path).read_text()),
        "created_at": None,
        "move_times": None,
        "move_seconds": None,
    }


def is_gone(process):
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def _heed_signals():
    # A test run in the background or under nohup would hand down ignored signals.
    for number in (signal.SIGINT, signal.SIGHUP):
        signal.signal(number, signal.SIG_DFL)


class Command(subprocess.Popen):
    """A running `tilehall`, whose output can be read at any time."""

    def __init__(self, *arguments, **variables):
        self._files = [tempfile.TemporaryFile("a+b") for _ in range(2)]  # noqa: SIM115
        super().__init__(
            [*TILEHALL, *map(str, arguments)],
            stdout=self._files[0],
            stderr=self._files[1],
            env={**os.environ, **variables},
            preexec_fn=_heed_signals,
        )

    def _read(self, index):
        return os.pread(self._files[index].fileno(), 1 << 24, 0).decode()

    @property
    def output(self):
        return self._read(0)

    @property
    def told(self):
        return self._read(1)

    def until_told(self, text):
        eventually(lambda: self.poll() is not None or text in self.told, 60)
        assert text in self.told

    def family(self):
        return psutil.Process(self.pid).children(recursive=True)

    def finish(self, status=0, seconds=60):
        assert self.wait(seconds) == status, self.told
        return self.output

    def __exit__(self, *_):
        self.kill()
        self.wait()
        for file in self._files:
            file.close()
