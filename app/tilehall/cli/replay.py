"""Check a game record and print its table at any ply.

Plays every move again, and checks the score and the deal hash. Exits with 1 if anything is wrong.
RECORD is a file, or - for standard input.
"""

import json
import sys
from pathlib import Path

import click

from tilehall.cli._terminal.text import describe_record
from tilehall.common.files.records import movers_view, parse_record, read_record, write_new_file
from tilehall_engine import picture
from tilehall_engine.pictures.table import PictureFormat, view_to_draw
from tilehall_engine.table import Table, open_record

PICTURE_FORMATS: dict[str, PictureFormat] = {".svg": "svg", ".png": "png", ".txt": "text"}


@click.command(help=__doc__)
@click.argument("path", metavar="RECORD")
@click.option(
    "--ply", type=int, help="Show the table just before this move; -1 is the last.  [default: the end]"
)
@click.option("--moves", "list_moves", is_flag=True, help="List every move as well.")
@click.option("--view", "as_view", is_flag=True, help="Print the JSON view that the seat to move was given.")
@click.option(
    "--picture",
    "picture_file",
    type=click.Path(dir_okay=False, path_type=Path),
    help="Draw the table in this new .png, .svg or .txt file.",
)
@click.option("--seat", type=int, help="Show this seat's hand in the picture.  [default: no hand]")
def command(
    path: str, ply: int | None, list_moves: bool, as_view: bool, picture_file: Path | None, seat: int | None
) -> None:
    if as_view and (ply is None or list_moves):
        raise click.UsageError("--view needs --ply, and does not go with --moves")
    if seat is not None and not picture_file:
        raise click.UsageError("--seat needs --picture")
    if picture_file and picture_file.suffix.lower() not in PICTURE_FORMATS:
        raise click.UsageError("--picture needs a name that ends in .png, .svg or .txt")
    record = parse_record(sys.stdin.buffer.read()) if path == "-" else read_record(path)
    table = open_record(record)
    if ply is not None and -table.ply <= ply < 0:
        ply += table.ply
    if picture_file:
        _write_picture(picture_file, table, ply, seat)
    if as_view and ply is not None:
        click.echo(json.dumps(movers_view(table, ply)))
        return
    text = describe_record(record, ply)
    if list_moves:
        click.echo(
            "".join(f"{move['ply']:>3}  seat {move['seat']}  {move['move']}\n" for move in table.moves)
        )
    click.echo(f"{text}\n\nThe moves, the score and the deal hash are correct.")


def _write_picture(file: Path, table: Table, ply: int | None, seat: int | None) -> None:
    drawn = picture(view_to_draw(table, seat, ply), PICTURE_FORMATS[file.suffix.lower()])
    write_new_file(file, [drawn.encode() if isinstance(drawn, str) else drawn])
