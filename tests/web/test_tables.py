"""Before a game and after it: hosts, guests and rematches."""

import re

import pytest

from tests.support.api import RemoteGame, ok
from tests.web.games import BOT, PHONE, in_both_browsers, named

pytestmark = pytest.mark.slow
OPEN = {"open": True}


def open_seats(game):
    return [seat["open"] for seat in game.view()["seats"]]


def test_a_host_with_no_seat_invites_finds_the_game_again_and_calls_it_off(visit, api):
    host = visit()
    for player in ("Player 1", "Player 2"):
        host.field(player).select_option("open")
    host.button("Start Blockers").click()
    game = RemoteGame(api, host.game_id, [None, None])
    assert host.field("Invitation link").input_value().endswith(f"{game.id}/join")
    host.link("Tilehall").click()
    host.field("Your games").get_by_role("link", name="2 seats left").click()
    host.button("Call off").click()
    host.confirm("Call off")
    host.sees("Its creator called it off before it began.", ".results")
    assert game.view()["score"]["reason"] == "cancelled"


def test_a_guest_needs_a_name_of_its_own_and_can_leave(visit, api):
    game = api.create("m", [*named("Ada"), OPEN, OPEN])
    bo = visit(game)
    # The stream can tell of the leaving first, and the token is then tried once more.
    bo.expects_failed_requests = True
    bo.field("Your name").fill("ada")
    bo.button("Take a seat").click()
    bo.sees("Another player has this name.", ".waiting")
    bo.field("Your name").fill("Bo")
    bo.button("Take a seat").click()
    bo.button("Leave").click()
    bo.confirm("Leave")
    bo.sees("Public games")
    bo.counts(".own section, .notice", 0)
    assert (game.view()["status"], open_seats(game)) == ("waiting", [False, True, True])


def test_no_run_of_enters_takes_a_second_seat(visit, api):
    game = api.create("m", [{}, OPEN, OPEN, OPEN])
    ada = visit(game, [0])
    ada.button("Seat somebody here").press("Enter")
    ada.page.keyboard.type("Bo\n\n")
    ada.counts(".tag:text-is('here')", 2)
    ada.counts("[aria-busy]", 0)
    for _ in range(3):
        ada.page.keyboard.press("Enter")
    ada.sees("Give a name", "dialog")
    assert open_seats(game) == [False, False, True, True]


def test_a_creator_without_the_hosts_token_can_still_call_off(visit, api):
    ada = visit(api.create("m", [{}, OPEN]), [0])
    ada.expects_failed_requests = True
    ada.button("Leave").click()
    ada.confirm("Leave")
    ada.confirm("Call off")
    ada.sees("The game was called off")


def test_friends_meet_at_one_rematch(visit, api):
    game = api.create("blockers", [*named("Ada", "Bo", "Cy"), BOT])
    for seat in range(3):
        ok(game.resign(seat))
    ada_and_bo, cy = visit(game, [0, 1]), visit(game, [2])
    cy.expect(cy.button("Play again")).to_be_visible()
    ada_and_bo.button("Play again").click()
    ada_and_bo.sees("Still to accept: Cy.")
    cy.button("Accept the rematch").click()
    cy.sees("Ada’s turn")
    assert cy.game_id == ada_and_bo.game_id == game.view()["rematch_id"]

    for name in ("Ada", "Bo"):
        ada_and_bo.button(f"Show {name}’s tiles").click()
        ada_and_bo.move()
    assert cy.move()


@in_both_browsers
def test_a_declined_rematch_is_told_and_can_be_offered_again(visit, api):
    game = api.create("blockers", named("Ada", "Bo"))
    ok(game.resign(0))
    ada, bo = (visit(game, [seat], **PHONE) for seat in (0, 1))
    ada.button("Play again").click()
    ada.sees("Still to accept: Bo.")
    ada.page.go_back()
    ada.link("Go to the rematch").click()
    bo.button("Decline").click()
    bo.sees("There is no rematch. Bo declined.")
    bo.expect(bo.button("Accept the rematch")).to_have_count(0)
    ada.sees("Bo declined before it began.", ".results")

    ada.link("Back to the last game").click()
    bo.button("Play again").click()
    ada.button("Accept the rematch").click()
    bo.sees("Your turn")


@in_both_browsers
def test_a_bank_is_chosen_shown_and_spent(visit, api):
    ada = visit(**PHONE)
    ada.field("Player 2").select_option("open")
    ada.all(".options summary").click()
    ada.all("[name=increment_seconds]").select_option("3600")
    ada.button("Start Blockers").click()
    ada.sees("An increment needs a bank.", ".options")
    ada.all("[name=bank_seconds]").select_option("600")
    ada.button("Start Blockers").click()
    ada.sees("Bank of 10 minutes+1 hour a move", ".waiting")
    ok(RemoteGame(api, ada.game_id, [None, None]).join(name="Bo"))
    ada.sees(re.compile(r"^9:\d\d$"), ".turn .clock")
    ada.move()
    ada.expect(ada.all(".bank")).to_have_text(
        [re.compile(r"bank 1:09:\d\d|bank 1:10:00"), re.compile("bank 9:")]
    )

    both = api.create("m", [{}, BOT], seconds_per_move=300, bank_seconds=120)
    ada = visit(both, [0], **PHONE)
    ada.sees(re.compile(r"^4:\d\d \+ 2:00$"), ".turn .clock")
    ada.has_in_view(".turn .clock", ".hand")


def test_a_guest_in_the_lobby_learns_of_a_rematch_and_accepts_it(visit, api):
    game = api.create("blockers", named("Ada", "Bo"))
    ok(game.resign(0))
    bo = visit(game, [1], address="/")
    bo.sees("You win", ".own")
    ok(game.post("/rematch", game.tokens[0]))
    bo.field("Your games").get_by_role("link", name="You are invited to a rematch by Ada").click()
    bo.button("Accept").click()
    assert bo.move()
    assert bo.game_id == game.view()["rematch_id"]
