"""How long the operator's commands take on a database of 10,000 games."""

import time
from pathlib import Path

from benchmarks.rig import DATABASES, scratch_database, scratch_folder, show
from benchmarks.scale import NAMES, SIZES, fill
from tests.support.operator import succeed


def report() -> None:
    rows = []
    for database in DATABASES:
        with scratch_database(database) as scratch, scratch_folder() as folder:
            fill(scratch.url, SIZES[0])
            file, seconds = Path(folder, "backup"), []
            # The first command loads what all of them need, so that the others show only their own work.
            succeed("players", "list", database_url=scratch.url)
            for command in (
                ["backup", file],
                ["restore", file, "--yes"],
                ["players", "rename", NAMES[0], "renamed"],
                ["players", "erase", "renamed", "--yes"],
            ):
                started = time.perf_counter()
                succeed(*command, database_url=scratch.url)
                seconds.append(f"{time.perf_counter() - started:.3f}")
            rows.append([database, f"{file.stat().st_size / 1e6:.0f}", *seconds])
    headings = ["Database", "Backup, MB", "backup", "restore", "rename", "erase"]
    show("Seconds for each command. The player sits in every game.", headings, rows)
