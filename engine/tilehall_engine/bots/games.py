"""Each game's network, as it comes with the engine."""

import threading
from functools import cache
from pathlib import Path

from tilehall_engine.bots.evaluator import Evaluator
from tilehall_engine.bots.network import Network
from tilehall_engine.registry import GAMES

WEIGHTS_FOLDER = Path(__file__).parent / "weights"
_this_thread = threading.local()


def weights_file(game: str, folder: Path = WEIGHTS_FOLDER) -> Path:
    return folder / f"{game}.weights"


@cache
def shipped_network(game: str) -> Network:
    network = Network(GAMES[game].features())
    network.load(weights_file(game).read_bytes())
    return network


def new_evaluator(game: str) -> Evaluator:
    return Evaluator(GAMES[game].features(), shipped_network(game))


def kept_evaluator(game: str) -> Evaluator:
    """Making an evaluator costs more than a judgement. It keeps notes, so threads cannot share one."""
    kept: dict[str, Evaluator] = vars(_this_thread)
    if game not in kept:
        kept[game] = new_evaluator(game)
    return kept[game]
