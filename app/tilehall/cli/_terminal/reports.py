"""The results of a match or a local tournament, as text and as JSON."""

import json
import shlex
import textwrap
from dataclasses import asdict

from tilehall.arena.game import Failure
from tilehall.arena.plan import DEFAULT_CLOCK, Match, Plan, Tournament
from tilehall.arena.runner.limits import Limits
from tilehall.arena.tally import BotReport, Report, SprtReport
from tilehall.arena.tournament import TournamentReport
from tilehall.cli._terminal.tables import aligned, crosstable_lines, estimate_text, standings_lines
from tilehall.cli._terminal.text import changed_options, counted, describe_rules, option_flag
from tilehall.common.printable import printable

HEADINGS = ["Bot", "Win share", "Mean rank", "Points", "ms a move", "Longest", "Forfeits"]


def game_flags(plan: Plan) -> list[str]:
    """The options that give its rules, its clock and its limits."""
    words = ["--game", plan.full_rules["game"]]
    for option, value in changed_options(plan.full_rules).items():
        words += [option_flag(option)] if value is True else [option_flag(option), str(value)]
    if plan.time_control != DEFAULT_CLOCK:
        for name, seconds in plan.time_control.settings().items():
            words += [] if seconds is None else [option_flag(name), f"{seconds:.10g}"]
    if plan.sandbox is not None:
        usual = Limits().settings()
        for name, most in plan.sandbox.limits.settings().items():
            words += [] if most == usual[name] else [option_flag(name), most]
    return words


def replay_command(plan: Plan, number: int) -> str:
    """The command that plays one game again."""
    words = ["tilehall", "match"]
    if isinstance(plan, Tournament):
        words = ["tilehall", "tournament", "--seats", str(plan.seats), "--games-each", str(plan.games_each)]
    if plan.sandbox is not None:
        words += ["--confine", *(f"--share={folder}" for folder in plan.sandbox.shared)]
    return shlex.join(
        [*words, *game_flags(plan), *plan.bots, "--seed", str(plan.seed), "--only", str(number)]
    )


def describe_failure(failure: Failure) -> str:
    place = f"Game {failure.game}, ply {failure.ply}, seat {failure.seat}"
    return _with_detail(f"{place}: {failure.bot} forfeits. It", failure)


def describe_final_view_failure(failure: Failure) -> str:
    return _with_detail(f"Game {failure.game}: given its final view, {failure.bot}", failure)


def _with_detail(subject: str, failure: Failure) -> str:
    return printable(f"{subject} {failure.summary}\n{textwrap.indent(failure.detail, '    ')}".rstrip())


def tournament_json(report: TournamentReport, tournament: Tournament) -> str:
    forfeits = [
        {**entry, "replay": replay_command(tournament, entry["game"])} for entry in report["forfeits"]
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
        "",
        *crosstable_lines(standings, report["crosstable"]),
    ]
    return "\n".join(lines)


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
