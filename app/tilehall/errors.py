"""What the server refuses, beyond what the referee does."""

from tilehall_engine import Refusal


class GameNotFound(Refusal):
    code = "game_not_found"

    def __init__(self) -> None:
        super().__init__("there is no game with this id")


class TokenRequired(Refusal):
    code = "token_required"


class InvalidToken(Refusal):
    code = "invalid_token"


class TryAgain(Refusal):
    """The request may be fine, but the server cannot serve it now."""


class Overloaded(TryAgain):
    code = "overloaded"


class DatabaseUnavailable(TryAgain):
    code = "database_unavailable"

    def __init__(self, message: str = "the database cannot be used now; repeat the request") -> None:
        super().__init__(message)


class SetupError(Exception):
    """Something the operator must mend, said in one line."""
