"""Blockers behind the protocol that all games share."""

from typing import cast

from librt.vecs import append, vec
from mypy_extensions import i64

from tilehall_engine.blockers import notation, view
from tilehall_engine.blockers.rules import FACES, Blockers, face_of, make_tile
from tilehall_engine.blockers.shapes import BlockersRules, BlockersState
from tilehall_engine.chance import permutation
from tilehall_engine.errors import IllegalMoveReason, InvalidRequest
from tilehall_engine.ruleset import Ruleset
from tilehall_engine.shapes import Breakdown, Effects, GameState, Rules, SeatView, WinningScore


def _colours(rules: Rules, seats: int) -> int:
    if not cast(BlockersRules, rules)["two_colours"]:
        return seats
    if seats != 2:
        raise InvalidRequest(f"two_colours is for two seats, not {seats}", "rules.two_colours")
    return 4


def _captures_score(rules: Rules) -> bool:
    return cast(BlockersRules, rules)["scoring"] == "blockers"


class BlockersRuleset(Ruleset[Blockers]):
    def wins(self) -> WinningScore:
        return "fewest_points"

    def start_shuffled(self, rules: Rules, seats: int, secret: bytes) -> Blockers:
        colours: i64 = _colours(rules, seats)
        deck = vec[i64](capacity=colours * FACES)
        for colour in range(colours):
            for face in permutation(FACES, secret, "blockers " + notation.COLOURS[colour]):
                deck = append(deck, make_tile(colour, face))
        return Blockers(seats, colours, _captures_score(rules), deck)

    def start(self, rules: Rules, seats: int, deal: list[list[str]]) -> Blockers:
        colours = _colours(rules, seats)
        return Blockers(seats, colours, _captures_score(rules), notation.parse_deal(deal, colours))

    def dealt(self, state: Blockers) -> list[list[str]]:
        names = [notation.FACE_NAMES[face_of(tile)] for tile in state.deck]
        return [names[start : start + FACES] for start in range(0, len(names), FACES)]

    def restore(self, seen: SeatView) -> Blockers:
        viewer = -1 if seen["you"] is None else seen["you"]
        return view.restore(cast(BlockersState, seen["state"]), viewer, _captures_score(seen["rules"]))

    def parse(self, state: Blockers, text: str) -> i64:
        return notation.parse_move(state, text)

    def name(self, state: Blockers, move: i64) -> str:
        return notation.move_name(state, move)

    def legal_moves(self, state: Blockers) -> list[str]:
        return [] if state.over else notation.legal_move_names(state)

    def explain(self, state: Blockers, move: i64, reason: IllegalMoveReason) -> str:
        return notation.explain(state, move, reason)

    def effects(self, state: Blockers, move: i64, after: Blockers) -> Effects:
        return view.effects(state, move)

    def view(self, state: Blockers, viewer: i64) -> GameState:
        return view.view(state, viewer)

    def breakdown(self, state: Blockers, seat: i64) -> Breakdown:
        return view.breakdown(state, seat)
