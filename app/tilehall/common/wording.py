"""Numbers, options and rules in words."""

from tilehall_engine.registry import RULESETS
from tilehall_engine.shapes import Rules


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"


def option_flag(option: str) -> str:
    return "--" + option.replace("_", "-")


def changed_options(rules: Rules) -> dict[str, object]:
    defaults = dict(RULESETS[rules["game"]].defaults)
    return {option: value for option, value in rules.items() if value != defaults[option]}


def describe_rules(rules: Rules) -> str:
    """The game's title, with the options that differ from the defaults."""
    changed = ", ".join(f"{option}={value}".lower() for option, value in changed_options(rules).items())
    return RULESETS[rules["game"]].info["title"] + (f" ({changed})" if changed else "")
