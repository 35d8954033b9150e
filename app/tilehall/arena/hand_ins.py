"""Sorts a folder or a zip, as a learning platform gives it, into what each person handed in."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path, PurePath

from tilehall.arena.archives import EntryFault, is_wanted, opened, parts_of, unpack
from tilehall.arena.plan import unique_labels
from tilehall.arena.runner.building import copy_folder
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.specs import seat_name_for

BOT_FILE = "bot.py"
SETTINGS_FILE = "entry.toml"
# A folder for each student and kind of submission, or else loose files with that prefix.
MOODLE = re.compile(r"(?P<author>.+?)_(?P<id>\d+)_assignsubmission_[a-z]+_?(?P<file>.*)")
# The student's name and id, then each file's id and name. Anonymous marking hides the student's.
CANVAS = re.compile(
    r"(?:(?P<author>\w*?)_)??(?:LATE_)?(?P<id>anon_\w{5}|(?<=_)\d+)_(?:\d+_(?P<file>.+)|(?:text|link)\.html)"
)


@dataclass(frozen=True)
class HandIn:
    key: str
    """Tells it from the others in every run. Deals depend on it, so it is never shown or changed."""
    author: str
    """As the platform or the file names them."""
    platform_id: str
    source: Path
    """The folder or the zip that holds it."""
    items: list[str]
    """Its files and folders there, the main one first."""
    within: tuple[str, ...] = ()
    """The zip's folder that holds them."""

    def copy_to(self, target: Path) -> None:
        """Raises `EntryFault` or `BotFailure`."""
        if not self.source.is_dir():
            unpack(self.source, target, place=self._place)
            return
        paths = [self.source / item for item in self.items]
        if any(map(Path.is_symlink, paths)):
            raise EntryFault("It is a symbolic link, which is not followed: hand in the files themselves")
        copy_folder(self.source, target, {path.name for path in paths if not path.is_dir()}.__contains__)
        for folder in filter(Path.is_dir, paths):
            copy_folder(folder, target / folder.name, is_wanted)

    def _place(self, parts: list[str]) -> list[str]:
        inner = parts[len(self.within) :]
        return inner if inner and inner[0] in self.items else []


def platform_name(item: str) -> re.Match[str] | None:
    return MOODLE.fullmatch(item) or CANVAS.fullmatch(item)


def own_name(item: str) -> str:
    """What its author called a file, without the platform's prefix."""
    found = platform_name(item)
    return found["file"] if found and (found["file"] or "").strip(".") else item


def one_hand_in(path: Path) -> HandIn:
    return _sorted_out(path.parent, {path.name: path.is_dir()})[0]


def hand_ins_in(source: Path) -> list[HandIn]:
    """In the order of their keys. Raises `RunnerError`."""
    if source.is_dir():
        found = _sorted_out(
            source, {path.name: path.is_dir() for path in source.iterdir() if is_wanted(path.name)}
        )
    else:
        try:
            with opened(source) as archive:
                members = [parts for parts in map(parts_of, archive.infolist()) if all(map(is_wanted, parts))]
        except EntryFault as fault:
            raise RunnerError(f"{fault}. Give a folder or a zip of entries") from None
        items, within = _top_of(members), tuple[str, ...]()
        [first, *others] = items or [""]
        is_an_entry = platform_name(first) or any(
            [first, name] in members for name in (BOT_FILE, SETTINGS_FILE)
        )
        if not others and items.get(first) and not is_an_entry:
            # The folder of entries was zipped, and not its contents.
            items, within = _top_of(parts[1:] for parts in members), (first,)
        found = _sorted_out(source, items, within)
    if not found:
        raise RunnerError(f"{source} holds no entries")
    return found


def _top_of(members: Iterable[list[str]]) -> dict[str, bool]:
    return {parts[0]: len(parts) > 1 for parts in sorted(members, key=len) if parts}


def _sorted_out(source: Path, is_folder: Mapping[str, bool], within: tuple[str, ...] = ()) -> list[HandIn]:
    def stem(item: str) -> str:
        """A Python file keeps its `.py` beside a folder of the same name, which is another entry."""
        path = PurePath(item)
        return item if is_folder[item] or (is_script(item) and is_folder.get(path.stem)) else path.stem

    def is_script(item: str) -> bool:
        return item.lower().endswith(".py")

    groups: defaultdict[tuple[str, str], list[str]] = defaultdict(list)
    for item in sorted(is_folder, key=lambda item: (not is_folder[item], not is_script(item), item)):
        found = platform_name(item)
        groups[(found["author"] or "anonymous", found["id"]) if found else (stem(item), "")].append(item)
    ordered = sorted(groups.items(), key=lambda group: group[1][0])
    keys = unique_labels(_shown(stem(items[0])) for _, items in ordered)
    hand_ins = [
        HandIn(key, _shown(author), number, source, items, within)
        for key, ((author, number), items) in zip(keys, ordered, strict=True)
    ]
    return sorted(hand_ins, key=lambda hand_in: hand_in.key)


def _shown(name: str) -> str:
    # A Mac writes an accent as a character of its own.
    return seat_name_for(unicodedata.normalize("NFC", name)) or "unnamed"
