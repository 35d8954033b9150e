"""Turns a bot's spec into a bot."""

from tilehall.runner.bot import Bot, BuiltinBot
from tilehall.runner.errors import BotFailure, RunnerError
from tilehall.runner.programs import CommandBot, FunctionBot
from tilehall.runner.specs import CommandSpec, FunctionSpec, parse_spec


def open_bot(spec: str, *, seeded: bool = False, show_output: bool = False) -> Bot:
    """The bot that `greedy`, `path/to/file.py:function` or `cmd:program args` names. Raises `RunnerError`.

    Nothing runs until it is prepared or asked for a move; close it after that. `seeded` seeds a Python
    bot's `random` from each game's id, which would let a remote opponent predict it.
    """
    parsed = parse_spec(spec)
    if isinstance(parsed, FunctionSpec):
        return FunctionBot(parsed, seeded, show_output)
    if isinstance(parsed, CommandSpec):
        return CommandBot(parsed.words, show_output)
    return BuiltinBot(parsed)


def prepare_bot(bot: Bot, spec: str) -> None:
    """Start the bot. Raises `RunnerError`, with the bot's own traceback or last output if it has any."""
    try:
        bot.prepare()
    except BotFailure as failure:
        raise RunnerError(f"cannot load {spec}: it {failure}") from None
