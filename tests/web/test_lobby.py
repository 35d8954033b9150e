"""Starting, finding and joining games."""

import pytest

from tests.support.api import RemoteGame
from tests.support.server import Server
from tests.web.games import BOT, PHONE, named

pytestmark = pytest.mark.slow
MARKUP = "<img src=x>&amp;"


def test_two_browsers_play_by_invitation(visit, api):
    ada = visit()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    ada.page.get_by_label("Player 2", exact=True).select_option("open")
    ada.button("Start Blockers").click()
    assert ada.page.evaluate("isSecureContext") is False
    ada.button("Copy link").click()
    ada.sees("Copied", ".waiting")
    link = ada.page.get_by_label("Invitation link").input_value()

    bo = visit()
    bo.page.goto(link)
    bo.page.get_by_label("Your name").fill(MARKUP)
    bo.button("Take a seat").dblclick()
    for player in (ada, bo, ada):
        player.sees("Your turn")
        player.move()
    ada.sees(f"{MARKUP}’s turn")
    ada.counts("main img", 0)
    ada.expect(ada.all("body")).not_to_contain_text("opied")

    bo.page.goto("/")
    bo.page.goto(link)
    bo.sees("Your turn")
    late = visit()
    late.page.goto(link)
    late.sees("No seat is open", "#notice")
    late.counts(".held", 0)
    bo.move()
    late.counts(".log .move", 4)

    for player in (ada, bo):
        held = player.stored(ada.game_id)["tokens"]
        [token] = filter(None, held)
        assert not any(token in url for url in [link, player.page.url, *player.urls])


def test_options_are_kept_explained_sent_and_named(visit, api):
    ada = visit()
    ada.field("Name of player 1").fill("Listed")
    ada.field("Player 2").select_option("open")
    ada.button("+ Add a player").click()
    ada.all(".options summary").click()
    ada.expect(ada.page.get_by_label("Two colours")).to_be_disabled()
    ada.button("Remove player 3").click()
    for option in ("Uptown scoring", "Two colours", "Lists the game"):
        ada.page.get_by_label(option).check()
    ada.all("[name=seconds_per_move]").select_option("300")
    ada.expect(ada.button("+ Add a player")).to_have_count(0)
    for title in ("M", "Blockers"):
        ada.page.get_by_role("radio", name=title, exact=True).check()
    ada.button("Rules").click()
    ada.sees("one tile of either of your colours", "dialog")
    ada.sees("Each of your groups is a point. Captures give no points", "dialog")
    ada.confirm("Close")
    ada.button("Start Blockers").click()

    view = RemoteGame(api, ada.game_id, []).view()
    assert view["rules"] == {"game": "blockers", "scoring": "uptown", "two_colours": True}
    assert view["seconds_per_move"] == 300

    bo = visit()
    row = bo.field("Public games").get_by_role("link", name="Listed")
    bo.expect(row).to_contain_text("Uptown scoringTwo colours5 minutes a move")
    row.click()
    bo.sees("Uptown scoring", ".waiting")
    bo.button("Take a seat").click()
    bo.sees("Listed’s turn")
    bo.sees("Two colours", "h1")
    ada.page.get_by_role("link", name="Tilehall").click()
    ada.page.get_by_label("Your games").get_by_role("link", name="Your turn").click()
    ada.counts(".held", 10)


def test_a_refusal_stands_by_its_field_until_the_form_is_changed(visit):
    ada = visit()
    ada.field("Player 2").select_option("here")
    ada.field("Name of player 1").fill("Ada")
    second = ada.field("Name of player 2")
    for name, why in [(" ADA\u200b", "Another player has this name."), ("\u3164\u2800", "can be seen")]:
        second.fill(name)
        ada.counts(".fault:visible", 0)
        second.press("Enter")
        ada.sees(why, ".seats > div:has([aria-invalid=true]) .fault")
        ada.expect(second).to_be_focused()

    for player in ("Player 1", "Player 2"):
        ada.field(player).select_option("greedy")
    ada.button("Start Blockers").click()
    ada.sees("At least one player must be a person.", ".seats")

    ada.field("Player 2").select_option("here")
    second.fill("Bo\tb\x07")
    second.press("Enter")
    ada.sees("Bo b", ".players")


def test_the_servers_refusal_stands_by_its_field_too(visit):
    ada = visit()
    ada.expects_failed_requests = True
    errors = [{"path": "seats.0.name", "message": "this name is too plain"}]
    problem = {"code": "invalid_request", "detail": "seats.0.name is wrong", "errors": errors}
    ada.page.route("**/v1/games", lambda route: route.fulfill(status=422, json=problem))
    ada.button("Start Blockers").click()
    ada.expect(ada.all(".fault:visible")).to_have_text("This name is too plain.")
    ada.expect(ada.field("Name of player 1")).to_have_attribute("aria-invalid", "true")


def test_names_from_other_clients_are_told_apart(visit, api):
    watcher = visit(api.create("m", named("Ada", "ada\u200b", "Ada 2", "\u3164")))
    watcher.expect(watcher.all(".name")).to_have_text(["Ada 1", "ada 2", "Ada 2 3", "Player 4 4"])


def test_a_double_click_or_a_second_enter_removes_one_player(visit):
    ada = visit()
    for _ in range(3):
        ada.button("+ Add a player").click()
    ada.button("Remove player 2").dblclick(delay=50)
    ada.counts(".seat", 4)
    ada.button("Remove player 2").press("Enter")
    ada.page.keyboard.press("Enter")
    ada.counts(".seat", 3)


def test_your_games_come_first_on_a_phone_and_differ(visit, api):
    game = api.create({"game": "m", "passing": "exchange"}, [*named("Ada"), BOT])
    view = game.step(2)
    ada = visit(game, [0], address="/", **PHONE)
    ada.has_in_view(".own .game-row")
    for fact in (
        "Your turn",
        "Exchanges",
        f"Ada ({view['score']['seats'][0]['points']})",
        f"{view['ply']} moves",
    ):
        ada.sees(fact, ".own .game-row")


def test_the_lobby_asks_for_the_servers_key_once(visit, database_url):
    with Server(database_url, create_key="sésame") as server:
        ada = visit(at=server)
        ada.expects_failed_requests = True
        ada.button("Start Blockers").click()
        for key, asking in [("barley", "Whoever runs it"), ("sésame", "not this server’s key")]:
            ada.sees(asking, "dialog")
            ada.page.get_by_label("Key", exact=True).fill(key)
            ada.page.keyboard.press("Enter")
        ada.sees("Your turn")

        ada.page.goto("/")
        ada.button("Start Blockers").click()
        ada.sees("Your turn", ".turn")
        ada.page.close()
