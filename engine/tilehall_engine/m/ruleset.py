"""M behind the protocol that all games share."""

from typing import cast

from librt.vecs import vec
from mypy_extensions import i64

from tilehall_engine.chance import permutation
from tilehall_engine.errors import IllegalMoveReason
from tilehall_engine.m import effects, notation, view
from tilehall_engine.m.rules import M
from tilehall_engine.m.shapes import MRules, MState
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Breakdown, Effects, EndReason, GameState, Rules, SeatView


def _empty_table(rules: Rules, seats: int) -> M:
    options = cast(MRules, rules)
    take_step = 1 if options["take_order"] == "left" else seats - 1
    return M(seats, options["trigger"] == "both", take_step, options["passing"] == "exchange")


class MRuleset(Ruleset[M]):
    def start_shuffled(self, rules: Rules, seats: int, secret: bytes) -> M:
        state, in_play = _empty_table(rules, seats), notation.tiles_in_play(seats)
        box = vec[i64]([notation.BOX[index] for index in permutation(len(notation.BOX), secret, "m")])
        state.deal(box[:in_play], box[in_play:])
        return state

    def start(self, rules: Rules, seats: int, deal: list[list[str]]) -> M:
        state = _empty_table(rules, seats)
        tiles, unused = notation.parse_deal(deal, seats)
        state.deal(tiles, unused)
        return state

    def dealt(self, state: M) -> list[list[str]]:
        return [[notation.TILE_NAMES[tile] for tile in state.pile]]

    def restore(self, seen: SeatView) -> M:
        table = cast(MState, seen["state"])
        state = _empty_table(seen["rules"], len(table["seats"]))
        view.restore(state, table, -1 if seen["you"] is None else seen["you"])
        state.ply = seen["ply"]
        if seen["to_move"] is not None:
            state.to_move = seen["to_move"]
        return state

    def parse(self, state: M, text: str) -> i64:
        return notation.parse_move(text)

    def name(self, state: M, move: i64) -> str:
        return notation.move_name(move)

    def legal_moves(self, state: M) -> list[str]:
        return [] if state.over else notation.legal_move_names(state)

    def explain(self, state: M, move: i64, reason: IllegalMoveReason) -> str:
        return notation.explain(state, move, reason)

    def effects(self, state: M, move: i64, after: M) -> Effects:
        return effects.effects(state, move, after)

    def end_reason(self, state: M) -> EndReason:
        return "exchanges" if state.hand_sizes[state.placer] else "played_out"

    def view(self, state: M, viewer: i64) -> GameState:
        return view.view(state, viewer)

    def breakdown(self, state: M, seat: i64) -> Breakdown:
        return view.breakdown(state, seat)
