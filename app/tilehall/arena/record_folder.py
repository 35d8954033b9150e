"""The folder in which a match or a tournament keeps its records."""

import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from tilehall.arena.plan import Plan, Tournament
from tilehall.record_files import RecordError, make_folder, read_record, write_new_file, write_record
from tilehall.runner.errors import RunnerError
from tilehall_engine.shapes import Record

# Not called .json, so that *.json means the records alone.
SETTINGS_FILE = "tournament.settings"
FLAGS = {"bots": "the bots", "rules": "the rules", "seats_per_game": "--seats"}


class RecordFolder:
    def __init__(self, folder: Path, plan: Plan) -> None:
        make_folder(folder)
        self.folder = folder
        self._plan = plan
        self._prefix = f"{plan.full_rules['game']}-{plan.seed}"

    def check_unused(self, numbers: Iterable[int]) -> None:
        for path in map(self._path, numbers):
            if path.exists():
                raise RunnerError(f"{path} is from an earlier match with this seed: choose another folder")

    def write(self, number: int, record: Record) -> None:
        write_record(self._path(number), record)

    def read_all(self) -> Iterator[tuple[int, Record]]:
        """The games that have been played, with their numbers."""
        for number in self._plan.numbers:
            if (path := self._path(number)).exists():
                try:
                    record = read_record(path)
                    if record.get("id") != self._plan.game_id(number):
                        raise RecordError(f"{path} is the record of another game")
                except RecordError as error:
                    raise RecordError(f"{error}. Remove the file, and that game is played again") from None
                yield number, record

    def _path(self, number: int) -> Path:
        return self.folder / f"{self._prefix}-{number:05}.json"


def saved_settings(folder: Path) -> dict[str, Any]:
    """Those of the tournament that was begun in the folder. Empty if none was."""
    path = folder / SETTINGS_FILE
    try:
        settings = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise RunnerError(f"cannot read {path}: {error}") from None
    if not isinstance(settings, dict) or "seed" not in settings:
        raise RunnerError(f"{path} holds no tournament's settings")
    return settings


def open_tournament_folder(folder: Path, tournament: Tournament) -> RecordFolder:
    """Notes the tournament's settings there, or checks them against those of the games that it holds."""
    records, saved = RecordFolder(folder, tournament), saved_settings(folder)
    settings = {**asdict(tournament), "rules": tournament.full_rules, "bots": list(tournament.bots)}
    changed = [name for name, value in settings.items() if saved.get(name) != value]
    if saved and changed and any(folder.glob(f"*-{saved['seed']}-*.json")):
        what = FLAGS.get(changed[0], "--" + changed[0].replace("_", "-"))
        raise RunnerError(
            f"the tournament in {folder} was begun with {what} {json.dumps(saved.get(changed[0]))}: "
            "give the same, or choose another folder"
        )
    if changed:
        records.check_unused(tournament.numbers)
        (folder / SETTINGS_FILE).unlink(missing_ok=True)
        write_new_file(folder / SETTINGS_FILE, [json.dumps(settings, indent=1).encode(), b"\n"])
    return records
