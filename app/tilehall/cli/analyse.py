"""Show where a game was won and lost.

Prints the running points and win chances, the costliest moves and what was better. Each move is judged
only by what its mover could see. RECORD is a file, or - for standard input.
"""

import json
import sys

import click

from tilehall.cli._review import describe_analysis
from tilehall.common.files.records import parse_record, read_record
from tilehall_engine.analysis import analyse
from tilehall_engine.table import open_record


@click.command(help=__doc__)
@click.argument("path", metavar="RECORD")
@click.option("--seat", type=int, help="List only this seat's moves and mistakes.  [default: every seat]")
@click.option("--top", type=click.IntRange(min=0), default=5, help="How many of the costliest moves to show.")
@click.option("--moves", "list_moves", is_flag=True, help="List every move, not just a dozen moments.")
@click.option("--json", "as_json", is_flag=True, help="Print the moves as the API's get_analysis does.")
def command(path: str, seat: int | None, top: int, list_moves: bool, as_json: bool) -> None:
    record = parse_record(sys.stdin.buffer.read()) if path == "-" else read_record(path)
    table = open_record(record)
    table.checked_viewer(seat)
    moves = analyse(record)
    if as_json:
        click.echo(json.dumps({"moves": [move for move in moves if seat in (None, move["seat"])]}))
    else:
        click.echo(describe_analysis(table, moves, seat, top, list_moves))
