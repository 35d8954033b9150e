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
    """The command's seconds, and its own megabytes at a quarter of that time and at most."""
    start, sizes = time.perf_counter(), []
    quiet = subprocess.DEVNULL
    with psutil.Popen([*TILEHALL, *words], cwd=folder, stdout=quiet, stderr=quiet) as command:
        while command.poll() is None:
            with suppress(psutil.Error):
                sizes.append(command.memory_info().rss / 1e6)
            time.sleep(0.1)
    assert command.returncode == 0, words
    return [f"{figure:.1f}" for figure in (time.perf_counter() - start, sizes[len(sizes) // 4], max(sizes))]


def report() -> None:
    rows = []
    # A tournament keeps 32 bots running on a core, so with 30 it never has to start one again.
    for count in (40, 30):
        with scratch_folder() as folder:
            Path(folder, "entries").mkdir()
            files = [f"entries/bot{number}.py" for number in range(count)]
            for file in files:
                Path(folder, file).write_text(BOT)
            bots = [f"{file}:choose" for file in files]
            rows.append([count, "contest", *measure(folder, "contest", "entries", "--out", "results")])
            rows.append([count, "tournament", *measure(folder, "tournament", *bots, "--records", "cup")])
    show("200 games of Blockers each", ["Entries", "Command", "Seconds", "MB early on", "MB at most"], rows)
