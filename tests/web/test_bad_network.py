"""When connections are swallowed, delayed and cut, no move is lost or doubled and no hand shows."""

import re
import time
from itertools import pairwise
from threading import Event

import pytest

from tests.support.api import ok
from tests.support.server import eventually
from tests.web.games import BOT, named, new_account
from tests.web.proxy import (
    cut_answer,
    cut_request,
    delay_answer,
    delay_request,
    swallow_answer,
    swallow_request,
)

pytestmark = pytest.mark.slow
MOVE, JOIN, START = r"POST \S+/moves$(?<!batch/moves)", "POST .*/join", "POST /v1/games$"
STREAM = r"/events\?"
OPEN = {"open": True}


@pytest.fixture
def through(visit, proxy):
    def open_profile(*arguments, **options):
        visitor = visit(*arguments, at=proxy, **options)
        visitor.expects_failed_requests = True
        return visitor

    return open_profile


def test_each_move_is_played_once_and_sent_again_within_two_seconds(through, proxy, api):
    game = api.create("blockers", [{}, BOT], seconds_per_move=600)
    ada = through(game, [0])
    troubles = [
        [swallow_request],
        [cut_request],
        [swallow_answer],
        [cut_answer],
        [swallow_request, cut_request, swallow_request],
        [lambda _: proxy.change_network()],
    ]
    for turn, fates in enumerate(troubles):
        ada.catch_up()
        notices = ada.record_changes("#connection")
        earlier = len(proxy.times_of(MOVE))
        proxy.treat(MOVE, *fates)
        ada.move()
        ada.catch_up()
        ada.counts(".reconnecting", 0)
        eventually(lambda: "unanswered" not in ada.stored(game.id))
        assert len(game.moves()) == 2 * (turn + 1)
        assert all(later - sooner < 2 for sooner, later in pairwise(proxy.times_of(MOVE)[earlier:])), fates
        if swallow_request in fates:
            assert re.search("in doubt.*Your move is kept.*The clock runs", notices()[0])
    assert ada.all("#notice").text_content() == ""
    # After the change of network, no second try was wasted on another dead connection.
    assert sum(bool(re.search(MOVE, line)) for line in proxy.swallowed) == 4


def test_a_move_is_sent_again_sooner_on_a_short_clock(through, proxy, api):
    game = api.create("blockers", [{}, OPEN], seconds_per_move=10)
    ada = through(game, [0])
    ada.sees("Waiting for players")
    # The page's timers stand still, so that a busy machine cannot make a wait look longer.
    ada.page.clock.install()
    ok(game.join())
    ada.catch_up()
    ada.page.clock.pause_at(time.time() + 1)
    proxy.treat(MOVE, swallow_request)
    ada.click(".held")
    ada.click(".cell.legal")
    eventually(lambda: proxy.times_of(MOVE))
    ada.page.clock.run_for(450)
    eventually(game.moves)
    assert (len(game.moves()), game.view()["seats"][0]["forfeit"]) == (1, None)


def test_a_try_that_arrives_a_turn_late_plays_nothing(through, proxy, api):
    game = api.create("blockers", [{}, BOT])
    ada = through(game, [0])
    arrives = Event()
    proxy.treat(MOVE, delay_request(arrives))
    ada.move()
    ada.catch_up()
    arrives.set()
    ada.move()
    ada.counts(".log .move", 4)
    assert (len(game.moves()), ada.all("#notice").text_content()) == (4, "")


def test_a_network_that_is_only_slow_is_waited_for(through, proxy, api):
    game = api.create("blockers", 2)
    ada = through(game, [0])
    ada.sees("Your turn")
    proxy.latency = 1.7
    ada.move()
    assert len(game.moves()) == 1


def test_after_a_change_of_network_a_timed_game_catches_up_within_five_seconds(through, proxy, api):
    game = api.create("blockers", 2, seconds_per_move=600)
    bo = through(game, [1])
    bo.sees("Player 1’s turn")
    eventually(lambda: proxy.times_of(STREAM))
    proxy.change_network()
    game.step()
    bo.expect(bo.all(".log .move")).to_have_count(1, timeout=5000)
    bo.move()
    assert len(game.moves()) == 2


