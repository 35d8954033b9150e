"""A position as built-in values, for pickle. It reads the same whether or not the engine is compiled."""

from typing import Any, cast

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.registry import first_position
from tilehall_engine.shapes import Rules
from tilehall_engine.state import State

Snapshot = dict[str, Any]


def take_snapshot(state: State) -> Snapshot:
    attributes = cast(Snapshot, state.__getstate__())
    return {name: value if isinstance(value, int) else list(value) for name, value in attributes.items()}


def restore_snapshot(rules: Rules, snapshot: Snapshot) -> State:
    state = first_position(rules, snapshot["seats"], secret=b"", seed=None, deal=None)
    for name, value in snapshot.items():
        setattr(state, name, value if isinstance(value, int) else vec[i64](value))
    return state
