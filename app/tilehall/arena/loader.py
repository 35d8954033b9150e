"""Turns a bot's name on the command line into a bot."""

import os
import shlex
import shutil

from tilehall.arena.bot import Bot, BuiltinBot
from tilehall.arena.errors import ArenaError, BotFailure
from tilehall.arena.programs import CommandBot, FunctionBot
from tilehall.arena.terminal import one_line
from tilehall_engine.bots import BOT_NAMES

LONGEST_SEAT_NAME = 64


def open_bot(spec: str, *, seeded: bool = False, show_output: bool = False) -> Bot:
    """The bot that `greedy`, `path/to/file.py:function` or `cmd:program args` names. Raises `ArenaError`.

    Nothing runs until it is prepared or asked for a move; close it after that. `seeded` seeds a Python
    bot's `random` from each game's id, which would let a remote opponent predict it.
    """
    if spec in BOT_NAMES:
        return BuiltinBot(spec)
    if spec.startswith("cmd:"):
        return CommandBot(_command(spec), show_output)
    path, _, function = spec.rpartition(":")
    if path and function.isidentifier():
        if not os.path.isfile(path):
            raise ArenaError(f"cannot load {spec}: there is no file {path}")
        return FunctionBot(path, function, seeded, show_output)
    if spec.endswith(".py"):
        raise ArenaError(f"name the function too, as in {spec}:choose")
    raise ArenaError(
        f"there is no bot {spec!r}: give {', '.join(BOT_NAMES)}, FILE.py:FUNCTION or cmd:PROGRAM"
    )


def prepare_bot(bot: Bot, spec: str) -> None:
    """Load the bot's code. Raises `ArenaError`, with the bot's own traceback if it has one."""
    try:
        bot.prepare()
    except BotFailure as failure:
        raise ArenaError(f"cannot load {spec}: it {failure}") from None


def seat_name_for(spec: str) -> str:
    """The spec as a name that a server accepts."""
    name = one_line(spec)
    return name if len(name) <= LONGEST_SEAT_NAME else "…" + name[1 - LONGEST_SEAT_NAME :]


def public_name_for(spec: str) -> str:
    """A name for strangers to see, without the folders and arguments, which may be private."""
    if spec.startswith("cmd:"):
        spec = _command(spec)[0]
    return seat_name_for(os.path.basename(spec))


def _command(spec: str) -> list[str]:
    try:
        # On Windows a backslash separates folders and escapes nothing.
        words = shlex.split(spec.removeprefix("cmd:").replace(os.sep, "/"))
    except ValueError as error:
        raise ArenaError(f"cannot load {spec}: {str(error).lower()}") from None
    if not words:
        raise ArenaError('cmd: needs a program, as in "cmd:node bot.js"')
    if shutil.which(words[0]) is None:
        raise ArenaError(f"cannot load {spec}: {words[0]} is not an executable program")
    return words
