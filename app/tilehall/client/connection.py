"""Requests to a server, repeated for as long as it cannot answer."""

import random
from collections.abc import Callable
from time import monotonic, sleep
from typing import Any

import httpx

from tilehall import __version__

WAIT_SECONDS = 30
TIMEOUT = httpx.Timeout(10, read=WAIT_SECONDS + 15)
# A server that has never answered is more often a mistyped address than an outage.
FIRST_PATIENCE = 5.0
PATIENCE = 600.0
FIRST_PAUSE = 0.1
LONGEST_PAUSE = 2.0


class ClientError(Exception):
    """The server cannot be used. The message names the cause."""


class Refused(ClientError):
    """The server has understood a request and turned it down."""

    def __init__(self, status: int, code: str, detail: str) -> None:
        super().__init__(f"{detail} ({code})")
        self.status = status
        self.detail = detail


class _Outage(Exception):
    def __init__(self, cause: str, retry_after: str = "", reached: bool = True) -> None:
        super().__init__(cause)
        self.pause = int(retry_after) if retry_after.isdecimal() else 0
        self.reached = reached


class Connection:
    """`patience` is how many seconds an outage may last. `tell` hears of each one's start and end."""

    def __init__(
        self,
        url: str,
        tell: Callable[[str], None],
        patience: float | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self._tell = tell
        self._patience = patience
        self._has_answered = False
        headers = {"User-Agent": f"tilehall/{__version__}"}
        self._http = httpx.Client(timeout=TIMEOUT, headers=headers, transport=transport)

    def close(self) -> None:
        self._http.close()

    def request(self, method: str, path: str, *, repeatable: bool = True, **arguments: Any) -> Any:
        """The answer's JSON. Unless `repeatable`, it is only tried again if it never reached the server."""
        give_up, pause = None, FIRST_PAUSE
        while True:
            try:
                response = self._send(method, path, arguments)
                break
            except _Outage as outage:
                if outage.reached and not repeatable:
                    raise ClientError(f"{self.url} may or may not have done as asked: {outage}") from None
                if give_up is None:
                    patience = self._patience or (PATIENCE if self._has_answered else FIRST_PATIENCE)
                    give_up = monotonic() + patience
                    self._tell(f"The server is not available ({outage}). Trying for {patience:g} s.")
                if (left := give_up - monotonic()) <= 0:
                    raise ClientError(f"cannot reach {self.url}: {outage}") from None
                # The jitter keeps all of a server's bots from returning at the same instant.
                sleep(min(left, max(outage.pause, random.uniform(pause / 2, pause))))
                pause = min(2 * pause, LONGEST_PAUSE)
        if give_up is not None:
            self._tell("The server is back.")
        self._has_answered = True
        return self._read(response)

    def _send(self, method: str, path: str, arguments: dict[str, Any]) -> httpx.Response:
        try:
            response = self._http.request(method, self.url + path, **arguments)
        except httpx.RequestError as error:
            reached = not isinstance(error, httpx.ConnectError | httpx.ConnectTimeout)
            raise _Outage(str(error) or type(error).__name__, reached=reached) from None
        if response.is_server_error or response.status_code in (408, 429):
            raise _Outage(_status(response), response.headers.get("Retry-After", ""))
        return response

    def _read(self, response: httpx.Response) -> Any:
        if response.has_redirect_location:
            raise ClientError(
                f"{self.url} redirects to {response.headers['Location']}: connect to that server"
            )
        try:
            body = response.json()
            if response.is_success:
                return body
            faults = [f"{fault['path']}: {fault['message']}" for fault in body.get("errors", [])]
            raise Refused(response.status_code, body["code"], "; ".join(faults) or body["detail"])
        except (ValueError, KeyError, TypeError, AttributeError):
            raise ClientError(f"{self.url} is no Tilehall server: it answered {_status(response)}") from None


def _status(response: httpx.Response) -> str:
    return f"{response.status_code} {response.reason_phrase}"
