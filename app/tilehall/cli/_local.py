"""The options that `match`, `tournament` and `contest` share."""

import re
from collections.abc import Mapping
from pathlib import Path
from typing import Any

import click

from tilehall.arena.plan import DEFAULT_CLOCK
from tilehall.arena.record_folder import seed_in
from tilehall.arena.runner.limits import GIGABYTE, MEGABYTE, ResourceLimits, size_text
from tilehall.arena.runner.sandbox import Sandbox
from tilehall.cli._kit import (
    FOLDER,
    SECONDS,
    bank_options,
    chosen_rules,
    given_flags,
    with_options,
)
from tilehall.cli._terminal.local_games import Commentator
from tilehall.cli._terminal.text import tell_if_uncompiled
from tilehall_engine.table import TimeControl


def _size(context: click.Context, parameter: click.Parameter, text: str) -> int:
    found = re.fullmatch(r"(\d{1,7}(?:\.\d+)?) ?([MG])(?:I?B)?", text.strip().upper())
    size = int(float(found[1]) * (GIGABYTE if found[2] == "G" else MEGABYTE)) if found else 0
    if size < MEGABYTE:
        raise click.BadParameter(f"give a size of at least 1M, such as 512M or 2G, not {text!r}")
    return size


def _size_option(name: str, default: int, about: str) -> Any:
    return click.option(name, default=size_text(default), callback=_size, metavar="SIZE", help=about)


group_options = with_options(
    click.option("--seats", type=int, default=2, metavar="N", help="Bots in each game."),
    click.option(
        "--games-each",
        type=click.IntRange(1),
        default=200,
        metavar="N",
        help="Games for each bot, rounded up to whole deals that fill every seat.",
    ),
    click.option("--yes", is_flag=True, help="If bots have changed, play their games again without asking."),
)
local_options = with_options(
    click.option("--seed", type=int, help="Repeat the games exactly.  [default: random, and reported]"),
    click.option(
        "--seconds-per-move",
        type=SECONDS,
        help="A slower bot forfeits the game, once any bank is used up.  [default: 10; with a bank, 0]",
    ),
    bank_options,
    click.option(
        "--jobs",
        "-j",
        type=click.IntRange(1, 1024),
        metavar="N",
        help="Games at a time.  [default: all cores]",
    ),
    click.option("--records", type=FOLDER, help="Save each game's record here."),
    click.option("--json", "as_json", is_flag=True, help="Print JSON instead of a table."),
    click.option("--show-output", is_flag=True, help="Show what the bots print."),
    click.option("--only", type=click.IntRange(1), metavar="N", help="Play just this game of a seed."),
    _size_option("--memory", ResourceLimits.memory, "The memory of each confined bot."),
    click.option(
        "--processes",
        type=click.IntRange(1, 4096),
        default=ResourceLimits.processes,
        metavar="N",
        help="The processes and threads of each confined bot.",
    ),
    _size_option("--scratch", ResourceLimits.scratch, "The scratch space of each confined bot."),
    click.option(
        "--share",
        type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
        multiple=True,
        help="Let confined bots read this folder, and run the programs in it.",
    ),
)
confine_option = click.option(
    "--confine", is_flag=True, help="Confine the bots, limit them and time them by CPU, as in a contest."
)


class LocalOptions:
    def __init__(self, flags: Mapping[str, Any]) -> None:
        tell_if_uncompiled()
        self.seed: int | None = flags["seed"]
        self.records: Path | None = flags["records"]
        self.as_json: bool = flags["as_json"]
        self.only: int | None = flags["only"]
        self.commentator = Commentator(flags["jobs"], flags["show_output"], flags.get("yes", False))
        self._flags = flags

    def terms(self, kind: str, records: Path | None) -> dict[str, Any]:
        """The keywords that every plan takes. Without `--seed`, it has the one of those records."""
        flags, limits = self._flags, ResourceLimits().settings()
        if not flags["confine"] and (limited := given_flags(click.get_current_context(), "share", *limits)):
            raise click.UsageError(f"{limited[0]} is only for confined bots")
        if self.only is not None and self.seed is None and kind != "contest":
            raise click.UsageError(f"--only needs the --seed of the {kind}")
        sandbox = Sandbox(ResourceLimits(**{name: flags[name] for name in limits}), flags["share"])
        return {
            "rules": chosen_rules(flags),
            "seed": seed_in(records, kind) if self.seed is None else self.seed,
            "time_control": clock if (clock := TimeControl.of(flags)).is_timed else DEFAULT_CLOCK,
            "sandbox": sandbox if flags["confine"] else None,
        }
