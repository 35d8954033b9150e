import itertools
import json
import shlex
import signal
import socket
from pathlib import Path

import httpx
import pytest

from tests.kit.support import FIRST_MOVE, is_gone
from tests.support.api import ok
from tests.support.server import Server, eventually
from tilehall.arena.remote.playing import play_seat
from tilehall.arena.runner.programs import open_bot
from tilehall.client import connection
from tilehall.client.address import parse_address
from tilehall.client.connection import Connection
from tilehall.client.errors import ClientError
from tilehall.client.player import RemotePlayer
from tilehall.client.seat import RemoteSeat
from tilehall.client.tournament import RemoteTournament
from tilehall.common.files.records import read_record

SOLO = {"rules": {"game": "blockers"}, "seats": [{}, {"bot": "random"}]}


@pytest.fixture
def pauses(monkeypatch):
    """Notes each pause before a retry instead of taking it."""
    taken = []
    monkeypatch.setattr(connection, "sleep", taken.append)
    return taken


class Unreliable(httpx.HTTPTransport):
    """Fails each request in every way before it lets an answer through."""

    def __init__(self, faults=("refused", "answer lost", "503", "502", None)):
        super().__init__(verify=False)
        self.faults = itertools.cycle(faults)

    def handle_request(self, request):
        fault = next(self.faults)
        if fault == "refused":
            raise httpx.ConnectError("refused")
        response = super().handle_request(request)
        response.read()
        if fault == "answer lost":
            raise httpx.ReadError("reset")
        if fault == "503":
            return httpx.Response(503, headers={"Retry-After": "3"}, json={"code": "overloaded"})
        return httpx.Response(502, html="<h1>Bad Gateway</h1>") if fault == "502" else response


def test_it_creates_a_game_and_plays_it(tilehall, server, write):
    write("private/bot.py", "def choose(view):\n    print('hello')\n    return view['legal_moves'][0]")
    options = ["--game", "m", "--trigger", "both", "--seat", 1, "--seed", 2, "--record", "game.json"]
    result = tilehall("connect", f"{server.url}/", "private/bot.py:choose", "random", "greedy", *options)
    record = read_record("game.json")
    assert [seat["name"] or seat["bot"] for seat in record["seats"]] == ["random", "bot.py:choose", "greedy"]
    assert record["rules"]["trigger"] == "both" and record["forfeits"] == []
    assert f"bot.py:choose (seat 1): {record['score']['seats'][1]['points']} points" in result.stdout
    assert "hello" in result.stderr and "hello" not in result.stdout


def test_it_joins_a_game_and_waits_for_its_turns(tilehall, server, api, threads):
    game = api.create(seats=[{}, {"open": True}])
    host = RemoteSeat(Connection(server.url, print), game.id, game.tokens[0])
    hosting = threads.submit(play_seat, host, open_bot("random"))
    view = json.loads(
        tilehall(
            "connect", f"{server.url}/#/games/{game.id}/join", "greedy", "--name", "Zoë", "--json"
        ).stdout
    )
    assert (view["you"], view["seats"][1]["name"], view["ply"]) == (1, "Zoë", 48)
    assert hosting.result()["score"] == view["score"]
    assert "game_finished" in tilehall("connect", server.url, "greedy", "--join", game.id, status=1).stderr


def test_no_join_or_move_counts_twice_on_a_bad_network(server, api, pauses):
    game = api.create(seats=[{"bot": "random"}, {"open": True}])
    seat = RemoteSeat.join(Connection(server.url, print, transport=Unreliable()), game.id, "ada")
    view = play_seat(seat, open_bot("random"))
    assert (view["status"], view["ply"], view["last_event_id"]) == ("finished", 48, 50)
    assert pauses.count(3) == 26, "Retry-After is heeded for the join, the first view and 24 moves"


