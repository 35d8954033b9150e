"""The folder in which a tournament keeps its games, so that it can carry on."""

import json
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from tilehall.arena.bot_files import is_code
from tilehall.arena.game import GameResult, Notes
from tilehall.arena.plan import MOST_TOURNAMENT_GAMES, Plan, Tournament, random_seed
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import MEGABYTE
from tilehall.common.files.private import private_file
from tilehall.common.files.records import make_folder, read_record, write_record
from tilehall.common.wording import option_flag
from tilehall_engine.shapes import Record

KEPT_OUTPUT = MEGABYTE // 2
NOTES = TypeAdapter(Notes)
FLAGS = {"bots": "the bots", "rules": "the rules", "seats_per_game": "--seats", "limits": "the limits"}


def records_in(folder: Path, plan: Plan) -> dict[int, Path]:
    """The records there that are named as that plan's, by their games' numbers."""
    named = (re.fullmatch(rf"{plan.record_prefix}-(\d{{5,}})\.json", path.name) for path in folder.glob("*"))
    return dict(sorted((int(name[1]), folder / name[0]) for name in named if name))


def make_room(folder: Path, plan: Plan, numbers: range) -> None:
    """Makes the folder. Raises `RunnerError` if it holds one of those games already."""
    make_folder(folder)
    for number, path in records_in(folder, plan).items():
        if number in numbers:
            raise RunnerError(f"{path} is from an earlier match with this seed: choose another folder")


def seed_in(folder: Path | None, kind: str) -> int:
    """The seed of the `tournament` or `contest` that was begun there, or else a new one."""
    seed: int = (_settings_in(folder, kind) if folder else {}).get("seed", random_seed())
    return seed


class TournamentFolder:
    """It holds each game's record and notes, and the settings and bots' files that they were played with.

    Raises `RunnerError` if its games were played with other settings.
    """

    def __init__(self, folder: Path, tournament: Tournament) -> None:
        self.folder = folder
        self._plan = tournament
        self._printed: Counter[int] = Counter()
        saved = _settings_in(folder, tournament.kind)
        changed = [key for key, value in tournament.settings().items() if saved.get(key) != value]
        if changed and saved and any(folder.glob("*-*[0-9].json")):
            raise RunnerError(
                f"the {tournament.kind} in {folder} was begun with "
                f"{FLAGS.get(changed[0], option_flag(changed[0]))} {json.dumps(saved.get(changed[0]))}: "
                "give the same, or choose another folder"
            )
        make_room(folder, tournament, range(0 if saved else MOST_TOURNAMENT_GAMES))
        self._files_before = dict(
            zip(saved.get("entrants", tournament.labels), saved.get("files", []), strict=False)
        )
        self._files = dict(zip(tournament.labels, tournament.fingerprints(), strict=True))

    def edits(self) -> dict[str, str]:
        """The bots that have changed since the folder's games were played, each with a changed file."""
        return {
            bot: file
            for bot, files in self._files.items()
            for file, digest in self._files_before.get(bot, {}).items()
            if files.get(file) != digest
        }

    def games(self) -> Iterator[tuple[int, Record]]:
        """Those that count, with their numbers."""
        plan, edited = self._plan, self.edits()
        for number, path in records_in(self.folder, plan).items():
            if number in plan.numbers and not any(plan.labels[bot] in edited for bot in plan.seating(number)):
                try:
                    record = read_record(path)
                except ValueError as error:
                    raise RunnerError(f"{error}. Remove the file, and that game is played again") from None
                if record.get("id") == plan.game_id(number):
                    yield number, record

    def notes(self, number: int) -> Notes:
        path = (self.folder / self._plan.record_name(number)).with_suffix(".notes")
        try:
            return NOTES.validate_json(path.read_bytes()) if path.exists() else Notes()
        except ValueError:
            raise RunnerError(f"{path} is damaged. Remove it with its record, to play it again") from None

    def set_aside(self, numbers: set[int]) -> None:
        """From now on, the folder is for the bots as they are."""
        for path in map(records_in(self.folder, self._plan).__getitem__, numbers):
            path.replace(path.with_suffix(".outdated"))
        self._save()

    def keep(self, game: GameResult) -> None:
        """The record comes last, because it marks the game as played."""
        outputs = []
        for bot, output in zip(game.seating, game.outputs, strict=True):
            outputs.append(output.decode(errors="replace") if self._printed[bot] <= KEPT_OUTPUT else "")
            self._printed[bot] += len(output)
        path = self.folder / self._plan.record_name(game.number)
        path.with_suffix(".notes").unlink(missing_ok=True)
        if game.failures or game.final_view_failures or any(outputs):
            notes = Notes(game.failures, game.final_view_failures, outputs)
            path.with_suffix(".notes").write_bytes(json.dumps(asdict(notes)).encode())
        write_record(path, game.record)

    def accept_data(self) -> None:
        """Take the data files as they are now, because a bot may have written to them itself."""
        for bot, files in zip(self._files, self._plan.fingerprints(), strict=True):
            self._files[bot] |= {file: digest for file, digest in files.items() if not is_code(file)}
        self._save()

    def _save(self) -> None:
        with private_file(self.folder / f"{self._plan.kind}.settings") as draft:
            settings = {
                **self._plan.settings(),
                "entrants": list(self._files),
                "files": list(self._files.values()),
            }
            draft.write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")


def _settings_in(folder: Path, kind: str) -> dict[str, Any]:
    """Empty if nothing was begun there. The file is not called .json, so that *.json means the records."""
    path = folder / f"{kind}.settings"
    try:
        settings = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise RunnerError(f"cannot read {path}: {error}") from None
    if not isinstance(settings, dict) or "seed" not in settings:
        raise RunnerError(f"{path} holds no {kind}'s settings")
    return settings