@pytest.mark.parametrize("late", [JOIN, STREAM], ids=["join", "stream"])
def test_no_hand_shows_to_a_newcomer_whichever_answer_comes_first(through, proxy, api, late):
    game = api.create("blockers", [*named("Ada"), BOT, BOT, OPEN])
    answered = Event()
    proxy.treat(late, *[delay_answer(answered)] * 50)
    both = through(game, [0])
    hands = both.record_changes(".hand")
    both.button("Seat somebody here").click()
    both.field("Name").fill("Bo")
    both.confirm("Take a seat")
    both.sees("Pass the screen to Ada")
    both.counts(".tag:text-is('here')", 2)
    answered.set()
    both.counts("dialog", 0)
    assert hands() == []
    both.button("Show Ada’s tiles").click()
    both.counts(".held", 5)
    assert hands() != []


def test_no_hand_shows_to_a_newcomer_whom_a_friend_beats_to_the_last_seat(visit, api):
    game = api.create("blockers", [*named("Ada"), OPEN])
    ada = visit(game, [0])
    hands = ada.record_changes(".hand")
    ada.button("Seat somebody here").click()
    ok(game.join(name="Cy"))
    ada.sees("Pass the screen to Ada")
    ada.confirm("Cancel")
    assert hands() == []
    ada.button("Show Ada’s tiles").click()
    ada.move()
    game.step()
    assert ada.move()


def test_the_last_guest_plays_before_its_join_is_answered(through, proxy, api):
    game = api.create("blockers", [BOT, OPEN])
    proxy.treat(JOIN, *[swallow_answer] * 50)
    bo = through(address=f"/#/games/{game.id}/join")
    said = bo.record_changes("body")
    bo.button("Take a seat").click()
    bo.move()
    assert not re.search("No seat is open|You are watching", "".join(said()))


def test_only_a_game_that_is_being_played_is_offered_for_watching(visit, api):
    called_off, full = api.create("m", [{}, OPEN]), api.create("m", 2)
    ok(called_off.post("/cancel", called_off.host_token))
    visitor = visit(address=f"/#/games/{called_off.id}/join")
    visitor.sees("called it off before it began")
    visitor.counts(".notice", 0)
    visitor.page.goto(f"/#/games/{full.id}/join")
    visitor.sees("No seat is open", "#notice")


@pytest.mark.parametrize("is_registered", [False, True])
def test_a_reload_after_the_answer_to_start_was_lost_finds_the_one_game(through, proxy, api, is_registered):
    ada = through(account=new_account(api, "ada") if is_registered else None)
    ada.field("Player 2").select_option("open")
    ada.all(".options summary").click()
    ada.all("[name=public]").check()

    def public_games():
        return {game["id"] for game in ok(api.get("/v1/games", params={"status": "waiting"}))["games"]}

    before = public_games()
    proxy.treat(START, *[swallow_answer] * 50)
    ada.button("Start Blockers").click()
    made = eventually(lambda: public_games() - before)
    ada.page.goto("about:blank")
    proxy.treat(START)
    ada.page.goto("/#/")
    assert {ada.game_id} == made == public_games() - before
    ada.counts(".tag:text-is('you')", 1)
    ada.button("Call off").click()
    ada.confirm("Call off")
    ada.sees("The game was called off")


def test_a_reload_after_the_answer_to_play_again_was_lost_keeps_the_seat(through, proxy, api):
    game = api.create("blockers", [{}, BOT])
    ok(game.resign(0))
    ada = through(game, [0])
    proxy.treat("POST .*/rematch", *[swallow_answer] * 50)
    ada.button("Play again").click()
    eventually(lambda: game.view()["rematch_id"])
    ada.page.reload()
    ada.link("Go to the rematch").click()
    ada.sees("Your turn")
    assert ada.move()