def test_nothing_is_created_twice_on_a_bad_network(server, api, pauses):
    flaky = Connection(server.url, print, transport=Unreliable())
    seats = [{"name": "only once"}, {"open": True}]
    seat = RemoteSeat.create(flaky, {**SOLO, "seats": seats, "public": True})
    listed = ok(api.get("/v1/games", params={"status": "waiting"}))["games"]
    assert [game["id"] for game in listed if game["seats"][0]["name"] == "only once"] == [seat.view()["id"]]

    player = RemotePlayer.register(flaky, "only-once", None)
    assert RemotePlayer.with_key(flaky, player.key).name == "only-once"
    settings = {
        "name": "Only once",
        "rules": SOLO["rules"],
        "seats": 2,
        "games_each": 1,
        "seconds_per_move": 5,
    }
    made = [RemoteTournament.create(player, settings).id for _ in range(2)]
    cups = flaky.pages("/v1/tournaments", "tournaments")
    assert sorted(cup["id"] for cup in cups if cup["name"] == "Only once") == sorted(made)


def test_it_needs_the_create_key_and_survives_a_restart(tilehall, database_url, threads):
    with Server(database_url, create_key="open sesame") as server:
        assert "--create-key" in tilehall("connect", server.url, "random", status=1).stderr
        tilehall("connect", server.url, "random", env={"TILEHALL_CREATE_KEY": "open sesame"})
        tilehall("login", server.url, "--name", "ada", "--create-key", "open sesame")
        tilehall("connect", server.url, "random")

        told, restarts = [], []

        def crash(view):
            if view["ply"] == 10:
                server.kill()
                restarts.append(threads.submit(server.start))

        seat = RemoteSeat.create(Connection(server.url, told.append), SOLO, "open sesame")
        assert play_seat(seat, open_bot("random"), crash)["ply"] == 48
        restarts[0].result()
    assert "not available" in told[0] and told[1:] == ["The server is back."]


@pytest.mark.parametrize(
    ("fault", "message"), [("1 / 0", "ZeroDivisionError"), ("'A@B1'", "played 'A@B1': ")]
)
def test_a_mended_bot_carries_on_in_its_seat(tilehall, server, write, fault, message):
    write("bot.py", f"def choose(view): return {fault} if view['ply'] else view['legal_moves'][0]")
    told = tilehall("connect", server.url, "bot.py:choose", status=1).stderr
    assert message in told
    write("bot.py", "def choose(view): return view['legal_moves'][0]")
    view = json.loads(tilehall(*shlex.split(told.partition("To carry on: tilehall ")[2]), "--json").stdout)
    assert (view["ply"], view["seats"][0]["forfeit"]) == (48, None)


@pytest.mark.parametrize(
    ("fault", "option", "reason"),
    [("1 / 0", "--resign-on-error", "resigned"), ("time.sleep(60)", "--seconds-per-move=0.3", "timeout")],
)
def test_a_forfeit_ends_it_with_the_reason(tilehall, server, write, fault, option, reason):
    write("bot.py", f"import time\ndef choose(view): return {fault}")
    result = tilehall("connect", server.url, "bot.py:choose", option, status=1)
    assert f"the seat has forfeited ({reason})" in result.stderr and "You lose." in result.stdout


def test_it_gives_up_on_a_server_that_is_not_there(tilehall):
    with socket.socket() as unheard:
        unheard.bind(("127.0.0.1", 0))
        url = f"http://127.0.0.1:{unheard.getsockname()[1]}"
        assert (
            f"cannot reach {url}" in tilehall("connect", url, "random", "--retry-for", 0.1, status=1).stderr
        )


