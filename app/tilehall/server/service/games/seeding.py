"""Loads the records in `seeds/` as public games."""

from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

from tilehall.common.files.records import read_record
from tilehall.server.storage.database import Database
from tilehall.server.storage.games.writing import Write, Writer
from tilehall_engine.table import import_record


def seed_files() -> list[Path]:
    return sorted(Path(str(files("tilehall.seeds"))).glob("*.json"))


def load_seeds(database: Database) -> Iterator[tuple[str, str, bool]]:
    """Each seed's name and game id, and whether it was added."""
    writer = Writer(database)
    with database.connect() as connection:
        for file in seed_files():
            record = read_record(file)
            # The id comes from the record, so a second load collides with the first.
            game_id = record["deal_hash"][:32]
            table = import_record(record, game_id, database.now(connection), public=True)
            yield file.stem, game_id, writer.commit(connection, [Write(table)]) != [None]
