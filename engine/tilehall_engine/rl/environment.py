"""Any game as a PettingZoo AEC environment."""

import random
from collections.abc import Callable
from operator import index
from typing import Any, SupportsIndex

import numpy as np
from gymnasium import spaces
from gymnasium.utils import EzPickle
from numpy.typing import NDArray
from pettingzoo import AECEnv  # type: ignore[import-untyped]

from tilehall_engine.blockers.encoding import BlockersEncoding
from tilehall_engine.chance import MAX_SEED
from tilehall_engine.encoding import NONE, Encoding
from tilehall_engine.errors import InvalidRequest, MalformedMove
from tilehall_engine.game import Game
from tilehall_engine.m.encoding import MEncoding
from tilehall_engine.registry import RULESETS, complete_rules
from tilehall_engine.shapes import SeatView

Bytes = NDArray[np.int8]
INT8 = np.dtype(np.int8)
RENDER_MODES = ("ansi", "human")
ENCODINGS: dict[str, Callable[[Any], Encoding[Any]]] = {"blockers": BlockersEncoding, "m": MEncoding}


class GameEnv(AECEnv, EzPickle):  # type: ignore[misc]
    """`GameEnv("m", seats=4, passing="exchange")` takes the rules' options as keywords, and `render_mode`.

    The agents are `player_0` and so on, in seat order. `game` is the `Game` being played: read it, but move
    only with `step`.
    """

    def __init__(
        self, game: str, seats: int = 2, *, render_mode: str | None = None, **options: str | bool
    ) -> None:
        EzPickle.__init__(self, game, seats, render_mode=render_mode, **options)
        if render_mode not in (None, *RENDER_MODES):
            raise InvalidRequest(f"render_mode is 'ansi' or 'human', not {render_mode!r}", "render_mode")
        self.render_mode = render_mode
        self.metadata = {
            "name": f"tilehall_{game}_v0",
            "render_modes": list(RENDER_MODES),
            "is_parallelizable": False,
        }
        self._rules = complete_rules({"game": game, **options}, seats)
        self._seeds = random.Random()
        self._ruleset = RULESETS[game]
        self.possible_agents = [f"player_{seat}" for seat in range(seats)]
        self._seats = {agent: seat for seat, agent in enumerate(self.possible_agents)}
        self.reset()
        self._encoding = ENCODINGS[game](self.game._state)
        self.observation_spaces = {agent: self._new_observation_space() for agent in self._seats}
        self.action_spaces = {agent: spaces.Discrete(self._encoding.actions) for agent in self._seats}

    def _new_observation_space(self) -> spaces.Dict:
        highest = np.empty(self._encoding.size, np.int8)
        for field in self._encoding.fields:
            highest[field.start : field.stop] = field.highest
        return spaces.Dict(
            observation=spaces.Box(0, highest, dtype=np.int8),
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
        if seed is None:
            deal_seed = self._seeds.randint(0, MAX_SEED)
        else:
            self._seeds.seed(index(seed))
            deal_seed = index(seed) & MAX_SEED
        if options and "view" in options:
            self.game = self._from_view(options["view"], deal_seed)
        else:
            self.game = Game(seats=len(self._seats), seed=deal_seed, **self._rules)
        self.agents = self.possible_agents.copy()
        self.agent_selection = self.agents[self.game._state.to_move]
        self.rewards = dict.fromkeys(self.agents, 0.0)
        self._cumulative_rewards = self.rewards.copy()
        self.terminations = dict.fromkeys(self.agents, False)
        self.truncations = self.terminations.copy()
        self.infos: dict[str, dict[str, int]] = {agent: {} for agent in self.agents}

    def _from_view(self, view: SeatView, seed: int) -> Game:
        game = Game.from_view(view, seed)
        if (game.rules, game.seats) != (self._rules, len(self._seats)):
            raise InvalidRequest(
                "the view has other rules or another seat count than the environment", "view"
            )
        if game.is_over:
            raise InvalidRequest("the view shows a game that is over", "view")
        return game

    def observe(self, agent: str) -> dict[str, Bytes]:
        """What the agent's seat can see, and its legal actions: none unless it is to move."""
        state, seat = self.game._state, self._seats[agent]
        return {
            "observation": np.frombuffer(self._encoding.observe(state, seat), INT8),
            "action_mask": np.frombuffer(self._encoding.mask(state, seat), INT8),
        }

    def step(self, action: SupportsIndex | None) -> None:
        """Play an action. One that the mask rules out raises a `Refusal` and changes nothing."""
        if self.terminations[self.agent_selection] or self.truncations[self.agent_selection]:
            self._was_dead_step(action)
            return
        if action is None:
            raise MalformedMove("None is an action only once the game is over")
        state = self.game._state
        self._ruleset.play(state, self.move_of(action))
        self.agent_selection = self.possible_agents[state.to_move]
        if state.over:
            self._reward_ranks()
        if self.render_mode == "human":
            self.render()

    def _reward_ranks(self) -> None:
        results = self.game.score()["seats"]
        for agent, own in zip(self.agents, results, strict=True):
            lead = sum((own["rank"] < other["rank"]) - (own["rank"] > other["rank"]) for other in results)
            self.rewards[agent] = lead / (len(results) - 1)
            self.terminations[agent] = True
            self.infos[agent] = {"points": own["points"], "rank": own["rank"]}
        self._accumulate_rewards()

    def move_of(self, action: SupportsIndex) -> str:
        """The move, legal or not, that an action stands for in this position."""
        state, number = self.game._state, index(action)
        if not 0 <= number < self._encoding.actions:
            raise MalformedMove(f"the actions are 0 to {self._encoding.actions - 1}, not {number}")
        move = self._encoding.move_of(state, number)
        if move == NONE:
            raise MalformedMove(f"action {number} stands for no move with this hand")
        return self._ruleset.name(state, move)

    def action_of(self, move: str) -> int:
        """The action for a move that is legal now. Raises `MalformedMove` or `IllegalMove`."""
        state = self.game._state
        return self._encoding.action_of(state, self._ruleset.check(state, move))

    def split(self, observation: Bytes) -> dict[str, Bytes]:
        """An observation's parts by name, each in its own shape. Leading batch dimensions are kept."""
        batch = observation.shape[:-1]
        return {
            field.name: observation[..., field.start : field.stop].reshape(*batch, *field.shape)
            for field in self._encoding.fields
        }

    def render(self) -> str | None:
        """The table with every hand: returned as text, or printed if the mode is `human`."""
        if self.render_mode == "human":
            print(self.game, end="\n\n")
            return None
        return str(self.game)

    def close(self) -> None:
        """There is nothing to release, but PettingZoo asks for this beside `render`."""
