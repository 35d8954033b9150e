"""A match's results in words, as a table and as JSON."""

import json
import shlex
import textwrap
from dataclasses import asdict

from rich.cells import cell_len

from tilehall.arena.game import Failure
from tilehall.arena.intervals import Estimate
from tilehall.arena.plan import Match
from tilehall.arena.tally import BotReport, Report, SprtReport
from tilehall.arena.terminal import changed_options, counted, describe_rules, option_flag, printable

HEADINGS = ["Bot", "Win share", "Mean rank", "Points", "ms a move", "Longest", "Forfeits"]
# Near 0% and 100% an interval reaches much farther to one side, and ± would misstate it.
LOPSIDED = 1.5


def replay_command(match: Match, number: int) -> str:
    """The command that plays one game of the match again."""
    words = ["tilehall", "match", "--game", match.full_rules["game"]]
    for option, value in changed_options(match.full_rules).items():
        words += [option_flag(option)] if value is True else [option_flag(option), str(value)]
    words += [*match.bots, "--seed", str(match.seed)]
    if match.seconds_per_move != Match.seconds_per_move:
        words += ["--seconds-per-move", f"{match.seconds_per_move:g}"]
    return shlex.join([*words, "--only", str(number)])


def describe_failure(failure: Failure) -> str:
    place = f"Game {failure.game}, ply {failure.ply}, seat {failure.seat}"
    headline = f"{place}: {failure.bot} forfeits. It {failure.summary}"
    return printable(f"{headline}\n{textwrap.indent(failure.detail, '    ')}".rstrip())


def report_json(report: Report, match: Match) -> str:
    document = asdict(report)
    for forfeit in document["forfeits"]:
        forfeit["replay"] = replay_command(match, forfeit["game"])
    return json.dumps(document, indent=2)


def report_text(report: Report) -> str:
    seats = len(report.bots)
    games = f"{counted(report.games, 'game')} ({counted(report.deals, 'deal')} in {seats} rotations)"
    intervals = "too few deals for intervals" if report.bots[0].rank.low is None else "the intervals are 95%"
    lines = [
        f"{describe_rules(report.rules)}, {games}, seed {report.seed}",
        "",
        *_aligned([HEADINGS, *map(_row, report.bots)]),
        "",
        f"Equal bots would each win {1 / seats:.0%}; {intervals}.",
    ]
    if report.sprt is not None:
        lines.append(_verdict(report.sprt, printable(report.bots[0].bot), printable(report.bots[1].bot)))
    return "\n".join(lines)


def _estimate(estimate: Estimate | None, form: str) -> str:
    if estimate is None:
        return "-"
    mean, low, high = estimate.mean, estimate.low, estimate.high
    if low is None or high is None:
        return f"{mean:{form}}"
    narrow, wide = sorted([mean - low, high - mean])
    if wide > LOPSIDED * narrow:
        return f"{mean:{form}} ({low:{form}}–{high:{form}})"
    return f"{mean:{form}} ± {wide:{form}}"


def _row(bot: BotReport) -> list[str]:
    return [
        printable(bot.bot),
        _estimate(bot.win_share, ".1%"),
        _estimate(bot.rank, ".2f"),
        _estimate(bot.points, ".1f"),
        *("-" if ms is None else f"{ms:.2f}" for ms in (bot.mean_move_ms, bot.longest_move_ms)),
        str(bot.forfeits),
    ]


def _aligned(rows: list[list[str]]) -> list[str]:
    """Names to the left, numbers to the right. Nothing is wrapped or cut, however narrow the terminal."""
    widths = [max(map(cell_len, column)) for column in zip(*rows, strict=True)]
    return [
        "  ".join([name + " " * (widths[0] - cell_len(name)), *map(str.rjust, numbers, widths[1:])])
        for name, *numbers in rows
    ]


def _verdict(sprt: SprtReport, new: str, old: str) -> str:
    finding = {
        "better": f"{new} beats {old}",
        "not_better": f"{new} does not beat {old} by the margin of {sprt.margin * 100:g}%",
        "undecided": f"it is not yet settled whether {new} beats {old}",
    }[sprt.verdict]
    return (
        f"SPRT: {finding}. It finished ahead in {_estimate(sprt.ahead, '.1%')} of the games "
        f"(LLR {sprt.log_likelihood_ratio:+.2f}, bounds ±{sprt.bound:.2f})."
    )
