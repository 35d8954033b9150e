"""The folder in which a tournament keeps its games, so that it can carry on."""

import json
import re
import shutil
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import asdict
from itertools import count
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

from tilehall.arena.bot_files import Fingerprint, is_code
from tilehall.arena.game import GameResult, Notes
from tilehall.arena.plan import MOST_TOURNAMENT_GAMES, Plan, Tournament, random_seed
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.limits import MEGABYTE
from tilehall.common.files.private import private_file
from tilehall.common.files.records import make_folder, read_record, write_record
from tilehall.common.wording import option_flag
from tilehall_engine.shapes import Record

KEPT_OUTPUT = MEGABYTE // 2
OUTDATED = "outdated"
# The digest of a data file that its bot writes to, such as a log. No change in it is an edit.
WRITTEN_BY_BOT = ""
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
        self.format: int = saved.get("format", 1) if saved else 2
        """1 if 0.3.0 or an earlier version began it."""
        self._files_before = self._files_in(saved)
        self._files = dict(zip(tournament.keys, tournament.fingerprints(), strict=True))
        for bot, files in self._files.items():
            before = self._files_before.get(bot, {})
            files |= {file: digest for file, digest in before.items() if digest == WRITTEN_BY_BOT}

    def changes(self) -> list[str]:
        """How the bots differ from those that played the folder's games."""
        now, before = self._files, self._files_before or self._files
        return [
            *(f"{bot} no longer plays" for bot in before if bot not in now),
            *(f"{bot} has joined" for bot in now if bot not in before),
            *(f"{bot} has changed in {file}" for bot, file in self._edits(before).items()),
        ]

    def games(self) -> Iterator[tuple[int, Path, Record]]:
        """Those that count, with their numbers. One that was set aside does if its bots are as before."""
        plan, found = self._plan, set[int]()
        for folder in [self.folder, *sorted(self.folder.glob(f"{OUTDATED}/*"))]:
            saved = _settings_in(folder, plan.kind)
            if any(saved.get(key) != value for key, value in plan.settings().items()):
                continue
            edited = self._edits(self._files_in(saved))
            for number, path in records_in(folder, plan).items():
                if number in found or number not in plan.numbers:
                    continue
                if not any(plan.keys[bot] in edited for bot in plan.seating(number)):
                    record = _read(path)
                    if record.get("id") == plan.game_id(number):
                        found.add(number)
                        yield number, path, record

    def rearrange(self, counting: Collection[Path]) -> None:
        """Makes the folder hold just those records. The others move out, with a copy of their settings."""
        if outdated := set(records_in(self.folder, self._plan).values()) - set(counting):
            aside = next(
                path for number in count(1) if not (path := self.folder / OUTDATED / str(number)).exists()
            )
            make_folder(aside)
            shutil.copy(self.folder / f"{self._plan.kind}.settings", aside)
            for path in outdated:
                _move(path, aside)
        self._save()
        for path in counting:
            if path.parent != self.folder:
                _move(path, self.folder)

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

    def note_own_files(self) -> None:
        """A data file that changed while the games were played is taken for one that its bot writes."""
        for before, now in zip(self._files.values(), self._plan.fingerprints(), strict=True):
            before |= {
                file: WRITTEN_BY_BOT for file in now if now[file] != before.get(file) and not is_code(file)
            }
        self._save()

    def _files_in(self, saved: dict[str, Any]) -> dict[str, Fingerprint]:
        return dict(zip(saved.get("entrants", self._plan.keys), saved.get("files", []), strict=False))

    def _edits(self, before: dict[str, Fingerprint]) -> dict[str, str]:
        """The bots that have changed since then, each with a changed file."""
        return {
            bot: file
            for bot, files in self._files.items()
            for file, digest in before.get(bot, {}).items()
            if files.get(file) != digest and WRITTEN_BY_BOT not in (digest, files.get(file))
        }

    def _save(self) -> None:
        with private_file(self.folder / f"{self._plan.kind}.settings") as draft:
            settings = {
                **self._plan.settings(),
                "format": self.format,
                "entrants": list(self._files),
                "files": list(self._files.values()),
            }
            draft.write_text(json.dumps(settings, indent=1) + "\n", encoding="utf-8")


def notes_of(record: Path) -> Notes:
    path = record.with_suffix(".notes")
    try:
        return NOTES.validate_json(path.read_bytes()) if path.exists() else Notes()
    except ValueError:
        raise RunnerError(f"{path} is damaged. Remove it with its record, to play it again") from None


def _read(path: Path) -> Record:
    try:
        return read_record(path)
    except ValueError as error:
        raise RunnerError(
            f"{str(error).rstrip('.')}. Remove the file, and that game is played again"
        ) from None


def _move(record: Path, folder: Path) -> None:
    for path in (record, record.with_suffix(".notes")):
        (folder / path.name).unlink(missing_ok=True)
        if path.exists():
            path.rename(folder / path.name)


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
