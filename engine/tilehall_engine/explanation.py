"""A game's rules in words, for whoever must tell a player how to play."""

from collections.abc import Mapping

from tilehall_engine.arguments import checked_rules
from tilehall_engine.errors import InvalidRequest, quoted
from tilehall_engine.registry import RULESETS, first_position
from tilehall_engine.shapes import RulesExplanation


def explain_rules(rules: Mapping[str, object], seats: int = 2) -> RulesExplanation:
    """Plain text that is enough to play under just these options. Raises `InvalidRequest` like `Game`."""
    if not isinstance(rules, Mapping):
        raise InvalidRequest(f'the rules are a dict like {{"game": "m"}}, not {quoted(str(rules))}', "rules")
    full_rules = checked_rules(rules, seats)
    # Only a deal finds an option that does not go with this number of seats.
    seats = first_position(full_rules, int(seats), b"", None, None).seats
    ruleset = RULESETS[full_rules["game"]]
    paragraphs = ruleset.in_words(full_rules, seats)
    return {
        "title": f"How to play {ruleset.info['title']}",
        "sections": [{"heading": heading, "text": text} for heading, text in paragraphs.items()],
    }
