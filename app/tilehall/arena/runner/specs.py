"""How a bot is written on the command line: `[NAME=]BOT`."""

import json
import os
import re
import shlex
import shutil
from pathlib import Path
from typing import NamedTuple

from tilehall.arena.runner.errors import RunnerError
from tilehall.common.printable import one_line
from tilehall_engine.bots import BOT_NAMES
from tilehall_engine.shapes import BotName

LONGEST_SEAT_NAME = 64
IDENTIFIER = r"[^\W\d]\w*"
DOTTED = rf"{IDENTIFIER}(?:\.{IDENTIFIER})*"
FUNCTION = re.compile(rf"(?P<source>.+?):(?P<function>{DOTTED})(?P<parameters>,.*)?", re.DOTALL)
FILE_ALONE = re.compile(r"(?P<source>.+?\.py)(?P<function>)(?P<parameters>,.*)?", re.DOTALL | re.IGNORECASE)
NAMED = re.compile(r"(?P<name>[^=:,/\\]+)=(?P<bot>.+)", re.DOTALL)
PYTHON_CONSTANTS = {"True": True, "False": False, "None": None}


class FunctionSpec(NamedTuple):
    """`source` is a file's path, or else a module's name."""

    source: str
    is_file: bool
    function: str
    parameters: dict[str, object]


class CommandSpec(NamedTuple):
    words: list[str]


def split_name(spec: str) -> tuple[str | None, str]:
    """The name that a spec gives its bot, if any, and the rest of it."""
    named, function = NAMED.fullmatch(spec), _function_in(spec)
    # A path may hold an equals sign too, as in lr=0.1/bot.py.
    if named is None or not named["name"].strip() or (function and os.path.isfile(function["source"])):
        return None, spec
    return named["name"].strip(), named["bot"]


def parse_spec(spec: str, folder: Path | None = None) -> BotName | FunctionSpec | CommandSpec:
    """Raises `RunnerError`. An entry's `folder` stands for the current one, and it has no other home."""
    bot = split_name(spec)[1]
    if bot in BOT_NAMES:
        return bot
    if bot.startswith("cmd:"):
        words = _words(bot)
        return CommandSpec(words if folder else [_program(bot, words[0]), *words[1:]])
    if found := _function_in(bot):
        source = found["source"] if folder else os.path.expanduser(found["source"])
        is_file = os.path.isfile(source) if folder is None else _is_file_in(folder, source)
        if not is_file and (source.endswith(".py") or not re.fullmatch(DOTTED, source)):
            raise RunnerError(_forgotten_cmd(bot) or f"cannot load {spec}: there is no file {source}")
        parameters = _parameters(found["parameters"] or "", spec)
        return FunctionSpec(source, is_file, found["function"] or "choose", parameters)
    if bot != spec and spec.partition("=")[0].isidentifier() and re.fullmatch(r"[\d.]+", bot):
        raise RunnerError(f"{spec} is no bot: a parameter follows its function, as in bot.py:choose,{spec}")
    raise RunnerError(_forgotten_cmd(bot) or _mistake(bot))


def label_for(spec: str) -> str:
    """What reports call the bot."""
    return split_name(spec)[0] or spec


def seat_name_for(label: str) -> str:
    """A label as a name that a server accepts."""
    name = one_line(label)
    return name if len(name) <= LONGEST_SEAT_NAME else "…" + name[1 - LONGEST_SEAT_NAME :]


def public_name_for(spec: str) -> str:
    """A name for strangers to see, without the folders, arguments and parameters, which may be private."""
    name, parsed = split_name(spec)[0], parse_spec(spec)
    if isinstance(parsed, FunctionSpec):
        return seat_name_for(name or f"{os.path.basename(parsed.source)}:{parsed.function}")
    return seat_name_for(name or (parsed if isinstance(parsed, str) else os.path.basename(parsed.words[0])))


def _function_in(bot: str) -> re.Match[str] | None:
    """Of the two readings, the one with the shorter file, because a parameter may name a file too."""
    readings = filter(None, (FUNCTION.fullmatch(bot), FILE_ALONE.fullmatch(bot)))
    return min(readings, key=lambda found: len(found["source"]), default=None)


def _is_file_in(folder: Path, name: str) -> bool:
    path = os.path.realpath(folder / name)
    return Path(path).is_relative_to(folder.resolve()) and os.path.isfile(path)


def _parameters(text: str, spec: str) -> dict[str, object]:
    before, *pieces = re.split(rf",\s*({IDENTIFIER})\s*=", text)
    if before:
        raise RunnerError(f"cannot load {spec}: a parameter is written ,KEY=VALUE, not {before}")
    keys = pieces[::2]
    for key in keys:
        if keys.count(key) > 1:
            raise RunnerError(f"cannot load {spec}: the parameter {key} is given twice")
    return dict(zip(keys, map(_value, pieces[1::2]), strict=True))


def _value(text: str) -> object:
    for read in (json.loads, PYTHON_CONSTANTS.__getitem__, int, float):
        try:
            return read(text)
        except (ValueError, KeyError, RecursionError):
            continue
    return text


def _words(bot: str) -> list[str]:
    try:
        # On Windows a backslash separates folders and escapes nothing.
        words = shlex.split(bot.removeprefix("cmd:").replace(os.sep, "/"))
    except ValueError as error:
        raise RunnerError(f"cannot load {bot}: {str(error).lower()}") from None
    if not words:
        raise RunnerError('cmd: needs a program, as in "cmd:node bot.js"')
    return words


def _program(bot: str, word: str) -> str:
    program = os.path.expanduser(word)
    if shutil.which(program) is None:
        advice = ""
        if os.path.isfile(program):
            advice = ": name its interpreter first, or make it executable and give its folder, as in ./bot"
        raise RunnerError(f"cannot load {bot}: {program} is not an executable program{advice}")
    return program


def _forgotten_cmd(bot: str) -> str | None:
    if " " in bot and not os.path.isfile(bot) and shutil.which(bot.partition(" ")[0]):
        return f'a program needs cmd: before it, as in "cmd:{bot}"'
    return None


def _mistake(bot: str) -> str:
    if bot.partition(",")[0] in BOT_NAMES:
        return f"cannot load {bot}: a built-in bot takes no parameters"
    if found := re.match(rf"(.+:{DOTTED})[(?: ]", bot):
        return f"cannot load {bot}: parameters follow commas, as in {found[1]},depth=3,style=bold"
    if bot.rstrip(":").endswith(".py") or (
        "." in bot and re.fullmatch(DOTTED, bot) and not os.path.isfile(bot)
    ):
        return f"name the function too, as in {bot.rstrip(':')}:choose"
    kinds = f"{', '.join(BOT_NAMES)}, FILE.py, FILE.py:FUNCTION, MODULE:FUNCTION or cmd:PROGRAM"
    return f"there is no bot {bot!r}: give {kinds}"
