"""The games there are, and how any of them is set up."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, Final, cast, get_args, get_type_hints

from tilehall_engine.description import Description
from tilehall_engine.encoding import Encoding
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.game_names import GAME_NAMES
from tilehall_engine.rng import Rng
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Rules, SeatView
from tilehall_engine.state import State

GAMES: Final[dict[str, Description]] = {
    game: import_module(f"tilehall_engine.{game}.description").DESCRIPTION for game in GAME_NAMES
}
RULESETS: Final[dict[str, Ruleset[Any]]] = {game: GAMES[game].ruleset for game in GAMES}
_ENCODINGS: Final[dict[object, Encoding[State]]] = {}


@cache
def option_values(game: str) -> dict[str, tuple[str | bool, ...]]:
    """Each option of a game with the values it can take."""
    return {
        option: (False, True) if kind is bool else get_args(kind.__value__)
        for option, kind in get_type_hints(GAMES[game].shapes.rules).items()
        if option != "game"
    }


def complete_rules(given: Mapping[str, object], seats: object) -> Rules:
    """Check a game's name, options and seat count, and fill in the defaults."""
    game = given.get("game")
    if not isinstance(game, str) or game not in RULESETS:
        raise InvalidRequest(f"there is no game {game!r}: choose {' or '.join(RULESETS)}", "rules.game")
    info, options = RULESETS[game].info, option_values(game)
    for option, value in given.items():
        if option == "game":
            continue
        if option not in options:
            message = f"{info['title']} has no option {option!r}, only {', '.join(options)}"
            raise InvalidRequest(message, f"rules.{option}")
        if not isinstance(value, str | bool) or value not in options[option]:
            message = f"{option} is {' or '.join(map(repr, options[option]))}, not {value!r}"
            raise InvalidRequest(message, f"rules.{option}")
    if not isinstance(seats, int) or not info["min_seats"] <= seats <= info["max_seats"]:
        message = f"{info['title']} takes {info['min_seats']} to {info['max_seats']} seats, not {seats!r}"
        raise InvalidRequest(message, "seats")
    return cast(Rules, {**RULESETS[game].defaults, **given})


def first_position(
    rules: Rules, seats: int, secret: bytes, seed: object, deal: list[list[str]] | None
) -> State:
    """The start of a game: from `deal` if there is one, else from the secret that `seed` gave."""
    ruleset = RULESETS[rules["game"]]
    if deal is None:
        return cast(State, ruleset.start_shuffled(rules, seats, secret))
    if seed is not None:
        raise InvalidRequest("give a seed or a deal, not both", "seed")
    return cast(State, ruleset.start(rules, seats, deal))


def encoding_for(rules: Rules, state: State) -> Encoding[State]:
    setup = (state.seats, *rules.items())
    encoding = _ENCODINGS.get(setup)
    if encoding is None:
        encoding = _ENCODINGS[setup] = GAMES[rules["game"]].encoding(state)
    return encoding


def sample_position(view: SeatView, rng: Rng) -> State:
    """A full position that agrees with a view, its hidden tiles dealt at random."""
    state: State = RULESETS[view["rules"]["game"]].restore(view)
    state.redeal(-1 if view["you"] is None else view["you"], rng)
    return state
