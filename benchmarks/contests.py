"""A contest of 40 Python entries beside the same tournament unconfined, and the organiser's memory."""

import subprocess
import time
from contextlib import suppress
from pathlib import Path

import psutil

from benchmarks.rig import scratch_folder, show
from tests.support.server import TILEHALL

BOT = "import random\n\ndef choose(view):\n    return random.choice(view['legal_moves'])\n"


def measure(folder: str, *words: str) -> list[str]:
    """The command, its seconds, and its own megabytes at a quarter of that time and at most."""
    start, sizes = time.perf_counter(), []
    quiet = subprocess.DEVNULL
    with psutil.Popen([*TILEHALL, *words], cwd=folder, stdout=quiet, stderr=quiet) as command:
        while command.poll() is None:
            with suppress(psutil.Error):
                sizes.append(command.memory_info().rss / 1e6)
            time.sleep(0.1)
    assert command.returncode == 0, words
    figures = time.perf_counter() - start, sizes[len(sizes) // 4], max(sizes)
    return [words[0], *(f"{figure:.1f}" for figure in figures)]


def report() -> None:
    with scratch_folder() as folder:
        Path(folder, "entries").mkdir()
        files = [f"entries/bot{number}.py" for number in range(40)]
        for file in files:
            Path(folder, file).write_text(BOT)
        rows = [
            measure(folder, "contest", "entries", "--out", "results"),
            measure(folder, "tournament", *(f"{file}:choose" for file in files), "--records", "cup"),
        ]
    show("40 bots, 200 games of Blockers each", ["Command", "Seconds", "MB early on", "MB at most"], rows)
