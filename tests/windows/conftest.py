"""A short suite of all that differs on Windows. It runs anywhere, and under Wine by `make test-windows`.

An emulated Windows takes half a minute to start a command, so each test asks much of few commands.
"""

import re
import subprocess

import pytest

from tests.support.server import TILEHALL, environment

UNNAMED_ENCODING = re.compile(r"[\\/]tilehall(_engine)?[\\/]\S+: EncodingWarning")


@pytest.fixture
def folder(tmp_path, monkeypatch):
    """The current folder, whose name has a space and a letter that Western code pages lack."""
    folder = tmp_path / "Łukasz's bots"
    folder.mkdir()
    monkeypatch.chdir(folder)
    for name in ("APPDATA", "XDG_CONFIG_HOME", "HOME"):
        monkeypatch.setenv(name, str(folder / "settings"))
    # From Python 3.15 on, UTF-8 mode would hide any use of the locale's encoding.
    monkeypatch.setenv("PYTHONUTF8", "0")
    monkeypatch.setenv("PYTHONWARNDEFAULTENCODING", "1")
    return folder


@pytest.fixture
def tilehall(folder):
    """Runs a command with its streams redirected. What it writes must be UTF-8."""

    def run(*arguments, status=0, typed="", **settings):
        result = subprocess.run(
            [*TILEHALL, *map(str, arguments)],
            env=environment(**settings),
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=600,
        )
        assert result.returncode == status, result.stdout + result.stderr
        assert not UNNAMED_ENCODING.search(result.stderr), result.stderr
        return result

    return run
