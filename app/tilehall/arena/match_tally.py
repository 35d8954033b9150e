"""Adds up a match. A deal's rotations share its luck, so together they are one sample."""

from dataclasses import dataclass, field
from statistics import fmean

from tilehall.arena.game import Failure, GameResult, MoveTimes
from tilehall.arena.plan import Match
from tilehall.arena.runner.errors import RunnerError
from tilehall.arena.runner.specs import split_name
from tilehall.common.competition.intervals import Estimate, estimate_mean, estimate_share
from tilehall.common.competition.results import counted_ranks
from tilehall.common.competition.sprt import Evidence, Verdict
from tilehall_engine.shapes import Rules


@dataclass(frozen=True)
class BotReport:
    """`points` leaves out the games that the bot forfeited or that a forfeit cut short."""

    bot: str
    win_share: Estimate
    rank: Estimate
    points: Estimate | None
    moves: int
    mean_move_ms: float | None
    longest_move_ms: float | None
    forfeits: int


@dataclass(frozen=True)
class SprtReport:
    """`ahead` is the share of games in which the first bot outranked the second; a tie counts half."""

    verdict: Verdict
    ahead: Estimate
    log_likelihood_ratio: float
    bound: float
    margin: float
    error_rate: float


@dataclass(frozen=True)
class MatchReport:
    """`bots` is in the order in which the match names them."""

    rules: Rules
    seed: int
    games: int
    deals: int
    bots: list[BotReport]
    sprt: SprtReport | None
    forfeits: list[Failure]


@dataclass
class _Samples:
    """One bot's results, one number for each deal."""

    wins: list[float] = field(default_factory=list)
    ranks: list[float] = field(default_factory=list)
    points: list[float] = field(default_factory=list)
    times: MoveTimes = field(default_factory=MoveTimes)
    forfeits: int = 0

    def add(self, bot: int, games: list[GameResult]) -> None:
        wins, points = [], []
        for game in games:
            seat, winners = game.seating.index(bot), game.record["score"]["winners"]
            forfeited = any(failure.seat == seat for failure in game.failures)
            self.forfeits += forfeited
            times = game.times[seat]
            self.times.add(times.moves, times.seconds, times.longest)
            wins.append(1 / len(winners) if seat in winners else 0.0)
            if game.played_out and not forfeited:
                points.append(game.record["score"]["seats"][seat]["points"])
        self.wins.append(fmean(wins))
        self.ranks.append(fmean(_rank(game, bot) for game in games))
        if points:
            self.points.append(fmean(points))

    def report(self, label: str) -> BotReport:
        moves = self.times.moves
        return BotReport(
            bot=label,
            win_share=estimate_share(self.wins),
            rank=estimate_mean(self.ranks),
            points=estimate_mean(self.points) if self.points else None,
            moves=moves,
            mean_move_ms=1000 * self.times.seconds / moves if moves else None,
            longest_move_ms=1000 * self.times.longest if moves else None,
            forfeits=self.forfeits,
        )


class MatchTally:
    """Takes a match's games in order. A deal counts once all its rotations are in."""

    def __init__(self, match: Match) -> None:
        self.match = match
        self.deals = 0
        self.evidence = None if match.sprt is None else Evidence(match.sprt)
        self._rotations: list[GameResult] = []
        self._samples = [_Samples() for _ in match.bots]
        self._first_wins = 0.0
        self._ahead: list[float] = []
        self._failures: list[Failure] = []

    @property
    def settled(self) -> bool:
        return self.evidence is not None and self.evidence.verdict != "undecided"

    @property
    def first_win_share(self) -> float:
        return self._first_wins / self.deals

    def add(self, game: GameResult) -> None:
        self._rotations.append(game)
        if len(self._rotations) < self.match.seats:
            return
        games, self._rotations = self._rotations, []
        for bot, samples in enumerate(self._samples):
            samples.add(bot, games)
        self._failures += [failure for game in games for failure in game.failures]
        if self.evidence is not None:
            specs = [split_name(spec)[1] for spec in self.match.bots]
            old_bots = [bot for bot in range(1, len(specs)) if specs[bot] == specs[1]]
            self._ahead.append(fmean(_ahead_of(game, old) for game in games for old in old_bots))
            self.evidence.add(self._ahead[-1])
        self._first_wins += self._samples[0].wins[-1]
        self.deals += 1

    def report(self) -> MatchReport:
        """Needs at least one whole deal. Raises `RunnerError` rather than judge a bot that never moved."""
        match = self.match
        for label, samples in zip(match.labels, self._samples[:2], strict=False):
            if self.settled and samples.forfeits and not samples.times.moves:
                raise RunnerError(f"{label} never made a move, so there is nothing to compare")
        return MatchReport(
            rules=match.full_rules,
            seed=match.seed,
            games=self.deals * match.seats,
            deals=self.deals,
            bots=[samples.report(label) for samples, label in zip(self._samples, match.labels, strict=True)],
            sprt=None if self.evidence is None else self._sprt_report(self.evidence),
            forfeits=self._failures,
        )

    def _sprt_report(self, evidence: Evidence) -> SprtReport:
        test, ahead = evidence.test, estimate_share(self._ahead)
        return SprtReport(
            evidence.verdict, ahead, evidence.log_likelihood_ratio, test.bound, test.margin, test.error_rate
        )


def _rank(game: GameResult, bot: int) -> int:
    return counted_ranks(game.record["score"], game.record["forfeits"])[game.seating.index(bot)]


def _ahead_of(game: GameResult, old: int) -> float:
    new_rank, old_rank = _rank(game, 0), _rank(game, old)
    return 0.5 if new_rank == old_rank else float(new_rank < old_rank)
