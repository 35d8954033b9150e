"""Hints, and the analysis of a game. A move is judged only by what its mover could see."""

from collections.abc import Iterable, Mapping
from typing import Any, cast

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.bots import check_turn
from tilehall_engine.bots.evaluator import CERTAIN
from tilehall_engine.bots.games import new_evaluator
from tilehall_engine.bots.search import Candidate, rank_moves
from tilehall_engine.chance import rng_at
from tilehall_engine.documented_dict import DocumentedDict
from tilehall_engine.errors import InvalidRequest
from tilehall_engine.game import Game
from tilehall_engine.registry import GAMES, RULESETS, sample_position
from tilehall_engine.shapes import Record, SeatView
from tilehall_engine.table import Table, open_record, views

# Every game shares it, so that a position always gets the same answer.
SECRET = b"analysis"
DIGITS = 4


class HintMove(DocumentedDict):
    """A legal move and how good it looks."""

    move: str
    """The move in canonical form."""
    win_chance: float
    """The mover's chance of winning after it, from 0 to 1. A shared win counts as its share."""


class AnalysedMove(DocumentedDict):
    """A move that was made, judged by what its mover could see."""

    ply: int
    """The number of moves before it."""
    seat: int
    """The seat it was made for."""
    move: str
    """The move in canonical form."""
    best: str
    """The best move found. It is `move` unless another had a higher win chance."""
    loss: float
    """The win chance that `move` gave up against `best`, from 0 to 1."""
    win_chances: list[float]
    """Each seat's chance of winning after the move, as the mover could judge it. A seat that forfeits
    before the next move has 0, and after the last move the winners share 1."""


def hint(view: SeatView) -> list[HintMove]:
    """Every legal move, best first. Raises `InvalidRequest` unless the view's seat is to move."""
    check_turn(view)
    # Only a table's view lists the seats.
    seats = cast(Mapping[str, Any], view).get("seats", [])
    ranked = _ranked(view, "expert", [seat for seat, holder in enumerate(seats) if holder["forfeit"]])
    best = ranked[0][1]
    chance = best.win_chance(best.seat)
    return [
        {"move": name, "win_chance": _share(max(chance - candidate.shortfall, 0))}
        for name, candidate in sorted(ranked, key=lambda entry: entry[1].shortfall)
    ]


def analyse(record: Record, start: int = 0, stop: int | None = None) -> list[AnalysedMove]:
    """The moves of the plies from `start` up to `stop`. Each is judged alone, so slices add up to the whole.

    Raises a `Refusal` for a record that makes no game, or a negative ply.
    """
    for name, ply in (("start", start), ("stop", stop)):
        if ply is not None and ply < 0:
            raise InvalidRequest(f"{name} is a ply, which counts from 0, not {ply}", name)
    table = open_record(record)
    game = Game.from_record(record, 0)
    analysed: list[AnalysedMove] = []
    for played in table.moves[:stop]:
        if game.ply >= start:
            analysed.append(_analyse_move(table, game, played["seat"], played["move"]))
        game.play(played["move"])
    return analysed


def _forfeited_by(table: Table, ply: int) -> list[int]:
    return [forfeit["seat"] for forfeit in table.forfeits if forfeit["ply"] <= ply]


def _chances_after(table: Table, ply: int, made: Candidate) -> list[int]:
    """A forfeit before the next move counts, and after the last move the result does."""
    seats, gone = range(len(table.players)), _forfeited_by(table, ply + 1)
    if ply + 1 == table.ply and (winners := views.score(table)["winners"]):
        return [seat in winners for seat in seats]
    # At least 1, in case the only seat that had a chance is gone.
    return [0 if seat in gone else max(made.win_chance(seat), 1) for seat in seats]


def _analyse_move(table: Table, game: Game, seat: int, move: str) -> AnalysedMove:
    ranked = _ranked(game.view(seat), "analysis", _forfeited_by(table, game.ply), move)
    best_move, best = ranked[0]
    made = dict(ranked)[move]
    loss = _share(max(best.win_chance(seat) - made.win_chance(seat), 0))
    chances = _chances_after(table, game.ply, made)
    return {
        "ply": game.ply,
        "seat": seat,
        "move": move,
        "best": best_move if loss else move,
        "loss": loss,
        "win_chances": [_share(chance, sum(chances)) for chance in chances],
    }


def _ranked(
    view: SeatView, purpose: str, forfeited: Iterable[int], followed: str | None = None
) -> list[tuple[str, Candidate]]:
    game = view["rules"]["game"]
    ruleset, effort = RULESETS[game], GAMES[game].efforts[purpose]
    rng = rng_at(SECRET, view["ply"])
    state = sample_position(view, rng)
    evaluator = new_evaluator(game)
    evaluator.forfeited = sum(1 << seat for seat in forfeited)
    if followed is None:
        moves, kept = list(state.legal()), -1
    else:
        made = ruleset.parse(state, followed)
        moves = [*evaluator.shortlist(state, effort.shortlist), made]
        kept = evaluator.features.standard_move(state, made)
    alike: dict[int, list[int]] = {}
    for move in moves:
        alike.setdefault(evaluator.features.standard_move(state, move), []).append(move)
    ranked = rank_moves(evaluator, state, vec[i64](alike), effort, rng, kept)
    return [(ruleset.name(state, move), candidate) for candidate in ranked for move in alike[candidate.move]]


def _share(chance: int, whole: int = CERTAIN) -> float:
    return round(chance / whole, DIGITS)
