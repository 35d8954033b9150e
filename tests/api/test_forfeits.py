import time
from datetime import datetime, timedelta

from tests.support.api import ok, refusal


def test_greedy_finishes_a_resigned_seat_and_its_moves_are_no_retries(api):
    game = api.create(seats=3)
    view = ok(game.resign(0))
    assert (view["seats"][0]["forfeit"], view["ply"], view["to_move"]) == ("resigned", 1, 1)
    assert ok(game.resign(0)) == view == game.view(0, wait=60)
    assert refusal(game.play(0, game.moves()[0], 0)) == (409, "seat_forfeited")
    score = game.finish()["score"]
    assert (score["seats"][0]["rank"], len(game.moves())) == (3, 72)
    assert ok(game.resign(0))["status"] == "finished"
    assert refusal(game.resign(1)) == (409, "game_finished")


def test_the_earlier_forfeit_ranks_lower_and_the_last_seat_wins_at_once(api):
    game = api.create("m", 3)
    game.resign(2)
    score = ok(game.resign(1))["score"]
    assert ([seat["rank"] for seat in score["seats"]], score["winners"]) == ([1, 2, 3], [0])


def test_the_game_ends_when_only_bots_remain(api):
    view = ok(api.create(seats=[{}, {"bot": "random"}, {"bot": "expert"}]).resign(0))
    assert (view["status"], view["ply"], view["score"]["winners"]) == ("finished", 0, [1, 2])


def test_resigning_a_waiting_game_ends_it_with_no_winners(api):
    score = ok(api.create(seats=[{}, {}, {"open": True}]).resign(0))["score"]
    assert (score["final"], score["winners"]) == (True, [])


def test_a_clock_runs_from_the_event_that_gave_the_turn(api):
    game = api.create(seats=3, seconds_per_move=600)
    created, deadline = (datetime.fromisoformat(game.created[field]) for field in ("created_at", "deadline"))
    assert deadline - created == timedelta(seconds=600)
    time.sleep(0.01)
    assert ok(game.resign(2))["deadline"] == game.created["deadline"]
    assert game.step()["deadline"] > game.created["deadline"]
    assert api.create(seats=[{}, {"open": True}], seconds_per_move=1).created["deadline"] is None


def test_a_late_move_is_refused_and_the_timeout_stands(api, second_api):
    game = api.create(seconds_per_move=0.05)
    time.sleep(0.1)
    assert refusal(game.play(0, game.created["legal_moves"][0], 0)) == (409, "game_finished")
    assert ok(game.through(second_api).get("/record"))["forfeits"] == [
        {"seat": 0, "ply": 0, "reason": "timeout", "seconds": 0.05}
    ]


def test_a_stream_alone_settles_one_clock_after_another(api):
    events = [event for _, event in api.create(seats=3, seconds_per_move=0.05).events()]
    assert [(event["type"], event.get("seat")) for event in events] == [
        ("forfeit", 0),
        ("move", 0),
        ("forfeit", 1),
        ("finished", None),
    ]
