"""Follows the README as a newcomer would, in a fresh clone."""

import os
import re
import signal
import subprocess
from pathlib import Path

import pytest

from tests.support.server import environment

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[2]


def test_the_readmes_commands_serve_and_play_a_game(tmp_path):
    subprocess.run(["git", "clone", "-q", ROOT, tmp_path], check=True)
    blocks = re.findall(r"```sh\n(.*?)```", (ROOT / "README.md").read_text(), re.DOTALL)
    serve, *others = (block for block in blocks if "make test" not in block)
    with subprocess.Popen(
        ["bash", "-ec", serve],
        cwd=tmp_path,
        env=environment(port=0),
        stdout=subprocess.PIPE,
        text=True,
        start_new_session=True,
    ) as server:
        try:
            address = next(
                found[1] for line in server.stdout if (found := re.search(r"is at http://(\S+)", line))
            )
            script = "".join(others).replace("localhost:8000", address)
            played = subprocess.run(
                ["bash", "-euc", script], cwd=tmp_path, capture_output=True, text=True, timeout=300
            )
        finally:
            os.killpg(server.pid, signal.SIGTERM)
    assert played.returncode == 0, played.stderr
    assert '"final":true' in played.stdout
    assert (tmp_path / "tilehall.db").exists()
