"""What both environments share: actions, observations, rewards, rendering and copying."""

import reprlib
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any, Self, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from tilehall_engine.arguments import builtin, checked_move, checked_rules, single
from tilehall_engine.encoding import NONE, Encoding
from tilehall_engine.errors import InvalidRequest, MalformedMove
from tilehall_engine.game import Game
from tilehall_engine.registry import GAMES
from tilehall_engine.shapes import Score

Bytes = NDArray[np.int8]
INT8 = np.dtype(np.int8)
RENDER_MODES = ("ansi", "human")


def reward_for(score: Score, seat: int) -> float:
    """The share of opponents that the seat has beaten, less the share that beat it."""
    own, ranks = score["seats"][seat]["rank"], [result["rank"] for result in score["seats"]]
    return sum((own < other) - (own > other) for other in ranks) / (len(ranks) - 1)


def result_for(score: Score, seat: int) -> dict[str, int]:
    return {"points": score["seats"][seat]["points"], "rank": score["seats"][seat]["rank"]}


class EncodedGame:
    """A `Game` as numbers."""

    game: Game

    def __init__(self, rules: Mapping[str, object], seats: int, render_mode: str | None) -> None:
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidRequest(f"render_mode is 'ansi' or 'human', not {render_mode!r}", "render_mode")
        self.render_mode = render_mode
        self._rules = checked_rules(rules, seats)
        self._seat_count: int = builtin(seats)

    @cached_property
    def _encoding(self) -> Encoding[Any]:
        return GAMES[self._rules["game"]].encoding(Game(seats=self._seat_count, **self._rules)._state)

    def __getstate__(self) -> dict[str, Any]:
        # A compiled class cannot be pickled.
        return {name: value for name, value in vars(self).items() if name != "_encoding"}

    def __copy__(self) -> Self:
        """A copy that shared the game would lose track of it."""
        return deepcopy(self)

    def _observation_box(self) -> spaces.Box:
        highest = np.empty(self._encoding.size, np.int8)
        for field in self._encoding.fields:
            highest[field.start : field.stop] = field.highest
        return spaces.Box(0, highest, dtype=np.int8)

    def _observation(self, seat: int) -> Bytes:
        return np.frombuffer(self._encoding.observe(self.game._state, seat), INT8)

    def _mask(self, seat: int) -> Bytes:
        return np.frombuffer(self._encoding.mask(self.game._state, seat), INT8)

    def _checked_action(self, action: object) -> int:
        number = single(action)
        if isinstance(number, str):
            raise MalformedMove(f"an action is an integer: action_of({number!r}) gives a move's action")
        if not isinstance(number, int):
            raise MalformedMove(f"an action is one integer, not {reprlib.repr(number)}")
        if not 0 <= number < self._encoding.actions:
            raise MalformedMove(f"the actions are 0 to {self._encoding.actions - 1}, not {number}")
        return number

    def move_of(self, action: SupportsIndex) -> str:
        """The move, legal or not, that an action stands for in this position."""
        game, number = self.game, self._checked_action(action)
        move = self._encoding.move_of(game._state, number)
        if move == NONE:
            raise MalformedMove(f"action {number} stands for no move with this hand")
        return game._ruleset.name(game._state, move)

    def action_of(self, move: str) -> int:
        """The action for a move that is legal now. Raises `MalformedMove` or `IllegalMove`."""
        game = self.game
        return self._encoding.action_of(game._state, game._ruleset.check(game._state, checked_move(move)))

    def split(self, observation: Bytes | Mapping[str, Bytes]) -> dict[str, Bytes]:
        """An observation's parts by name, each in its own shape. Leading batch dimensions are kept."""
        if isinstance(observation, Mapping):
            observation = observation["observation"]
        if not hasattr(observation, "shape"):
            observation = np.asarray(observation)
        if observation.shape[-1:] != (self._encoding.size,):
            message = f"an observation has {self._encoding.size} entries, not the shape {observation.shape}"
            raise InvalidRequest(message, "observation")
        batch = observation.shape[:-1]
        return {
            field.name: observation[..., field.start : field.stop].reshape(*batch, *field.shape)
            for field in self._encoding.fields
        }

    def render(self) -> Any:
        """The table with every hand: returned as text, or printed if the mode is `human`."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
            return None
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""
