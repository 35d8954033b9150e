"""Takes callers' values as they have them, such as NumPy's. Compiled modules accept only built-in types."""

import reprlib
from collections.abc import Mapping, Sequence
from typing import Any, cast

from tilehall_engine.errors import InvalidRequest, MalformedMove
from tilehall_engine.registry import complete_rules
from tilehall_engine.shapes import Record, Rules, SeatView


def builtin(value: Any) -> Any:
    """An array, a tensor or one of their scalars as a list, number or string. Anything else as it is."""
    return value.tolist() if hasattr(value, "tolist") else value


def single(value: Any) -> Any:
    """Like `builtin`, but an array of one entry, as a batch of one gives, is that entry."""
    if not hasattr(value, "tolist"):
        return value
    value = value.tolist()
    while isinstance(value, list) and len(value) == 1:
        [value] = value
    return value


def checked_rules(given: Mapping[str, object], seats: object) -> Rules:
    return complete_rules({option: builtin(value) for option, value in given.items()}, builtin(seats))


def checked_move(move: object) -> str:
    if isinstance(move, str):
        return move
    text = single(move)
    if not isinstance(text, str):
        raise MalformedMove(f"a move is a string, as in legal_moves, not {reprlib.repr(text)}")
    return text


def checked_action(action: object, actions: int) -> int:
    number = action if isinstance(action, int) else single(action)
    if isinstance(number, str):
        raise MalformedMove(f"an action is an integer: action_of({number!r}) gives a move's action")
    if not isinstance(number, int):
        raise MalformedMove(f"an action is one integer, not {reprlib.repr(number)}")
    if not 0 <= number < actions:
        raise MalformedMove(f"the actions are 0 to {actions - 1}, not {number}")
    return number


def checked_integer(value: object, name: str) -> int:
    number = value if isinstance(value, int) else single(value)
    if not isinstance(number, int):
        raise InvalidRequest(f"{name} is an integer, not {reprlib.repr(number)}", name)
    return number


def checked_seat(seat: object, seats: int) -> int:
    number = seat if isinstance(seat, int) else single(seat)
    if not isinstance(number, int) or not 0 <= number < seats:
        raise InvalidRequest(f"the seats are 0 to {seats - 1}, not {number!r}", "seat")
    return number


def checked_deal(deal: object) -> list[list[str]]:
    lists = [_entries(tiles) for tiles in _entries(deal)]
    if not all(isinstance(tile, str) for tiles in lists for tile in tiles):
        raise InvalidRequest("a deal names its tiles with strings", "deal")
    return lists


def _entries(part: object) -> list[Any]:
    entries = builtin(part)
    if isinstance(entries, str) or not isinstance(entries, Sequence):
        raise InvalidRequest(f"a deal is a list of lists of tiles, but holds {reprlib.repr(entries)}", "deal")
    return list(entries)


def checked_view(view: object) -> SeatView:
    return cast(SeatView, _with_fields(view, "view", ("rules", "state", "you", "ply", "to_move")))


def checked_record(record: object) -> Record:
    return cast(Record, _with_fields(record, "record", ("rules", "seats", "deal", "moves")))


def _with_fields(given: object, name: str, fields: tuple[str, ...]) -> dict[str, Any]:
    if not isinstance(given, dict):
        if not isinstance(given, Mapping):
            raise InvalidRequest(f"a {name} is a dict, as json.loads gives, not {reprlib.repr(given)}", name)
        given = dict(given)
    for field in fields:
        if field not in given:
            raise InvalidRequest(f"this is no {name}: it lacks {field!r}", name)
    return given
