import json
import shlex
import signal
import socket
from pathlib import Path

import pytest

from tests.kit.support import FIRST_MOVE, is_gone
from tests.support.server import eventually
from tests.support.server_thread import ServerThread
from tilehall.arena.remote.playing import play_seat
from tilehall.arena.runner.programs import open_bot
from tilehall.client import Server
from tilehall.common.files.records import read_record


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
    host = Server(server.url).seat(game.id, game.tokens[0])
    hosting = threads.submit(play_seat, host, open_bot("random"))
    view = json.loads(
        tilehall(
            "connect", f"{server.url}/#/games/{game.id}/join", "greedy", "--name", "Zoë", "--json"
        ).stdout
    )
    assert (view["you"], view["seats"][1]["name"], view["ply"]) == (1, "Zoë", 48)
    assert hosting.result()["score"] == view["score"]
    assert "game_finished" in tilehall("connect", server.url, "greedy", "--join", game.id, status=1).stderr


def test_it_needs_the_create_key_or_a_login(tilehall, database_url):
    with ServerThread(database_url, create_key="open sesame") as server:
        assert "--create-key" in tilehall("connect", server.url, "random", status=1).stderr
        tilehall("connect", server.url, "random", env={"TILEHALL_CREATE_KEY": "open sesame"})
        tilehall("login", server.url, "--name", "ada", "--create-key", "open sesame")
        tilehall("connect", server.url, "random")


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
        (["--create-key", "schlüssel"], 1, "create key holds characters that are not printable ASCII"),
        (["--record", "kept.json"], 2, "kept.json exists already"),
    ],
)
def test_refusals_name_their_cause(tilehall, server, arguments, status, message):
    Path("kept.json").touch()
    assert message in tilehall("connect", server.url, "random", *arguments, status=status).stderr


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
