"""The public Python client, against a server."""

import itertools
import pickle
import secrets
import subprocess
import sys
import threading
from pathlib import Path

import httpx
import pytest

from tests.support import server as process
from tests.support.rival import ladder_rival
from tests.support.server import eventually
from tilehall.client import Address, ClientError, Refused, Server, _connection

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/tournament.py"
SOLO = {"game": "blockers"}, [{}, {"bot": "random"}]


@pytest.fixture
def hall(server):
    with Server(server.url) as hall:
        yield hall


def new_name():
    return f"p-{secrets.token_hex(4)}"


def play_out(seat):
    for view in seat.turns():
        seat.play(view["legal_moves"][0])
    return seat.view()


@pytest.fixture
def pauses(monkeypatch):
    """Notes each pause before a retry instead of taking it."""
    taken = []
    monkeypatch.setattr(_connection, "sleep", taken.append)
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


@pytest.mark.parametrize("game", ["blockers", "m"])
def test_a_game_is_played_recorded_imported_and_followed(hall, game):
    [seat] = hall.create_game({"game": game}, [{"bot": "greedy"}, {"name": "Zoë"}], seconds_per_move=30)
    assert [move["move"] for move in seat.legal_moves()] == seat.view()["legal_moves"]
    final = play_out(seat)
    assert (final["status"], final["you"], final["seconds_per_move"]) == ("finished", 1, 30)
    assert list(seat.turns()) == [] and hall.record(seat.url) == seat.record()

    imported = hall.import_record(seat.record())
    assert (imported["score"], imported["public"]) == (final["score"], False)
    assert hall.has_game(hall.page_of(imported["id"])) and not hall.has_game("nothing")
    events = list(hall.follow(seat.game_id, imported["id"]))
    for game_id in (seat.game_id, imported["id"]):
        *moves, end = [event for source, event in events if source == game_id]
        assert ([move["move"] for move in moves], end["score"]) == (seat.record()["moves"], final["score"])
    assert seat.rematch().view()["you"] == 0


def test_a_refusal_has_its_status_code_and_detail_and_the_turn_comes_again(hall, pauses):
    [seat] = hall.create_game(*SOLO)
    turns = seat.turns()
    view = next(turns)
    with pytest.raises(Refused) as raised:
        seat.play("nonsense")
    refusal = pickle.loads(pickle.dumps(raised.value))
    assert (refusal.status, refusal.code) == (422, "malformed_move") and refusal.detail[:-1] in str(refusal)
    assert next(turns) == view
    seat.resign()
    assert list(turns) == []
    with pytest.raises(Refused, match=r"nothing: .*game_not_found"):
        list(hall.follow("nothing"))


def test_one_thread_plays_both_of_its_seats_without_waiting(hall):
    seats = hall.create_game({"game": "blockers"}, [{}, {}])
    while (mover := hall.game(seats.game_id)["to_move"]) is not None:
        seats[mover].play(seats[mover].view()["legal_moves"][0])
    assert seats[0].view()["ply"] == 48


def test_threads_share_a_server_and_a_host_follows_their_games(hall, threads):
    games = [hall.create_game({"game": "blockers"}, [{"open": True}] * 2) for _ in range(3)]
    assert games == [[]] * 3
    followed = threads.submit(list, hall.follow(*(game.game_id for game in games)))
    finals = list(threads.map(lambda game: play_out(hall.join(game.game_id)), games * 2))
    assert [final["ply"] for final in finals] == [48] * 6
    for game in games:
        kinds = [event["type"] for source, event in followed.result() if source == game.game_id]
        assert kinds == ["join"] * 2 + ["move"] * 48 + ["finished"]


def test_an_answer_that_was_overtaken_does_not_set_a_seat_back(server, threads):
    answered, released = threading.Event(), threading.Event()

    class Slow(httpx.HTTPTransport):
        def handle_request(self, request):
            response = super().handle_request(request)
            if threading.current_thread() is not threading.main_thread():
                answered.set()
                released.wait(30)
            return response

    with Server(server.url, transport=Slow(verify=False)) as hall:
        [seat] = hall.create_game(*SOLO)
        first = seat.view()
        late = threads.submit(seat.view)
        answered.wait(30)
        second = seat.play(first["legal_moves"][0])
        released.set()
        assert late.result() == second and seat.play(second["legal_moves"][0])["ply"] == 4


