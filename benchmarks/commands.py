"""The wall time of the commands, and of the pages' first loads."""

import json
import shutil
import statistics
import subprocess
import time
from pathlib import Path

import httpx
from playwright.sync_api import sync_playwright

from benchmarks.rig import scratch_database, scratch_folder, show
from tests.support.server import TILEHALL, Server, environment
from tilehall.server.service.games.seeding import seed_files

RUNS = 3
BOT = "def choose(view):\n    return view['legal_moves'][0]\n"


def command_seconds(line: str, folder: str) -> float:
    """`{run}` in the line stands for the number of the run."""
    samples, variables = [], {**environment(), "XDG_CONFIG_HOME": f"{folder}/config"}
    for run in range(RUNS):
        words, start = line.format(run=run).split(), time.perf_counter()
        subprocess.run([*TILEHALL, *words], cwd=folder, env=variables, check=True, capture_output=True)
        samples.append(time.perf_counter() - start)
    return statistics.median(samples)


def page_seconds(url: str, ready: str) -> float:
    """With an empty browser cache, until the element shows."""
    samples = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        for _ in range(RUNS):
            page = browser.new_context().new_page()
            page.goto(url, wait_until="commit")
            shown = f"document.querySelector('{ready}') && performance.now()"
            samples.append(page.wait_for_function(f"() => {shown}").json_value() / 1000)
        browser.close()
    return float(statistics.median(samples))


def report() -> None:
    with scratch_database("SQLite") as scratch, Server(scratch.url) as server, scratch_folder() as folder:
        Path(folder, "bot.py").write_text(BOT)
        record = max(seed_files(), key=lambda file: file.stat().st_size)
        shutil.copy(record, Path(folder, "record.json"))
        lines = [
            *(
                "--version",
                "--help",
                "migrate",
                "seed",
                "prune --older-than 90d",
                "openapi",
                "replay record.json",
                "replay record.json --picture table{run}.png",
                "analyse record.json",
            ),
            *(
                f"match --game {game} bot.py:choose greedy greedy greedy --games 400"
                for game in ("blockers", "m")
            ),
            "tournament bot.py:choose greedy greedy greedy random random random --games-each 120",
            *(f"connect {server.url} bot.py:choose --game {game}" for game in ("blockers", "m")),
        ]
        rows = [
            (
                f"tilehall {line}".replace(server.url, "URL"),
                command_seconds(line, folder),
            )
            for line in lines
        ]
        rows.append(("The lobby, first load", page_seconds(server.url, "form")))
        imported = httpx.post(f"{server.url}/v1/records", json=json.loads(record.read_bytes()))
        table = f"{server.url}/#/games/{imported.json()['game']['id']}"
        rows.append(("A table, first load", page_seconds(table, ".board")))
        rows.append(("A replay, first load", page_seconds(f"{table}/replay/10", ".board")))
    show(f"Median of {RUNS} runs", ["What", "Seconds"], ((what, f"{seconds:.2f}") for what, seconds in rows))
