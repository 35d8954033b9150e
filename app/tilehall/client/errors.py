"""What can go wrong between a command and a server."""


class ClientError(Exception):
    """The server cannot be used. The message names the cause."""


class Refused(ClientError):
    """The server has understood a request and turned it down."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(f"{detail.removesuffix('.')} ({code})")
        self.status = status
        self.code = code
        self.detail = detail
