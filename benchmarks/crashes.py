"""`kill -9` under load, twenty times on each database. Any loss raises an AssertionError."""

from benchmarks.rig import DATABASES, scratch_database, show
from tests.support.crash_drill import crash_drill

KILLS = 20


def report() -> None:
    rows = []
    for database in DATABASES:
        with scratch_database(database) as scratch:
            tally = crash_drill(scratch.url, KILLS, clients=12, workers=2)
        rows.append([database, KILLS, tally.games, tally.acknowledged, tally.repeated])
    headings = ["Database", "Kills", "Games finished", "Moves acknowledged and found", "Requests repeated"]
    show("Two workers, twelve clients", headings, rows)
