"""`tilehall replay`"""

import json
import sys

import click

from tilehall.cli._kit import refusing


@click.command("replay")
@click.argument("path", metavar="RECORD")
@click.option(
    "--ply", type=int, help="Show the table just before this move; -1 is the last.  [default: the end]"
)
@click.option("--moves", "list_moves", is_flag=True, help="List every move as well.")
@click.option("--view", "as_view", is_flag=True, help="Print the JSON view that the seat to move was given.")
def command(path: str, ply: int | None, list_moves: bool, as_view: bool) -> None:
    """Check a game record and print its table at any ply.

    Plays every move again, and checks the score and the deal hash. Exits with 1 if anything is wrong.
    RECORD is a file, or - for standard input.
    """
    from tilehall.cli._terminal.text import describe_record
    from tilehall.record_files import movers_view, parse_record, read_record
    from tilehall_engine.table import open_record

    if as_view and (ply is None or list_moves):
        raise click.UsageError("--view needs --ply, and does not go with --moves")
    with refusing():
        record = parse_record(sys.stdin.buffer.read()) if path == "-" else read_record(path)
        table = open_record(record)
        if ply is not None and -table.ply <= ply < 0:
            ply += table.ply
        if as_view and ply is not None:
            click.echo(json.dumps(movers_view(table, ply)))
            return
        text = describe_record(record, ply)
    if list_moves:
        click.echo(
            "".join(f"{move['ply']:>3}  seat {move['seat']}  {move['move']}\n" for move in table.moves)
        )
    click.echo(f"{text}\n\nThe moves, the score and the deal hash are correct.")
