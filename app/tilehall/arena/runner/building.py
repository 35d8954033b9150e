"""Copies and builds a stranger's folder, trusting nothing in it."""

import codecs
import os
import shutil
import sys
from collections.abc import Callable
from contextlib import ExitStack, closing
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, cast

from tilehall.arena.runner.child import ChildBot, LaunchOptions
from tilehall.arena.runner.errors import BotFailure
from tilehall.arena.runner.limits import MEGABYTE, size_text
from tilehall.arena.runner.sandbox import SOURCE, Sandbox, place_of

if TYPE_CHECKING:
    from tilehall.arena.runner.confined import ConfinedProcess

SECONDS_TO_BUILD = 300.0
LARGEST_FOLDER = 256 * MEGABYTE
DEEPEST_FOLDER = 100
BYTES_PER_FILE = 4096
# It reports the shell's status and then waits, so that what was built can be fetched.
SCRIPT = """import subprocess, sys
print(subprocess.call(sys.argv[1], shell=True, stdin=subprocess.DEVNULL, stdout=sys.stderr))
sys.stdin.read()"""
LARGEST_SCRIPT = MEGABYTE


def copy_folder(source: Path, target: Path, is_wanted: Callable[[str], bool] = lambda name: True) -> None:
    """Raises `BotFailure`. A link is never followed, because it could point at the organiser's files."""
    room, pending = LARGEST_FOLDER, [Path()]
    for inner in pending:
        if len(inner.parts) > DEEPEST_FOLDER:
            raise BotFailure("limit", f"has folders more than {DEEPEST_FOLDER} deep")
        (target / inner).mkdir(parents=True)
        (target / inner).chmod(0o755)
        for path in filter(lambda path: is_wanted(path.name), (source / inner).iterdir()):
            copy = target / inner / path.name
            if (room := room - max(path.lstat().st_size, BYTES_PER_FILE)) < 0:
                raise BotFailure("limit", f"has more than {size_text(LARGEST_FOLDER)} of files")
            if path.is_symlink():
                copy.symlink_to(path.readlink())
            elif path.is_dir():
                pending.append(inner / path.name)
            elif path.is_file():
                shutil.copyfile(path, copy)
                # An archive often forgets which files are programs.
                copy.chmod(0o755)


def mend_scripts(folder: Path) -> None:
    """Give scripts that were saved on Windows the line ends that a shell and `#!` need."""
    for path in (Path(parent, name) for parent, _, files in os.walk(folder) for name in files):
        if not path.is_symlink() and path.stat().st_size <= LARGEST_SCRIPT:
            text = path.read_bytes().removeprefix(codecs.BOM_UTF8)
            # A script may end in an archive, whose bytes must stay.
            if (text.startswith(b"#!") or path.suffix in (".sh", ".bash")) and b"\0" not in text:
                path.write_bytes(text.replace(b"\r\n", b"\n"))


class Build(ChildBot):
    """Runs a shell command in the folder. A sandbox gives it a copy in memory, which bounds its size."""

    def __init__(self, command: str, folder: Path, sandbox: Sandbox | None) -> None:
        if sandbox is not None:
            sandbox = replace(sandbox, limits=sandbox.limits.for_build(), building=True)
        self._in_memory = sandbox is not None and sandbox.isolated
        if self._in_memory:
            command = f"cp -R {SOURCE}/. . || exit\n{command}"
        super().__init__([sys.executable, "-P", "-c", SCRIPT, command], LaunchOptions(folder, sandbox))
        self._folder = folder

    def run(self) -> None:
        """Raises `BotFailure`."""
        with closing(self), ExitStack() as opened:
            self.prepare()
            if self._in_memory:
                built = cast("ConfinedProcess", self._process).open_folder(place_of(self._folder))
                opened.callback(os.close, built)
                # Nothing may be left running that could change the files while they are copied.
                self.stop()
                shutil.rmtree(self._folder)
                copy_folder(Path(f"/proc/self/fd/{built}"), self._folder)

    def _await_start(self, seconds: float) -> None:
        with self._within(SECONDS_TO_BUILD) as process:
            status = process.receive().decode(errors="replace").strip()
        if status != "0":
            self.stop()
            raise BotFailure("exited", f"exited with code {status[:3]}", self._last_lines())
