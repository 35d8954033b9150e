"""Every answer has a largest size, and a client that reads none holds little, and not for long."""

import json
import signal
import socket
import sys
from contextlib import ExitStack

import psutil
import pytest

from tests.support.api import Api, ok, refusal
from tests.support.server import Server, eventually
from tests.support.server_thread import serving


def test_a_watch_gives_the_events_that_fit_and_the_rest_in_its_next_calls(api):
    game = api.create("m", 6)
    game.finish()
    events = [event for _, event in game.events()]
    seen, calls = [[] for _ in range(50)], 0
    while behind := [each for each in seen if len(each) < len(events)]:
        answer = api.post(
            "/v1/batch/events", json={"items": [{"game_id": game.id, "after": len(each)} for each in behind]}
        )
        assert len(answer.content) <= 1 << 20
        for each, result in zip(behind, ok(answer)["results"], strict=False):
            each += result["events"]
            assert result["last_event_id"] == len(each)
        calls += 1
    assert seen == [events] * 50 and 1 < calls < 6


def test_a_games_log_and_a_players_invitations_cannot_grow_an_answer_without_end(database_url, monkeypatch):
    monkeypatch.setattr("tilehall.server.service.games.tables.MOST_CHANGES_OF_SEATS", 4)
    monkeypatch.setattr("tilehall.server.storage.notices.MOST_NOTICES_AT_ONCE", 2)
    with serving(database_url) as api:
        game = api.create(seats=[{}, {"open": True}, {"open": True}])
        for _ in range(2):
            ok(game.post("/leave", ok(game.join())["token"]))
        assert refusal(game.join()) == (429, "limit_reached")

        ada, bo = api.register(), api.register()
        invited = [bo.create(ada.seat)["id"] for _ in range(5)]
        first = ada.turns()
        rest = ada.turns(cursor=first["cursor"])
        assert [[game["id"] for game in page["invitations"]] for page in (first, rest)] == [
            invited[:3],
            invited[3:],
        ]


@pytest.mark.sqlite_only
@pytest.mark.parametrize("ending", [b"", b"Connection: close\r\n"])
@pytest.mark.drill
def test_unread_answers_count_against_their_client_until_it_is_cut_off(database_url, ending):
    program = (
        "import signal, socket; from tilehall.server import http_protocol, serving;"
        "signal.signal(signal.SIGUSR1, lambda *_: setattr(http_protocol, 'UNREAD_SECONDS', 1));"
        "from tilehall.server.service.fairness import limits; limits.MOST_UNREAD_BYTES = 3 << 19;"
        "listen, small = serving.listen, (socket.SOL_SOCKET, socket.SO_SNDBUF, 4096);"
        "serving.listen = lambda *at: (s := listen(*at)).setsockopt(*small) or s;"
        "from tilehall.cli import main; main()"
    )
    with (
        Server(database_url, [sys.executable, "-c", program]) as server,
        Api(server.url) as api,
        ExitStack() as stack,
    ):
        ada, game = api.register(), api.create(seed=1)
        looks = {"items": [{"game_id": game.id, "tokens": game.tokens}] * 500}
        clients = []
        # The last answer is too small to be counted, and is left in the buffer of a connection that closes.
        for count in (500, 500, 25):
            body = json.dumps({"items": looks["items"][:count]}).encode()
            client = stack.enter_context(socket.socket())
            client.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
            client.connect(("127.0.0.1", server.port))
            head = (
                b"POST /v1/batch/moves HTTP/1.1\r\nContent-Type: application/json\r\nContent-Length: %d\r\n"
            )
            client.sendall(head % len(body) + ending + b"\r\n" + body)
            assert client.recv(12) == b"HTTP/1.1 200"
            clients.append(client.getsockname())
        refused = api.post("/v1/batch/moves", json=looks)
        assert refusal(refused) == (503, "overloaded") and "not read" in refused.json()["detail"]
        assert len(ok(ada.call("POST", "/batch/moves", looks))["results"]) == 500

        # Only now does the server's patience get short, so a slow machine cannot cut anybody off too soon.
        (process := psutil.Process(server.process.pid)).send_signal(signal.SIGUSR1)
        eventually(lambda: not any(each.raddr in clients for each in process.net_connections()))
        assert len(ok(api.post("/v1/batch/moves", json=looks))["results"]) == 500