def test_a_player_plays_an_invitation_and_a_rated_game(hall):
    ada, bob = hall.register(new_name()), hall.player(f"{hall.register(new_name()).key}\r\n")
    invited = ada.create_game({"game": "m"}, [{"player": bob.name}, {"bot": "random"}]).game_id
    assert [game["id"] for game in bob.awaiting()["invitations"]] == [invited]
    play_out(bob.join(invited))
    assert [record["id"] for record in bob.records_of(bob.name)] == [invited]
    assert list(hall.records_of(bob.name)) == [], "the game is private"

    ada.seek("blockers")
    with ladder_rival(hall.url, "blockers"):
        for seat, _ in ada.turns(until=lambda: any(ada.games_of(ada.name, "finished"))):
            ada.stop_seeking()
            seat.resign()
    [rating] = eventually(lambda: ada.me()["ratings"])
    assert rating["games"] == 1 and ada.name in [line["name"] for line in hall.leaderboard("blockers")]


def test_no_join_or_move_counts_twice_on_a_bad_network(server, hall, pauses):
    game = hall.create_game({"game": "blockers"}, [{"bot": "random"}, {"open": True}])
    view = play_out(Server(server.url, transport=Unreliable()).join(game.game_id, name="ada"))
    assert (view["status"], view["ply"], view["last_event_id"]) == ("finished", 48, 50)
    assert pauses.count(3) == 27, "Retry-After is heeded for the join, 24 moves and the first and last view"


def test_nothing_is_done_twice_on_a_bad_network(server, pauses):
    told = []
    flaky = Server(server.url, transport=Unreliable(), tell=told.append)
    player = flaky.register(name := new_name())
    assert "not available" in told[0] and told[1:] == ["The server is back."]
    [seat] = player.create_game({"game": "m"}, [{"player": name}, {"bot": "random"}])
    seat.resign()
    again = seat.rematch()
    assert [game["id"] for game in player.games_of(name)] == [again.game_id, seat.game_id]
    copy = flaky.import_record({**seat.record(), "seats": [{"name": name, "bot": None}] * 2}, public=True)
    listed = flaky.request("GET", "/games", status="finished")["games"]
    assert [game["id"] for game in listed if game["seats"][1]["name"] == name] == [copy["id"]]

    cup, other = (
        player.create_tournament(name, {"game": "m"}, games_each=1, invited=["x1"]) for _ in range(2)
    )
    assert [each["id"] for each in flaky.tournaments() if each["name"] == name] == [other.id, cup.id]
    assert cup.update(name="Plate")["invited"] == ["x1"] and cup.update(open_to_all=True)["invited"] is None
    assert [cup.enter()["entrants"], cup.withdraw()["entrants"], cup.cancel()["name"]] == [1, 0, "Plate"]
    assert [standings["status"] for standings in cup.follow()] == ["cancelled"]


@pytest.mark.slow
def test_the_example_runs_a_tournament_through_a_crash_of_the_server(database_url):
    with process.Server(database_url) as server, Server(server.url) as hall:
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
        with subprocess.Popen([sys.executable, EXAMPLE, server.url], **pipes) as example:
            try:
                cup = hall.tournament(example.stdout.readline().split()[1])
                assert 0 < cup.standings(after=0)["games_played"] < 6
                server.restart()
                printed, told = example.communicate(timeout=120)
            finally:
                example.kill()
    assert example.returncode == 0 and "The server is back." in told
    assert printed.count("of 3 games") == 4 and printed.count("48 moves, 0 forfeits") == 6


@pytest.mark.slow
def test_the_example_passes_strict_mypy_with_no_cast():
    assert not any(word in EXAMPLE.read_text(encoding="utf-8") for word in ("cast", "ignore", "Any"))
    checked = subprocess.run(
        [sys.executable, "-m", "mypy", "--strict", EXAMPLE], cwd=ROOT, capture_output=True
    )
    assert checked.returncode == 0, checked.stdout


def test_a_broken_key_and_a_closed_connection_are_named_at_once(hall):
    with pytest.raises(ClientError, match="not printable ASCII") as raised:
        hall.player("thk_sec\nret")
    assert "thk_" not in str(raised.value)
    hall.close()
    with pytest.raises(ClientError, match="has been closed"):
        hall.game("abc")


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
    other = Server("http://games.example", transport=httpx.MockTransport(lambda request: answer))
    with pytest.raises(ClientError, match=message):
        other.create_game(*SOLO)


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
    assert Address.parse(text) == (server, game_id, None)


@pytest.mark.parametrize(
    "text", ["localhost:8000", "mybot.py:choose", "http://", "http://games.example:port"]
)
def test_other_addresses_are_refused(text):
    with pytest.raises(ClientError, match="is not a server's URL"):
        Address.parse(text)


@pytest.mark.parametrize("route", ["/#/games/", "/#/game/abc", "/?game=abc", "/v1/games/", "/#abc"])
def test_an_address_that_may_name_a_game_is_not_taken_for_the_servers(route):
    with pytest.raises(ClientError, match="names no game"):
        Address.parse(f"http://games.example{route}")
