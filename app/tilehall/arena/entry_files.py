"""Lays out a hand-in's files so that its bot can run, and finds that bot without running anything."""

import hashlib
import os
import re
import shutil
from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from tilehall.arena.archives import EntryFault, is_zip, unpack
from tilehall.arena.bot_files import digest, is_code
from tilehall.arena.hand_ins import BOT_FILE, CANVAS, SETTINGS_FILE, HandIn, own_name
from tilehall.arena.runner.building import LARGEST_FOLDER, copy_folder, mend_scripts

DEEPEST_ZIP = 3
LIBRARIES = {"site-packages", "node_modules"}
LONG_STRING = re.compile(r"(\"\"\"|''').*?\1", re.DOTALL)
DEFINES_CHOOSE = re.compile(r"^(?:(?:def|class) +choose\b|choose *[:=])", re.MULTILINE)
# Canvas numbers a file that is handed in again: helper.py becomes helper-1.py.
UPLOAD_NUMBER = re.compile(r"-\d{1,2}(?=\.\w+$)")


class Layout(NamedTuple):
    main_file: Path
    """The bot's Python file, or its `entry.toml`. Above its folder are only the entry's other files."""
    fingerprint: str
    """Of all that was handed in."""
    bot_fingerprint: str
    """Of the bot's own folder alone."""


def lay_out(hand_in: HandIn, workspace: Path) -> Layout:
    """Raises `EntryFault`, `BotFailure` or `OSError`."""
    top = workspace / "unpacked" / "files"
    hand_in.copy_to(top)
    whole, alone = _fingerprint(top, _all_in(top)), _fingerprint(top, [top / hand_in.items[0]])
    _restore_names(top)
    main = _main_file(top)
    own = alone if main.parent == top else _fingerprint(main.parent, _all_in(main.parent))
    # Copied once more, to bound the size of the whole and to make it readable in a sandbox.
    copy_folder(top.parent, workspace / "ready")
    shutil.rmtree(top.parent)
    mend_scripts(workspace / "ready")
    main = workspace / "ready" / main.relative_to(top.parent)
    _bring_near(main, workspace / "ready" / top.name)
    return Layout(main, whole, own)


def _all_in(folder: Path) -> list[Path]:
    return sorted(Path(parent, name) for parent, inner, files in os.walk(folder) for name in inner + files)


def _fingerprint(folder: Path, paths: Iterable[Path]) -> str:
    """Of their names and contents, whatever their times."""
    listing = [
        (str(path.relative_to(folder.parent)), os.readlink(path) if path.is_symlink() else digest(path))
        for path in paths
    ]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()


def _restore_names(top: Path) -> None:
    """Loose files get back the names by which they know each other."""
    names = {path: own_name(path.name) for path in sorted(top.iterdir()) if path.is_file()}
    unnumbered = Counter(UPLOAD_NUMBER.sub("", name) for name in names.values())
    for path, name in names.items():
        plain = UPLOAD_NUMBER.sub("", name)
        if CANVAS.fullmatch(path.name) and plain != name and unnumbered[plain] == 1:
            if not is_code(name) and not is_zip(path):
                # In the name of a data file, the number may be the author's own.
                shutil.copyfile(path, top / name)
            name = plain
        path.replace(top / name)


def _main_file(top: Path) -> Path:
    """Zips are unpacked only until a bot is found, because the rest are the bot's own data."""
    room = LARGEST_FOLDER
    for depth in range(DEEPEST_ZIP + 1):
        files = [path for path in _all_in(top) if not LIBRARIES & {*path.relative_to(top).parts}]
        files = [path for path in files if not path.is_dir()]
        scripts = [path for path in files if path.suffix.lower() == ".py" and not path.is_symlink()]
        if found := _named_as_bots(files) or _defining_choose(scripts, top):
            return _only(found)
        if not (zips := list(filter(is_zip, files))):
            break
        if depth == DEEPEST_ZIP:
            raise EntryFault(f"It has zips inside zips more than {DEEPEST_ZIP} deep")
        for path in zips:
            folder = path.with_suffix(".unpacked" if os.path.lexists(path.with_suffix("")) else "")
            folder.mkdir()
            room = unpack(path, folder, room)
            path.unlink()
    if len(scripts) == 1:
        return scripts[0]
    only = f", only {', '.join(path.name for path in files[:5])}" if files else ""
    raise EntryFault(f"It has no {BOT_FILE}, no {SETTINGS_FILE} and no Python file that defines choose{only}")


def _named_as_bots(files: list[Path]) -> list[Path]:
    """One for each of the outermost folders that hold any. There, the settings come before `bot.py`."""
    named = {path.parent: path for path in files if path.name in (BOT_FILE, SETTINGS_FILE)}
    least = min((len(folder.parts) for folder in named), default=0)
    return [path for folder, path in named.items() if len(folder.parts) == least]


def _defining_choose(scripts: list[Path], top: Path) -> list[Path]:
    """A rival that its tests define is not the bot."""
    texts = (path.read_text(encoding="utf-8-sig", errors="replace") for path in scripts)
    found = [
        path
        for path, text in zip(scripts, texts, strict=True)
        if DEFINES_CHOOSE.search(LONG_STRING.sub("", text))
    ]
    return [
        path for path in found if not re.search(r"/(tests?/|test_)", f"/{path.relative_to(top).as_posix()}")
    ] or found


def _only(found: list[Path]) -> Path:
    if len(found) > 1:
        shared = os.path.commonpath(found[:2])
        both = " and ".join(path.relative_to(shared).as_posix() for path in found[:2])
        raise EntryFault(f"It has more than one bot, as in {both}: hand in one, or call it {BOT_FILE}")
    return found[0]


def _bring_near(main: Path, top: Path) -> None:
    """`src/bot.py` runs in `src`, where it finds the files around it both as `../data` and as `data`."""
    folder = main.parent
    for outer in folder.parents[1 : len(folder.relative_to(top).parts)]:
        for path in sorted(outer.iterdir()):
            if path not in folder.parents and not os.path.lexists(folder.parent / path.name):
                path.rename(folder.parent / path.name)
    # A build might take its neighbours for its own sources, and Windows lets few users make links.
    for path in folder.parent.iterdir() if main.name != SETTINGS_FILE else []:
        if path != folder and not os.path.lexists(folder / path.name):
            with suppress(OSError):
                (folder / path.name).symlink_to(Path("..", path.name))
