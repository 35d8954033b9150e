"""What the server's benchmarks share: fresh databases, CPU clocks and tables of results."""

import tempfile
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

import psutil
from rich import box
from rich.console import Console
from rich.table import Table

from tests.support.postgres import Postgres

DATABASES = ["SQLite", "PostgreSQL"]


class Scratch(NamedTuple):
    url: str
    postgres: Postgres | None


@contextmanager
def scratch_folder() -> Iterator[str]:
    """Beside the project, because the temporary folder may be in memory, where a commit costs nothing."""
    Path("build").mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory(dir=Path("build").resolve()) as folder:
        yield folder


@contextmanager
def scratch_database(kind: str) -> Iterator[Scratch]:
    if kind == "PostgreSQL":
        with Postgres() as cluster:
            yield Scratch(cluster.new_database(), cluster)
    else:
        with scratch_folder() as folder:
            yield Scratch(f"sqlite:///{folder}/tilehall.db", None)


def cpu_seconds(pid: int) -> float:
    """User and system time of a process and all its descendants, living or ended."""
    root, total = psutil.Process(pid), 0.0
    for process in [root, *root.children(recursive=True)]:
        with suppress(psutil.NoSuchProcess):
            total += sum(process.cpu_times()[:4])
    return total


def megabytes(pid: int) -> float:
    return float(psutil.Process(pid).memory_info().rss / 1e6)


def percentile(samples: Sequence[float], share: float) -> float:
    return sorted(samples)[int(len(samples) * share)]


def verdict(met: bool) -> str:
    return "met" if met else "MISSED"


def show(title: str, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(*headings, title=title, title_justify="left", box=box.MARKDOWN)
    for row in rows:
        table.add_row(*map(str, row))
    Console(width=160, markup=False).print(table)
