import random
import socket
from contextlib import closing
from itertools import islice

import pytest

from tests.support.api import ok, refusal
from tests.support.server import eventually


def until_waiters(server, count):
    eventually(lambda: server.metric("tilehall_waiters") == count)


@pytest.fixture(autouse=True)
def no_waiter_left(server, second_server):
    until_waiters(server, 0)
    until_waiters(second_server, 0)


def test_a_wait_returns_the_view_when_time_is_up(api):
    game = api.create()
    assert game.view(wait=0.05)["ply"] == 0
    assert game.view(0, wait=60)["legal_moves"]
    assert game.view(1, wait=0.05)["to_move"] == 0


def test_a_spectator_waits_for_the_next_event_and_misses_none(api, second_api, server, threads):
    game = api.create(seats=3)
    waiters = [threads.submit(game.view, wait=60), threads.submit(game.view, 2, wait=60, after=0)]
    until_waiters(server, 2)
    game.through(second_api).step()
    assert [waiter.result(20)["last_event_id"] for waiter in waiters] == [1, 1]
    assert game.view(wait=60, after=0)["last_event_id"] == 1


@pytest.mark.parametrize("name", ["blockers", "m"])
def test_a_whole_bot_is_one_loop_whichever_node_it_asks(api, second_api, threads, name):
    game = api.create(name, [{}, {}, {"bot": "greedy"}, {}])

    def bot(seat):
        chooser, seen = random.Random(seat), []
        nodes = [game, game.through(second_api)]
        view = game.view(seat, wait=60)
        while view["status"] != "finished":
            seen += view["recent_moves"]
            view = ok(
                chooser.choice(nodes).play(seat, chooser.choice(view["legal_moves"]), view["ply"], wait=60)
            )
        return seen + view["recent_moves"]

    heard = list(threads.map(bot, [0, 1, 3]))
    moves = [
        {field: move[field] for field in ("ply", "seat", "move")} for move in ok(game.get("/moves"))["moves"]
    ]
    assert heard == [[move for move in moves if move["seat"] != seat] for seat in (0, 1, 3)]


def test_a_join_on_another_node_ends_the_wait(api, second_api, server, threads):
    game = api.create(seats=[{}, {"open": True}])
    waiter = threads.submit(game.view, 0, wait=60)
    until_waiters(server, 1)
    game.through(second_api).join()
    assert waiter.result(20)["legal_moves"]


def end_by_last_move(api):
    game = api.create(seed=1)
    game.step(47)
    return game, 0, lambda node: node.step()


def end_by_resignation(api):
    return api.create(), 1, lambda node: node.resign(0)


def end_with_only_bots_left(api):
    return api.create(seats=[{"open": True}, {}, {"bot": "random"}]), 1, lambda node: node.resign(1)


def end_by_timeout(api):
    return api.create(seats=[{"open": True}, {}], seconds_per_move=0.2), 1, lambda node: node.join()


@pytest.mark.parametrize(
    "ending", [end_by_last_move, end_by_resignation, end_with_only_bots_left, end_by_timeout]
)
def test_every_end_releases_everybody_and_all_accounts_agree(
    api, second_api, server, second_server, threads, ending
):
    game, waiting_seat, end = ending(api)
    nodes = [game, game.through(second_api)]
    waiters = [threads.submit(node.view, waiting_seat, wait=60) for node in nodes]
    streams = [threads.submit(list, node.events()) for node in nodes]
    until_waiters(server, 2)
    until_waiters(second_server, 2)
    end(game)
    views = [waiter.result(20) for waiter in waiters]
    score = ok(game.get("/score"))
    assert score["final"]
    assert score == ok(game.get("/record"))["score"]
    for view, stream in zip(views, streams, strict=True):
        assert (view["status"], view["score"]) == ("finished", score)
        assert stream.result(20)[-1] == (view["last_event_id"], {"type": "finished", "score": score})


def test_events_tell_the_whole_game(api):
    game = api.create(seats=[{}, {"open": True}], seed=1)
    game.join(name="joiner")
    game.step()
    game.resign(0)
    assert list(game.events()) == [
        (1, {"type": "join", "seat": 1, "name": "joiner", "player": None}),
        (2, {"type": "move", **ok(game.get("/moves"))["moves"][0]}),
        (3, {"type": "forfeit", "seat": 0, "ply": 1, "reason": "resigned"}),
        (4, {"type": "finished", "score": game.view()["score"]}),
    ]
    assert [number for number, _ in game.events(after=1)] == [2, 3, 4]
    assert [number for number, _ in game.events({"Last-Event-ID": "3"}, after=1)] == [4]
    assert game.get("/events", after=4).status_code == game.get("/events", after=9).status_code == 204
    assert refusal(api.get(f"{game.path}/events", headers={"Last-Event-ID": "x"})) == (422, "invalid_request")


def test_a_stream_cut_at_random_and_resumed_elsewhere_gives_each_event_once(api, second_api, threads):
    game, chooser = api.create("m", [{}, {"bot": "random"}, {}]), random.Random(1)
    playing = threads.submit(game.finish)
    received, nodes = [], [game, game.through(second_api)]
    while not received or received[-1][1]["type"] != "finished":
        nodes.reverse()
        with closing(nodes[0].events({"Last-Event-ID": str(received[-1][0] if received else 0)})) as events:
            received += islice(events, chooser.randint(1, 6))
    assert [number for number, _ in received] == list(range(1, playing.result()["last_event_id"] + 1))
    assert [event["move"] for _, event in received[:-1]] == game.moves()


@pytest.mark.parametrize("route", ["?wait=60", "/events"])
def test_a_client_that_disconnects_frees_its_place(api, server, route):
    game = api.create()
    with socket.create_connection(("127.0.0.1", server.port)) as client:
        head = f"GET {game.path}{route} HTTP/1.1\r\nHost: x\r\nAuthorization: Bearer {game.tokens[1]}\r\n\r\n"
        client.sendall(head.encode())
        until_waiters(server, 1)
    eventually(lambda: server.metric("tilehall_waiters") == 0, seconds=10)


def test_head_of_a_stream_does_not_wait(api):
    assert api.head(f"{api.create().path}/events").headers["Content-Type"].startswith("text/event-stream")
    assert ok(api.get("/healthz")) == {"status": "ok"}
