"""The results of a match or a local tournament, as text and as JSON."""

import json
import textwrap
from collections.abc import Mapping
from typing import Any

from tilehall.arena.commands import replay_command
from tilehall.arena.game import Failure
from tilehall.arena.match_tally import BotReport, MatchReport, SprtReport
from tilehall.arena.plan import Plan
from tilehall.arena.tournament import TournamentReport
from tilehall.cli._terminal.tables import aligned, crosstable_lines, estimate_text, standings_lines
from tilehall.common.printable import printable
from tilehall.common.wording import counted, describe_rules

HEADINGS = ["Bot", "Win share", "Mean rank", "Points", "ms a move", "Longest", "Forfeits"]


def describe_failure(failure: Failure) -> str:
    place = f"Game {failure.game}, ply {failure.ply}, seat {failure.seat}"
    return _with_detail(f"{place}: {failure.bot} forfeits. It", failure)


def describe_final_view_failure(failure: Failure) -> str:
    return _with_detail(f"Game {failure.game}: given its final view, {failure.bot}", failure)


def _with_detail(subject: str, failure: Failure) -> str:
    return printable(f"{subject} {failure.summary}\n{textwrap.indent(failure.detail, '    ')}".rstrip())


def as_json(report: Mapping[str, Any], plan: Plan) -> str:
    """Each forfeit gets the command that repeats it. In a contest, that is in the entry's log."""
    forfeits = [
        forfeit if plan.among_strangers else {**forfeit, "replay": replay_command(plan, forfeit["game"])}
        for forfeit in report["forfeits"]
    ]
    return json.dumps({**report, "forfeits": forfeits}, indent=2)


def tournament_text(report: TournamentReport) -> str:
    standings, seats, played = report["standings"], report["seats"], report["games_played"]
    games = counted(report["games_planned"], "game")
    if played < report["games_planned"]:
        games = f"{played:,} of {games}"
    lines = [
        f"{describe_rules(report['rules'])}, {len(standings)} bots, {games} "
        f"({counted(played // seats, 'deal')} in {seats} rotations), seed {report['seed']}",
        "",
        *standings_lines(
            standings,
            Rating={
                entry["name"]: f"{entry['rating']} ± {entry['deviation']}" for entry in report["ratings"]
            },
        ),
        "",
        f"Equal bots would each win {1 / seats:.0%}. Win shares have 95% intervals, ratings one deviation.",
        "The rank goes by win share. A rating also weighs the rivals met, so its order may differ.",
        "",
        *crosstable_lines(standings, report["crosstable"]),
    ]
    return "\n".join(lines)


def match_text(report: MatchReport) -> str:
    seats = len(report.bots)
    games = f"{counted(report.games, 'game')} ({counted(report.deals, 'deal')} in {seats} rotations)"
    intervals = "too few deals for intervals" if report.bots[0].rank.low is None else "the intervals are 95%"
    lines = [
        f"{describe_rules(report.rules)}, {games}, seed {report.seed}",
        "",
        *aligned([HEADINGS, *map(_row, report.bots)]),
        "",
        f"Equal bots would each win {1 / seats:.0%}; {intervals}.",
    ]
    if report.sprt is not None:
        lines.append(_verdict(report.sprt, printable(report.bots[0].bot), printable(report.bots[1].bot)))
        if report.forfeits:
            lines.append(f"That counts {counted(len(report.forfeits), 'forfeit')} as lost games.")
    return "\n".join(lines)


def _row(bot: BotReport) -> list[str]:
    return [
        printable(bot.bot),
        estimate_text(bot.win_share, ".1%"),
        estimate_text(bot.rank, ".2f"),
        estimate_text(bot.points, ".1f"),
        *("-" if ms is None else f"{ms:.2f}" for ms in (bot.mean_move_ms, bot.longest_move_ms)),
        str(bot.forfeits),
    ]


def _verdict(sprt: SprtReport, new: str, old: str) -> str:
    finding = {
        "better": f"{new} beats {old}",
        "not_better": f"{new} does not beat {old} by the margin of {sprt.margin * 100:g}%",
        "undecided": f"it is not yet settled whether {new} beats {old}",
    }[sprt.verdict]
    return (
        f"SPRT: {finding}. It finished ahead in {estimate_text(sprt.ahead, '.1%')} of the games "
        f"(LLR {sprt.log_likelihood_ratio:+.2f}, bounds ±{sprt.bound:.2f})."
    )
