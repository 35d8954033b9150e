"""PettingZoo environments for reinforcement learning. Start with `GameEnv`."""

try:
    from tilehall_engine.rl.environment import GameEnv
except ModuleNotFoundError as missing:
    message = f"the environments need {missing.name}: install Tilehall with its extra, tilehall[rl]"
    raise ModuleNotFoundError(message, name=missing.name) from missing

__all__ = ["GameEnv"]
