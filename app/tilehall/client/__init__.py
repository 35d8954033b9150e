"""The Python client of a Tilehall server. Start with `Server`.

Threads may share every object here. A request is repeated through an outage, and never counts twice.
"""

from tilehall.client._address import Address
from tilehall.client._caller import Caller, OwnSeats
from tilehall.client._connection import Connection
from tilehall.client._errors import ClientError, Refused
from tilehall.client._player import RemotePlayer
from tilehall.client._seat import RemoteSeat
from tilehall.client._server import Server
from tilehall.client._tournament import RemoteTournament

__all__ = [
    "Address",
    "Caller",
    "ClientError",
    "Connection",
    "OwnSeats",
    "Refused",
    "RemotePlayer",
    "RemoteSeat",
    "RemoteTournament",
    "Server",
]
