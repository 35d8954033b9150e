"""What the bot kit's commands share: the rules' options, and refusals without a traceback."""

import math
import sys
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager
from functools import cached_property, reduce
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import click

if TYPE_CHECKING:
    from tilehall_engine.table import TimeControl

DEFAULT_GAME = "blockers"
Function = TypeVar("Function", bound=Callable[..., Any])


class RulesCommand(click.Command):
    """A command with `--game` and a flag for each option of each game, which it gets as keywords.

    The flags are made on first use, so that listing the commands does not load the engine.
    """

    def get_params(self, ctx: click.Context) -> list[click.Parameter]:
        return [*self._rules_options, *super().get_params(ctx)]

    @cached_property
    def _rules_options(self) -> list[click.Parameter]:
        from tilehall.common.wording import option_flag
        from tilehall_engine.registry import RULESETS, option_values

        games = click.Choice(list(RULESETS), case_sensitive=False)
        options: list[click.Parameter] = [
            click.Option(["--game"], type=games, help=f"The game.  [default: {DEFAULT_GAME}]")
        ]
        for game, ruleset in RULESETS.items():
            for option, values in option_values(game).items():
                flag, about = option_flag(option), f"An option of {ruleset.info['title']}."
                if values == (False, True):
                    options.append(click.Option([flag], is_flag=True, default=None, help=about))
                else:
                    about += f"  [default: {dict(ruleset.defaults)[option]}]"
                    options.append(
                        click.Option([flag], type=click.Choice(values, case_sensitive=False), help=about)
                    )
        return options


class Number(click.FloatRange):
    """A range that also refuses nan, which passes every comparison."""

    name = "number"

    def convert(self, value: float, param: click.Parameter | None, ctx: click.Context | None) -> float:
        number = super().convert(value, param, ctx)
        if math.isnan(number):
            self.fail(f"{value} is not a number.", param, ctx)
        return number


SECONDS = Number(0, 86400, min_open=True)
FOLDER = click.Path(file_okay=False, path_type=Path)


def with_options(*options: Callable[[Any], Any]) -> Callable[[Function], Function]:
    return lambda function: reduce(lambda decorated, option: option(decorated), reversed(options), function)


bank_options = with_options(
    click.option(
        "--bank-seconds", type=SECONDS, help="Each seat's reserve for a game, which pays for longer moves."
    ),
    click.option("--increment-seconds", type=Number(0, 86400), help="Added to the bank after each move."),
)


name_column_option = click.option(
    "--name-column",
    "name_columns",
    multiple=True,
    is_eager=True,
    metavar="HEADING",
    help="The roster's column of names, if it is not found. Give it twice for first and last names.",
)


def take_time_control(flags: dict[str, Any]) -> "TimeControl":
    """Takes the clock's options out of a command's keywords."""
    from tilehall_engine.table import TimeControl

    if flags["increment_seconds"] is not None and flags["bank_seconds"] is None:
        raise click.UsageError("--increment-seconds needs --bank-seconds")
    return TimeControl(**{name: flags.pop(name) for name in TimeControl().settings()})


def chosen_rules(flags: Mapping[str, object]) -> dict[str, object]:
    """The rules that a `RulesCommand`'s keywords stand for."""
    return {"game": DEFAULT_GAME, **{option: value for option, value in flags.items() if value is not None}}


@contextmanager
def refusing(*kinds: type[Exception]) -> Iterator[None]:
    """Show the kit's errors and these as their message alone, and exit with 1. A signal unwinds the block."""
    from tilehall.arena.runner.errors import RunnerError
    from tilehall.cli._terminal.signals import Interrupted, on_ending_signals
    from tilehall.common.files.errors import FileError
    from tilehall.common.files.records import RecordError
    from tilehall.common.printable import printable
    from tilehall_engine import Refusal

    kinds += (RecordError, Refusal, RunnerError, FileError)
    try:
        with on_ending_signals():
            yield
    except Interrupted as interruption:
        sys.exit(interruption.status)
    except kinds as error:
        raise click.ClickException(printable(str(error))) from None


def given_flags(context: click.Context, *names: str) -> list[str]:
    """The flags of those parameters that the command line sets."""
    return [
        parameter.opts[0]
        for parameter in context.command.get_params(context)
        if parameter.name in names
        and context.get_parameter_source(parameter.name) is click.core.ParameterSource.COMMANDLINE
    ]
