"""Seat tokens and players' keys. Only the hash of either, its *claim*, is ever stored.

A token that a player was given is stored with that player and its count of revocations after the hash.
So raising the count ends the token wherever it is stored, in rematches too, and no game is rewritten.
"""

import secrets
from binascii import b2a_base64
from hashlib import sha256
from itertools import chain

import msgspec

from tilehall.server.schemas.errors import InvalidToken, TokenRequired
from tilehall.server.storage.directory import Directory
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine.table import Table

KEY_PREFIX = "thk_"
NO_PLAYERS_KEY = "This is no player's key. It may have been replaced, or its player disabled."
TOKEN_ENDED = "This token ended with its player's key. The new key holds the seat."


def new_token() -> str:
    return secrets.token_hex(24)


def new_key() -> str:
    return KEY_PREFIX + new_token()


def claim_of(token: str, holder: StoredPlayer | None = None) -> str:
    hashed = b2a_base64(sha256(token.encode()).digest(), newline=False).decode()
    return hashed if holder is None else f"{hashed} {holder.id} {holder.revocations}"


def has_ended(stored_claim: str, directory: Directory) -> bool:
    _, *holder = stored_claim.split()
    return bool(holder) and directory.by_id[holder[0]].revocations != int(holder[1])


class Credential(msgspec.Struct, frozen=True):
    """A token's claim, and whose key it is if it is one. It is judged anew each time that it is asked."""

    claim: str
    player: str | None
    directory: Directory

    def claim_at(self, table: Table) -> str:
        """The claim as that table has stored it, if it has. Raises if the token or key has been ended."""
        if self.player is not None:
            if self.claim not in self.directory.by_key:
                raise InvalidToken(NO_PLAYERS_KEY)
        else:
            claims = chain((seat.claim for seat in table.players), (event.claim for event in table.events))
            for stored in chain([table.header.host], claims):
                if stored is not None and stored.startswith(self.claim):
                    if has_ended(stored, self.directory):
                        raise InvalidToken(TOKEN_ENDED)
                    return stored
        return self.claim

    def seat_at(self, table: Table) -> int | None:
        seat = table.seat_of(self.claim) if self.player is None else None
        return table.seat_of(self.claim_at(table), self.player) if seat is None else seat

    def seat_still_held(self, table: Table) -> int | None:
        """For the answer to a change that stands, whatever has become of the token or key since."""
        try:
            return self.seat_at(table)
        except InvalidToken:
            return None

    def is_host_at(self, table: Table) -> bool:
        return self.claim_at(table) == table.header.host or (self.player or "") == table.header.host_account


def required(credential: Credential | None) -> Credential:
    if credential is None:
        raise TokenRequired("This needs a seat's token: send the header Authorization: Bearer <token>.")
    return credential


def seat_for(table: Table, credential: Credential | None) -> int:
    credential = required(credential)
    if (seat := credential.seat_at(table)) is not None:
        return seat
    if credential.player is None:
        raise InvalidToken("This is not the token of a seat in this game.")
    raise InvalidToken(f"{credential.directory.name_of(credential.player)} has no seat in this game.")


def viewer_for(table: Table, credential: Credential | None) -> int | None:
    """The caller's seat, or None for a spectator. A wrong token never passes for none."""
    if credential is None:
        return None
    if credential.player is not None or credential.is_host_at(table):
        return credential.seat_at(table)
    return seat_for(table, credential)
