"""What can go wrong between a client and a server."""

from tilehall.common.errors import UserError


class ClientError(UserError):
    """The server cannot be used. The message names the cause."""


class Refused(ClientError):
    """The server has understood a request and turned it down. `code` is a stable name for the cause."""

    def __init__(self, status: int, code: str, detail: str, faults: str = "") -> None:
        # With all of its arguments it can be pickled, and so can leave a worker process.
        super().__init__(status, code, detail, faults)
        self.status = status
        self.code = code
        self.detail = detail
        self._faults = faults

    def __str__(self) -> str:
        return f"{(self._faults or self.detail).removesuffix('.')} ({self.code})"
