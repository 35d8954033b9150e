"""Requests to a server, repeated for as long as it cannot answer."""

import math
import random
import secrets
import ssl
from collections.abc import Callable, Iterator
from time import monotonic, sleep
from typing import Any

import httpx

from tilehall import __version__
from tilehall.client.errors import ClientError, Refused
from tilehall.client.transport import certificate_settings, open_transport

WAIT_SECONDS = 30
TIMEOUT = httpx.Timeout(10, read=WAIT_SECONDS + 15)
# A server that has never answered is more often a mistyped address than an outage.
FIRST_PATIENCE = 5.0
PATIENCE = 600.0
FIRST_PAUSE = 0.1
LONGEST_PAUSE = 2.0


class _Outage(Exception):
    def __init__(self, cause: str, retry_after: str = "") -> None:
        super().__init__(cause)
        self.pause = int(retry_after) if retry_after.isdecimal() else 0


class Connection:
    """`patience` is how many seconds an outage may last. `tell` passes a message on to the user.

    Threads may share it.
    """

    def __init__(
        self,
        url: str,
        tell: Callable[[str], None],
        patience: float | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.url = url.rstrip("/")
        self.patience = patience
        self.tell = tell
        self._has_answered = False
        self._in_outage = False
        self.outages = 0
        proxy = None
        if transport is None:
            transport, proxy = open_transport(self.url)
        self._route = f", through {proxy}" if proxy else ""
        headers = {"User-Agent": f"tilehall/{__version__}"}
        self._http = httpx.Client(timeout=TIMEOUT, headers=headers, transport=transport, trust_env=False)

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        *,
        expect: str | None = None,
        bearer: str | None = None,
        create_key: str | None = None,
        creates: bool = False,
        **arguments: Any,
    ) -> Any:
        """The answer's JSON, which must have the field `expect`.

        A request that `creates` something gets an idempotency key, so that its repeats make nothing new.
        """
        headers = {
            "Authorization": bearer and f"Bearer {bearer}",
            "X-Create-Key": create_key,
            "Idempotency-Key": secrets.token_urlsafe(32) if creates else None,
        }
        arguments["headers"] = {name: value for name, value in headers.items() if value}
        body = self._read(self._persist(method, path, arguments))
        if expect is not None and not (isinstance(body, dict) and expect in body):
            raise ClientError(f"{self.url} is no Tilehall server: its answer holds no {expect}{self._route}")
        return body

    def pages(self, path: str, field: str, bearer: str | None = None, **query: str | int) -> Iterator[Any]:
        """The entries of a list, page after page."""
        while True:
            page = self.request("GET", path, expect=field, bearer=bearer, params=query)
            yield from page[field]
            if not page["next_cursor"]:
                return
            query["cursor"] = page["next_cursor"]

    def _persist(self, method: str, path: str, arguments: dict[str, Any]) -> httpx.Response:
        give_up, pause = None, FIRST_PAUSE
        while True:
            try:
                response = self._send(method, path, arguments)
                break
            except _Outage as outage:
                cause = f"{outage}{self._route}"
                patience = self.patience or (PATIENCE if self._has_answered else FIRST_PATIENCE)
                give_up = give_up or monotonic() + patience
                if not self._in_outage:
                    self._in_outage = True
                    self.outages += 1
                    span = "until it is back" if patience == math.inf else f"for {patience:g} s"
                    self.tell(f"The server is not available ({cause}). Trying {span}.")
                if (left := give_up - monotonic()) <= 0:
                    raise ClientError(f"cannot reach {self.url}: {cause}") from None
                # The jitter keeps all of a server's bots from returning at the same instant.
                sleep(min(left, max(outage.pause, random.uniform(pause / 2, pause))))
                pause = min(2 * pause, LONGEST_PAUSE)
        if give_up is not None and self._in_outage:
            self._in_outage = False
            self.tell("The server is back.")
        self._has_answered = True
        return response

    def _send(self, method: str, path: str, arguments: dict[str, Any]) -> httpx.Response:
        try:
            response = self._http.request(method, self.url + path, **arguments)
        except UnicodeError as error:
            raise ClientError(f"cannot send to {self.url}{self._route}: {error}") from None
        except httpx.RequestError as error:
            if not self._has_answered and (cause := _tls_fault(error)):
                raise ClientError(f"cannot reach {self.url}{self._route}: {cause}") from None
            raise _Outage(str(error) or type(error).__name__) from None
        # Waiting does not help a player who is at one of its limits.
        busy = response.status_code in (408, 429) and b'"limit_reached"' not in response.content
        if busy or response.is_server_error:
            raise _Outage(_status(response), response.headers.get("Retry-After", ""))
        return response

    def _read(self, response: httpx.Response) -> Any:
        if response.has_redirect_location:
            raise ClientError(
                f"{self.url} redirects to {response.headers['Location']}{self._route}: connect to that server"
            )
        if response.status_code == 204:
            return None
        try:
            body = response.json()
            if response.is_success:
                return body
            faults = [f"{fault['path']}: {fault['message']}" for fault in body.get("errors", [])]
            raise Refused(response.status_code, body["code"], "; ".join(faults) or body["detail"])
        except (ValueError, KeyError, TypeError, AttributeError):
            if self._route:
                raise ClientError(f"cannot reach {self.url}: {_status(response)}{self._route}") from None
            raise ClientError(f"{self.url} is no Tilehall server: it answered {_status(response)}") from None


def _status(response: httpx.Response) -> str:
    return f"{response.status_code} {response.reason_phrase}"


def _tls_fault(error: BaseException | None) -> str | None:
    while error is not None:
        if isinstance(error, ssl.SSLCertVerificationError):
            advice = certificate_settings() or "SSL_CERT_FILE names a file of certificates to trust"
            return f"its certificate is not trusted: {error.verify_message} ({advice})"
        if isinstance(error, ssl.SSLError) and error.reason in (
            "WRONG_VERSION_NUMBER",
            "RECORD_LAYER_FAILURE",
        ):
            return "it does not answer in TLS: try http://"
        error = error.__cause__ or error.__context__
    return None
