"""Show where a game was won and lost.

Prints the running points and win chances, the costliest moves and what was better. Each move is judged
only by what its mover could see. RECORD is a file, or - for standard input.
"""

import json
import sys

import click

from tilehall.cli._terminal.tables import aligned
from tilehall.cli._terminal.text import describe_score
from tilehall.common.files.records import parse_record, read_record
from tilehall.common.wording import counted, describe_rules
from tilehall_engine.analysis import AnalysedMove, analyse
from tilehall_engine.table import Table, open_record, views

MOMENTS = 12
# A smaller loss may well be the noise of the rollouts.
LEAST_MISTAKE = 0.02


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


def describe_analysis(
    table: Table, moves: list[AnalysedMove], seat: int | None, top: int, every_move: bool
) -> str:
    score = views.score(table)
    sections = [
        f"{describe_rules(table.header.rules)}, {counted(table.ply, 'move')}",
        describe_score(score, views.roster(table)),
    ]
    sections += [
        f"Seat {forfeit['seat']} forfeited at ply {forfeit['ply']}: {forfeit['reason']}"
        for forfeit in table.forfeits
    ]
    if not score["winners"]:
        sections.append("Nobody won.")
    shown = [move for move in moves if seat in (None, move["seat"])]
    if not shown:
        return "\n\n".join([*sections, "There is no move to analyse."])
    sections += [_course(table, shown if every_move else _moments(shown)), _totals(shown)]
    if top:
        sections.append(_mistakes(shown, top))
    return "\n\n".join(sections)


def _moments(moves: list[AnalysedMove]) -> list[AnalysedMove]:
    """Evenly spaced, with the first and the last."""
    indexes = {moment * (len(moves) - 1) // (MOMENTS - 1) for moment in range(MOMENTS)}
    return [moves[index] for index in sorted(indexes)]


def _course(table: Table, moves: list[AnalysedMove]) -> str:
    logged = views.logged_moves(table)
    rows = [
        ["Ply", "Seat", "Move", *[f"Seat {seat}" for seat in range(len(table.players))], "Loss", "Better"]
    ]
    for move in moves:
        standing = zip(logged[move["ply"]]["points"], move["win_chances"], strict=True)
        verdict = [f"{move['loss']:.1%}", move["best"]] if move["loss"] >= LEAST_MISTAKE else ["", ""]
        rows.append([*_names(move), *[f"{points} {chance:4.0%}" for points, chance in standing], *verdict])
    return "Points and win chances after each move, as its mover could judge them:\n" + _columns(rows)


def _totals(moves: list[AnalysedMove]) -> str:
    rows = [["Seat", "Moves", "Mistakes", "Mean loss"]]
    for seat in sorted({move["seat"] for move in moves}):
        losses = [move["loss"] for move in moves if move["seat"] == seat]
        mistakes = sum(loss >= LEAST_MISTAKE for loss in losses)
        rows.append([str(seat), str(len(losses)), str(mistakes), f"{sum(losses) / len(losses):.1%}"])
    return f"A mistake gives up {LEAST_MISTAKE:.0%} or more of win chance:\n" + _columns(rows)


def _mistakes(moves: list[AnalysedMove], top: int) -> str:
    costliest = sorted(
        [move for move in moves if move["loss"] >= LEAST_MISTAKE], key=lambda move: -move["loss"]
    )
    if not costliest:
        return "No move was a mistake."
    rows = [["Ply", "Seat", "Move", "Chance", "Better", "Chance", "Loss"]]
    for move in costliest[:top]:
        chance, loss = move["win_chances"][move["seat"]], move["loss"]
        rows.append([*_names(move), f"{chance:.0%}", move["best"], f"{chance + loss:.0%}", f"{loss:.1%}"])
    advice = f"To see the table at the first: tilehall replay RECORD --ply {costliest[0]['ply']}"
    return f"The costliest moves:\n{_columns(rows)}\n\n{advice}"


def _names(move: AnalysedMove) -> list[str]:
    return [str(move["ply"]), str(move["seat"]), move["move"]]


def _columns(rows: list[list[str]]) -> str:
    return "\n".join(line.rstrip() for line in aligned(rows))
