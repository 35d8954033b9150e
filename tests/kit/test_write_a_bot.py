"""Saves the files of docs/write-a-bot.md and docs/bot-kit.md, and runs their commands with fewer games."""

import re
import shlex
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]
PAGES = "".join(
    (ROOT / "docs" / name).read_text(encoding="utf-8") for name in ("write-a-bot.md", "bot-kit.md")
)
FILES = dict(re.findall(r'^```\w+ title="(.+?)"\n(.*?)^```', PAGES, re.S | re.M))
# Under --debug a match is the same, and starts no processes.
FEWER_GAMES = {"match": ["--games", "2", "--debug"], "tournament": ["--games-each", "2", "-j", "1"]}
PROGRAMS = {"python": [], "pytest": ["-m", "pytest"], "tilehall": ["-m", "tilehall"]}

ONE_GAME = """
from tilehall_engine import MView
def choose(view: MView) -> str:
    return view["state"]["tiles"][0]["tile"] + str(view["state"]["seats"][view["you"]])
"""


@pytest.fixture(autouse=True)
def saved_files(write):
    for name, source in FILES.items():
        write(name, source)


def examples():
    """The commands of each section."""
    for section in PAGES.split("\n## "):
        if script := "".join(re.findall(r"^```sh\n(.*?)^```", section, re.S | re.M)):
            is_slow = "node" in script or "--ladder" in script
            yield pytest.param(script, id=section.splitlines()[0], marks=[pytest.mark.slow] * is_slow)


@pytest.mark.parametrize("script", list(examples()))
def test_the_example_works(script, request, tilehall):
    assert not re.search(r"""[<>|&$'\\`(){};]| [@,]""", script), "PowerShell would read it differently"
    if "tilehall connect" in script:
        script = script.replace("http://127.0.0.1:8000", request.getfixturevalue("server").url)
    for program, *words in map(shlex.split, script.splitlines()):
        if program == "tilehall" and "--ladder" not in words:
            result = tilehall(*words, *FEWER_GAMES.get(words[0], []))
        else:
            result = subprocess.run(
                [sys.executable, *PROGRAMS[program], *words], capture_output=True, encoding="utf-8"
            )
            assert result.returncode == 0, result.stdout + result.stderr
        assert (result.stdout or result.stderr) and "forfeit" not in result.stderr


@pytest.mark.slow
def test_the_bots_pass_strict_mypy_with_no_narrowing(monkeypatch):
    sources = {name: source for name, source in FILES.items() if name.endswith(".py")}
    Path("one_game.py").write_text(ONE_GAME)
    assert not re.search(r"assert |cast\(|isinstance|type: ignore|\bAny\b", "".join(sources.values()))
    monkeypatch.setenv("MYPYPATH", f"{ROOT / 'app'}:{ROOT / 'engine'}")
    mypy = [sys.executable, "-m", "mypy", "--strict", "--follow-imports=silent", "one_game.py", *sources]
    result = subprocess.run(mypy, capture_output=True, encoding="utf-8")
    assert result.returncode == 0, result.stdout
