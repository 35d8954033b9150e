"""Faults in a request, in words for a person. People count from 1, so `seats.0` is player 1."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from tilehall_engine.registry import RULESETS

COUNTED = {
    "seats": "player",
    "moves": "move",
    "move_seconds": "move",
    "forfeits": "forfeit",
    "items": "item",
    "games": "game",
    "deal": "list",
}
# How pydantic and the validators begin a statement about the value.
SUBJECT = re.compile(r"(Input|String|List|Value|It) (?=should|may)")
GAMES = " or ".join(RULESETS)
PREDICATES = {
    "missing": "is missing",
    "extra_forbidden": "is unknown: there is no such field",
    "union_tag_invalid": f"should name {GAMES} as the game",
    "union_tag_not_found": f"should name {GAMES} as the game",
    "model_attributes_type": "should be a JSON object",
    "model_type": "should be a JSON object",
    "dict_type": "should be a JSON object",
}


class Fault(NamedTuple):
    path: str
    message: str
    sentence: str


def _place(path: str) -> str:
    """`seats.1.name` is the name of player 2."""
    words: list[str] = []
    previous = ""
    for part in path.split(".") if path else []:
        if not (part.isascii() and part.isdigit()):
            words.append(f"the field {part}" if not words else f"the {part}")
        elif previous in COUNTED:
            words[-1] = f"{COUNTED[previous]} {int(part) + 1}"
        else:
            words.append(f"entry {int(part) + 1}")
        previous = part
    if len(words) > 1:
        words[0] = words[0].replace("the field ", "the ")
    return " of ".join(reversed(words)) or "the request's body"


def _finished(text: str) -> str:
    return text[:1].upper() + text[1:].rstrip(".") + "."


def sentence_about(path: str, message: str) -> str:
    """For a refusal of the referee's, whose message is already about the game."""
    is_within = any(part.isdigit() for part in path.split("."))
    return _finished(
        f"in {_place(path)}, {message[:1].lower() + message[1:] if message.endswith('.') else message}"
        if is_within
        else message
    )


def from_pydantic(complaint: Mapping[str, Any]) -> Fault:
    parts = [str(part)[:64] for part in complaint["loc"]]
    # pydantic puts a union's tag into the path: rules.blockers.scoring.
    tagged = ("rules", "breakdown")
    path = ".".join(
        part for n, part in enumerate(parts) if not (n and parts[n - 1] in tagged and part in RULESETS)
    )
    message = complaint["msg"][:300].replace(" after validation", "")
    predicate = PREDICATES.get(complaint["type"])
    if predicate is None and (subject := SUBJECT.match(message)):
        predicate = message[subject.end() :]
    if predicate is None:
        return Fault(path, message, _finished(f"in {_place(path)}, {message}"))
    return Fault(path, f"it {predicate}", _finished(f"{_place(path)} {predicate}"))
