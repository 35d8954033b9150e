"""A Dask scheduler and its workers, each a process on loopback."""

import json
import os
import subprocess
import sys
import tempfile
from contextlib import ExitStack
from pathlib import Path

from tests.support.server import eventually


class DaskCluster(ExitStack):
    def __init__(self, *options, **variables):
        super().__init__()
        self._folder = Path(self.enter_context(tempfile.TemporaryDirectory()))
        self._variables = variables
        file = self._folder / "scheduler.json"
        self._start("scheduler", "--port", 0, "--scheduler-file", file, *options)
        eventually(lambda: file.exists() and file.read_text().endswith("}"), 120)
        self.address = json.loads(file.read_text())["address"]

    def add_worker(self, *options, **variables):
        """Returns once it has joined."""
        worker, log = self._start(
            "worker", self.address, "--no-nanny", "--nthreads", 1, *options, **variables
        )
        eventually(lambda: "Registered to" in log.read_text(), 120)
        return worker

    def _start(self, kind, *options, **variables):
        own = Path(tempfile.mkdtemp(dir=self._folder))
        words = [
            kind,
            "--host",
            "127.0.0.1",
            "--no-dashboard",
            "--dashboard-address",
            "127.0.0.1:0",
            *options,
        ]
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", *map(str, words)],
            cwd=own,
            env={**os.environ, "DASK_TEMPORARY_DIRECTORY": str(own), **self._variables, **variables},
            stderr=self.enter_context((own / "log").open("w")),
        )
        self.callback(process.wait)
        self.callback(process.kill)
        return process, own / "log"
