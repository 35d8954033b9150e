"""Eight clients over two servers: one outcome each time, and no 5xx."""

import random
import threading
import time

import pytest

from tests.support.api import bearer, ok

CLIENTS = 8


@pytest.fixture
def race(api, second_api, threads):
    def run(game, action):
        start = threading.Barrier(CLIENTS)

        def client(number):
            node = game.through(second_api if number % 2 else api)
            start.wait()
            return action(node, number)

        responses = list(threads.map(client, range(CLIENTS)))
        assert {response.status_code for response in responses} <= {200, 409}
        return responses

    return run


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_one_move_wins_every_ply_and_only_its_replies_follow(api, second_api, race, name):
    game = api.create(name, [{}, {"bot": "greedy"}, {"bot": "random"}], seed=4)
    winners = []
    while moves := (view := game.view(0))["legal_moves"]:
        tried = [moves[number % len(moves)] for number in range(CLIENTS)]
        responses = race(game, lambda node, number, tried=tried: node.play(0, tried[number], view["ply"]))
        (winner,) = {move for move, response in zip(tried, responses, strict=True) if response.is_success}
        assert all(
            response.is_success for move, response in zip(tried, responses, strict=True) if move == winner
        )
        winners.append(winner)

    calm = second_api.create(name, [{}, {"bot": "greedy"}, {"bot": "random"}], seed=4)
    for move in winners:
        ok(calm.play(0, move, calm.view()["ply"]))
    assert game.moves() == game.through(second_api).moves() == calm.moves()


def test_each_seat_goes_to_one_joiner(api, race):
    for _ in range(10):
        game = api.create(seats=[{}, {"open": True}, {"open": True}])
        responses = race(game, lambda node, number: node.join(name=str(number)))
        joined = sorted((r.json()["seat"], str(number)) for number, r in enumerate(responses) if r.is_success)
        assert joined == [(seat, game.view(seat)["seats"][seat]["name"]) for seat in (1, 2)]


def outcome(game, responses):
    """Checks that the accepted move, if any, is the one in the log, and was made before the forfeit."""
    view = game.view()
    forfeit = next(event for _, event in game.events() if event["type"] == "forfeit")
    accepted = [response for response in responses if response.is_success]
    assert len(accepted) == view["ply"] == forfeit["ply"] <= 1
    return forfeit


def test_a_move_races_a_resignation(api, race):
    for _ in range(10):
        game = api.create()
        moves = game.created["legal_moves"]
        responses = race(
            game, lambda node, n, moves=moves: node.play(0, moves[n], 0) if n < 4 else node.resign(0)
        )
        assert all(response.is_success for response in responses[4:])
        assert outcome(game, responses[:4])["seat"] == 0


def test_a_move_races_a_timeout(api, race):
    chooser = random.Random(1)
    for _ in range(15):
        game = api.create(seconds_per_move=0.05)
        moves = game.created["legal_moves"]
        time.sleep(chooser.uniform(0.03, 0.05))
        responses = race(
            game, lambda node, n, moves=moves: node.play(0, moves[n], 0) if n < 4 else node.get()
        )
        forfeit = outcome(game, responses[:4])
        assert (forfeit["seat"], forfeit["reason"]) == (forfeit["ply"], "timeout")


def test_joins_race_a_leave_and_a_cancel_to_one_outcome(api, race):
    for _ in range(10):
        game = api.create(seats=[{}, {"open": True}, {"open": True}])
        guest = ok(game.join())["token"]

        def act(node, number, game=game, guest=guest):
            if number < 2:
                return node.post("/cancel", game.host_token)
            return node.post("/leave", guest) if number < 4 else node.api.post(f"{node.path}/join")

        responses = race(game, act)
        view, joined = game.view(), sum(response.is_success for response in responses[4:])
        assert not any(seat["forfeit"] for seat in view["seats"])
        assert {response.is_success for response in responses[:2]} == {view["status"] == "finished"}
        if view["status"] == "playing":
            has_left = game.api.get(game.path, headers=bearer(guest)).status_code == 401
            assert joined == 1 + has_left
            assert {response.is_success for response in responses[2:4]} == {has_left}
        else:
            assert view["score"]["reason"] == "cancelled"


def test_all_who_ask_for_a_rematch_get_the_same_one(api, race):
    for _ in range(10):
        game = api.create()
        game.resign(0)
        responses = race(game, lambda node, number: node.post("/rematch", node.tokens[number // 4]))
        assert {ok(response)["game"]["id"] for response in responses} == {game.view()["rematch_id"]}
        again = ok(api.get(f"/v1/games/{game.view()['rematch_id']}"))
        assert (again["status"], again["last_event_id"]) == ("playing", 2)
