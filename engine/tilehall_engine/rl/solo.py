"""Any game as a Gymnasium environment: one learner against fixed opponents."""

from collections.abc import Callable, Iterable, Mapping
from typing import Any, SupportsIndex, cast

import gymnasium
import numpy as np
from numpy.typing import DTypeLike, NDArray

from tilehall_engine import bots
from tilehall_engine.arguments import checked_action, checked_integer, checked_move, checked_seat
from tilehall_engine.batches import reward_for
from tilehall_engine.chance import MAX_SEED
from tilehall_engine.errors import InvalidRequest, Refusal
from tilehall_engine.game import Game
from tilehall_engine.rl.base import (
    RENDER_MODES,
    EncodedGame,
    EncodedRules,
    Observation,
    result_for,
    rllib_arguments,
)
from tilehall_engine.shapes import BotName, GameView
from tilehall_engine.table import Player, Table, open_table, views

Opponent = BotName | Callable[[GameView], str]


class SoloRules(EncodedRules):
    """The arguments that `SoloEnv` and its vector form share."""

    def __init__(
        self,
        game: str,
        opponents: Iterable[Opponent] | Opponent,
        seat: int | None,
        render_mode: str | None,
        dtype: DTypeLike,
        options: dict[str, Any],
    ) -> None:
        self.opponents = checked_opponents(opponents)
        seats = len(self.opponents) + 1
        if (asked := options.pop("seats", seats)) != seats:
            raise InvalidRequest(
                f"the learner and its opponents fill {seats} seats, not {asked}", "opponents"
            )
        # Stable-Baselines3 asks every registered environment for pictures, which this one cannot draw.
        render_mode = None if render_mode == "rgb_array" else render_mode
        super().__init__({"game": game, **options}, seats, render_mode, dtype)
        self._fixed_seat = None if seat is None else checked_seat(seat, seats)

    def _seating(self, draw: Callable[[int], Iterable[int]]) -> list[Opponent | None]:
        """Who sits where, with None for the learner. `draw` gives the seats in a random order."""
        seated: list[Opponent | None] = [*self.opponents]
        seated.insert(self._fixed_seat or 0, None)
        return seated if self._fixed_seat is not None else [seated[index] for index in draw(len(seated))]


class SoloEnv(SoloRules, EncodedGame, gymnasium.Env[Observation, SupportsIndex]):
    """`SoloEnv("m", opponents=["greedy", choose], passing="exchange")` seats them and the learner.

    An opponent is a built-in bot's name, or a function from a view to a move. The seats are drawn for each
    game, unless `seat` fixes the learner's; the opponents then sit in their given order.
    """

    metadata = {"render_modes": list(RENDER_MODES), "render_fps": 1}  # noqa: RUF012

    def __init__(
        self,
        game: str | Mapping[str, Any],
        opponents: Iterable[Opponent] | Opponent = ("greedy",),
        *,
        seat: int | None = None,
        render_mode: str | None = None,
        dtype: DTypeLike = np.int8,
        **options: str | bool,
    ) -> None:
        if isinstance(game, Mapping):
            return SoloEnv.__init__(self, **rllib_arguments(game, options))
        super().__init__(game, opponents, seat, render_mode, dtype, options)
        self.observation_space = cast(Any, self._observation_box())
        self.action_space = cast(Any, gymnasium.spaces.Discrete(self._encoding.actions))
        self._started: Table | None = None

    @property
    def _table(self) -> Table:
        if self._started is None:
            raise gymnasium.error.ResetNeeded("there is no game yet: call reset()")
        return self._started

    @property
    def game(self) -> Game:  # type: ignore[override]
        """The game being played: read it, but move only with `step`."""
        return Game._at(self._rules, self._table.state)

    def reset(
        self, *, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[Observation, dict[str, Any]]:
        """Deal anew, and play up to the learner's first turn. A seed fixes later games too."""
        if options and "view" in options:
            raise InvalidRequest("to start from a view, use GameEnv, which observes alike", "view")
        seed = None if seed is None else checked_integer(seed, "seed")
        gymnasium.Env.reset(self, seed=seed)
        rng = self.np_random
        self._seated = self._seating(rng.permutation)
        self.seat = self._seated.index(None)
        self._started = open_table(
            self._rules,
            [Player(bot=occupant if isinstance(occupant, str) else None) for occupant in self._seated],
            seed=int(rng.integers(MAX_SEED)) if seed is None else seed & MAX_SEED,
            game_id=rng.bytes(16).hex(),
            salt=rng.bytes(16).hex(),
        )
        self._play_opponents()
        return self._observe()

    def step(self, action: SupportsIndex) -> tuple[Observation, float, bool, bool, dict[str, Any]]:
        """Play an action and the opponents' replies. One that the mask rules out loses the game at once."""
        table, number = self._table, checked_action(action, self._encoding.actions)
        if self._is_over():
            raise gymnasium.error.ResetNeeded("the game is over: call reset()")
        try:
            table.advance(self.move_of(number), now=0)
        except Refusal:
            table.forfeit(self.seat, "illegal_move", now=0)
        else:
            self._play_opponents()
        reward, (observation, info) = 0.0, self._observe()
        if self._is_over():
            reward, result = ending(self.game, self.seat)
            info |= result
        return observation, reward, self._is_over(), False, info

    def action_masks(self) -> NDArray[np.bool_]:
        """True for each legal action, or for all once the game is over."""
        return self._observe()[1]["action_mask"].view(np.bool_)  # type: ignore[no-any-return]

    def _observe(self) -> tuple[Observation, dict[str, Any]]:
        observation, mask = self._seen_by(self.seat)
        if self._is_over():
            # A trainer still asks its policy for an action, and a softmax over none gives NaN.
            mask[:] = 1
        return observation, {"action_mask": mask}

    def _is_over(self) -> bool:
        return self._table.status == "finished" or bool(self._table.forfeits)

    def _play_opponents(self) -> None:
        table = self._table
        while (seat := table.to_move) is not None and (opponent := self._seated[seat]) is not None:
            if isinstance(opponent, str):
                move = bots.choose(opponent, views.position_view(table, seat), table.header.secret)
            else:
                move = opponent(views.game_view(table, seat))
            try:
                table.advance(checked_move(move), now=0)
            except Refusal as refusal:
                name = getattr(opponent, "__name__", repr(opponent))
                raise InvalidRequest(f"the opponent {name} played {move!r}: {refusal}", "opponents") from None
        if self.render_mode == "human":
            self.render()


def ending(game: Game, seat: int) -> tuple[float, dict[str, Any]]:
    """The learner's last reward and info. A game that is not over was lost by an illegal action."""
    info = {**result_for(game.score(), seat), "illegal_action": not game.is_over}
    return (reward_for(game._state, seat), info) if game.is_over else (-1.0, info | {"rank": game.seats})


def checked_opponents(given: Iterable[Opponent] | Opponent) -> list[Opponent]:
    opponents = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
    for opponent in opponents:
        if not callable(opponent) and opponent not in bots.BOT_NAMES:
            message = f"an opponent is {', '.join(bots.BOT_NAMES)} or a function of a view, not {opponent!r}"
            raise InvalidRequest(message, "opponents")
    return opponents
