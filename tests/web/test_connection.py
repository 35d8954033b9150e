"""Carrying on when the server or the network does not."""

import re
import time
from datetime import datetime

import psutil
import pytest

from tests.support.api import Api, RemoteGame, ok
from tests.support.server import Server, eventually
from tests.web.games import BOT

pytestmark = pytest.mark.slow
OVERLOADED = {"status": 503, "code": "overloaded", "detail": "too much to do"}


def lose_the_answer(api, route):
    """The request takes effect, and the browser never hears of it."""
    request = route.request
    path = request.url[request.url.index("/v1/") :]
    headers = {name: value for name, value in request.headers.items() if name != "host"}
    ok(api.post(path, content=request.post_data, headers=headers))
    route.abort()


def move_offline(visitor):
    visitor.expects_failed_requests = True
    visitor.page.route("**/moves", lambda route: route.abort())
    visitor.click(".held")
    visitor.click(".cell.legal")
    return visitor


def test_a_game_survives_a_restart_and_a_reload(visit, database_url):
    with Server(database_url) as server, Api(server.url) as api:
        game = api.create("blockers", 2)
        ada = visit(game, [0], at=server)
        ada.expects_failed_requests = True
        ada.move()
        server.kill()
        ada.sees("Reconnecting", "#connection")
        server.start()
        game.step()
        ada.sees("Your turn")
        ada.counts(".reconnecting", 0)

        ada.move()
        game.step()
        ada.counts(".log .move", 4)
        ada.page.reload()
        ada.move()
        assert len(game.moves()) == 5
        ada.page.close()


def test_a_move_is_repeated_until_it_is_answered_and_played_once(visit, api):
    game = api.create("blockers", [{}, BOT])
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    fates = [
        lambda route: route.fulfill(status=503, json=OVERLOADED, headers={"Retry-After": "1"}),
        lambda route: lose_the_answer(api, route),
        lambda route: route.continue_(),
    ]
    ada.page.route("**/moves", lambda route: fates.pop(0)(route))
    ada.move()
    ada.page.wait_for_selector(".reconnecting", state="detached")
    assert (fates, len(game.moves())) == ([], 2)


def test_a_join_whose_answer_is_lost_keeps_its_one_seat(visit, api):
    game = api.create("m", [{}, {"open": True}, {"open": True}])
    bo = visit(game)
    bo.expects_failed_requests = True
    bo.page.route("**/join", lambda route: lose_the_answer(api, route))
    bo.button("Take a seat").click()
    bo.sees("Reconnecting", "#connection")
    bo.page.goto("about:blank")
    bo.page.unroute("**/join")

    bo.page.goto(f"/#/games/{game.id}/join")
    bo.sees("Waiting for players")
    assert [seat["open"] for seat in game.view()["seats"]] == [False, False, True]


def test_a_refused_stream_is_reopened(visit, api):
    game = api.create("blockers", 2)
    watcher = visit()
    watcher.expects_failed_requests = True
    page = watcher.page
    page.route("**/events?*", lambda route: route.fulfill(status=503, json=OVERLOADED), times=1)
    with page.expect_response(lambda response: "/events" in response.url and response.ok):
        page.goto(f"/#/games/{game.id}")
    game.step()
    watcher.counts(".log .move", 1)


@pytest.mark.parametrize("seconds_before", [1, 5])
def test_a_restart_that_ends_just_before_a_deadline_costs_no_game(visit, database_url, seconds_before):
    launched = time.time()
    with Server(database_url) as server, Api(server.url) as api:
        start_up = time.time() - launched
        game = api.create("blockers", 2, seconds_per_move=start_up + 9)
        deadline = datetime.fromisoformat(game.created["deadline"]).timestamp()
        ada = visit(game, [0], at=server)
        ada.expects_failed_requests = True
        ada.sees("Your turn")
        server.kill()
        time.sleep(max(0, deadline - seconds_before - start_up - time.time()))
        server.start()
        ada.counts(".reconnecting", 0)

        time.sleep(max(0, deadline + 1 - time.time()))
        ada.expect(ada.all(".clock")).not_to_have_text("0:00")
        assert ada.move()
        assert (len(game.moves()), game.view()["seats"][0]["forfeit"]) == (1, None)
        ada.page.close()


def test_a_silently_dead_connection_is_noticed_within_ten_seconds(visit, database_url):
    with Server(database_url) as server, Api(server.url) as api:
        game = api.create("blockers", 2)
        bo = visit(at=server)
        bo.expects_failed_requests = True
        with bo.page.expect_response("**/events?*"):
            bo.page.goto(f"/#/games/{game.id}")
        processes = [psutil.Process(server.process.pid), *server.descendants()]
        try:
            for process in processes:
                process.suspend()
            bo.expect(bo.all("#connection")).to_contain_text("Reconnecting", timeout=10_000)
        finally:
            for process in processes:
                process.resume()
        game.step()
        bo.counts(".log .move", 1)
        bo.counts(".reconnecting", 0)
        bo.page.close()


