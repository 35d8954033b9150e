import json
import textwrap
from pathlib import Path

import pytest
from click.testing import CliRunner

from tilehall.cli import main


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    """Each test is an author in an empty folder."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("TILEHALL_CREATE_KEY", raising=False)
    return tmp_path


@pytest.fixture
def write():
    def write(name, source):
        Path(name).parent.mkdir(exist_ok=True)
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
