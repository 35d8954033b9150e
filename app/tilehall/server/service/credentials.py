"""Seat tokens and players' keys. Only the hash of either, its *claim*, is ever stored."""

import secrets
from binascii import b2a_base64
from hashlib import sha256
from typing import NamedTuple

from tilehall.server.service.errors import InvalidToken, TokenRequired
from tilehall_engine.table import Table

KEY_PREFIX = "thk_"


class Credential(NamedTuple):
    """A token's claim, and whose key it is if it is one."""

    claim: str
    player: str | None = None

    def seat_at(self, table: Table) -> int | None:
        return table.seat_of(self.claim, self.player)


def new_token() -> str:
    return secrets.token_hex(24)


def new_key() -> str:
    return KEY_PREFIX + new_token()


def claim_of(token: str) -> str:
    return b2a_base64(sha256(token.encode()).digest(), newline=False).decode()


def required(credential: Credential | None) -> Credential:
    if credential is None:
        raise TokenRequired("This needs a seat's token: send the header Authorization: Bearer <token>.")
    return credential


def seat_for(table: Table, credential: Credential | None) -> int:
    seat = None if credential is None else table.seat_of(credential.claim, credential.player)
    if seat is None:
        player = required(credential).player
        raise InvalidToken(
            "This is not the token of a seat in this game."
            if player is None
            else f"{player} has no seat in this game."
        )
    return seat


def is_host(table: Table, credential: Credential) -> bool:
    header = table.header
    return credential.claim == header.host or (credential.player or "") == header.host_account


def viewer_for(table: Table, credential: Credential | None) -> int | None:
    """The caller's seat, or None for a spectator. A wrong token never passes for none."""
    if credential is None:
        return None
    if credential.player is not None or credential.claim == table.header.host:
        return credential.seat_at(table)
    return seat_for(table, credential)
