"""A contest's records, each with notes of what its entries printed and why they forfeited."""

import json
from collections import Counter
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from tilehall.arena.contest import Contest
from tilehall.arena.game import Failure, GameResult
from tilehall.arena.record_folder import RecordFolder, settings_of
from tilehall.arena.runner.limits import MEGABYTE
from tilehall.common.files.records import RecordError, write_new_file

SETTINGS_FILE = "contest.settings"
KEPT_OUTPUT = MEGABYTE // 2


@dataclass(frozen=True)
class Notes:
    """`outputs` is by seat."""

    failures: list[Failure]
    final_view_failures: list[Failure]
    outputs: list[str]


class ContestFolder(RecordFolder):
    """The records' names leave out the seed, so that they can be handed to others."""

    def __init__(self, folder: Path, contest: Contest) -> None:
        super().__init__(folder, contest, prefix=contest.full_rules["game"])
        self._printed: Counter[int] = Counter()
        settings = settings_of(contest)
        # Entries may come, go and change. A game's id says who played it, with which files.
        del settings["bots"]
        self.keep_settings(SETTINGS_FILE, settings)

    def set_aside_outdated(self) -> int:
        """Returns the number of such games."""
        numbers = self._plan.numbers
        outdated = [
            number
            for number in self.numbers_present()
            if number not in numbers or self.read(number).get("id") != self._plan.game_id(number)
        ]
        self.set_aside(outdated)
        return len(outdated)

    def keep(self, game: GameResult) -> None:
        """The record comes last, because it marks the game as played."""
        outputs = []
        for index, output in zip(game.seating, game.outputs, strict=True):
            outputs.append(output.decode(errors="replace") if self._printed[index] <= KEPT_OUTPUT else "")
            self._printed[index] += len(output)
        notes, path = Notes(game.failures, game.final_view_failures, outputs), self._notes_path(game.number)
        path.unlink(missing_ok=True)
        if notes.failures or notes.final_view_failures or any(outputs):
            write_new_file(path, [json.dumps(asdict(notes)).encode()])
        super().keep(game)

    def all_notes(self) -> Iterator[tuple[int, Notes]]:
        for number in self.numbers_present():
            if (path := self._notes_path(number)).exists():
                try:
                    *failures, outputs = json.loads(path.read_bytes()).values()
                    forfeits, final = ([Failure(**failure) for failure in some] for some in failures)
                except (ValueError, TypeError, AttributeError):
                    raise RecordError(
                        f"{path} is damaged. Remove it with its record, to play it again"
                    ) from None
                yield number, Notes(forfeits, final, outputs)

    def _notes_path(self, number: int) -> Path:
        return self.path(number).with_suffix(".notes")
