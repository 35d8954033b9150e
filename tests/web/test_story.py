"""The page says and shows what happened, in order and in view."""

import re

import pytest

from tests.support.api import ok
from tests.web.games import BOT, PHONE, logged_moves, named

pytestmark = pytest.mark.slow


def test_a_payment_is_announced_and_shown_by_both_seats(visit, api):
    game = api.create("m", named("Ada", "Bo"), seed=4)
    view = game.created
    while not (paying := [move for move in ok(game.get("/legal-moves", 1))["moves"] if move["chips"] == 1]):
        view = game.step()
    ada = visit(game, [0])
    ada.sees("Bo’s turn")
    ok(game.play(1, paying[0]["move"], view["ply"]))
    ada.sees("Ada paid 1 chip to Bo.", "#announcer")
    ada.expect(ada.all(".players .payment")).to_have_text(["−1 chip", "+1 chip"])


def test_forfeits_are_told_where_they_happened_and_a_stand_in_gets_the_credit(visit, api):
    game = api.create("blockers", named("Ada", "Bo", "Cy"))
    game.step(3)
    cy = visit(game, [2])
    cy.counts(".log .move", 3)
    announced = cy.record_changes("#announcer")
    ok(game.resign(0))
    cy.counts(".log .move", 4)
    ok(game.resign(1))
    cy.sees("You win")
    story = [
        "^Cy wins. Ada resigned and Bo resigned, so only one player was left.",
        "^Bo resigned.$",
        "^The stand-in for Ada placed",
        "^Ada resigned. A stand-in plays on",
        "^Cy placed",
        "^Bo placed",
        "^Ada placed",
    ]
    assert "Ada resigned." in " ".join(announced())
    for _ in range(2):
        cy.expect(cy.all(".log li > span:first-of-type")).to_have_text([re.compile(line) for line in story])
        cy.page.reload()


def test_bots_moves_are_shown_one_by_one_in_their_own_positions(visit, api):
    game = api.create("blockers", [{}, BOT, BOT, BOT], seed=1)
    game.step(6)
    ada = visit(game, [0])
    ada.catch_up()
    titles = ada.record_changes(".turn h2")
    scores = ada.record_changes(".players")
    ada.move()
    ada.counts(".log .move", 28)
    ada.sees("Your turn")
    assert titles()[-4:] == ["Greedy bot 2’s turn", "Greedy bot 3’s turn", "Greedy bot 4’s turn", "Your turn"]
    shown = [
        [int(points) for points in re.findall(r"(\d+) point", re.sub(r"bot \d", "", text))]
        for text in scores()
    ]
    assert shown[-4:] == [move["points"] for move in logged_moves(game)[-4:]]

    # With the next position held back, only skipping can reach the last.
    ada.page.route("**/*?ply=30", lambda _: None)
    ada.move()
    ada.button("Skip").click()
    assert ada.all(".log .move").count() == 32


def test_nothing_is_played_out_once_a_fifth_of_the_clock_has_gone(visit, api):
    game = api.create("blockers", [{}, BOT, BOT, BOT], seconds_per_move=20)
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    ada.sees("Your turn")
    titles = ada.record_changes(".turn h2")
    ada.page.route(f"**{game.path}", lambda route: route.abort())
    game.step()
    ada.page.wait_for_timeout(5000)
    ada.page.unroute(f"**{game.path}")
    ada.counts(".log .move", 4)
    assert titles() == ["Your turn"]


def test_a_phone_has_the_latest_events_the_clock_and_the_result_in_view(visit, api):
    game = api.create("m", [{}, *[BOT] * 5], seconds_per_move=600)
    game.step(3)
    ada = visit(game, [0], **PHONE)
    ada.catch_up()
    ada.has_in_view(".board", ".log li bdi", ".clock", ".hand", ".prompt")

    ada.button("Rules").tap()
    ada.all("dialog").evaluate("dialog => dialog.scrollTo(0, 9999)")
    ada.has_in_view("dialog .clock")
    ada.confirm("Close")

    ada.all(".players footer").scroll_into_view_if_needed()
    ada.has_in_view(".clock")
    ok(game.resign(0))
    ada.has_in_view(".results h2", ".results .actions", ".results .winner")


def test_a_desktops_log_keeps_its_height_and_comes_back_to_a_new_move(visit, api):
    game = api.create("m", 6, seed=1)
    game.step(40)
    watcher = visit(game, [0], viewport={"width": 1366, "height": 768})
    watcher.has_in_view(".log li >> nth=0", ".log li >> nth=3")
    watcher.all(".log").evaluate("log => log.scrollTo(0, 9999)")
    game.step()
    watcher.counts(".log .move", 41)
    watcher.has_in_view(".log li >> nth=0")
