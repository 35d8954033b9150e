"""`tilehall export`"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click

from tilehall.cli._remote import as_option, connected, new_file


@click.command("export")
@click.argument("url")
@click.option("--player", metavar="NAME", help="This player's games.  [default: your own]")
@click.option("--tournament", metavar="ID", help="This tournament's games. Its URL does the same.")
@click.option(
    "--output", "-o", type=click.Path(path_type=Path), callback=new_file, help="Write to this new file."
)
@as_option
def command(
    url: str, player: str | None, tournament: str | None, output: Path | None, as_player: str | None
) -> None:
    """Write a player's or a tournament's finished games as JSON Lines, one record a line.

    A player's private games are included only with that player's key.

    \b
    tilehall export http://127.0.0.1:8000 --player ada-bot -o ada.jsonl
    """
    from pydantic_core import to_json

    from tilehall.cli._terminal.text import counted
    from tilehall.client import keys
    from tilehall.client.address import path_of, with_id
    from tilehall.client.player import RemotePlayer
    from tilehall.common.files.records import write_new_file

    with connected(url) as (address, connection):
        if tournament is not None:
            address = with_id(address, "tournament_id", tournament)
        if address.game_id:
            game = address.server + path_of("games", address.game_id)
            raise click.UsageError(f"that URL names one game, whose record is at {game}/record")
        if address.tournament_id and player is not None:
            raise click.UsageError("give a player or a tournament, not both")
        key = None
        if address.tournament_id:
            path = path_of("tournaments", address.tournament_id)
        elif player is not None:
            path = path_of("players", player)
            key = (
                keys.required_key(address.server, as_player)
                if as_player
                else keys.key_from_environment() or keys.saved_key(address.server, player)
            )
        else:
            key = keys.required_key(address.server, as_player)
            path = path_of("players", RemotePlayer.with_key(connection, key).name)
        count = 0

        def lines() -> Iterator[bytes]:
            nonlocal count
            for record in connection.pages(f"{path}/records", "records", key):
                count += 1
                yield to_json(record) + b"\n"

        if output is None:
            sys.stdout.buffer.writelines(lines())
            sys.stdout.buffer.flush()
        else:
            write_new_file(output, lines())
    click.echo(f"Exported {counted(count, 'record')}.", err=True)
