"""The ways in which storing can fail."""

from tilehall.common.errors import UserError
from tilehall_engine import Refusal


class SetupError(UserError):
    """Something the operator must mend, said in one line."""


class Unreachable(SetupError):
    """The database does not answer, or answers with an error. That may pass."""


class TryAgain(Refusal):
    """The request may be fine, but the server cannot serve it now."""

    status = 503


class Overloaded(TryAgain):
    """The server has no room for the request now."""

    code = "overloaded"


class DatabaseUnavailable(TryAgain):
    """The database cannot be used now. Repeat the request."""

    code = "database_unavailable"
