"""M teaches itself: the log and the preview say why, on a phone, in both browsers."""

import json
from importlib.resources import files

import pytest

from tests.support.api import ok
from tests.web.games import PHONE, game_where, in_both_browsers, logged_moves, named
from tilehall_engine import Game

pytestmark = [pytest.mark.slow, in_both_browsers]
NAMES = ["Ada", "Bo", "Cy"]


def spaced(tile):
    return tile.replace("-", " ")


def position_where(api, wanted):
    """A game of three in which the seat to move has a move as wanted, and that move."""
    for seed in range(200):
        local, moves = Game("m", seats=3, seed=seed), []
        while legal := local.describe_moves():
            if move := next(filter(wanted, legal), None):
                return api.create("m", named(*NAMES), seed=seed, moves=moves), local.to_move, move
            # Chips run out soonest if only one seat goes for them.
            best = (max if local.to_move == 0 else min)(legal, key=lambda move: move["chips"])
            moves.append(local.play(best["move"]))
    pytest.fail("no game had such a move")


def aim(visitor, move):
    visitor.click(f".held[aria-label='{spaced(move['tile'])}']")
    visitor.all(f"[data-cell='{move['cell']}']").hover(force=True)


def test_the_log_gives_the_cause_of_every_payment_line_and_taking(visit, api):
    game = api.create("m", named(*NAMES), seed=4)
    game.finish()
    watcher = visit(game, **PHONE)
    watcher.sees("The last tile has been played.", ".log li >> nth=0")
    told = watcher.all(".log .move").all_text_contents()[::-1]
    endings = {"all_taken": "no tile of the line is left", "would_split": "would split the layout"}
    for move, text in zip(logged_moves(game), told, strict=True):
        effects = move["effects"]
        for paid in effects["chips"]:
            assert f"Touching {len(effects['touched'])} tiles earns" in text
            assert f"{NAMES[paid['from_seat']]} paid {paid['count']} chip" in text
        for line in effects["lines"] if effects["kind"] == "place" else []:
            assert (f"it is {len(line['cells'])} tiles long" in text) >= (line["reason"] != "match")
            for match in line["matches"]:
                assert f"{spaced(match['tile'])} in {' and '.join(match['features'])}" in text
        assert (f"{NAMES[move['seat']]} must begin" in text) == bool(effects["marked"])
        assert ("That ends the taking" in text) == bool(effects["taking_ended"])
        assert endings.get(effects["taking_ended"], "") in text
    assert all(part in "".join(told) for part in ["Touching", "matches", *endings.values()])


def test_of_two_lines_only_the_chosen_one_scores(visit, api):
    record = json.loads(files("tilehall.seeds").joinpath("m-shared-win.json").read_bytes())
    game = ok(api.post("/v1/records", json=record))["game"]
    watcher = visit(address=f"/#/games/{game['id']}/replay/1", **PHONE)
    for part in ("The row could score", "The column could score", "Only one of them can be chosen."):
        watcher.sees(part, ".story")
    assert watcher.fits(".story")
    watcher.button("Next move").click()
    watcher.sees("chose the", ".story")


def test_a_preview_tells_of_the_take_that_must_follow_and_marks_the_match(visit, api):
    def forces_a_loss(move):
        return not move["points"] and [take["points"] for take in move["effects"]["must_take"]] == [-30]

    game, seat, move = position_where(api, forces_a_loss)
    player = visit(game, [seat], **PHONE)
    aim(player, move)
    [take] = move["effects"]["must_take"]
    player.sees(f"You must then take {spaced(take['tile'])}: −30 points.", ".prompt")
    assert "no change" not in player.all(".prompt").text_content()
    player.sees("−30", ".aimed .badge")
    [match] = move["lines"][0]["matches"]
    player.counts(f".cell:has(.cause) [data-cell='{match['cell']}'][aria-label*='matches in']", 1)
    player.has_in_view(".board", ".prompt")


def test_a_payment_that_passes_over_a_seat_or_falls_short_says_so(visit, api):
    game, seat, move = position_where(
        api, lambda move: move["effects"]["passed_over"] and move["effects"]["chips_unpaid"]
    )
    effects = move["effects"]
    broke = NAMES[effects["passed_over"][-1]]
    player = visit(game, [seat], **PHONE)
    aim(player, move)
    player.sees(f"{broke} has none", ".prompt")
    player.sees("would go unpaid", ".prompt")
    player.counts("[data-cell][aria-label*=touched]", len(effects["touched"]))
    ok(game.play(seat, move["move"], game.created["ply"]))
    player.sees(f"{broke} had no chip to pay.", ".log .move >> nth=0")
    player.sees("went unpaid", ".log .move >> nth=0")


def test_a_phone_has_every_score_every_payment_and_the_whole_last_round(visit, api):
    def paid_and_got(view):
        since = {"from_ply": view["ply"] - len(view["recent_moves"])}
        recent = ok(api.get(f"/v1/games/{view['id']}/moves", params=since))["moves"]
        payments = [paid for move in recent for paid in move["effects"]["chips"]]
        return {paid["from_seat"] for paid in payments} & {paid["to_seat"] for paid in payments}

    game, view = game_where(
        api, "m", 5, lambda view: view["state"]["phase"] == "place" and paid_and_got(view)
    )
    ada = visit(game, [0], **PHONE)
    ada.catch_up()
    ada.has_in_view(".strip", ".board", ".hand", ".prompt")
    for seat, shown in enumerate(ada.all(".strip li > :nth-child(2)").all_text_contents()):
        assert shown == f"{view['score']['seats'][seat]['points']}{view['state']['seats'][seat]['chips']}"
    ada.counts(f".strip li:nth-child({paid_and_got(view).pop() + 1}) .payment", 2)

    new = len(view["recent_moves"])
    ada.button(f"Read {new} new moves").click()
    ada.has_in_view(".log .move >> nth=0", ".log .move >> nth=3", ".hand")
    assert ada.fits(".log")
    ada.counts(".log .move:visible", new + 1)
    ada.field("Show earlier moves").check()
    ada.counts(".log .move:visible", view["ply"])
