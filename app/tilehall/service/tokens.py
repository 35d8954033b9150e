"""Seat tokens. Only a token's hash, its *claim*, is ever stored."""

import secrets
from binascii import b2a_base64
from hashlib import sha256

from tilehall.errors import InvalidToken, TokenRequired
from tilehall_engine.table import Table


def new_token() -> str:
    return secrets.token_hex(24)


def claim_of(token: str) -> str:
    return b2a_base64(sha256(token.encode()).digest(), newline=False).decode()


def seat_for(table: Table, token: str | None) -> int:
    if token is None:
        raise TokenRequired("this needs a seat's token: send the header Authorization: Bearer <token>")
    seat = table.seat_of(claim_of(token))
    if seat is None:
        raise InvalidToken("this is not the token of a seat in this game")
    return seat


def viewer_for(table: Table, token: str | None) -> int | None:
    """A token's seat, or None for a spectator. A wrong token never passes for none."""
    return None if token is None else seat_for(table, token)
