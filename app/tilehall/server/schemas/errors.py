"""What the server refuses, beyond what the referee does."""

from tilehall_engine import Refusal
from tilehall_engine.errors import Conflict


class TokenRequired(Refusal):
    """The request needs a seat's token, a player's key or the server's create key."""

    code, status = "token_required", 401


class InvalidToken(Refusal):
    """The token or key holds no seat in this game, or is wrong."""

    code, status = "invalid_token", 401


class GameNotFound(Refusal):
    """There is no game with this id."""

    code, status = "game_not_found", 404


class PlayerNotFound(Refusal):
    """There is no player with this name."""

    code, status = "player_not_found", 404


class TournamentNotFound(Refusal):
    """There is no tournament with this id."""

    code, status = "tournament_not_found", 404


class NameTaken(Conflict):
    """Another player has this name, in some letter case."""

    code = "name_taken"


class TournamentStarted(Conflict):
    """The tournament has started."""

    code = "tournament_started"


class TournamentFinished(Conflict):
    """The tournament has finished, or was cancelled."""

    code = "tournament_finished"


class TooFewEntrants(Conflict):
    """The tournament has too few entrants to fill a table."""

    code = "too_few_entrants"


class LimitReached(Refusal):
    """You have reached one of the server's limits. The `detail` names it."""

    code, status = "limit_reached", 429

    def __init__(self, message: str | None = None, retry_after: int | None = 60) -> None:
        """`retry_after` is in seconds, and None where waiting will not help."""
        super().__init__(message)
        self.retry_after = retry_after


class IdempotencyKeyReused(Refusal):
    """This `Idempotency-Key` came with another request before. Draw a new one for each thing you create."""

    code = "idempotency_key_reused"


class InternalError(Refusal):
    """The server failed. Its log says where."""

    code, status = "internal_error", 500
