"""Runs Tilehall outside the checkout, as each way of installing leaves it."""

import os
import re
import sys

import pytest

from tests.install import builds
from tests.install.builds import run
from tests.support.api import Api, ok
from tests.support.server import Server

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def elsewhere(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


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


def test_a_git_url_on_a_path_with_no_compiler_gives_the_compiled_engine():
    folder = builds.newest()
    assert "Successfully installed ziglang" in (folder / "install.log").read_text(encoding="utf-8")
    assert not list(folder.glob("venv/lib/*/site-packages/ziglang"))
    check_installed(folder / "venv/bin", compiled=True)
    assert run(folder / "venv/bin/python", "-c", "from tilehall_engine import *; print(COMPILED)") == "True\n"


def test_a_manylinux_wheel_built_from_the_source_distribution(tmp_path):
    folder = builds.wheel()
    [wheel] = folder.glob("wheelhouse/*manylinux*.whl")
    run(folder / "python/bin/python", "-m", "venv", "venv")
    run("venv/bin/pip", "install", "--only-binary", ":all:", wheel)
    check_installed(tmp_path / "venv/bin", compiled=True)


def test_an_archive_that_cannot_be_compiled_installs_all_the_same():
    check_installed(builds.uncompiled() / "venv/bin", compiled=False)


def test_the_engine_passes_its_tests_uncompiled(tmp_path):
    run("git", "clone", builds.ROOT, "clone")
    source = os.pathsep.join(str(tmp_path / "clone" / folder) for folder in ("engine", "app"))
    pytest_command = [sys.executable, "-m", "pytest", "-q", "tests/engine"]
    run(*pytest_command, cwd="clone", PYTHONPATH=source, EXPECT_ENGINE="interpreted")
