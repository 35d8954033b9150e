"""A table of M for a terminal."""

from tilehall_engine.m.shapes import MState

SHAPE_SIGNS = {"circle": "o", "square": "#", "triangle": "^", "cross": "x"}
CELL_WIDTH = 12


def _short(tile: str) -> str:
    colour, value, *shape = tile.split("-")
    return f"{colour} {value}{SHAPE_SIGNS[shape[0]] if shape else ''}"


def draw(seen: MState) -> str:
    labels = {}
    for lying in seen["tiles"]:
        label = _short(lying["tile"])
        labels[lying["x"], lying["y"]] = (
            f"[{label}]" if "{x},{y}".format(**lying) in seen["marked"] else label
        )
    columns = range(min(x for x, _ in labels), max(x for x, _ in labels) + 1)
    rows = range(min(y for _, y in labels), max(y for _, y in labels) + 1)
    lines = ["y\\x " + "".join(str(x).center(CELL_WIDTH) for x in columns)]
    lines += [f"{y:>3} " + "".join(labels.get((x, y), ".").center(CELL_WIDTH) for x in columns) for y in rows]
    legend = "  ".join(f"{sign} {shape}" for shape, sign in SHAPE_SIGNS.items())
    lines += ["", f"{seen['phase']} phase; {seen['pile_size']} to draw; {legend}  [marked]"]
    for seat, public in enumerate(seen["seats"]):
        lines.append(f"seat {seat}: {public['chips']} chips; taken {' '.join(public['taken']) or 'nothing'}")
    return "\n".join(line.rstrip() for line in lines)
