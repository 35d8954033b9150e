"""A game's rules in words, for whoever must tell a player how to play.

Each game has them in `rules.jinja`: paragraphs whose first line is a heading. The template is given each
option, and the numbers of `seats` and of `tiles` in play.
"""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files
from typing import Any

from tilehall_engine.arguments import checked_rules
from tilehall_engine.errors import InvalidRequest, quoted
from tilehall_engine.registry import RULESETS, first_position
from tilehall_engine.shapes import RulesExplanation


@cache
def _template(game: str) -> Any:
    # Imported here, since most programs that play explain nothing.
    from jinja2 import StrictUndefined, Template

    source = (files(f"tilehall_engine.{game}") / "rules.jinja").read_text("utf-8")
    return Template(source, trim_blocks=True, undefined=StrictUndefined)


def explain_rules(rules: Mapping[str, object], seats: int = 2) -> RulesExplanation:
    """Plain text that is enough to play under just these options. Raises `InvalidRequest` like `Game`."""
    if not isinstance(rules, Mapping):
        raise InvalidRequest(f'the rules are a dict like {{"game": "m"}}, not {quoted(str(rules))}', "rules")
    full_rules = checked_rules(rules, seats)
    ruleset = RULESETS[full_rules["game"]]
    # The deal also refuses an option that does not go with this number of seats.
    tiles = sum(map(len, ruleset.dealt(first_position(full_rules, int(seats), b"", None, None))))
    text = _template(full_rules["game"]).render(full_rules, seats=int(seats), tiles=tiles)
    paragraphs = [paragraph.splitlines() for paragraph in text.split("\n\n")]
    return {
        "title": f"How to play {ruleset.info['title']}",
        "sections": [{"heading": heading, "text": " ".join(lines)} for heading, *lines in paragraphs],
    }
