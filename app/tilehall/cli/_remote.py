"""What the commands that talk to a server share."""

from collections.abc import Iterator
from contextlib import contextmanager

import click

from tilehall.cli._terminal.text import tell
from tilehall.client import ClientError, Refused, Server


def names(context: click.Context, parameter: click.Parameter, values: tuple[str, ...]) -> list[str]:
    """From a repeated option, or from lists with commas, spaces or line breaks."""
    found = " ".join(values).replace(",", " ").split()
    if values and not found:
        raise click.BadParameter("it names nobody")
    return found


create_key_option = click.option(
    "--create-key",
    envvar="TILEHALL_CREATE_KEY",
    show_envvar=True,
    help="The key that some servers ask of whoever creates a game or a player.",
)
as_option = click.option(
    "--as",
    "as_player",
    metavar="NAME",
    help="Use this player's saved key.  [default: TILEHALL_KEY, or else the last login]",
)


@contextmanager
def connected(url: str, patience: float | None = None, create_key: str | None = None) -> Iterator[Server]:
    with Server(url, create_key=create_key, patience=patience, tell=tell) as server:
        try:
            yield server
        except Refused as refusal:
            if refusal.code == "token_required" and "X-Create-Key" in str(refusal):
                raise ClientError("this server needs its create key: give it with --create-key") from None
            raise
