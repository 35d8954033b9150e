"""The options that several commands share."""

import math
from collections.abc import Callable, Iterator, Mapping
from functools import reduce
from pathlib import Path
from typing import Any, TypeVar

import click

from tilehall.common.wording import option_flag
from tilehall_engine.registry import RULESETS, option_values

DEFAULT_GAME = "blockers"
RULE_OPTIONS = tuple(option for game in RULESETS for option in option_values(game))
Function = TypeVar("Function", bound=Callable[..., Any])


def _rules_options() -> Iterator[Callable[[Any], Any]]:
    """`--game`, and a flag for each option of each game. A command gets them as keywords."""
    games = click.Choice(list(RULESETS), case_sensitive=False)
    yield click.option("--game", type=games, help=f"The game.  [default: {DEFAULT_GAME}]")
    for game, ruleset in RULESETS.items():
        for option, values in option_values(game).items():
            flag, about = option_flag(option), f"An option of {ruleset.info['title']}."
            if values == (False, True):
                yield click.option(flag, is_flag=True, default=None, help=about)
            else:
                about += f"  [default: {dict(ruleset.defaults)[option]}]"
                yield click.option(flag, type=click.Choice(values, case_sensitive=False), help=about)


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


rules_options = with_options(*_rules_options())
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


def chosen_rules(flags: Mapping[str, object]) -> dict[str, object]:
    """The rules that the keywords of `rules_options` stand for."""
    given = {option: flags[option] for option in ("game", *RULE_OPTIONS) if flags[option] is not None}
    return {"game": DEFAULT_GAME, **given}


def given_flags(context: click.Context, *names: str) -> list[str]:
    """The flags of those parameters that the command line sets."""
    return [
        parameter.opts[0]
        for parameter in context.command.get_params(context)
        if parameter.name in names
        and context.get_parameter_source(parameter.name) is click.core.ParameterSource.COMMANDLINE
    ]


def new_file(context: click.Context, parameter: click.Parameter, path: Path | None) -> Path | None:
    if path is not None and path.exists():
        raise click.BadParameter(f"{path} exists already")
    if path is not None and not path.parent.is_dir():
        raise click.BadParameter(f"there is no folder {path.parent}")
    return path
