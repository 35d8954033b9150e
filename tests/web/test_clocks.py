"""A clock shows no time that the player does not have, and takes none that the server will give back."""

import time
from datetime import datetime

import pytest

from tests.web.games import BOT

pytestmark = pytest.mark.slow


def seconds_shown(visitor):
    minutes, seconds = visitor.all(".turn .clock").text_content().split(":")
    return 60 * int(minutes) + int(seconds)


@pytest.mark.parametrize("error", [-2.4, 2.4])
def test_a_device_whose_clock_is_a_little_wrong_is_corrected(visit, api, error):
    game = api.create("blockers", [{}, BOT], seconds_per_move=600)
    deadline = datetime.fromisoformat(game.created["deadline"]).timestamp()
    ada = visit(game, [0], address="about:blank")
    ada.page.add_init_script(f"{{ const {{ now }} = Date; Date.now = () => now() + {1000 * error}; }}")
    ada.page.goto(f"/#/games/{game.id}")
    ada.sees("Your turn")
    most = deadline - time.time()
    # Picking a tile draws the clock anew.
    ada.click(".held")
    assert deadline - time.time() - 2.2 < seconds_shown(ada) <= most


def test_a_long_bank_is_not_rounded(visit, api):
    ada = visit(api.create("m", 2, bank_seconds=36 * 3600), [0])
    ada.sees("Bank of 36 hours", ".players")
    ada.sees("35:59:", ".turn .clock")
    ada.sees("bank 36:00:00", ".players")


def test_with_no_answer_a_clock_shows_the_least_that_is_left_and_offline_it_runs(visit, api):
    ada = visit(api.create("m", [{}, BOT], seconds_per_move=600), [0])
    ada.expects_failed_requests = True
    ada.sees("Your turn")
    ada.page.route("**/v1/**", lambda route: route.abort())
    ada.sees("The clock runs unless the server is down.", "#connection")
    ada.sees("≥ 9:", ".turn .clock")
    ada.page.evaluate("() => { const { now } = Date; Date.now = () => now() + 600_000; }")
    ada.sees("?:??", ".turn .clock")
    ada.counts(".urgent", 0)

    ada.page.context.set_offline(True)
    ada.sees("You are offline. Reconnecting… The clock keeps running.", "#connection")
    ada.sees("0:00", ".turn .urgent")

    ada.page.context.set_offline(False)
    ada.page.unroute("**/v1/**")
    ada.counts(".reconnecting, .urgent", 0)
    assert 500 < seconds_shown(ada) < 600
