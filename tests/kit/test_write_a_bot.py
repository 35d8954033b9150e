"""Follows docs/write-a-bot.md: saves its files and runs its commands, with fewer games."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

PAGE = (Path(__file__).parents[2] / "docs/write-a-bot.md").read_text(encoding="utf-8")
FILES = re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGE, re.S | re.M)
SCRIPTS = re.findall(r"^```sh\n(.*?)^```", PAGE, re.S | re.M)


def example(script):
    name = re.findall(r"\w+\.(?:py|mjs)|picky|connect|replay|sprt|tournament", script)
    return pytest.param(
        script, id="-".join(dict.fromkeys(name)), marks=[pytest.mark.slow] * ("node" in script)
    )


@pytest.mark.parametrize("script", [example(script) for script in SCRIPTS])
def test_the_example_works(script, request, write):
    for name, source in FILES:
        write(name, source)
    script = re.sub(r"^tilehall match .*", r"\g<0> --games 2", script, flags=re.M)
    script = re.sub(r"^tilehall tournament .*", r"\g<0> --games-each 2", script, flags=re.M)
    if "tilehall connect" in script:
        script = script.replace("http://127.0.0.1:8000", request.getfixturevalue("server").url)
    path = sysconfig.get_path("scripts") + os.pathsep + os.environ["PATH"]
    result = subprocess.run(
        ["sh", "-ec", script], env={**os.environ, "PATH": path}, capture_output=True, text=True
    )
    assert result.returncode == 0, result.stderr
    assert result.stdout and "forfeit" not in result.stderr
