"""Finds a contest's entries in a folder, and gets each one ready to play."""

import errno
import hashlib
import os
import tomllib
import unicodedata
from collections import Counter
from collections.abc import Callable
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import filterfalse
from pathlib import Path

from tilehall.arena.bot_files import digest
from tilehall.arena.plan import unique_labels
from tilehall.arena.runner import bot as built_in
from tilehall.arena.runner.building import Build, copy_folder
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.runner.specs import parse_spec, seat_name_for
from tilehall.common.files.errors import FileError
from tilehall.common.files.text import read_text
from tilehall.common.printable import one_line

BOT_FILE = "bot.py"
SETTINGS_FILE = "entry.toml"
LEFT_BY_TOOLS = ("__MACOSX", "__pycache__", "Thumbs.db", "desktop.ini")
FAULTS_OF_A_FILE = (errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOENT)
DEEPEST_NESTING = 5
LARGEST_SETTINGS = 10_000


@dataclass(frozen=True)
class Entry:
    name: str
    path: Path
    """As it was handed in."""
    folder: Path = Path()
    """The built copy that plays."""
    spec: str = ""
    fingerprint: str = ""
    output: str = ""
    """What its build and its first start printed."""
    fault: str = ""
    """Why it does not start."""
    detail: str = ""


class _Unfit(Exception):
    """The entry's files are not as they must be. The message tells its author what to change."""


def is_wanted(name: str) -> bool:
    return not name.startswith(".") and name not in LEFT_BY_TOOLS


def is_entry(path: Path) -> bool:
    return path.is_dir() or path.suffix.lower() == ".py"


def entries_in(folder: Path, tell: Callable[[str], None]) -> list[Entry]:
    paths = [path for path in sorted(folder.iterdir()) if is_wanted(path.name)]
    for path in filterfalse(is_entry, paths):
        tell(f"{one_line(path.name)} is left out: an entry is a .py file or a folder. Unpack any archive.")
    if not (entries := named_entries(list(filter(is_entry, paths)))):
        raise RunnerError(f"{folder} holds no .py file and no folder")
    return entries


def named_entries(paths: list[Path]) -> list[Entry]:
    """A file keeps its `.py` only beside a folder of the same name."""
    stems = [path.name if path.is_dir() else path.stem for path in paths]
    counts = Counter(stems)
    names = [stem if counts[stem] == 1 else path.name for stem, path in zip(stems, paths, strict=True)]
    # A Mac writes an accent as a character of its own.
    labels = unique_labels(seat_name_for(unicodedata.normalize("NFC", name)) or "unnamed" for name in names)
    return sorted(map(Entry, labels, paths), key=lambda entry: entry.name)


def prepare(entry: Entry, workspace: Path, sandbox: Sandbox | None) -> Entry:
    """Copy it into a new folder, build it, and see that it starts. What is its own fault goes in `fault`."""
    step, output = "It", b""
    try:
        entry, build = _copied(entry, workspace)
        if build is not None:
            step, builder = "Its build", Build(build, entry.folder, sandbox)
            try:
                builder.run()
            finally:
                output += builder.take_output()
        step, entry = "It", replace(entry, spec=_runnable(entry))
        with closing(open_bot(entry.spec, LaunchOptions(entry.folder, sandbox, seeded=True))) as bot:
            try:
                bot.prepare()
            finally:
                output += bot.take_output()
    except _Unfit as unfit:
        entry = replace(entry, fault=str(unfit))
    except OSError as error:
        if error.errno not in FAULTS_OF_A_FILE:
            raise
        name = os.path.basename(error.filename or "")
        entry = replace(entry, fault=f"{step} has a file {name} that cannot be read: {error.strerror}")
    except BotFailure as failure:
        last_words = failure.detail.strip().splitlines()[-1:] if failure.kind == "exited" else []
        fault = ": ".join([f"{step} {failure.summary}", *(line.strip()[:200] for line in last_words)])
        entry = replace(entry, fault=fault, detail=failure.detail)
    return replace(entry, output=output.decode(errors="replace"))


