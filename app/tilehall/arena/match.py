"""Runs a match from Python.

report = run_match(Match({"game": "m"}, ["mybot.py:choose", "greedy"], games=400, seed=1))
print(report.bots[0].win_share.mean)
"""

from collections.abc import Callable, Iterable, Iterator
from contextlib import closing

from tilehall.arena.game import GameResult
from tilehall.arena.match_tally import MatchReport, MatchTally
from tilehall.arena.plan import Match
from tilehall.arena.pool import play_games
from tilehall.common.competition.sprt import Sprt
from tilehall_engine.table import TimeControl

__all__ = ["Match", "MatchReport", "Sprt", "TimeControl", "run_match"]


def run_match(
    match: Match,
    *,
    jobs: int | None = None,
    show_output: bool = False,
    on_game: Callable[[GameResult, MatchTally], None] | None = None,
    on_progress: Callable[[], None] = lambda: None,
) -> MatchReport:
    """Play on `jobs` cores, by default all. The results do not depend on their number.

    `on_game` gets each game in order, and the tally that includes it. Games end in another order, and
    `on_progress` is called as each one does. Raises `RunnerError` for a bot that cannot be loaded.
    """
    tally = MatchTally(match)
    with closing(play_games(match, match.numbers, jobs, show_output)) as games:
        for game in _in_order(games, on_progress):
            tally.add(game)
            if on_game is not None:
                on_game(game, tally)
            if tally.settled:
                break
    return tally.report()


def _in_order(games: Iterable[GameResult], on_progress: Callable[[], None]) -> Iterator[GameResult]:
    early: dict[int, GameResult] = {}
    number = 1
    for game in games:
        on_progress()
        early[game.number] = game
        while number in early:
            yield early.pop(number)
            number += 1
