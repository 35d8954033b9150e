"""Many `SoloEnv`s as one Gymnasium vector environment, with the built-in bots inside the engine."""

from collections.abc import Iterable
from typing import Any, cast

import gymnasium
import numpy as np
from gymnasium.vector import AutoresetMode, SyncVectorEnv, VectorEnv
from gymnasium.vector.utils import batch_space
from gymnasium.wrappers import TimeLimit
from numpy.typing import DTypeLike, NDArray

from tilehall_engine import bots
from tilehall_engine.batches import SoloGame, act_in_solos, play_bots, show_learners
from tilehall_engine.bots.movers import Mover
from tilehall_engine.chance import new_secret, permutation, rng_at
from tilehall_engine.encoding import ObservationRows
from tilehall_engine.game import Game
from tilehall_engine.rl.base import DealSeeds, Observation
from tilehall_engine.rl.batch import Seeds, checked_count, each_action, each_seed
from tilehall_engine.rl.solo import Opponent, SoloEnv, SoloRules, checked_opponents, ending
from tilehall_engine.shapes import BotName

Info = dict[str, Any]
Flags = NDArray[np.bool_]


def make_vector(
    num_envs: int,
    game: str,
    opponents: Iterable[Opponent] | Opponent = ("greedy",),
    *,
    max_episode_steps: int | None = None,
    autoreset_mode: AutoresetMode | str = AutoresetMode.NEXT_STEP,
    disable_env_checker: bool | None = None,
    **arguments: Any,
) -> VectorEnv[Any, Any, Any]:
    """What `gymnasium.make_vec` calls, with the keywords of `gymnasium.make` too. There is no checker."""
    count, opponents = checked_count(num_envs, "num_envs"), checked_opponents(opponents)
    # Gymnasium writes "no limit" as -1 too.
    steps = None if max_episode_steps in (None, -1) else checked_count(max_episode_steps, "max_episode_steps")
    if not any(map(callable, opponents)):
        return SoloVectorEnv(count, game, opponents, steps, AutoresetMode(autoreset_mode), **arguments)

    # An opponent that is a function needs `SoloEnv`'s views.
    def make() -> gymnasium.Env[Any, Any]:
        env = SoloEnv(game, opponents, **arguments)
        return env if steps is None else TimeLimit(env, steps)

    return SyncVectorEnv([make] * count, autoreset_mode=autoreset_mode)


class SoloVectorEnv(SoloRules, VectorEnv[Observation, Any, Any]):
    """By default, a game that ends is dealt again in the next step, which ignores its action."""

    def __init__(
        self,
        num_envs: int,
        game: str,
        opponents: list[Opponent],
        max_episode_steps: int | None,
        autoreset_mode: AutoresetMode,
        *,
        seat: int | None = None,
        render_mode: str | None = None,
        dtype: DTypeLike = np.int8,
        **options: str | bool,
    ) -> None:
        super().__init__(game, opponents, seat, render_mode, dtype, options)
        self.metadata = {**SoloEnv.metadata, "autoreset_mode": autoreset_mode}
        self._most_steps = max_episode_steps or np.inf
        self._steps = np.zeros(num_envs, np.int64)
        self.num_envs = num_envs
        self.single_observation_space = self._observation_box()
        self.single_action_space = gymnasium.spaces.Discrete(self._encoding.actions)
        self.observation_space = batch_space(self.single_observation_space, num_envs)
        self.action_space = batch_space(self.single_action_space, num_envs)
        self._deals = [DealSeeds() for _ in range(num_envs)]
        self._solos: list[SoloGame] = []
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

    def _next_solo(self, index: int, seed: int | None, movers: dict[str, Mover]) -> SoloGame:
        secret = new_secret(self._deals[index].next(seed))
        seated = cast(list[str | None], self._seating(lambda seats: permutation(seats, secret, "seats")))
        solo = SoloGame(self._dealt(secret), seated.index(None), seated, rng_at(secret, 0).seed())
        play_bots(solo, movers)
        self._steps[index] = 0
        return solo

    def reset(self, *, seed: Seeds = None, options: Info | None = None) -> tuple[Observation, Info]:
        """Deal anew: all games, or those that are true in `options["reset_mask"]`."""
        seeds, movers = each_seed(seed, self.num_envs), self._movers()
        super().reset(seed=seeds[0])
        chosen = (options or {}).get("reset_mask") if self._solos else None
        self._solos = [
            self._next_solo(index, each, movers) if chosen is None or chosen[index] else self._solos[index]
            for index, each in enumerate(seeds)
        ]
        self._ended = [] if chosen is None else [index for index in self._ended if not chosen[index]]
        return self._observe(self._ended)

    def step(self, actions: Any) -> tuple[Observation, NDArray[np.float64], Flags, Flags, Info]:
        """Play an action and the opponents' replies in each game. An illegal one loses its game."""
        if not self._solos:
            raise gymnasium.error.ResetNeeded("there are no games yet: call reset()")
        count, resting, movers = self.num_envs, self._ended, self._movers()
        if resting and self.metadata["autoreset_mode"] is AutoresetMode.DISABLED:
            raise gymnasium.error.ResetNeeded(f"game {resting[0]} has ended: call reset() with a reset_mask")
        over = act_in_solos(self._solos, each_action(actions, count), resting, movers)
        self._steps += 1
        self._deal_again(resting, movers)
        rewards, terminated = np.zeros(count), np.zeros(count, np.bool_)
        terminated[over], truncated = True, self._steps >= self._most_steps
        self._ended = np.flatnonzero(terminated | truncated).tolist()
        observations, info = self._observe(over)
        results = {}
        for index in over:
            solo = self._solos[index]
            rewards[index], results[index] = ending(cast(Game, solo.game), solo.seat)
            self._add_info(info, results[index], index)
        if self._ended and self.metadata["autoreset_mode"] is AutoresetMode.SAME_STEP:
            finals: Info = {}
            for index in self._ended:
                last = {"action_mask": info["action_mask"][index], **results.get(index, {})}
                self._add_info(finals, {"final_obs": observations[index].copy(), "final_info": last}, index)
            self._deal_again(self._ended, movers)
            self._ended = []
            observations, info = self._observe([])
            info |= finals
        return observations, rewards, terminated, truncated, info

    def _deal_again(self, indexes: list[int], movers: dict[str, Mover]) -> None:
        for index in indexes:
            self._solos[index] = self._next_solo(index, None, movers)

    def _observe(self, over: list[int]) -> tuple[Observation, Info]:
        shown = ObservationRows(self._encoding, self.num_envs)
        show_learners(self._solos, shown)
        observations, masks = self._arrays(shown, self.num_envs)
        # A trainer still asks its policy for an action there, and a softmax over none gives NaN.
        masks[over] = 1
        if self.render_mode == "human":
            print(*self.games, sep="\n\n", end="\n\n")
        return observations, {"action_mask": masks, "_action_mask": np.ones(self.num_envs, np.bool_)}

    def render(self) -> tuple[Any, ...]:
        """Each table as text, with every hand."""
        return tuple(map(str, self.games))