def _copied(entry: Entry, workspace: Path) -> tuple[Entry, str | None]:
    """The entry with its copy, and its build command."""
    path = entry.path
    if path.is_symlink():
        raise _Unfit("It is a symbolic link, which is not followed: hand in the files themselves")
    if path.is_dir():
        root = _root_of(path)
        folder = workspace / root.name
        copy_folder(root, folder, is_wanted)
        spec, build = _settings(folder / SETTINGS_FILE)
    else:
        folder, spec, build = workspace / "files", f"./{path.name}:choose", None
        copy_folder(path.parent, folder, path.name.__eq__)
    return replace(entry, folder=folder, spec=spec, fingerprint=_fingerprint(folder)), build


def _root_of(folder: Path) -> Path:
    """The outermost folder that holds a bot."""
    level, scripts = [folder], []
    for _ in range(DEEPEST_NESTING):
        paths = sorted(path for inner in level for path in inner.iterdir() if is_wanted(path.name))
        roots = sorted({path.parent for path in paths if path.name in (BOT_FILE, SETTINGS_FILE)})
        if len(roots) > 1:
            both = " and ".join(str(root.relative_to(folder)) for root in roots[:2])
            raise _Unfit(f"It has a bot in more than one folder, as in {both}: hand in one")
        if roots:
            return roots[0]
        scripts += [str(path.relative_to(folder)) for path in paths if not path.is_dir()]
        level = [path for path in paths if path.is_dir() and not path.is_symlink()]
    found = f", only {', '.join(scripts[:5])}" if scripts else ""
    raise _Unfit(f"It has no {BOT_FILE} and no {SETTINGS_FILE}{found}: it needs one of the two")


def _settings(file: Path) -> tuple[str, str | None]:
    """The bot's spec and its build command."""
    if not os.path.lexists(file):
        return f"{BOT_FILE}:choose", None
    if file.is_symlink() or file.stat().st_size > LARGEST_SETTINGS:
        raise _Unfit(f"Its {SETTINGS_FILE} must be a plain file of a few lines")
    try:
        settings = tomllib.loads(read_text(file))
    except FileError:
        raise _Unfit(f"Its {SETTINGS_FILE} is not a file of UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise _Unfit(f'Its {SETTINGS_FILE} is not TOML, such as bot = "cmd:./bot": {error}') from None
    if unknown := sorted(settings.keys() - {"bot", "build"}):
        raise _Unfit(f"Its {SETTINGS_FILE} has the key {unknown[0]!r}, and only bot and build are known")
    if "bot" not in settings and not file.with_name(BOT_FILE).exists():
        raise _Unfit(f'Its {SETTINGS_FILE} needs a line such as bot = "cmd:./bot"')
    for key, value in settings.items():
        if not isinstance(value, str) or "\0" in value:
            raise _Unfit(f"In its {SETTINGS_FILE}, {key} must be one text in quotes")
    return settings.get("bot", f"{BOT_FILE}:choose"), settings.get("build") or None


def _runnable(entry: Entry) -> str:
    """Its spec, checked once it is built. Even a built-in bot is run as a process, and on the clock."""
    try:
        parsed = parse_spec(entry.spec, entry.folder)
    except RunnerError as error:
        raise _Unfit(f"Its bot is not usable: {error}") from None
    return f"{built_in.__name__}:choose_as,name={parsed}" if isinstance(parsed, str) else entry.spec


def _fingerprint(folder: Path) -> str:
    """Of the names and contents of its files, whatever their times."""
    paths = sorted(Path(parent, name) for parent, inner, files in os.walk(folder) for name in inner + files)
    listing = [
        (str(path.relative_to(folder.parent)), os.readlink(path) if path.is_symlink() else digest(path))
        for path in paths
    ]
    return hashlib.sha256(ascii(listing).encode()).hexdigest()
