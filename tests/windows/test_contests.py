"""Without a sandbox, a check still holds an entry to the limits that the system can measure."""

from pathlib import Path

import pytest

pytestmark = pytest.mark.slow
HONEST = "def choose(view): return view['legal_moves'][0]"
SLOW = "def choose(view):\n    while True: pass"
BIG = "import time\ndef choose(view):\n    kept = b'x' * 600 * 2**20\n    time.sleep(60)"


@pytest.mark.parametrize(
    ("source", "limits", "status", "said"),
    [
        (HONEST, [], 0, "leaves out"),
        (SLOW, ["--seconds-per-move", 1], 1, "1 s of CPU time"),
        (BIG, ["--seconds-per-move", 60, "--memory", "500M"], 1, "memory limit of 500M"),
    ],
    ids=["honest", "slow", "big"],
)
def test_an_unconfined_check(tilehall, source, limits, status, said):
    Path("entry.py").write_text(source, encoding="utf-8")
    check = tilehall(
        "contest", "--check", "entry.py", "--unconfined", "--games-each", 2, *limits, status=status
    )
    assert said in " ".join((check.stdout + check.stderr).split())
