"""Seat tokens and players' keys. Only the hash of either, its *claim*, is ever stored."""

import secrets
from binascii import b2a_base64
from hashlib import sha256
from typing import NamedTuple

from tilehall.service.errors import InvalidToken, TokenRequired
from tilehall_engine.table import Table

KEY_PREFIX = "thk_"


class Credential(NamedTuple):
    claim: str
    player: str | None = None
    """Whose key it is, if it is one."""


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
    claim, player = required(credential)
    seat = table.seat_of(claim, player)
    if seat is None:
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
        return table.seat_of(*credential)
    return seat_for(table, credential)
