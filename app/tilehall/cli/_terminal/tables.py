"""Results as tables of text."""

from collections.abc import Mapping, Sequence

from rich.cells import cell_len

from tilehall.common.competition.crosstable import CrosstableRow
from tilehall.common.competition.intervals import Estimate
from tilehall.common.competition.standings import Standing
from tilehall.common.printable import one_line


def aligned(rows: Sequence[Sequence[str]]) -> list[str]:
    """Names to the left, numbers to the right. Nothing is wrapped or cut, however narrow the terminal."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([name + " " * (widths[0] - cell_len(name)), *map(str.rjust, numbers, widths[1:])])
        for name, *numbers in rows
    ]


def estimate_text(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return "-"
    mean, low, high = estimate.mean, estimate.low, estimate.high
    if low is None or high is None:
        return f"{mean:{form}}"
    # Wilson's interval leans towards 50%, which ± would misstate.
    if f"{mean - low:{form}}" != f"{high - mean:{form}}":
        return f"{mean:{form}} ({low:{form}}–{high:{form}})"
    return f"{mean:{form}} ± {high - mean:{form}}"


def standings_lines(standings: Sequence[Standing], **columns: Mapping[str, str]) -> list[str]:
    """Each keyword is a further column: its heading, and its cells by name."""
    width = len(str(len(standings)))
    columns["Forfeits"] = {standing["name"]: f"{standing['forfeits']:,}" for standing in standings}
    if any(standing["status"] != "active" for standing in standings):
        columns["Status"] = {standing["name"]: standing["status"] for standing in standings}
    rows = [["", "Games", "Win share", *columns]]
    for standing in standings:
        name, share = standing["name"], Estimate(standing["win_share"], *standing["interval"] or [])
        place = "-" if standing["rank"] is None else f"{standing['rank']}."
        rows.append(
            [
                f"{place:>{width + 1}} {one_line(name)}",
                f"{standing['games']:,}",
                estimate_text(share if standing["games"] else None, ".1%"),
                *(cells[name] for cells in columns.values()),
            ]
        )
    return aligned(rows)


def crosstable_lines(standings: Sequence[Standing], crosstable: Sequence[CrosstableRow]) -> list[str]:
    """In the order of the standings."""
    shares = {
        (row["name"], cell["name"]): f"{100 * (cell['ahead'] + cell['level'] / 2) / cell['games']:.0f}"
        for row in crosstable
        for cell in row["against"]
    }
    names = [standing["name"] for standing in standings]
    width = len(str(len(names))) + 2
    numbers = [f"[{number}]" for number in range(1, len(names) + 1)]
    rows = [
        [f"{number:>{width}} {one_line(name)}", *(shares.get((name, other), "-") for other in names)]
        for number, name in zip(numbers, names, strict=True)
    ]
    return [
        "How often, in percent, the row finished ahead of the column; a tie counts half:",
        *aligned([["", *numbers], *rows]),
    ]
