"""Many `SoloEnv`s as one Gymnasium vector environment, with the built-in bots inside the engine."""

from collections.abc import Iterable
from functools import partial
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from numpy.typing import NDArray

from tilehall_engine import bots
from tilehall_engine.batches import Solo, act_in_solos, play_bots, show_learners
from tilehall_engine.bots.movers import Mover
from tilehall_engine.chance import new_secret, permutation, rng_at
from tilehall_engine.encoding import Sheet
from tilehall_engine.game import Game
from tilehall_engine.rl.base import Bytes, Deals
from tilehall_engine.rl.batch import Seeds, checked_count, each_action, each_seed
from tilehall_engine.rl.solo import Learning, Opponent, SoloEnv, checked_opponents, ending
from tilehall_engine.shapes import BotName

Info = dict[str, Any]
Flags = NDArray[np.bool_]


def make_vector(
    num_envs: int, game: str, opponents: Iterable[Opponent] | Opponent = ("greedy",), **arguments: Any
) -> VectorEnv[Any, Any, Any]:
    """What `gymnasium.make_vec` calls. An opponent that is a function needs `SoloEnv`'s views."""
    count, opponents = checked_count(num_envs), checked_opponents(opponents)
    if any(map(callable, opponents)):
        return SyncVectorEnv([partial(SoloEnv, game, opponents, **arguments)] * count)
    return SoloVectorEnv(count, game, opponents, **arguments)


class SoloVectorEnv(Learning, VectorEnv[Bytes, Any, Any]):
    """A game that ends is dealt again in the next step, which ignores its action."""

    metadata = {**SoloEnv.metadata, "autoreset_mode": AutoresetMode.NEXT_STEP}  # noqa: RUF012

    def __init__(
        self,
        num_envs: int,
        game: str,
        opponents: list[Opponent],
        *,
        seat: int | None = None,
        render_mode: str | None = None,
        **options: str | bool,
    ) -> None:
        super().__init__(game, opponents, seat, render_mode, options)
        self.num_envs = num_envs
        self.single_observation_space = self._observation_box()
        self.single_action_space = gymnasium.spaces.Discrete(self._encoding.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._deals = [Deals() for _ in range(num_envs)]
        self._solos: list[Solo] = []
        self._ended: list[int] = []

    @property
    def games(self) -> list[Game]:
        """The games being played: read them, but move only with `step`."""
        return [cast(Game, solo.game) for solo in self._solos]

    @property
    def seats(self) -> list[int]:
        """The learner's seat in each game."""
        return [solo.seat for solo in self._solos]

    def _movers(self) -> dict[str, Mover]:
        return {bot: bots.mover(bot, self._rules["game"]) for bot in cast(list[BotName], self.opponents)}

    def _next_solo(self, index: int, seed: int | None, movers: dict[str, Mover]) -> Solo:
        secret = new_secret(self._deals[index].next(seed))
        seated = cast(list[str | None], self._seating(lambda seats: permutation(seats, secret, "seats")))
        solo = Solo(self._dealt(secret), seated.index(None), seated, rng_at(secret, 0).seed())
        play_bots(solo, movers)
        return solo

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Bytes, Info]:
        """Deal anew: all games, or those that are true in `options["reset_mask"]`."""
        seeds, movers = each_seed(seed, self.num_envs), self._movers()
        super().reset(seed=seeds[0])
        chosen = (options or {}).get("reset_mask") if self._solos else None
        self._solos = [
            self._next_solo(index, each, movers) if chosen is None or chosen[index] else self._solos[index]
            for index, each in enumerate(seeds)
        ]
        self._ended = [] if chosen is None else [index for index in self._ended if not chosen[index]]
        return self._observe()

    def step(self, actions: Any) -> tuple[Bytes, NDArray[np.float64], Flags, Flags, Info]:
        """Play an action and the opponents' replies in each game. An illegal one loses its game."""
        if not self._solos:
            raise gymnasium.error.ResetNeeded("there are no games yet: call reset()")
        count, resting, movers = self.num_envs, self._ended, self._movers()
        self._ended = act_in_solos(self._solos, each_action(actions, count), resting, movers)
        for index in resting:
            self._solos[index] = self._next_solo(index, None, movers)
        observations, info = self._observe()
        rewards, terminated = np.zeros(count), np.zeros(count, np.bool_)
        if self._ended:
            solos = [self._solos[index] for index in self._ended]
            final, results = zip(*[ending(cast(Game, solo.game), solo.seat) for solo in solos], strict=True)
            rewards[self._ended], terminated[self._ended] = final, True
            for name, value in results[0].items():
                info[name], info[f"_{name}"] = np.zeros(count, type(value)), terminated.copy()
                info[name][terminated] = [result[name] for result in results]
        return observations, rewards, terminated, np.zeros(count, np.bool_), info

    def _observe(self) -> tuple[Bytes, Info]:
        sheet = Sheet(self._encoding, self.num_envs)
        show_learners(self._solos, sheet)
        observations, masks = self._arrays(sheet, self.num_envs)
        for index in self._ended:
            masks[index] = 0
        if self.render_mode == "human":
            print(*self.games, sep="\n\n", end="\n\n")
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def render(self) -> tuple[Any, ...]:
        """Each table as text, with every hand."""
        return tuple(map(str, self.games))
