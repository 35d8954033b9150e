"""Requests to a server, repeated for as long as it cannot answer."""

import math
import random
import re
import secrets
import ssl
import threading
from collections.abc import Callable, Iterator
from time import monotonic, sleep
from typing import Any

import httpx

from tilehall import __version__
from tilehall.client._address import Address
from tilehall.client._errors import ClientError, Refused
from tilehall.client._transport import certificate_settings, open_transport

WAIT_SECONDS = 30
TIMEOUT = httpx.Timeout(10, read=WAIT_SECONDS + 15)
# A server that has never answered is more often a mistyped address than an outage.
FIRST_PATIENCE = 5.0
PATIENCE = 600.0
FIRST_PAUSE = 0.1
LONGEST_PAUSE = 2.0
SECONDS_BETWEEN_POLLS = 0.25


class _Outage(Exception):
    def __init__(self, cause: str, retry_after: str = "") -> None:
        super().__init__(cause)
        self.pause = int(retry_after) if retry_after.isdecimal() else 0


class Connection:
    """The way to one server. `patience` is how many seconds an outage may last, and may be changed."""

    def __init__(
        self,
        url: str,
        tell: Callable[[str], None],
        patience: float | None = None,
        create_key: str | None = None,
        transport: httpx.BaseTransport | None = None,
    ) -> None:
        self.address = Address(url)
        self.url = url
        self.patience = patience
        self.tell = tell
        self.outages = 0
        self._has_answered = False
        self._in_outage = False
        self._noting_outage = threading.Lock()
        proxy = None
        if transport is None:
            transport, proxy = open_transport(self.url)
        self._route = f", through {proxy}" if proxy else ""
        self._create_key = {"X-Create-Key": _header_safe(create_key, "the create key")} if create_key else {}
        headers = {"User-Agent": f"tilehall/{__version__}"}
        self._http = httpx.Client(timeout=TIMEOUT, headers=headers, transport=transport, trust_env=False)

    def close(self) -> None:
        self._http.close()

    def request(
        self,
        method: str,
        path: str,
        bearer: str | None = None,
        *,
        expect: str | None = None,
        json: object = None,
        idempotency_key: str | None = None,
        **query: str | float | None,
    ) -> Any:
        """The answer's JSON, which must have the field `expect`. `path` is what follows `/v1`."""
        headers = {"Authorization": f"Bearer {_header_safe(bearer, 'the key or token')}"} if bearer else {}
        if method == "POST":
            # Every try has the same key, so that a route which creates something does so once.
            headers |= {**self._create_key, "Idempotency-Key": idempotency_key or secrets.token_urlsafe(32)}
        params = {name: value for name, value in query.items() if value is not None}
        arguments = {"headers": headers, "params": params or None, "json": json}
        body = self._read(self._persist(method, f"/v1{path}", arguments))
        if expect is not None and not (isinstance(body, dict) and expect in body):
            raise ClientError(f"{self.url} is no Tilehall server: its answer holds no {expect}{self._route}")
        return body

    def pages(self, path: str, field: str, bearer: str | None = None, **query: Any) -> Iterator[Any]:
        """The entries of a list, page after page."""
        while True:
            page = self.request("GET", path, bearer, expect=field, **query)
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
                cause, patience = f"{outage}{self._route}", self.patience
                if patience is None:
                    patience = PATIENCE if self._has_answered else FIRST_PATIENCE
                give_up = give_up or monotonic() + patience
                span = "until it is back" if patience == math.inf else f"for {patience:g} s"
                self._note(True, f"The server is not available ({cause}). Trying {span}.")
                if (left := give_up - monotonic()) <= 0:
                    raise ClientError(f"cannot reach {self.url}: {cause}") from None
                # The jitter keeps all of a server's bots from returning at the same instant.
                sleep(min(left, max(outage.pause, random.uniform(pause / 2, pause))))
                pause = min(2 * pause, LONGEST_PAUSE)
        if give_up is not None:
            self._note(False, "The server is back.")
        self._has_answered = True
        return response

    def _note(self, in_outage: bool, news: str) -> None:
        """Tells of an outage's start or end once, however many threads meet it."""
        with self._noting_outage:
            is_news, self._in_outage = self._in_outage != in_outage, in_outage
            self.outages += is_news and in_outage
        if is_news:
            self.tell(news)

    def _send(self, method: str, path: str, arguments: dict[str, Any]) -> httpx.Response:
        if self._http.is_closed:
            raise ClientError(f"the connection to {self.url} has been closed")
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
            raise Refused(response.status_code, body["code"], body["detail"], "; ".join(faults))
        except (ValueError, KeyError, TypeError, AttributeError):
            if self._route:
                raise ClientError(f"cannot reach {self.url}: {_status(response)}{self._route}") from None
            raise ClientError(f"{self.url} is no Tilehall server: it answered {_status(response)}") from None


def pause_unless(progress: object) -> None:
    """Paces a loop of waits. A server with no room for another waiter answers at once, with nothing new."""
    if not progress:
        sleep(SECONDS_BETWEEN_POLLS)


def _header_safe(secret: str, label: str) -> str:
    if not re.fullmatch("[ -~]*", secret.strip()):
        raise ClientError(f"{label} holds characters that are not printable ASCII")
    return secret.strip()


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