def test_more_hidden_tabs_than_connections_each_hear_of_their_turn_within_two_seconds(visit, api):
    games = [api.create("blockers", [{}, {"open": True}], seconds_per_move=15) for _ in range(7)]
    host = visit(address="about:blank")
    tabs = []
    for game in games:
        tab = host.page.context.new_page()
        tab.goto(f"/#/games/{game.id}")
        tab.evaluate(
            "([id, tokens]) => localStorage.setItem(`tilehall.game.${id}`, JSON.stringify({ tokens }))",
            [game.id, game.tokens],
        )
        tab.wait_for_selector(".waiting")
        host.set_hidden(True, tab)
        tabs.append(tab)

    # The first tab has had to give up its stream, and the last has not.
    for index in (0, -1):
        ok(games[index].join())
        host.expect(tabs[index]).to_have_title(re.compile("Your turn · Blockers"), timeout=2000)


def test_a_running_clock_is_announced_on_other_pages(visit, api):
    game = api.create("m", [{}, {"open": True}], seconds_per_move=60)
    host = visit(game, [0], address="/")
    host.sees("1 seat left", ".own")
    ok(game.join())
    host.expect(host.page).to_have_title(re.compile("^Your turn in M"), timeout=2000)
    host.all("#other-turns a").click()
    host.sees("Your turn", ".turn")
    host.counts("#other-turns a", 0)


@pytest.mark.parametrize("leaves_to", ["/#/", "about:blank"])
def test_a_move_made_offline_outlasts_leaving_the_table(visit, api, leaves_to):
    game = api.create("blockers", 2)
    ada = move_offline(visit(game, [0]))
    ada.sees("Your move is kept", "#connection")
    ada.page.goto(leaves_to)
    ada.page.unroute("**/moves")
    ada.page.goto("/#/")
    ada.sees("Player 2’s turn", ".own")
    eventually(lambda: "unanswered" not in ada.stored(game.id))
    assert len(game.moves()) == 1


def test_a_kept_move_that_comes_too_late_is_reported(visit, api):
    game = api.create("blockers", 2)
    ada = move_offline(visit(game, [0]))
    ada.link("Tilehall").click()
    ok(game.resign(1))
    ada.page.unroute("**/moves")
    ada.sees("Your move was not played.", "#notice")


@pytest.mark.parametrize("status", [500, 400])
def test_a_failing_list_leaves_the_lobbys_form_alone(visit, status):
    ada = visit()
    ada.expects_failed_requests = True
    ada.field("Name of player 1").fill("Ada")
    ada.page.route("**/v1/games?*", lambda route: route.fulfill(status=status, json={"detail": "it broke"}))
    ada.set_hidden(False)
    ada.sees(re.compile("Reconnecting|out of date"), "body")
    ada.expect(ada.field("Name of player 1")).to_have_value("Ada")
    ada.button("Start Blockers").click()
    ada.sees("Your turn")


def test_seats_outlast_a_server_on_the_wrong_database(visit, new_database):
    right = new_database()
    with Server(right) as server, Api(server.url) as api:
        ada = visit(api.create("m", 2), [0], at=server)
        ada.expects_failed_requests = True
        ada.sees("Your turn")
        server.database_url = new_database()
        server.restart()
        ada.sees("Cannot open this page")
        ada.link("Go to the lobby").click()
        ada.sees("Your seats are kept", ".own")

        server.database_url = right
        server.restart()
        ada.field("Your games").get_by_role("link", name="Your turn").click()
        assert ada.move()
        ada.page.close()


def test_missing_games_are_forgotten_on_request(visit, api):
    gone = RemoteGame(api, "0" * 32, ["token"])
    ada = visit(gone, [0], address="/")
    ada.button("Forget missing games").click()
    ada.confirm("Forget")
    ada.counts(".own section", 0)
    assert ada.stored(gone.id) is None


def test_a_seat_that_cannot_be_stored_lasts_as_long_as_the_tab(visit):
    ada = visit()
    ada.page.evaluate("() => { Storage.prototype.setItem = () => { throw new Error('full'); }; }")
    ada.button("Start Blockers").click()
    ada.sees("Keep this tab open", "#notice")
    assert ada.move()


def test_the_client_works_under_a_path_prefix(visit):
    ada = visit(address="about:blank")
    ada.page.route("**/hall/**", lambda route: route.continue_(url=route.request.url.replace("/hall/", "/")))
    asked = []
    ada.page.route("**", lambda route: asked.append(route.request.url) or route.fallback())
    ada.page.goto("/hall/")
    ada.field("Player 2").select_option("open")
    ada.button("Start Blockers").click()
    assert "/hall/#/games/" in ada.field("Invitation link").input_value()
    ada.button("Seat somebody here").click()
    ada.field("Name").fill("Bo")
    ada.confirm("Take a seat")
    ada.button("Show Player 1’s tiles").click()
    ada.move()
    ada.button("Resign").click()
    ada.confirm("Resign")
    ada.link("Replay").click()
    ada.sees("Move 0 of 1")
    linked = ada.all("a").evaluate_all("links => links.map(link => link.href)")
    assert [url for url in asked + linked if "/hall/" not in url] == []
