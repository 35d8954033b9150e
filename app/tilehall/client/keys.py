"""Players' keys, kept in the user's configuration folder."""

import errno
import os
import re
import shlex
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import click
from filelock import FileLock
from pydantic import TypeAdapter, ValidationError

from tilehall.client.errors import ClientError
from tilehall.common.files.private import private_file

VARIABLE = "TILEHALL_KEY"
# By server and then by name. The player who logged in last comes last.
Keys = dict[str, dict[str, str]]
KEYS = TypeAdapter(Keys)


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


def required_key(server: str, name: str | None) -> str:
    if key := find_key(server, name):
        return key
    login = shlex.join(["tilehall", "login", server, "--name", name or "NAME"])
    others = [other for other in _read() if other != server]
    elsewhere = f" (there are keys for {', '.join(others)})" if others else ""
    raise ClientError(f"there is no key for {name or 'a player'} on {server}{elsewhere}. Run: {login}")


@contextmanager
def editing_keys() -> Iterator[Keys]:
    """Saves the keys after the block. A file that cannot be read or written fails before it."""
    path = keys_file()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with FileLock(path.with_suffix(".lock"), mode=0o600):
            keys = _read()
            _write(path, keys)
            yield keys
            _write(path, keys)
    except OSError as error:
        raise ClientError(f"cannot write {path}: {error.strerror}") from None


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
