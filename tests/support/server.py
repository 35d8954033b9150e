"""A real `tilehall serve` process on loopback."""

import os
import re
import signal
import subprocess
import sys
import tempfile
import time
from contextlib import suppress

import httpx
import psutil

TILEHALL = [sys.executable, "-m", "tilehall"]


def environment(**settings):
    """This process's environment with no Tilehall setting but the given ones."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith("TILEHALL_")}
    return {**kept, **{f"TILEHALL_{name.upper()}": str(value) for name, value in settings.items()}}


def eventually(condition, seconds=30):
    """The condition's first true result."""
    give_up = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < give_up, "the condition never came true"
        time.sleep(0.02)
    return result


class Server:
    """`with Server(database_url, workers=2) as server:`. A restart keeps the port and the database."""

    def __init__(self, database_url, command=TILEHALL, **settings):
        self.database_url = database_url
        self.command = command
        self.settings = settings
        self.port = 0
        self.process = None
        self._log = tempfile.TemporaryFile("a+b")  # noqa: SIM115

    @property
    def url(self):
        return f"http://127.0.0.1:{self.port}"

    def launch(self):
        self.process = subprocess.Popen(
            [*self.command, "serve"],
            env=environment(database_url=self.database_url, port=self.port, **self.settings),
            stdout=subprocess.PIPE,
            stderr=self._log,
            encoding="utf-8",
        )
        return self

    def until_ready(self):
        banner = re.search(r"http://127.0.0.1:(\d+)", self.process.stdout.readline())
        assert banner, self.log()
        self.port = int(banner[1])
        try:
            httpx.get(f"{self.url}/readyz", timeout=60, verify=False).raise_for_status()
        except httpx.HTTPError as error:
            raise AssertionError(self.log()) from error
        return self

    def start(self):
        return self.launch().until_ready()

    def descendants(self):
        return psutil.Process(self.process.pid).children(recursive=True)

    def kill(self):
        """`kill -9` of the server and all its processes."""
        for process in [*self.descendants(), self.process]:
            with suppress(psutil.NoSuchProcess):
                process.kill()
        self._reap()

    def stop(self):
        """SIGTERM. Gives the exit status."""
        self.process.send_signal(signal.SIGTERM)
        return self._reap()

    def _reap(self):
        self.process.stdout.close()
        return self.process.wait(30)

    def restart(self):
        self.kill()
        return self.start()

    def log(self):
        self._log.seek(0)
        return self._log.read().decode()

    def metric(self, name):
        """The sum of a metric's samples."""
        lines = httpx.get(f"{self.url}/metrics", timeout=60, verify=False).text.splitlines()
        return sum(float(line.split()[-1]) for line in lines if re.match(rf"{re.escape(name)}[ {{]", line))

    def __enter__(self):
        return self if self.process else self.start()

    def __exit__(self, *_):
        if self.process.poll() is None:
            self.stop()
        self._log.close()
