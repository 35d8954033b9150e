"""A position in any game: stepping through it, its score and a seat's view of it."""

from typing import Any, Final, cast

from librt.vecs import vec
from mypy_extensions import i64, mypyc_attr

from tilehall_engine.arguments import checked_action, checked_move
from tilehall_engine.bots.movers import Mover
from tilehall_engine.encoding import NONE, Encoding
from tilehall_engine.errors import MalformedMove
from tilehall_engine.registry import RULESETS, encoding_for
from tilehall_engine.rng import Rng
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import GameView, PlayedMove, Rules, Score, Seat, SeatScore, SeatView
from tilehall_engine.state import State

MATCH_SECONDS_PER_MOVE: Final = 10.0
SEAT_BITS: Final = 4
# More moves than ever lie between two of one seat, and a power of two.
KEPT_MOVES: Final = 64
NO_HISTORY: Final = vec[i64]([NONE] * KEPT_MOVES)
UNNAMED_SEAT: Final[dict[str, Any]] = {
    **dict.fromkeys(Seat.__annotations__),
    "open": False,
    "reserved": False,
}
# What a match's view has besides the position. It is the same in every game, so it gives nothing away.
NO_TABLE: Final[dict[str, Any]] = {
    **dict.fromkeys(GameView.__annotations__),
    "id": "0" * 32,
    "deal_hash": "0" * 64,
    "seconds_per_move": MATCH_SECONDS_PER_MOVE,
    "public": False,
    "preset_deal": True,
    "created_at": "1970-01-01T00:00:00.000Z",
    "source": "created",
    "imported_plies": 0,
}


@mypyc_attr(allow_interpreted_subclasses=True)
class Position:
    """The part of `Game` that a loop calls for every move. A Python frame would cost as much as the move."""

    # Uncompiled, these would land in a `__dict__`, which `Game` copies as a subclass's own attributes.
    __slots__ = ("_encoding", "_history", "_ruleset", "_state", "rules")

    rules: Rules
    # None until an action is asked for.
    _encoding: Encoding[State] | None
    # The latest moves in a ring, by ply, each with its seat in the lowest bits. NONE if it is not known.
    _history: vec[i64]
    _ruleset: Ruleset[State]
    _state: State

    def _set_up(self, rules: Rules, state: State) -> None:
        self.rules, self._ruleset, self._state, self._encoding = rules, RULESETS[rules["game"]], state, None
        self._history = NO_HISTORY[:]

    def _set_up_like(self, other: "Position", state: State) -> None:
        self.rules, self._ruleset, self._state = other.rules, other._ruleset, state
        self._encoding, self._history = other._encoding, other._history[:]

    def _recall(self, moves: list[PlayedMove]) -> None:
        """Note the last moves that led to the position."""
        for played in moves:
            move = self._ruleset.parse(self._state, played["move"])
            self._history[played["ply"] % KEPT_MOVES] = move << SEAT_BITS | played["seat"]

    @property
    def is_over(self) -> bool:
        """Whether the last move has been made."""
        return self._state.over

    def legal_moves(self) -> list[str]:
        """The moves that `play` accepts now, in a stable order; none once the game is over."""
        return self._ruleset.legal_moves(self._state)

    def play(self, move: object) -> str:
        """Play a move for the seat to move and return its canonical form. Case and spaces are ignored.

        Raises `MalformedMove` or `IllegalMove`, and then changes nothing.
        """
        checked = self._ruleset.check(self._state, checked_move(move))
        advance(self, checked)
        return self._ruleset.name(self._state, checked)

    def legal_actions(self) -> list[int]:
        """The legal moves as the environments number them, in the order of `legal_moves`."""
        state, encoding = self._state, encoding_of(self)
        return [] if state.over else [encoding.action_of(state, move) for move in state.legal()]

    def act(self, action: object) -> str:
        """Like `play`, but for an action."""
        move = legal_move_for(self, action)
        advance(self, move)
        return self._ruleset.name(self._state, move)

    def action_of(self, move: object) -> int:
        """The action for a move that is legal now. Raises `MalformedMove` or `IllegalMove`."""
        return encoding_of(self).action_of(self._state, self._ruleset.check(self._state, checked_move(move)))

    def move_of(self, action: object) -> str:
        """The move, legal or not, that an action stands for in this position. Raises `MalformedMove`."""
        return self._ruleset.name(self._state, move_for(self, action))


