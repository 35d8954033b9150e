"""Installs the committed tree outside the checkout, in each way that users do."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

from tests.support.api import Api, ok
from tests.support.server import Server, environment

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]
# The build and the install both get the pinned versions.
PINNED = {"PIP_CONSTRAINT": str(ROOT / "constraints.txt")}


def run(*command, cwd=None, **variables):
    env = {**environment(), **PINNED, **variables}
    result = subprocess.run([*map(str, command)], cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture
def clone(tmp_path):
    run("git", "clone", ROOT, tmp_path / "clone")
    return tmp_path / "clone"


@pytest.fixture
def programs(tmp_path, monkeypatch):
    """An empty virtual environment's folder of programs."""
    run(sys.executable, "-m", "venv", tmp_path / "venv")
    monkeypatch.chdir(tmp_path)
    return tmp_path / "venv/bin"


def check_installed(programs, compiled):
    added = run(programs / "tilehall", "seed").count("added")
    with Server("sqlite:///tilehall.db", [programs / "tilehall"]) as server, Api(server.url) as api:
        assert ok(api.get("/readyz"))["engine_compiled"] is compiled
        assert len(ok(api.get("/v1/games"))["games"]) == added > 0
        assert api.create("m", [{}, {"bot": "greedy"}]).finish()["score"]["final"]
        assert api.create("blockers", [{"bot": "search"}, {}]).created["ply"] == 1
        for page in ("/", "/docs"):
            assets = re.findall(r'(?:src|href)="([^"#:]+\.(?:js|css))"', api.get(page).text)
            assert assets
            assert all(api.get(api.base_url.join(asset)).is_success for asset in assets)


def test_a_wheel_built_from_the_source_distribution(clone, programs, tmp_path):
    run(sys.executable, "-m", "build", "--outdir", tmp_path / "dist", clone)
    run(programs / "pip", "install", *(tmp_path / "dist").glob("*.whl"))
    check_installed(programs, compiled=True)


def test_a_git_url_with_no_c_compiler(clone, programs):
    run(programs / "pip", "install", f"git+{clone.as_uri()}", CC="false")
    check_installed(programs, compiled=False)


def test_the_engine_passes_its_tests_uncompiled(clone):
    source = os.pathsep.join(str(clone / folder) for folder in ("engine", "app"))
    run(
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "tests/engine",
        cwd=clone,
        PYTHONPATH=source,
        EXPECT_ENGINE="interpreted",
    )
