"""Saves the files of docs/write-a-bot.md and docs/bot-kit.md, and runs their commands with fewer games."""

import os
import re
import subprocess
import sysconfig
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[2] / "docs"
PAGES = "".join((DOCS / name).read_text(encoding="utf-8") for name in ("write-a-bot.md", "bot-kit.md"))
FILES = re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGES, re.S | re.M)


def examples():
    """The commands of each section, as one script."""
    for section in PAGES.split("\n## "):
        if script := "".join(re.findall(r"^```sh\n(.*?)^```", section, re.S | re.M)):
            is_slow = "node" in script or "--ladder" in script
            yield pytest.param(script, id=section.splitlines()[0], marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("script", list(examples()))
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
