"""Become a player on a server, and keep the key for the other commands.

With neither option it says who you are there. TILEHALL_KEY overrides the saved key.

\b
tilehall login http://127.0.0.1:8000 --name ada-bot
"""

import os
import sys

import click

from tilehall.cli._remote import connected, create_key_option
from tilehall.client import ClientError, Refused, keys
from tilehall.common.files.text import read_text
from tilehall.common.printable import printable


@click.command(help=__doc__)
@click.argument("url")
@click.option("--name", help="Register this name, or go back to it if its key is saved.")
@click.option("--key", help="Save a key that you have. With - it is read from standard input.")
@create_key_option
def command(url: str, name: str | None, key: str | None, create_key: str | None) -> None:
    with connected(url, create_key=create_key) as server:
        if key == "-":
            key = click.prompt("Key", hide_input=True, err=True) if sys.stdin.isatty() else read_text(key)
        if name is None and key is None:
            player = keys.logged_in(server)
            click.echo(printable(f"You are {player.name} on {server.url}."))
            return
        try:
            player, is_new = keys.log_in(
                server, name, None if key is None else keys.checked_key(key, "--key")
            )
        except Refused as refusal:
            if refusal.code != "name_taken":
                raise
            raise ClientError(f"{refusal}. If it is yours, give its present key with --key") from None
        done = "Registered" if is_new else "Logged in as"
        click.echo(printable(f"{done} {player.name} on {server.url}. The key is in {keys.keys_file()}."))
        if os.environ.get(keys.VARIABLE, "").strip() not in ("", player.key):
            click.echo(f"{keys.VARIABLE} is set to another key, which overrides this one.", err=True)
