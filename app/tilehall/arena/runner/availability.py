"""Tries out confinement, so that a machine that lacks it is never taken for a bot's fault."""

import shutil
import subprocess
import sys
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory

from tilehall.arena.runner.bot import choose_as
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.limits import ResourceLimits
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox

INSTALL = "Install it with `apt install bubblewrap libseccomp2`, or from conda-forge"
NEEDS = (
    "Confinement needs Linux 5.14, bubblewrap 0.8, and the right to use ptrace and user namespaces, which "
    "Ubuntu and containers may withhold: see docs/contests.md"
)


def missing_for_confinement(sandbox: Sandbox) -> str | None:
    """Why bots cannot be confined here, and how to mend that."""
    if sys.platform != "linux":
        return "Confinement needs Linux, which may be in a virtual machine or WSL 2"
    if shutil.which("bwrap") is None:
        return f"There is no bubblewrap (bwrap) on the PATH. {INSTALL}"
    try:
        import tilehall.arena.runner.syscalls  # noqa: F401
    except RuntimeError:
        return f"There is no libseccomp. {INSTALL}"
    with TemporaryDirectory() as folder:
        options = LaunchOptions(Path(folder), replace(sandbox, limits=ResourceLimits(), own_files=()))
        try:
            with closing(open_bot(f"{choose_as.__module__}:choose_as,name=random", options)) as bot:
                bot.prepare()
        except (BotFailure, RunnerError) as failure:
            version = subprocess.getoutput("bwrap --version", encoding="utf-8")
            return f"A trial in a sandbox of {version} failed: {failure}\n{NEEDS}"
    return None
