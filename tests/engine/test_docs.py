"""The examples in the engine's pages run, and their tables are complete."""

import doctest
import itertools
import json
import re
import runpy
import subprocess
import sys
from pathlib import Path
from types import SimpleNamespace
from typing import get_args

import pytest

from tilehall_engine import Game
from tilehall_engine.errors import IllegalMoveReason
from tilehall_engine.registry import RULESETS, option_values
from tilehall_engine.rl import GameEnv

DOCS = Path(__file__).parents[2] / "docs"


def page(name):
    return (DOCS / name).read_text(encoding="utf-8")


def missing_from(name, words):
    return [word for word in words if not re.search(rf'[`."]{word}[`("]', page(name))]


@pytest.mark.parametrize("name", ["bots.md", "engine.md", "rl.md", "rules.md"])
def test_the_examples_run_and_print_what_the_page_shows(name):
    blocks = re.findall(r"```(python|pycon)\n(.*?)```", page(name), re.DOTALL)
    assert blocks
    names = {}
    for language, code in blocks:
        if language == "python":
            exec(code, names)
        else:
            text = code.replace("\n\n", "\n<BLANKLINE>\n")
            session = doctest.DocTestParser().get_doctest(text, names, name, name, 0)
            assert doctest.DocTestRunner(verbose=False).run(session, clear_globs=False).failed == 0
            names.update(session.globs)


def saved(name, folder):
    """One of the learning page's files."""
    [code] = re.findall(rf'```python title="{name}"\n(.*?)```', page("rl.md"), re.DOTALL)
    (folder / name).write_text(code)
    return folder / name


@pytest.mark.slow
def test_the_recipe_that_starts_processes_runs_under_forkserver(tmp_path):
    start = "import multiprocessing as m, runpy, sys; m.set_start_method('forkserver')"
    run = "runpy.run_path(sys.argv[1], run_name='__main__')"
    command = [sys.executable, "-c", f"{start}; {run}", saved("in_processes.py", tmp_path)]
    assert subprocess.check_output(command, text=True, timeout=120) == "[0. 0.]\n"


@pytest.mark.slow
def test_the_self_play_example_learns_to_win_games_against_greedy(tmp_path):
    example = runpy.run_path(str(saved("self_play.py", tmp_path)))
    before = example["win_share"]("greedy")
    # A clock that ticks once for each update makes the test the same on a busy machine.
    example["train"].__globals__["time"] = SimpleNamespace(monotonic=itertools.count().__next__)
    example["train"](1500)
    assert before < 0.1 < example["win_share"]("greedy")


@pytest.mark.slow
def test_the_weights_of_the_self_play_example_make_a_bot(tmp_path):
    saved("self_taught.py", tmp_path)
    subprocess.run([sys.executable, saved("self_play.py", tmp_path), "0.1"], cwd=tmp_path, check=True)
    match = ["tilehall", "match", "self_taught.py:choose", "random", "--games", "2", "--json"]
    report = json.loads(subprocess.check_output([sys.executable, "-m", *match], cwd=tmp_path))
    assert [bot["forfeits"] for bot in report["bots"]] == [0, 0]


def test_the_rules_name_every_refusal_and_option():
    options = [option for game in RULESETS for option in option_values(game)]
    assert missing_from("rules.md", [*get_args(IllegalMoveReason.__value__), *options]) == []


def test_the_engines_page_names_every_member_of_game():
    assert missing_from("engine.md", [member for member in dir(Game) if not member.startswith("_")]) == []


@pytest.mark.parametrize(("game", "options"), [("blockers", {}), ("m", {"passing": "exchange"})])
def test_the_learning_page_names_every_part_of_an_observation(game, options):
    env = GameEnv(game, **options)
    assert missing_from("rl.md", env.split(env.observe("player_0")["observation"])) == []
