import json
import re
import sys
from pathlib import Path

import psutil
import pytest

pytestmark = pytest.mark.slow
PYTHON_BOT = """
def choose(view):
    print("thinking →")
    return view["legal_moves"][0]
"""
PROGRAM = """
import json, sys

for line in sys.stdin.buffer:
    print(json.loads(line)["legal_moves"][0], flush=True)
"""
# Before its first move, it leaves a child and an orphan behind. Then it never answers.
STUCK_BOT = """
import os, subprocess, sys, time

SLEEPER = [sys.executable, "-S", "-c", "import time; time.sleep(900)"]
PARENT = f"import subprocess; print(subprocess.Popen({SLEEPER}, stdout=subprocess.DEVNULL).pid)"
child = subprocess.Popen(SLEEPER)
orphan = subprocess.Popen([sys.executable, "-S", "-c", PARENT], stdout=subprocess.PIPE).stdout.readline()
with open("pids", "ab") as pids:
    pids.write(b"%d %d %s" % (os.getpid(), child.pid, orphan))


def choose(view):
    time.sleep(900)
"""


def test_a_python_bot_that_prints_an_arrow_plays_a_program_and_the_record_replays(tilehall, folder):
    Path("arrow.py").write_text(PYTHON_BOT, encoding="utf-8")
    Path("program.py").write_text(PROGRAM, encoding="utf-8")
    program = f'Żaneta=cmd:"{sys.executable}" -S "{folder / "program.py"}"'
    options = ["--games", 2, "--seed", 1, "--seconds-per-move", 120, "--records", "games", "--show-output"]
    match = tilehall("match", "--game", "m", f"Łukasz={folder / 'arrow.py'}", program, *options)
    forfeits = re.findall(r"^(Łukasz|Żaneta) .* (\d+)$", match.stdout, re.MULTILINE)
    assert sorted(forfeits) == [("Łukasz", "0"), ("Żaneta", "0")], match.stdout
    assert "thinking →" in match.stderr

    first, _ = sorted(Path("games").glob("m-*.json"))
    assert "Łukasz" in tilehall("replay", first).stdout


def test_a_timeout_leaves_no_process_behind(tilehall):
    Path("stuck.py").write_text(STUCK_BOT, encoding="utf-8")
    match = tilehall("match", "stuck.py", "random", "--games", 2, "--seconds-per-move", 1, "--json")
    assert [bot["forfeits"] for bot in json.loads(match.stdout)["bots"]] == [2, 0]
    started = [int(pid) for pid in Path("pids").read_bytes().split()]
    assert len(started) >= 3
    assert [pid for pid in started if is_still_python(pid)] == []


def is_still_python(pid):
    """Windows soon gives a dead process's id to another."""
    try:
        process = psutil.Process(pid)
        return process.status() != psutil.STATUS_ZOMBIE and "python" in process.name().lower()
    except psutil.NoSuchProcess:
        return False
