"""Gets a contest's entry ready to play."""

import errno
import os
import tomllib
from contextlib import closing
from dataclasses import dataclass, replace
from pathlib import Path

from tilehall.arena.archives import EntryFault
from tilehall.arena.entry_files import lay_out
from tilehall.arena.hand_ins import BOT_FILE, SETTINGS_FILE, HandIn
from tilehall.arena.runner import bot as built_in
from tilehall.arena.runner.building import Build
from tilehall.arena.runner.child import LaunchOptions
from tilehall.arena.runner.errors import BotFailure, RunnerError
from tilehall.arena.runner.programs import open_bot
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.arena.runner.specs import parse_spec
from tilehall.common.errors import FileError
from tilehall.common.files.text import read_text

FAULTS_OF_A_FILE = (
    *(errno.EACCES, errno.ELOOP, errno.ENAMETOOLONG, errno.ENOENT),
    *(errno.EEXIST, errno.EISDIR, errno.ENOTDIR, errno.EINVAL),
)
LARGEST_SETTINGS = 10_000


@dataclass(frozen=True)
class Entry:
    hand_in: HandIn
    name: str
    public_name: str
    folder: Path = Path()
    """The built copy that plays."""
    spec: str = ""
    fingerprint: str = ""
    bot_fingerprint: str = ""
    output: str = ""
    """What its build and its first start printed."""
    fault: str = ""
    """Why it does not start."""
    detail: str = ""

    def launch_options(self, sandbox: Sandbox | None) -> LaunchOptions:
        """It also sees its files around its folder."""
        return LaunchOptions(self.folder, sandbox and replace(sandbox, own_files=("..",)), seeded=True)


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
        with closing(open_bot(entry.spec, entry.launch_options(sandbox))) as bot:
            try:
                bot.prepare()
            finally:
                output += bot.take_output()
    except EntryFault as refusal:
        entry = replace(entry, fault=str(refusal))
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
    main, fingerprint, bot_fingerprint = lay_out(entry.hand_in, workspace)
    spec, build = _settings(main) if main.name == SETTINGS_FILE else (f"./{main.name}:choose", None)
    entry = replace(entry, fingerprint=fingerprint, bot_fingerprint=bot_fingerprint)
    return replace(entry, folder=main.parent, spec=spec), build


def _settings(file: Path) -> tuple[str, str | None]:
    """The bot's spec and its build command."""
    if file.is_symlink() or file.stat().st_size > LARGEST_SETTINGS:
        raise EntryFault(f"Its {SETTINGS_FILE} must be a plain file of a few lines")
    try:
        settings = tomllib.loads(read_text(file))
    except FileError:
        raise EntryFault(f"Its {SETTINGS_FILE} is not a file of UTF-8 text") from None
    except (ValueError, RecursionError) as error:
        raise EntryFault(f'Its {SETTINGS_FILE} is not TOML, such as bot = "cmd:./bot": {error}') from None
    if unknown := sorted(settings.keys() - {"bot", "build"}):
        raise EntryFault(f"Its {SETTINGS_FILE} has the key {unknown[0]!r}, and only bot and build are known")
    if "bot" not in settings and not file.with_name(BOT_FILE).exists():
        raise EntryFault(f'Its {SETTINGS_FILE} needs a line such as bot = "cmd:./bot"')
    for key, value in settings.items():
        if not isinstance(value, str) or "\0" in value:
            raise EntryFault(f"In its {SETTINGS_FILE}, {key} must be one text in quotes")
    return settings.get("bot", f"{BOT_FILE}:choose"), settings.get("build") or None


def _runnable(entry: Entry) -> str:
    """Its spec, checked once it is built. Even a built-in bot is run as a process, and on the clock."""
    try:
        parsed = parse_spec(entry.spec, entry.folder)
    except RunnerError as error:
        raise EntryFault(f"Its bot is not usable: {error}") from None
    return f"{built_in.__name__}:choose_as,name={parsed}" if isinstance(parsed, str) else entry.spec
