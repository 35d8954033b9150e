"""Many games at once, for self-play."""

import reprlib
from collections.abc import Sequence
from typing import Any, NamedTuple, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike, NDArray

from tilehall_engine.arguments import builtin, checked_integer
from tilehall_engine.batches import BatchStep
from tilehall_engine.chance import new_secret
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.game import Game
from tilehall_engine.rl.base import Bytes, DealSeeds, EncodedRules, Observation

Seeds = SupportsIndex | Sequence[SupportsIndex | None] | None


class Batch(NamedTuple):
    """A row for each game. The first three arrays are for its seat to move: after an end, in the new deal."""

    observations: Observation
    masks: Bytes
    to_move: NDArray[np.int64]
    rewards: NDArray[np.float64]
    """A column for each seat. All are 0 unless the game has just ended."""
    terminated: NDArray[np.bool_]


class BatchEnv(EncodedRules):
    """`BatchEnv("m", seats=4, num_envs=256, passing="exchange")` takes the rules' options as keywords.

    `games` are the `Game`s being played: read them, but move only with `step`. The two spaces are one game's.
    """

    def __init__(
        self,
        game: str,
        seats: int = 2,
        num_envs: int = 256,
        *,
        dtype: DTypeLike = np.int8,
        **options: str | bool,
    ) -> None:
        super().__init__({"game": game, **options}, seats, None, dtype)
        self.num_envs = checked_count(num_envs, "num_envs")
        self.single_observation_space = self._observation_box()
        self.single_action_space = spaces.Discrete(self._encoding.actions)
        self._deals = [DealSeeds() for _ in range(self.num_envs)]
        self.games = [self._next_game(index) for index in range(self.num_envs)]

    def _next_game(self, index: int, seed: int | None = None) -> Game:
        return self._dealt(new_secret(self._deals[index].next(seed)))

    def reset(self, seed: Seeds = None) -> Batch:
        """Deal anew. Game `i` gets this deal and its later ones as a `GameEnv` does from `seed + i`."""
        self.games = [self._next_game(*each) for each in enumerate(each_seed(seed, self.num_envs))]
        step = BatchStep(self._encoding, self.num_envs, self._seat_count)
        for row, game in enumerate(self.games):
            step.show(row, game)
        return self._batch(step)

    def step(self, actions: Any) -> Batch:
        """Play an action in each game, and deal again where that ends it.

        An action that the mask rules out raises a `Refusal` that names its game, and no game changes.
        """
        step = BatchStep(self._encoding, self.num_envs, self._seat_count)
        step.play(self.games, each_action(actions, self.num_envs), self._next_game)
        return self._batch(step)

    def _batch(self, step: BatchStep) -> Batch:
        return Batch(
            *self._arrays(step.shown, self.num_envs),
            np.array(step.to_move, np.int64),
            np.array(step.rewards).reshape(self.num_envs, self._seat_count),
            np.array(step.terminated, np.bool_),
        )


def checked_count(value: object, name: str) -> int:
    if (count := checked_integer(value, name)) < 1:
        raise InvalidRequest(f"{name} is 1 or more, not {count}", name)
    return count


def each_seed(seed: Seeds, count: int) -> list[int | None]:
    """As Gymnasium takes them: one to count up from, or one for each game."""
    if seed is None:
        return [None] * count
    if not isinstance(seeds := builtin(seed), list | tuple | range):
        first = checked_integer(seed, "seed")
        return list(range(first, first + count))
    if len(seeds) != count:
        raise InvalidRequest(f"give one seed, or one for each of {count} games, not {len(seeds)}", "seed")
    return [None if each is None else checked_integer(each, "seed") for each in seeds]


def each_action(actions: Any, count: int) -> list[object]:
    # A network that samples from each row gives a column.
    given = builtin(actions[:, 0] if getattr(actions, "shape", None) == (count, 1) else actions)
    if not isinstance(given, list | tuple):
        raise InvalidRequest(f"the actions are an array or a list, not {reprlib.repr(given)}", "actions")
    if len(given) != count:
        raise InvalidRequest(f"give an action for each of {count} games, not {len(given)}", "actions")
    return list(given)
