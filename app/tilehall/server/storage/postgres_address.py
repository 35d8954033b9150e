"""Completes a PostgreSQL address as `psql` would, and then with Tilehall's own defaults."""

import os
import ssl
from typing import Any

from psycopg import pq
from psycopg.conninfo import make_conninfo

# libpq's defaults would leave requests hanging for minutes on a dead network.
DEFAULTS = {
    "application_name": "tilehall",
    "connect_timeout": "3",
    "keepalives_idle": "5",
    "keepalives_interval": "1",
    "tcp_user_timeout": "8000",
}


def completed(given: dict[str, Any]) -> str:
    chosen = _from_everywhere(given) | given
    defaults = dict(DEFAULTS)
    if "," in chosen.get("host", "") + chosen.get("hostaddr", ""):
        # After a failover, the first host that answers may be a standby.
        defaults["target_session_attrs"] = "read-write"
    if chosen.get("sslrootcert") == "system":
        _find_system_certificates()
    return make_conninfo(**(defaults | chosen | {"client_encoding": "utf8"}))


def _from_everywhere(given: dict[str, Any]) -> dict[str, str]:
    """What the address, its service file and the PG* variables choose together."""
    # libpq reads them all, and then stops at the invalid option before it connects.
    attempt = pq.PGconn.connect_start(make_conninfo(**(given | {"gssencmode": "invalid"})).encode())
    try:
        return {
            option.keyword.decode(): option.val.decode()
            for option in attempt.info
            if option.val and option.val != option.compiled and option.keyword != b"gssencmode"
        }
    finally:
        attempt.finish()


def _find_system_certificates() -> None:
    """The OpenSSL in psycopg's wheel looks for them in a folder of the machine that built it."""
    import certifi

    os.environ.setdefault("SSL_CERT_FILE", ssl.get_default_verify_paths().cafile or certifi.where())
