import json
import textwrap
from contextlib import ExitStack
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.kit.support import Command
from tilehall.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test is an author in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TILEHALL_CREATE_KEY", raising=False)
    monkeypatch.delenv("TILEHALL_KEY", raising=False)
    monkeypatch.setenv("XDG_CONFIG_HOME", str(tmp_path / "config"))
    monkeypatch.setenv("HOME", str(tmp_path))
    return tmp_path


@pytest.fixture
def write():
    def write(name, source):
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(textwrap.dedent(source))

    return write


@pytest.fixture
def tilehall():
    def run(*arguments, status=0, **settings):
        result = CliRunner().invoke(
            main, [str(word) for word in arguments], catch_exceptions=False, **settings
        )
        assert result.exit_code == status, result.output
        return result

    return run


@pytest.fixture
def match(tilehall):
    """The JSON report of a seeded match on one core."""
    return lambda *arguments: json.loads(tilehall("match", "--json", "--seed", 1, "-j", 1, *arguments).stdout)


@pytest.fixture
def launch():
    """Starts `tilehall` as a process, and kills it after the test if it still runs."""
    with ExitStack() as stack:
        yield lambda *arguments, **settings: stack.enter_context(Command(*arguments, **settings))
