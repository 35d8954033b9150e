"""Starting, finding and joining games."""

import pytest

from tests.support.api import RemoteGame
from tests.support.server import Server

pytestmark = pytest.mark.slow
MARKUP = "<img src=x>&amp;"


def test_two_browsers_play_by_invitation(visit, api):
    ada = visit()
    ada.page.get_by_label("Name of player 1").fill("Ada")
    ada.page.get_by_label("Player 2", exact=True).select_option("open")
    ada.button("Start Blockers").click()
    assert ada.page.evaluate("isSecureContext") is False
    ada.button("Copy link").click()
    ada.sees("copied", "#notice")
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

    bo.page.goto("/")
    bo.page.goto(link)
    bo.sees("Your turn")
    late = visit()
    late.page.goto(link)
    late.sees("No seat is open", "#notice")
    late.counts(".held", 0)
    bo.move()
    late.counts(".log li", 4)

    for player in (ada, bo):
        held = player.page.evaluate(f"JSON.parse(localStorage['tilehall.game.{ada.game_id}']).tokens")
        [token] = filter(None, held)
        assert not any(token in url for url in [link, player.page.url, *player.urls])


def test_options_reach_the_server_and_the_game_is_listed(visit, api):
    ada = visit()
    ada.expects_failed_requests = True
    ada.page.get_by_label("Name of player 1").fill("Listed")
    ada.page.get_by_label("Player 2", exact=True).select_option("open")
    ada.button("+ Add a player").click()
    ada.all(".options summary").click()
    ada.all("[name=scoring]").select_option("uptown")
    ada.all("[name=two_colours]").check()
    ada.all("[name=seconds_per_move]").select_option("300")
    ada.all("[name=public]").check()
    ada.button("Start Blockers").click()
    ada.sees("for two seats, not 3", "#notice")
    ada.button("Remove player 3").click()
    ada.button("Start Blockers").click()

    view = RemoteGame(api, ada.game_id, []).view()
    assert view["rules"] == {"game": "blockers", "scoring": "uptown", "two_colours": True}
    assert view["seconds_per_move"] == 300

    bo = visit()
    bo.page.get_by_label("Public games").get_by_role("link", name="Listed").click()
    bo.button("Take a seat").click()
    bo.sees("Listed’s turn")
    ada.page.get_by_role("link", name="Tilehall").click()
    ada.page.get_by_label("Your games").get_by_role("link", name="Your turn").click()
    ada.counts(".held", 10)


def test_a_waiting_game_takes_a_second_player_here_and_can_be_called_off(visit, api):
    game = api.create("m", [{}, {"open": True}, {"open": True}, {"open": True}])
    ada = visit(game, [0])
    ada.all(".waiting summary").click()
    ada.button("Take a seat").dblclick(delay=100)
    ada.counts(".tag:text-is('here')", 2)
    ada.button("Call off").click()
    ada.confirm("Call off")
    ada.sees("The game was called off")
    assert [seat["open"] for seat in game.view()["seats"]] == [False, False, True, True]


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


def test_a_game_that_is_gone_says_so_and_is_forgotten(visit, api):
    ada = visit(RemoteGame(api, "0" * 32, ["token"]), [0])
    ada.expects_failed_requests = True
    ada.sees("Cannot open this page")
    ada.page.get_by_role("link", name="Go to the lobby").click()
    ada.sees("Public games")
    assert ada.page.evaluate("localStorage.length") == 0
