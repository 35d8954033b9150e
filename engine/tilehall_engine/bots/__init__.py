"""The built-in bots. Each decides from its seat's view and a secret, and from nothing else."""

from typing import NamedTuple

from tilehall_engine.bots.search import Effort, search_move
from tilehall_engine.chance import new_secret, rng_at
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.registry import RULESETS, sample_position
from tilehall_engine.shapes import BotName, SeatView


class BotInfo(NamedTuple):
    version: int
    needs_pool: bool
    """Whether it thinks too long for a server's event loop."""


BOTS: dict[BotName, BotInfo] = {
    "random": BotInfo(1, needs_pool=False),
    "greedy": BotInfo(1, needs_pool=False),
    "search": BotInfo(1, needs_pool=True),
    "expert": BotInfo(1, needs_pool=True),
}
BOT_NAMES = tuple(BOTS)
ROLLOUTS = {
    "search": Effort(budget_percent=100, horizon_percent=100, width=10),
    "expert": Effort(budget_percent=800, horizon_percent=150, width=16),
}


def choose(bot: BotName, view: SeatView, secret: bytes | None = None) -> str:
    """A built-in bot's move for the seat whose view this is. The same view and secret give the same move."""
    if bot not in BOT_NAMES:
        raise InvalidRequest(f"there is no bot {bot!r}: choose from {', '.join(BOT_NAMES)}", "bot")
    moves = view["legal_moves"]
    if not moves:
        raise InvalidRequest("it is not this seat's turn", "view")
    rng = rng_at(new_secret() if secret is None else secret, view["ply"])
    if bot == "random" or len(moves) == 1:
        return moves[rng.below(len(moves))]
    ruleset = RULESETS[view["rules"]["game"]]
    state = sample_position(view, rng)
    if bot == "greedy":
        return ruleset.name(state, ruleset.greedy_move(state, rng))
    return ruleset.name(state, search_move(ruleset, state, ROLLOUTS[bot], rng))
