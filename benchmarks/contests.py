"""Contests of Python entries beside the same tournaments unconfined, and the organiser's memory."""

import subprocess
import time
from contextlib import suppress
from itertools import product
from pathlib import Path

import psutil

from benchmarks.rig import scratch_folder, show
from tests.support.server import TILEHALL
from tilehall_engine.registry import GAMES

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
    figures = time.perf_counter() - start, sizes[len(sizes) // 4], max(sizes)
    return [f"{figure:.1f}" for figure in figures]


def report() -> None:
    rows = []
    for game, count in product(GAMES, (4, 40)):
        with scratch_folder() as folder:
            Path(folder, "entries").mkdir()
            files = [f"entries/bot{number}.py" for number in range(count)]
            for file in files:
                Path(folder, file).write_text(BOT)
            for words in (
                ["contest", "entries", "--out", "results"],
                ["tournament", *(f"{file}:choose" for file in files), "--records", "cup"],
            ):
                rows.append([words[0], game, count, *measure(folder, *words, "--game", game)])
    show("200 games for each bot", ["Command", "Game", "Bots", "Seconds", "MB early on", "MB at most"], rows)
