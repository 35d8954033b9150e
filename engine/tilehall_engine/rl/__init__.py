"""Environments for reinforcement learning: `GameEnv` (PettingZoo), `SoloEnv` (Gymnasium) and `BatchEnv`."""

try:
    import gymnasium

    from tilehall_engine.rl.batch import Batch, BatchEnv
    from tilehall_engine.rl.environment import GameEnv
    from tilehall_engine.rl.solo import SoloEnv
except ModuleNotFoundError as missing:
    message = f"the environments need {missing.name}: install Tilehall with its extra, tilehall[rl]"
    raise ModuleNotFoundError(message, name=missing.name) from missing

from tilehall_engine.registry import RULESETS

__all__ = ["Batch", "BatchEnv", "GameEnv", "SoloEnv"]

for _game, _ruleset in RULESETS.items():
    gymnasium.register(
        f"tilehall/{_ruleset.info['title']}-v0",
        f"{__name__}:SoloEnv",
        vector_entry_point=f"{__name__}.vector:make_vector",
        kwargs={"game": _game},
    )
