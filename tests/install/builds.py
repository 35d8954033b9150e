"""Installs the last commit in each way that users do, once for all the tests that need it.

Compiling takes minutes, so each way has a Python of its own, and its result is kept in `build/` until the
next commit. `python -m tests.install.builds NAME...` makes them beforehand.
"""

import functools
import os
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from filelock import FileLock

from tests.support.server import environment

ROOT = Path(__file__).parents[2]
CONSTRAINTS = str(ROOT / "constraints.txt")
PINNED = {"PIP_CONSTRAINT": CONSTRAINTS, "PIP_BUILD_CONSTRAINT": CONSTRAINTS}


def run(*command, cwd=None, **variables):
    env = {**environment(), **PINNED, **variables}
    result = subprocess.run([*map(str, command)], cwd=cwd, env=env, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


def once_a_commit(build):
    """Gives the folder that the function has filled."""

    @functools.wraps(build)
    def built():
        folder, commit = ROOT / "build" / build.__name__, run("git", "rev-parse", "HEAD", cwd=ROOT).strip()
        with FileLock(folder.with_suffix(".lock")):
            if not (folder / commit).exists():
                shutil.rmtree(folder, ignore_errors=True)
                run("git", "clone", ROOT, folder / "clone")
                build(folder)
                (folder / commit).touch()
        return folder

    return built


def conda_programs(folder, *packages):
    run("micromamba", "create", "-y", "-p", folder / "python", "-c", "conda-forge", *packages)
    return folder / "python/bin"


def new_pip(python, folder):
    run(python, "-m", "venv", folder / "venv")
    run(folder / "venv/bin/pip", "install", "pip")
    return folder / "venv/bin/pip"


@once_a_commit
def newest(folder):
    """From a git URL into `venv`, on conda-forge's newest Python, with nothing but git on the PATH."""
    pip = new_pip(conda_programs(folder, "python") / "python", folder)
    (folder / "path").mkdir()
    (folder / "path/git").symlink_to(shutil.which("git"))
    url = f"git+{(folder / 'clone').as_uri()}"
    log = folder / "install.log"
    run(pip, "install", "--log", log, url, PATH=str(folder / "path"), CC="cc")
    run(pip, "install", "--group", "test", cwd=folder / "clone")


@once_a_commit
def wheel(folder):
    """A wheel in `wheelhouse`, by way of an sdist, from the Dockerfile's context and on its Python."""
    dockerfile, ignored = (
        (folder / "clone" / name).read_text(encoding="utf-8") for name in ("Dockerfile", ".dockerignore")
    )
    version = dockerfile.removeprefix("FROM python:").partition("-")[0]
    context = [line[1:] for line in ignored.split() if line.startswith("!")]
    run("git", "archive", "--output", folder / "context.tar", "HEAD", *context, cwd=folder / "clone")
    shutil.unpack_archive(folder / "context.tar", folder / "context")

    programs = conda_programs(folder, f"python={version}", "pip")
    run(programs / "pip", "install", "build", "auditwheel", "patchelf")
    run(programs / "python", "-m", "build", "--outdir", folder / "dist", folder / "context")
    path = f"{programs}{os.pathsep}{os.environ['PATH']}"
    run(programs / "auditwheel", "repair", *folder.glob("dist/*.whl"), cwd=folder, PATH=path)


@once_a_commit
def uncompiled(folder):
    """From an archive into `venv`, where no compiler finds the headers that it needs."""
    pip = new_pip(sys.executable, folder)
    run("git", "archive", "--output", folder / "tilehall.zip", "HEAD", cwd=folder / "clone")
    run(pip, "install", folder / "tilehall.zip", CFLAGS="-include missing.h")


if __name__ == "__main__":
    ways = {"newest": newest, "wheel": wheel, "uncompiled": uncompiled}
    with ThreadPoolExecutor() as threads:
        for built in threads.map(lambda name: ways[name](), sys.argv[1:]):
            print("Built", built)
