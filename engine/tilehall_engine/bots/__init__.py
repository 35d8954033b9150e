"""The built-in bots. Each decides from its seat's view and a secret, and from nothing else."""

from typing import Literal, NamedTuple

from tilehall_engine.bots.games import kept_evaluator
from tilehall_engine.bots.movers import Glancer, Greedy, Mover, Searcher
from tilehall_engine.bots.search import best_move
from tilehall_engine.chance import new_secret, rng_at
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.registry import GAMES, RULESETS, sample_position
from tilehall_engine.shapes import BotName, SeatView


class BotInfo(NamedTuple):
    version: int
    """It rises whenever the bot's moves change."""
    needs_pool: bool
    """Whether it thinks too long for a server's event loop."""


BOTS: dict[BotName, BotInfo] = {
    "random": BotInfo(version=1, needs_pool=False),
    "greedy": BotInfo(version=1, needs_pool=False),
    "search": BotInfo(version=4, needs_pool=True),
    "expert": BotInfo(version=4, needs_pool=True),
}
BOT_NAMES = tuple(BOTS)
RANDOM = Mover()
PlayoutBot = BotName | Literal["glance"]
"""`glance` plays as `expert`'s rollouts do, and takes no seat."""


def _check_name(bot: object, names: tuple[str, ...] = BOT_NAMES) -> None:
    if bot not in names:
        raise InvalidRequest(f"there is no bot {bot!r}: choose from {', '.join(names)}", "bot")


def mover(bot: PlayoutBot, game: str) -> Mover:
    """The bot for whole positions, which spares it the views."""
    if bot == "random":
        return RANDOM
    if bot == "greedy":
        return Greedy(GAMES[game].greedy_move)
    if bot == "glance":
        return Glancer(kept_evaluator(game))
    _check_name(bot, (*BOT_NAMES, "glance"))
    return Searcher(kept_evaluator(game), GAMES[game].efforts[bot])


def check_turn(view: SeatView) -> None:
    if not view["legal_moves"]:
        raise InvalidRequest("it is not this seat's turn", "view")


def choose(bot: BotName, view: SeatView, secret: bytes | None = None) -> str:
    """A built-in bot's move for the seat whose view this is. The same view and secret give the same move."""
    _check_name(bot)
    check_turn(view)
    if len(view["legal_moves"]) == 1:
        return view["legal_moves"][0]
    rng = rng_at(new_secret() if secret is None else secret, view["ply"])
    if bot == "random":
        return view["legal_moves"][rng.below(len(view["legal_moves"]))]
    game, state = view["rules"]["game"], sample_position(view, rng)
    if bot == "greedy":
        return RULESETS[game].name(state, GAMES[game].greedy_move(state, rng))
    return RULESETS[game].name(state, best_move(kept_evaluator(game), state, GAMES[game].efforts[bot], rng))
