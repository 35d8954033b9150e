"""A table of Blockers for a terminal."""

from tilehall_engine.blockers.notation import ROWS, SYMBOLS
from tilehall_engine.blockers.shapes import BlockersState


def _in_blocks(cells: str) -> str:
    return "   ".join(" ".join(cells[start : start + 3]) for start in (0, 3, 6))


def draw(seen: BlockersState) -> str:
    lines = ["   " + _in_blocks("123456789")]
    for row, cells in enumerate(seen["board"]):
        if row in (3, 6):
            lines.append("")
        symbols = "    " + " | ".join(SYMBOLS[row - 1 : row + 2]) if row % 3 == 1 else ""
        lines.append(f"{ROWS[row]}  {_in_blocks(cells)}{symbols}")
    lines.append("")
    for seat, captured in enumerate(seen["captured"]):
        supplies = [
            f"{supply['colour']}, {supply['pile_size']} to draw"
            for supply in seen["colours"]
            if supply["seat"] == seat
        ]
        lines.append(f"seat {seat}: {'; '.join(supplies)}; captured {' '.join(captured) or 'nothing'}")
    return "\n".join(lines)
