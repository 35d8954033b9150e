"""Carrying on when the server or the network does not."""

import pytest

from tests.support.api import Api, ok
from tests.support.server import Server

pytestmark = pytest.mark.slow
OVERLOADED = {"status": 503, "code": "overloaded", "detail": "too much to do"}


def lose_the_answer(api, route):
    """The request takes effect, and the browser never hears of it."""
    request = route.request
    path = request.url[request.url.index("/v1/") :]
    headers = {name: value for name, value in request.headers.items() if name != "host"}
    ok(api.post(path, content=request.post_data, headers=headers))
    route.abort()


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
        ada.counts(".log li", 4)
        ada.page.reload()
        ada.move()
        assert len(game.moves()) == 5
        ada.page.close()


def test_a_move_is_repeated_until_it_is_answered_and_played_once(visit, api):
    game = api.create("blockers", [{}, {"bot": "greedy"}])
    ada = visit(game, [0])
    ada.expects_failed_requests = True
    fates = [
        lambda route: route.fulfill(status=503, json=OVERLOADED, headers={"Retry-After": "1"}),
        lambda route: lose_the_answer(api, route),
        lambda route: route.continue_(),
    ]
    ada.page.route("**/moves", lambda route: fates.pop(0)(route))
    ada.move()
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


def test_a_refused_stream_is_reopened_and_a_hidden_tab_closes_it(visit, api):
    game = api.create("blockers", 2)
    watcher = visit()
    watcher.expects_failed_requests = True
    page = watcher.page
    page.route("**/events?*", lambda route: route.fulfill(status=503, json=OVERLOADED), times=1)
    with page.expect_response(lambda response: "/events" in response.url and response.ok):
        page.goto(f"/#/games/{game.id}")
    game.step()
    watcher.counts(".log li", 1)

    with page.expect_event("requestfailed", lambda request: "/events" in request.url):
        watcher.set_hidden(True)
    game.step(2)
    watcher.set_hidden(False)
    watcher.counts(".log li", 3)
