"""Seat tokens, players' keys and the create key, as dependencies that check them."""

import secrets
from typing import Annotated, NamedTuple

from fastapi import Depends, Request, Security
from fastapi.security import APIKeyHeader, HTTPBearer

from tilehall.server.api.dependencies import Services
from tilehall.server.api.intake import bearer_token
from tilehall.server.api.parameters import GameId, PlayerName
from tilehall.server.schemas.errors import InvalidToken, TokenRequired
from tilehall.server.service.credentials import KEY_PREFIX, Credential, required, seat_for
from tilehall.server.storage.players import StoredPlayer
from tilehall_engine.table import Table


class _Bearer(HTTPBearer):
    async def __call__(self, request: Request) -> str | None:  # type: ignore[override]
        return bearer_token(request.headers.get("authorization"))


seat_token = _Bearer(
    scheme_name="SeatToken",
    description="A seat's token goes here: your entry in `tokens` from `create_game`, or `token` from"
    " `join_game`. A player's key works too. A spectator needs none.",
)
player_key = _Bearer(
    scheme_name="PlayerKey",
    description="A player's key, from `create_player` or `rotate_key`. Not for a seat's token.",
)
create_key = APIKeyHeader(
    name="X-Create-Key",
    scheme_name="CreateKey",
    auto_error=False,
    description="If the operator has set one: needed to register, and to create games as a guest.",
)


async def get_credential(
    services: Services, token: Annotated[str | None, Security(seat_token)]
) -> Credential | None:
    """Checks a player's key. Which seat a token holds is for the game to say, as a part of each command."""
    return None if token is None else await services.accounts.identify(token)


MaybeCredential = Annotated[Credential | None, Depends(get_credential)]


async def given_credential(services: Services, game_id: GameId, credential: MaybeCredential) -> Credential:
    # A game that does not exist is the first thing to report. The read also tells of keys that have ended.
    await services.play.read(game_id, None)
    return required(credential)


async def _watched_table(services: Services, game_id: GameId, credential: MaybeCredential) -> Table:
    return await services.play.read(game_id, credential)


GivenCredential = Annotated[Credential, Depends(given_credential)]
WatchedTable = Annotated[Table, Depends(_watched_table)]


class HeldSeat(NamedTuple):
    table: Table
    number: int


async def own_seat(table: WatchedTable, credential: MaybeCredential) -> HeldSeat:
    return HeldSeat(table, seat_for(table, credential))


async def _maybe_key(
    services: Services, key: Annotated[str | None, Security(player_key)]
) -> Credential | None:
    """Any other bearer token, such as a seat's, is ignored."""
    return await services.accounts.identify(key) if key and key.startswith(KEY_PREFIX) else None


async def _maybe_player(
    services: Services, key: Annotated[str | None, Security(player_key)]
) -> StoredPlayer | None:
    return await services.accounts.holder_of(key) if key and key.startswith(KEY_PREFIX) else None


MaybeKey = Annotated[Credential | None, Depends(_maybe_key)]
MaybePlayer = Annotated[StoredPlayer | None, Depends(_maybe_player)]


async def given_key(key: Annotated[str | None, Security(player_key)]) -> str:
    if key is None:
        raise TokenRequired("This needs a player's key: send the header Authorization: Bearer <key>.")
    return key


UncheckedKey = Annotated[str, Depends(given_key)]


async def _signed_in(services: Services, key: UncheckedKey) -> StoredPlayer:
    return await services.accounts.holder_of(key)


async def _asking_player(services: Services, key: Annotated[str | None, Security(player_key)]) -> str | None:
    return None if key is None else (await services.accounts.holder_of(key)).id


async def _named(services: Services, name: PlayerName) -> StoredPlayer:
    return await services.accounts.named(name)


def _fits(services: Services, given: str | None) -> bool:
    key = services.settings.create_key
    return key is None or secrets.compare_digest(
        (given or "").encode("latin-1"), key.get_secret_value().encode()
    )


async def _check_create_key(services: Services, given: Annotated[str | None, Security(create_key)]) -> None:
    if _fits(services, given):
        return
    if given is None:
        raise TokenRequired("This server needs its create key for this: send the header X-Create-Key.")
    raise InvalidToken("This is not the server's create key.")


async def _check_create_key_or_player(
    services: Services,
    given: Annotated[str | None, Security(create_key)],
    key: Annotated[str | None, Security(player_key)],
) -> None:
    """The operator has let each registered player in."""
    if not _fits(services, given) and await _maybe_player(services, key) is None:
        await _check_create_key(services, given)


OwnSeat = Annotated[HeldSeat, Depends(own_seat)]
Me = Annotated[StoredPlayer, Depends(_signed_in)]
Named = Annotated[StoredPlayer, Depends(_named)]
AskingPlayer = Annotated[str | None, Depends(_asking_player)]
CREATE_KEY = Security(_check_create_key_or_player)
CREATE_KEY_ALONE = Security(_check_create_key)
