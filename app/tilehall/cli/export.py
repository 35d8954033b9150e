"""Write a player's or a tournament's finished games as JSON Lines, one record a line.

A player's private games are included only with that player's key.

\b
tilehall export http://127.0.0.1:8000 --player ada-bot -o ada.jsonl
"""

import sys
from collections.abc import Iterator
from pathlib import Path

import click
from pydantic_core import to_json

from tilehall.cli._kit import new_file
from tilehall.cli._remote import as_option, connected
from tilehall.client import keys
from tilehall.common.files.records import write_new_file
from tilehall.common.wording import counted


@click.command(help=__doc__)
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
    with connected(url) as server:
        address = server.address
        tournament = address.tournament_id if tournament is None else address.id_of("tournament", tournament)
        if address.game_id:
            record = f"{server.url}/v1/games/{address.game_id}/record"
            raise click.UsageError(f"that URL names one game, whose record is at {record}")
        if tournament and player is not None:
            raise click.UsageError("give a player or a tournament, not both")
        if tournament:
            records = server.tournament(tournament).records()
        elif player is None or as_player:
            me = keys.logged_in(server, as_player)
            records = me.records_of(me.name if player is None else player)
        else:
            key = keys.key_from_environment() or keys.saved_key(server.url, player)
            records = (server.player(key) if key else server).records_of(player)
        count = 0

        def lines() -> Iterator[bytes]:
            nonlocal count
            for record in records:
                count += 1
                yield to_json(record) + b"\n"

        if output is None:
            sys.stdout.buffer.writelines(lines())
            sys.stdout.buffer.flush()
        else:
            write_new_file(output, lines())
    click.echo(f"Exported {counted(count, 'record')}.", err=True)