@pytest.mark.parametrize(
    ("answer", "message"),
    [
        (httpx.Response(200, html="<p>Welcome</p>"), "is no Tilehall server"),
        (httpx.Response(200, json=[]), "is no Tilehall server"),
        (httpx.Response(404, json={"error": "?"}), "is no Tilehall server: it answered 404"),
        (httpx.Response(308, headers={"Location": "https://games.example/"}), "redirects to https://games"),
    ],
)
def test_another_kind_of_server_is_named_as_such(answer, message):
    other = Connection("http://games.example", print, transport=httpx.MockTransport(lambda request: answer))
    with pytest.raises(ClientError, match=message):
        RemoteSeat.create(other, SOLO)


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        (["--join", "nothing"], 1, "no game with this id"),
        (["--join", "nothing", "--game", "m"], 2, "--game: only for a new game"),
        (["--join", ""], 1, "neither a game's id nor its URL"),
        (["--join", "http://games.example/#/games/abc"], 1, "that game is on http://games.example"),
        (["--token", "abc"], 2, "--token needs the game's URL"),
        (["bot.py:choose"], 2, "an opponent is random, greedy, search, expert or open"),
        (["greedy"] * 5, 1, "Blockers takes 2 to 5 seats, not 6"),
        (["--seat", 2], 2, "the seats are 0 to 1, not 2"),
        (["--name", "x" * 65], 1, "seats.0.name"),
        (["--create-key", "schlüssel"], 2, "not printable ASCII"),
        (["--record", "kept.json"], 2, "kept.json exists already"),
    ],
)
def test_refusals_name_their_cause(tilehall, server, arguments, status, message):
    Path("kept.json").touch()
    assert message in tilehall("connect", server.url, "random", *arguments, status=status).stderr


@pytest.mark.parametrize(
    ("text", "server", "game_id"),
    [
        ("http://games.example:8000/", "http://games.example:8000", None),
        ("https://games.example/hall/v1", "https://games.example/hall", None),
        ("https://games.example/v1/games/a-b_c/record?wait=1", "https://games.example", "a-b_c"),
        ("https://games.example/#/", "https://games.example", None),
        ("https://games.example/#/games/abc/join", "https://games.example", "abc"),
        (" https://games.example/hall/?from=chat#/games/abc\n", "https://games.example/hall", "abc"),
        ("https://games.example/index.html#/games/abc/replay/7", "https://games.example", "abc"),
        ("https://games.example/%23/games/abc/join", "https://games.example", "abc"),
        ("https://games.example#%2Fgames%2Fabc", "https://games.example", "abc"),
        ("https://games.example/games/abc/join", "https://games.example", "abc"),
        ("https://games.example/games", "https://games.example/games", None),
        ("https://games.example/games/hall/v1/games/abc", "https://games.example/games/hall", "abc"),
        ("https://games.example/games/hall/#/games/abc", "https://games.example/games/hall", "abc"),
    ],
)
def test_an_address_names_a_server_or_a_game(text, server, game_id):
    assert parse_address(text) == (server, game_id, None)


@pytest.mark.parametrize(
    "text", ["localhost:8000", "mybot.py:choose", "http://", "http://games.example:port"]
)
def test_other_addresses_are_refused(text):
    with pytest.raises(ClientError, match="is not a server's URL"):
        parse_address(text)


@pytest.mark.parametrize("route", ["/#/games/", "/#/game/abc", "/?game=abc", "/v1/games/", "/#abc"])
def test_an_address_that_may_name_a_game_is_not_taken_for_the_servers(route):
    with pytest.raises(ClientError, match="names no game"):
        parse_address(f"http://games.example{route}")


@pytest.mark.parametrize(
    "ending", [signal.SIGTERM, pytest.param(signal.SIGHUP, marks=pytest.mark.slow), signal.SIGKILL]
)
def test_any_ending_keeps_the_seat_and_leaves_no_process(tilehall, server, write, launch, ending):
    write(
        "bot.py",
        """
        import pathlib, subprocess
        def choose(view):
            child = subprocess.Popen(["sleep", "60"], start_new_session=True)
            pathlib.Path("stuck").touch()
            child.wait()
        """,
    )
    running = launch("connect", server.url, "bot.py:choose", "--record", "game.json")
    eventually(Path("stuck").exists)
    family = running.family()
    running.send_signal(ending)
    running.finish(-ending if ending == signal.SIGKILL else 128 + ending)
    eventually(lambda: all(map(is_gone, family)))
    write("bot.py", FIRST_MOVE)
    tilehall(*shlex.split(running.told.rpartition(": tilehall ")[2].splitlines()[0]))
    assert len(read_record("game.json")["moves"]) == 48