def advance(game: Position, move: i64) -> None:
    """Play a move that is known to be legal."""
    _note_and_apply(game._history, game._state, move)


def _note_and_apply(history: vec[i64], state: State, move: i64) -> None:
    history[state.ply & KEPT_MOVES - 1] = move << SEAT_BITS | state.to_move
    state.apply(move)


def play_out(game: Position, mover: Mover, rng: Rng, moves: i64) -> None:
    """Play for every seat. A negative number of moves is no limit."""
    state, history = game._state, game._history
    while moves and not state.over:
        _note_and_apply(history, state, mover.move(state, rng))
        moves -= 1


def moves_since(game: Position, viewer: i64) -> list[PlayedMove]:
    """Those after the viewer's own last move. A viewer of -1 gets just the last one."""
    state, history = game._state, game._history
    recent: list[PlayedMove] = []
    for back in range(i64(1), KEPT_MOVES + 1):
        entry = history[state.ply - back & KEPT_MOVES - 1]
        seat = entry & (1 << SEAT_BITS) - 1
        if entry == NONE or seat == viewer or (viewer < 0 and back > 1):
            break
        move = game._ruleset.name(state, entry >> SEAT_BITS)
        recent.append({"ply": state.ply - back, "seat": seat, "move": move})
    recent.reverse()
    return recent


def match_view(game: Position, you: int | None) -> GameView:
    """What a bot in that seat would be shown in a match."""
    ruleset, state = game._ruleset, game._state
    viewer: i64 = -1 if you is None else you
    view = NO_TABLE.copy()
    view["rules"], view["ply"], view["you"] = game.rules.copy(), state.ply, you
    view["to_move"] = None if state.over else state.to_move
    view["legal_moves"] = ruleset.legal_moves(state) if viewer == state.to_move else []
    view["state"], view["score"] = ruleset.view(state, viewer), score_of(ruleset, state, state.over, [])
    view["status"] = "finished" if state.over else "playing"
    view["last_event_id"] = state.ply + 1 if state.over else state.ply
    view["seats"] = [UNNAMED_SEAT.copy() for _ in range(state.seats)]
    view["recent_moves"] = moves_since(game, viewer)
    return cast(GameView, view)


def encoding_of(game: Position) -> Encoding[State]:
    if game._encoding is None:
        game._encoding = encoding_for(game.rules, game._state)
    return game._encoding


def move_for(game: Position, action: object) -> i64:
    encoding = encoding_of(game)
    number = checked_action(action, encoding.actions)
    move = encoding.move_of(game._state, number)
    if move == NONE:
        raise MalformedMove(f"action {number} stands for no move with this hand")
    return move


def legal_move_for(game: Position, action: object) -> i64:
    # With no hand left, no action stands for a move, but that is not what is wrong.
    return game._ruleset.permit(game._state, NONE if game._state.over else move_for(game, action))


def score_of(ruleset: Ruleset[State], state: State, final: bool, forfeited: list[int]) -> Score:
    """`forfeited` lists seats, earliest first. They rank below all others, whatever their points."""
    standings = [state.standing(seat) for seat in range(state.seats)]
    for order, loser in enumerate(forfeited):
        standings[loser] = order - 1_000_000
    seats: list[SeatScore] = []
    winners: list[int] = []
    for seat in range(state.seats):
        rank = 1
        for other in standings:
            if other > standings[seat]:
                rank += 1
        if final and rank == 1:
            winners.append(seat)
        breakdown = ruleset.breakdown(state, seat)
        seats.append({"seat": seat, "points": state.points(seat), "rank": rank, "breakdown": breakdown})
    score: Score = {"final": final, "seats": seats, "winners": winners}
    if final:
        score["reason"] = ruleset.end_reason(state) if state.over else "forfeits"
    return score


def seat_view(
    ruleset: Ruleset[State], rules: Rules, state: State, you: int | None, playing: bool, score: Score
) -> SeatView:
    viewer: i64 = -1 if you is None else you
    return {
        "rules": rules.copy(),
        "ply": state.ply,
        "to_move": state.to_move if playing else None,
        "you": you,
        "legal_moves": ruleset.legal_moves(state) if playing and viewer == state.to_move else [],
        "state": ruleset.view(state, viewer),
        "score": score,
    }
