"""Games and users' text, as the bot kit's commands print them."""

from collections.abc import Sequence
from contextlib import suppress

import click

from tilehall.common.printable import one_line, printable
from tilehall.common.wording import counted, describe_rules
from tilehall_engine import COMPILED, Game
from tilehall_engine.shapes import Record, RecordSeat, Score, Seat
from tilehall_engine.table import open_record, views


def tell(text: str) -> None:
    # A game is worth finishing even if the terminal has gone.
    with suppress(OSError):
        click.echo(printable(text), err=True)


def tell_if_uncompiled() -> None:
    """A command that runs bots calls this once, before it starts them."""
    if not COMPILED:
        tell(
            "The engine is not compiled, so a bot that searches is up to 100 times slower. "
            "To compile it, install Tilehall again with pip install --force-reinstall --no-cache-dir -v, "
            "which also shows what went wrong."
        )


def seat_label(seat: RecordSeat | Seat) -> str:
    return one_line(seat.get("player") or seat["name"] or seat["bot"] or "unnamed")


def describe_score(score: Score, seats: Sequence[RecordSeat | Seat]) -> str:
    """A line for each seat, best first."""
    lines = []
    for result in sorted(score["seats"], key=lambda result: result["rank"]):
        name = seat_label(seats[result["seat"]])
        lines.append(
            f"{result['rank']}. {name} (seat {result['seat']}): {counted(result['points'], 'point')}"
        )
    return "\n".join(lines)


def describe_record(record: Record, ply: int | None) -> str:
    """The table and every hand just before that ply's move, or at the end, and how the game ended."""
    table = open_record(record)
    shown = views.rewind(table, table.ply if ply is None else ply)
    moment = "at the end" if shown.ply == table.ply else f"at ply {shown.ply}"
    lines = [f"{describe_rules(record['rules'])}, {counted(table.ply, 'move')}, {moment}", ""]
    lines += [str(Game.from_record(record, shown.ply)), ""]
    for label, played in [("Last", shown.moves[-1:]), ("Next", table.moves[shown.ply : shown.ply + 1])]:
        lines += [f"{label} move: {move['move']} by seat {move['seat']}" for move in played]
    lines += [
        f"Seat {loss['seat']} forfeited at ply {loss['ply']}: {loss['reason']}" for loss in table.forfeits
    ]
    lines += [
        "\nResult:" if record["score"]["winners"] else "\nNobody won:",
        describe_score(record["score"], record["seats"]),
    ]
    return "\n".join(lines)
