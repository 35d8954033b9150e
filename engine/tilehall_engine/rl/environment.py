"""Any game as a PettingZoo AEC environment."""

from collections.abc import Mapping
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from numpy.typing import DTypeLike
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from tilehall_engine.batches import reward_for
from tilehall_engine.chance import new_secret
from tilehall_engine.errors import InvalidRequest, MalformedMove
from tilehall_engine.game import Game
from tilehall_engine.rl.base import (
    RENDER_MODES,
    DealSeeds,
    EncodedGame,
    Observation,
    result_for,
    rllib_arguments,
)
from tilehall_engine.shapes import SeatView


class GameEnv(EncodedGame, AECEnv):  # type: ignore[misc]
    """`GameEnv("m", seats=4, passing="exchange")` takes the rules' options as keywords, and `render_mode`.

    The agents are `player_0` and so on, in seat order. `game` is the `Game` being played: read it, but move
    only with `step`.
    """

    def __init__(
        self,
        game: str | Mapping[str, Any],
        seats: int = 2,
        *,
        render_mode: str | None = None,
        dtype: DTypeLike = np.int8,
        **options: str | bool,
    ) -> None:
        if isinstance(game, Mapping):
            return GameEnv.__init__(self, **rllib_arguments(game, options))
        super().__init__({"game": game, **options}, seats, render_mode, dtype)
        self.metadata = {
            "name": f"tilehall_{game}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._deals = DealSeeds()
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.reset()
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(self._encoding.actions) for agent in self._seats}

    def _new_observation_space(self) -> spaces.Dict:
        return spaces.Dict(
            observation=self._observation_box(),
            action_mask=spaces.Box(0, 1, (self._encoding.actions,), np.int8),
        )

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[np.int64]:
        return self.action_spaces[agent]

    def reset(self, seed: SupportsIndex | None = None, options: dict[str, Any] | None = None) -> None:
        """Deal anew. A seed gives the deal of `Game(seed=seed)`, and fixes those of later resets too.

        `options={"view": view}` starts from a seat's view instead, with the hidden tiles dealt at random.
        """
        deal_seed = self._deals.next(seed)
        if options and "view" in options:
            self.game = self._from_view(options["view"], deal_seed)
        else:
            self.game = self._dealt(new_secret(deal_seed))
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self.game._state.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}

    def _from_view(self, view: SeatView, seed: int | None) -> Game:
        game = Game.from_view(view, seed)
        if game.seats != self._seat_count:
            raise InvalidRequest(
                f"the view has {game.seats} seats, the environment {self._seat_count}", "view"
            )
        if game.rules != self._rules:
            raise InvalidRequest(
                f"the view has the rules {game.rules}, the environment {self._rules}", "view"
            )
        if game.is_over:
            raise InvalidRequest("the view shows a game that is over", "view")
        return game

    def observe(self, agent: str) -> dict[str, Observation]:
        """What the agent's seat can see, and its legal actions: none unless it is to move."""
        seat = self._seats.get(agent)
        if seat is None:
            raise InvalidRequest(f"the agents are {', '.join(self._seats)}, not {agent!r}", "agent")
        observation, mask = self._seen_by(seat)
        return {"observation": observation, "action_mask": mask}

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action. One that the mask rules out raises a `Refusal` and changes nothing."""
        if not self.agents:
            raise InvalidRequest("the game is over and every agent has left: call reset()")
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise MalformedMove("None is an action only once the game is over")
        state = self.game._state
        self.game.act(action)
        self.agent_selection = self.possible_agents[state.to_move]
        if state.over:
            self._reward_ranks()
        if self.render_mode == "human":
            self.render()

    def _reward_ranks(self) -> None:
        score = self.game.score()
        for agent, seat in self._seats.items():
            self.rewards[agent] = reward_for(self.game._state, seat)
            self.terminations[agent] = True
            self.infos[agent] = result_for(score, seat)
        self._accumulate_rewards()
