"""The commands that repeat a game, or try an entry."""

from tilehall.arena.plan import DEFAULT_CLOCK, Plan, Tournament
from tilehall.arena.runner.limits import ResourceLimits
from tilehall.common.shell import command_line
from tilehall.common.wording import changed_options, option_flag


def game_flags(plan: Plan) -> list[str]:
    """The options that give its rules, its clock and its limits."""
    words = ["--game", plan.full_rules["game"]]
    for option, value in changed_options(plan.full_rules).items():
        words += [option_flag(option)] if value is True else [option_flag(option), str(value)]
    if plan.time_control != DEFAULT_CLOCK:
        for name, seconds in plan.time_control.settings().items():
            words += [] if seconds is None else [option_flag(name), f"{seconds:.10g}"]
    if plan.sandbox is not None:
        usual = ResourceLimits().settings()
        for name, most in plan.sandbox.limits.settings().items():
            words += [] if most == usual[name] else [option_flag(name), most]
    return words


def replay_command(plan: Plan, number: int) -> str:
    """The command that plays one game again."""
    words = ["tilehall", plan.kind]
    if isinstance(plan, Tournament):
        words += ["--seats", str(plan.seats), "--games-each", str(plan.games_each)]
    if plan.sandbox is not None:
        words += ["--confine", *(f"--share={folder}" for folder in plan.sandbox.shared)]
    return command_line(
        [*words, *game_flags(plan), *plan.bots, "--seed", str(plan.seed), "--only", str(number)]
    )
