"""Whose work is running. A client is a player if the request has its key, and otherwise an address."""

import ipaddress
from contextvars import ContextVar
from functools import lru_cache

# Work that nobody asked for counts as one more client.
SERVER = ""


class Caller:
    """The sender of one request."""

    __slots__ = ("address", "arrived", "client")

    def __init__(self, address: str, arrived: int | None = None) -> None:
        self.address = address
        self.client = address
        self.arrived = arrived
        """When the request reached this worker."""


NO_REQUEST = Caller(SERVER)
CALLER = ContextVar("caller", default=NO_REQUEST)
"""Set for each request, and passed on to the tasks that it starts."""


def current_client() -> str:
    return CALLER.get().client


@lru_cache(maxsize=4096)
def address_of(host: str) -> str:
    """One IPv6 customer has a whole /64. The brackets keep an address from being a player's id."""
    try:
        address = ipaddress.IPv6Address(host)
    except ValueError:
        return f"[{host}]"
    return f"[{address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False)}]"
