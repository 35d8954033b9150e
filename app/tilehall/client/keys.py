"""Players' keys, kept in the user's configuration folder."""

import errno
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TypeVar

import click
from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from tilehall.client import Caller, ClientError, Refused, RemotePlayer, Server
from tilehall.common.errors import failing_as
from tilehall.common.files.private import private_file
from tilehall.common.shell import command_line

VARIABLE = "TILEHALL_KEY"
# By server and then by name. The player who logged in last comes last.
Keys = dict[str, dict[str, str]]
KEYS = TypeAdapter(Keys)
Created = TypeVar("Created")


def keys_file() -> Path:
    return Path(click.get_app_dir("tilehall"), "keys.json")


def checked_key(text: str, source: str) -> str:
    if not re.fullmatch("thk_[!-~]+", key := text.strip()):
        raise ClientError(f"{source} holds no player's key, which is one word that starts with thk_")
    return key


def key_from_environment() -> str | None:
    text = os.environ.get(VARIABLE, "")
    return checked_key(text, VARIABLE) if text.strip() else None


def saved_key(server: str, name: str | None) -> str | None:
    """That player's, or with no name the key of whoever logged in last."""
    for saved_name, key in reversed(_read().get(server, {}).items()):
        if name is None or name.lower() == saved_name.lower():
            return checked_key(key, str(keys_file()))
    return None


def find_key(server: str, name: str | None) -> str | None:
    """A player who is named goes before the variable, and the variable before the last login."""
    return saved_key(server, name) if name else key_from_environment() or saved_key(server, None)


def logged_in(server: Server, name: str | None = None) -> RemotePlayer:
    """The player of `find_key`, as `tilehall login` has left it."""
    if key := find_key(server.url, name):
        return server.player(key)
    login = command_line(["tilehall", "login", server.url, "--name", name or "NAME"])
    others = [other for other in _read() if other != server.url]
    elsewhere = f" (there are keys for {', '.join(others)})" if others else ""
    raise ClientError(f"there is no key for {name or 'a player'} on {server.url}{elsewhere}. Run: {login}")


def creating(server: Server, name: str | None, create: Callable[[Caller], Created]) -> Created:
    """Creates as nobody, or as the logged-in player if the server wants a create key that we lack."""
    try:
        return create(server)
    except Refused as refusal:
        if refusal.code != "token_required" or not find_key(server.url, name):
            raise
        return create(logged_in(server, name))


def joining(server: Server, game_id: str, name: str | None) -> RemotePlayer | None:
    """The player who is named, or else whoever is logged in, if the game has a seat for that player."""
    if name is not None:
        return logged_in(server, name)
    expected = {seat["invited"] or seat["player"] for seat in server.game(game_id)["seats"]} - {None}
    player = logged_in(server) if expected and find_key(server.url, None) else None
    return player if player and player.name in expected else None


def log_in(server: Server, name: str | None, key: str | None) -> tuple[RemotePlayer, bool]:
    """Saves that key, or goes back to the name's saved one, or registers it. True if it has registered."""
    with _editing_keys() as saved:
        known = saved_key(server.url, name) if key is None else key
        try:
            holder = None if known is None else server.player(known)
        except Refused as refusal:
            # The server may have been given a new database since.
            if key is not None or refusal.status != 401:
                raise
            holder = None
        player = holder or server.register(name or "")
        if name is not None and name.lower() != player.name.lower():
            raise ClientError(f"that key is {player.name}'s, not {name}'s")
        on_server = saved.setdefault(server.url, {})
        on_server.pop(player.name, None)
        on_server[player.name] = player.key
    return player, holder is None


@contextmanager
def _editing_keys() -> Iterator[Keys]:
    """Saves the keys after the block. A file that cannot be read or written fails before it."""
    path = keys_file()
    with failing_as(f"cannot write {path}", ClientError):
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), mode=0o600):
            keys = _read()
            _write(path, keys)
            yield keys
            _write(path, keys)


def _read() -> Keys:
    path = keys_file()
    try:
        return KEYS.validate_json(path.read_bytes())
    except (FileNotFoundError, NotADirectoryError):
        return {}
    except OSError as error:
        raise ClientError(f"cannot read {path}: {error.strerror}") from None
    except ValidationError as error:
        raise ClientError(f"{path} is damaged ({error.errors()[0]['msg']}): mend or move it") from None


def _write(path: Path, keys: Keys) -> None:
    content = KEYS.dump_json(keys, indent=1) + b"\n"
    try:
        with private_file(path.resolve()) as draft:
            draft.write_bytes(content)
    except OSError as error:
        if error.errno != errno.EBUSY:
            raise
        # A file that is mounted by itself, as into a container, can only be written in place.
        with path.open("r+b") as file:
            file.write(content)
            file.truncate()
