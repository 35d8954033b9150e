"""Environments for reinforcement learning: `GameEnv` for PettingZoo, and `SoloEnv` for Gymnasium."""

try:
    import gymnasium

    from tilehall_engine.rl.environment import GameEnv
    from tilehall_engine.rl.solo import SoloEnv
except ModuleNotFoundError as missing:
    message = f"the environments need {missing.name}: install Tilehall with its extra, tilehall[rl]"
    raise ModuleNotFoundError(message, name=missing.name) from missing

from tilehall_engine.registry import RULESETS

__all__ = ["GameEnv", "SoloEnv"]

for _game, _ruleset in RULESETS.items():
    gymnasium.register(f"tilehall/{_ruleset.info['title']}-v0", f"{__name__}:SoloEnv", kwargs={"game": _game})
