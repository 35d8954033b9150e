"""The folder in which a match or a tournament keeps its records."""

import json
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from tilehall.arena.bot_files import Fingerprint, fingerprint, is_code
from tilehall.arena.game import GameResult
from tilehall.arena.plan import Plan, Tournament
from tilehall.arena.runner.errors import RunnerError
from tilehall.common.files.private import private_file
from tilehall.common.files.records import RecordError, make_folder, read_record, write_record
from tilehall_engine.shapes import Record

# Not called .json, so that *.json means the records alone.
SETTINGS_FILE = "tournament.settings"
OUTDATED = ".outdated"
FLAGS = {"bots": "the bots", "rules": "the rules", "seats_per_game": "--seats", "limits": "the limits"}


class RecordFolder:
    def __init__(self, folder: Path, plan: Plan, prefix: str | None = None) -> None:
        make_folder(folder)
        self.folder = folder
        self._plan = plan
        self._prefix = prefix or f"{plan.full_rules['game']}-{plan.seed}"

    def path(self, number: int) -> Path:
        return self.folder / f"{self._prefix}-{number:05}.json"

    def numbers_present(self) -> list[int]:
        endings = (path.stem.rpartition("-")[2] for path in self.folder.glob(f"{self._prefix}-*.json"))
        return sorted({int(end) for end in endings if end.isdecimal() and self.path(int(end)).exists()})

    def check_unused(self, numbers: range) -> None:
        for number in self.numbers_present():
            if number in numbers:
                raise RunnerError(
                    f"{self.path(number)} is from an earlier match with this seed: choose another folder"
                )

    def keep(self, game: GameResult) -> None:
        write_record(self.path(game.number), game.record)

    def read(self, number: int) -> Record:
        try:
            return read_record(self.path(number))
        except RecordError as error:
            raise _damaged(str(error)) from None

    def read_all(self) -> Iterator[tuple[int, Record]]:
        """The games that have been played, with their numbers."""
        for number in filter(self._plan.numbers.__contains__, self.numbers_present()):
            record = self.read(number)
            if record.get("id") != self._plan.game_id(number):
                raise _damaged(f"{self.path(number)} is the record of another game")
            yield number, record

    def set_aside(self, numbers: Iterable[int]) -> None:
        for path in map(self.path, numbers):
            path.replace(path.with_suffix(OUTDATED))

    def keep_settings(self, name: str, settings: dict[str, Any]) -> None:
        """Note them, or check them against those of the games that the folder holds."""
        saved = saved_settings(self.folder / name)
        changed = [key for key, value in settings.items() if saved.get(key) != value]
        if not changed:
            return
        if saved and any(self.folder.glob("*-*[0-9].json")):
            what = FLAGS.get(changed[0], "--" + changed[0].replace("_", "-"))
            raise RunnerError(
                f"the {Path(name).stem} in {self.folder} was begun with {what} "
                f"{json.dumps(saved.get(changed[0]))}: give the same, or choose another folder"
            )
        self.check_unused(self._plan.numbers)
        _save(self.folder / name, settings)


class TournamentFolder(RecordFolder):
    """Also knows the files with which each bot played."""

    def __init__(self, folder: Path, tournament: Tournament) -> None:
        super().__init__(folder, tournament)
        self.keep_settings(SETTINGS_FILE, settings_of(tournament))
        self._files = list(map(fingerprint, tournament.bots))

    def set_aside_outdated(self) -> dict[str, str]:
        """Set aside the games of the bots that have changed. Returns each of them with a changed file."""
        # A folder of 0.2.0 does not say what played.
        before = saved_settings(self.folder / SETTINGS_FILE).get("files") or [{"Tilehall": ""}] * len(
            self._files
        )
        changed = {
            index: file
            for index, files in enumerate(self._files)
            for file, digest in before[index].items()
            if files.get(file) != digest
        }
        plan = self._plan
        present = filter(plan.numbers.__contains__, self.numbers_present())
        outdated = [number for number in present if changed.keys() & plan.seating(number)]
        self.set_aside(outdated)
        self._save_files(self._files)
        return {plan.labels[index]: file for index, file in changed.items() if outdated}

    def accept_data(self) -> None:
        """Take the data files as they are now, because a bot may have written to them itself."""
        self._save_files(
            [
                {
                    **before,
                    **{file: digest for file, digest in fingerprint(spec).items() if not is_code(file)},
                }
                for before, spec in zip(self._files, self._plan.bots, strict=True)
            ]
        )

    def _save_files(self, files: list[Fingerprint]) -> None:
        path = self.folder / SETTINGS_FILE
        _save(path, {**saved_settings(path), "files": files})


def settings_of(tournament: Tournament) -> dict[str, Any]:
    """All that must stay the same for its games to count together."""
    return {
        "rules": tournament.full_rules,
        "bots": list(tournament.bots),
        "seats_per_game": tournament.seats,
        "games_each": tournament.games_each,
        "seed": tournament.seed,
        **tournament.time_control.settings(),
        "limits": tournament.sandbox and tournament.sandbox.limits.settings(),
    }


def saved_settings(path: Path) -> dict[str, Any]:
    """Empty if nothing was begun there."""
    try:
        settings = json.loads(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except (OSError, ValueError) as error:
        raise RunnerError(f"cannot read {path}: {error}") from None
    if not isinstance(settings, dict) or "seed" not in settings:
        raise RunnerError(f"{path} holds no tournament's settings")
    return settings


def _save(path: Path, settings: dict[str, Any]) -> None:
    with private_file(path) as draft:
        draft.write_text(json.dumps(settings, indent=1) + "\n")


def _damaged(fault: str) -> RecordError:
    return RecordError(f"{fault}. Remove the file, and that game is played again")
