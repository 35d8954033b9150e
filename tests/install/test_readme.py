"""Follows the README as a newcomer would."""

import os
import re
import signal
import subprocess

import pytest

from tests.install import builds
from tests.support.server import environment

pytestmark = pytest.mark.slow
README = (builds.ROOT / "README.md").read_text(encoding="utf-8")


def code(language):
    return "".join(re.findall(rf"```{language}\n(.*?)```", README, re.DOTALL))


def test_the_readmes_commands_install_serve_and_play_a_game(tmp_path):
    # The wheel stands in for compiling the clone again.
    built = builds.wheel()
    [wheel] = built.glob("wheelhouse/*.whl")
    assert "pip install .\n" in code("sh")
    with subprocess.Popen(
        ["bash", "-ec", code("sh").replace("pip install .", f"pip install {wheel}")],
        cwd=tmp_path,
        env=environment(port=0) | builds.PINNED | {"PATH": f"{built}/python/bin:{os.environ['PATH']}"},
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            address = next(
                found[1] for line in server.stdout if (found := re.search(r"is at http://(\S+)", line))
            )
            program = code("python").replace("localhost:8000", address)
            played = builds.run(tmp_path / ".venv/bin/python", "-c", program, cwd=tmp_path)
        finally:
            os.killpg(server.pid, signal.SIGTERM)
    assert "'final': True" in played
    assert (tmp_path / "tilehall.db").exists()
