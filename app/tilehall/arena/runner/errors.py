"""What can go wrong with a bot."""

from typing import Literal

from tilehall.common.errors import UserError
from tilehall_engine.errors import quoted

FailureKind = Literal["raised", "timeout", "exited", "illegal", "limit"]
ForfeitCause = Literal["timeout", "error", "illegal_move", "limit"]
CAUSES: dict[FailureKind, ForfeitCause] = {
    "raised": "error",
    "timeout": "timeout",
    "exited": "error",
    "illegal": "illegal_move",
    "limit": "limit",
}


class RunnerError(UserError):
    """A bot or a run of games that cannot be started, or cannot go on."""


class BotFailure(Exception):
    """A bot gave no playable move. `summary` follows its name; `detail` is its traceback or last output."""

    def __init__(self, kind: FailureKind, summary: str, detail: str = "") -> None:
        super().__init__(f"{summary}\n{detail}".rstrip())
        self.kind: FailureKind = kind
        self.cause = CAUSES[kind]
        self.summary = summary
        self.detail = detail


def illegal_move(move: str, cause: str) -> BotFailure:
    return BotFailure("illegal", f"played {quoted(move)}: {cause}")
