"""What the environments share: actions, observations, rewards, rendering and copying."""

import random
from collections.abc import Mapping
from copy import deepcopy
from functools import cached_property
from typing import Any, Self, SupportsIndex, cast

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray

from tilehall_engine.arguments import builtin, checked_integer, checked_rules
from tilehall_engine.chance import MAX_SEED, new_secret
from tilehall_engine.encoding import Encoding, ObservationRows
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.game import Game
from tilehall_engine.registry import RULESETS, encoding_for, first_position, option_values
from tilehall_engine.shapes import Score

Bytes = NDArray[np.int8]
Observation = NDArray[Any]
INT8 = np.dtype(np.int8)
UINT8 = np.dtype(np.uint8)
LOW_BYTE_FIRST = np.dtype("<u8")
RENDER_MODES = ("ansi", "human")


def result_for(score: Score, seat: int) -> dict[str, int]:
    return {"points": score["seats"][seat]["points"], "rank": score["seats"][seat]["rank"]}


class UnknownKeyword(InvalidRequest, TypeError):
    """Worded as Python words it, because trainers try a keyword and read the error."""


def rllib_arguments(env_config: Mapping[str, Any], options: Mapping[str, Any]) -> dict[str, Any]:
    """RLlib gives all arguments in one dict, and its networks take only floats."""
    return {"dtype": np.float32, **env_config, **options}


class DealSeeds:
    """The seeds of one game after another."""

    def __init__(self) -> None:
        # None until it is seeded, or else the copies that vectorisers make would all get the same deals.
        self._later: random.Random | None = None

    def next(self, seed: SupportsIndex | None = None) -> int | None:
        """A seed stands for itself, and fixes those that follow."""
        if seed is None:
            return None if self._later is None else self._later.randint(0, MAX_SEED)
        given = checked_integer(seed, "seed")
        self._later = random.Random(given)
        return given & MAX_SEED


class EncodedRules:
    """Games of one set of rules and one seat count, as numbers."""

    def __init__(
        self, rules: Mapping[str, object], seats: int, render_mode: str | None, dtype: DTypeLike
    ) -> None:
        if isinstance(game := builtin(rules["game"]), str) and game in RULESETS:
            for keyword in rules.keys() - {"game", *option_values(game)}:
                message = f"{type(self).__name__}() got an unexpected keyword argument {keyword!r}"
                raise UnknownKeyword(
                    f"{message}: the game's options are {', '.join(option_values(game))}", keyword
                )
        self._dtype = np.dtype(dtype)
        if self._dtype.kind not in "iuf":
            raise InvalidRequest(f"dtype is a type of integers or floats, not {self._dtype}", "dtype")
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidRequest(f"render_mode is 'ansi' or 'human', not {render_mode!r}", "render_mode")
        self.render_mode = render_mode
        self._rules = checked_rules(rules, seats)
        self._seat_count: int = builtin(seats)

    @cached_property
    def _encoding(self) -> Encoding[Any]:
        return encoding_for(self._rules, self._dealt(new_secret())._state)

    def _dealt(self, secret: bytes) -> Game:
        return Game._at(self._rules.copy(), first_position(self._rules, self._seat_count, secret, None, None))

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
        return spaces.Box(0, highest.astype(self._dtype), dtype=cast(Any, self._dtype))

    def _arrays(self, shown: ObservationRows, rows: int) -> tuple[Observation, Bytes]:
        """The observations and the masks, copied so that the caller may write to them."""
        size, flags = self._encoding.size, self._encoding.flag_count
        masks = np.ndarray((rows, self._encoding.actions), INT8, bytearray(shown.masks))
        numbers: Bytes = np.ndarray((rows, size - flags), INT8, bytearray(shown.numbers))
        if not flags:
            return numbers.astype(self._dtype, copy=False), masks
        bits = np.unpackbits(np.asarray(shown.flags, LOW_BYTE_FIRST).view(UINT8), bitorder="little")
        observations = np.ndarray((rows, size), INT8, bits)
        observations[:, flags:] = numbers
        return observations.astype(self._dtype, copy=False), masks

    def split(self, observation: Observation | Mapping[str, Observation]) -> dict[str, Observation]:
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


class EncodedGame(EncodedRules):
    """One `Game` as numbers."""

    game: Game

    def _seen_by(self, seat: int) -> tuple[Observation, Bytes]:
        shown = ObservationRows(self._encoding, 1)
        shown.show(0, self.game._state, seat)
        observation, mask = bytearray(shown.only_observation()), bytearray(shown.masks)
        seen = np.ndarray(len(observation), INT8, observation).astype(self._dtype, copy=False)
        return seen, np.ndarray(len(mask), INT8, mask)

    def move_of(self, action: SupportsIndex) -> str:
        """The move, legal or not, that an action stands for in this position."""
        return self.game.move_of(action)

    def action_of(self, move: str) -> int:
        """The action for a move that is legal now. Raises `MalformedMove` or `IllegalMove`."""
        return self.game.action_of(move)

    def render(self) -> Any:
        """The table with every hand: returned as text, or printed if the mode is `human`."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
            return None
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""
