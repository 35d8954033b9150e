"""Contests beside the same tournaments unconfined, the organiser's memory, Dask's cost, and a course."""

import subprocess
import time
import zipfile
from contextlib import suppress
from itertools import product
from pathlib import Path

import psutil

from benchmarks.rig import scratch_database, scratch_folder, show
from tests.kit.dask_cluster import DaskCluster
from tests.support.server import TILEHALL, Server
from tilehall_engine.registry import GAMES

BOT = "import random\n\ndef choose(view):\n    return random.choice(view['legal_moves'])\n"
THINKER = """import time

def choose(view):
    until = time.process_time() + {}
    while time.process_time() < until:
        pass
    return view["legal_moves"][0]
"""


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
    on_a_cluster()
    of_a_course()


def on_a_cluster() -> None:
    """The same confined contest on two cores, without Dask and on two workers that are already running."""
    rows = []
    for milliseconds, games_each in ((0, 1000), (10, 100)):
        with scratch_folder() as folder, DaskCluster() as cluster:
            for _ in range(2):
                cluster.add_worker()
            Path(folder, "entries").mkdir()
            for number in range(4):
                Path(folder, f"entries/bot{number}.py").write_text(THINKER.format(milliseconds / 1000))
            contest = ["contest", "entries", "--games-each", str(games_each), "--seed", str(2**50), "-j", "2"]
            alone = measure(folder, *contest, "--out", "alone")[0]
            spread = measure(folder, *contest, "--out", "spread", "--cluster", cluster.address)[0]
            rows.append([milliseconds, 2 * games_each, alone, spread, f"{float(spread) / float(alone):.2f}"])
    show("A contest on two Dask workers", ["ms a move", "Games", "Seconds alone", "On Dask", "Ratio"], rows)


def of_a_course(entries: int = 300, games_each: int = 60) -> None:
    """From Moodle's download to replays on a server. The second run plays nothing, and writes the site."""
    with scratch_folder() as folder, scratch_database("SQLite") as scratch, Server(scratch.url) as server:
        names = [f"Student {number}" for number in range(entries)]
        Path(folder, "roster.csv").write_text("\n".join(["Name", *names]))
        with zipfile.ZipFile(Path(folder, "download.zip"), "w") as download:
            for number, name in enumerate(names):
                download.writestr(f"{name}_{48000 + number}_assignsubmission_file/mybot.py", BOT)
        contest = f"contest download.zip --roster roster.csv --out results --game m --games-each {games_each}"
        publish = f"publish results {server.url}"
        steps = {"contest": contest, "contest again": contest, "publish": publish, "publish again": publish}
        rows = [[step, *measure(folder, *line.split())] for step, line in steps.items()]
    show(f"{entries} entries × {games_each} games", ["Step", "Seconds", "MB early on", "MB at most"], rows)
