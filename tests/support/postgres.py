"""A private PostgreSQL on loopback, which a test may stop and start."""

import itertools
import os
import shutil
import socket
import subprocess
import tempfile
from pathlib import Path


def _programs():
    found = shutil.which("initdb") or max(Path("/usr/lib/postgresql").glob("*/bin/initdb"), default=None)
    assert found, "PostgreSQL is not installed"
    return Path(found).resolve().parent


class Postgres:
    def __enter__(self):
        self.folder = Path(tempfile.mkdtemp(prefix="tilehall-postgres-"))
        # PostgreSQL refuses to run as root.
        self.user = "postgres" if os.geteuid() == 0 else None
        if self.user:
            shutil.chown(self.folder, self.user)
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self._names = (f"games{number}" for number in itertools.count())
        self.run("initdb", "--no-sync", "--auth=trust", "--username=postgres", "--pgdata=data")
        self.start()
        return self

    def __exit__(self, *_):
        if (self.folder / "data/postmaster.pid").exists():
            self.stop()
        shutil.rmtree(self.folder)

    def run(self, program, *arguments, input=b""):
        """One of PostgreSQL's own programs. Gives its output."""
        command = [_programs() / program, *arguments]
        return subprocess.check_output(command, cwd=self.folder, user=self.user, input=input)

    @property
    def pid(self):
        return int((self.folder / "data/postmaster.pid").read_text().split()[0])

    def start(self):
        options = f"-p {self.port} -k {self.folder} -c listen_addresses=127.0.0.1"
        self.run("pg_ctl", "--pgdata=data", "--log=log", "--wait", "-o", options, "start")

    def stop(self):
        """As a crash would: with no checkpoint."""
        self.run("pg_ctl", "--pgdata=data", "--mode=immediate", "stop")

    def backends(self, url):
        """The process ids that serve one database."""
        query = (
            "SELECT pid FROM pg_stat_activity WHERE datname = current_database() AND pid != pg_backend_pid()"
        )
        return [int(pid) for pid in self.run("psql", "-Atc", query, url).split()]

    def new_database(self):
        """The URL of an empty database, in the form that hosting providers print."""
        name = next(self._names)
        self.run("createdb", "--host=127.0.0.1", f"--port={self.port}", "--username=postgres", name)
        return f"postgres://postgres:unused@127.0.0.1:{self.port}/{name}?sslmode=disable"
