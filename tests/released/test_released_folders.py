"""The contests and tournaments that each release played carry on with no game played again."""

import shutil
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.kit.support import needs_bubblewrap
from tilehall.cli import main


@pytest.fixture(params=sorted(Path(__file__).parent.glob("folders-*")), ids=lambda folder: folder.name)
def resume(request, tmp_path, monkeypatch):
    def resume(kind, arguments):
        monkeypatch.chdir(tmp_path / kind)
        before = {path: path.read_bytes() for path in Path().glob("**/blockers-*")}
        result = CliRunner().invoke(main, [kind, *arguments.split(), "--games-each", "2"])
        assert result.exit_code == 0, result.output
        assert {path: path.read_bytes() for path in Path().glob("**/blockers-*")} == before
        return result.output

    shutil.copytree(request.param, tmp_path, dirs_exist_ok=True)
    return resume


def test_a_tournament_carries_on(resume):
    for _ in range(2):
        assert "holds 6 of the 6 games" in resume("tournament", "mybot.py:choose greedy random --records cup")


@needs_bubblewrap
def test_a_contest_carries_on(resume):
    for _ in range(2):
        assert "holds 4 of the 4 games" in resume("contest", "entries --out results --bot greedy")
    assert "It raised AssertionError: out of ideas (2 games)" in Path("results/standings.csv").read_text()
    assert "| thinking" in Path("results/logs/Ada Lovelace.log").read_text()
