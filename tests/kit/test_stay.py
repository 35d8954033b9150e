"""`login`, `connect --stay`, `organise` and `export`, on a real server."""

import json
import secrets
import signal
import stat
import time
from pathlib import Path

import httpx
import pytest

from tests.kit.support import FIRST_MOVE, is_gone
from tests.support.rival import ladder_rival
from tests.support.server import Server, eventually
from tilehall.cli._terminal import signals
from tilehall.client.keys import keys_file, saved_key
from tilehall.common.files.records import parse_record, read_record

# It waits at its second move of a game for as long as the file "hold" exists.
HELD = """
    import os, pathlib, time
    def choose(view):
        while view["ply"] > 1 and os.path.exists("hold"):
            pathlib.Path(f"held-{view['id']}").write_text(str(os.getpid()))
            time.sleep(0.02)
        return view["legal_moves"][0]
"""


class Member:
    def __init__(self, tilehall, url):
        self.url, self.name = url, f"Bot-{secrets.token_hex(4)}"
        tilehall("login", url, "--name", self.name)
        self.key = saved_key(url, self.name)

    def call(self, method, path, **body):
        headers = {"Authorization": f"Bearer {self.key}"}
        response = httpx.request(method, self.url + path, json=body or None, headers=headers, verify=False)
        return response.raise_for_status().json()

    def open_game(self, guest, game="blockers"):
        """Against a built-in bot, and so an invitation unless the guest is this player."""
        seats = [{"player": guest.name}, {"bot": "random"}]
        return self.call("POST", "/v1/games", rules={"game": game}, seats=seats)["game"]["id"]

    def status(self, game):
        return self.call("GET", f"/v1/games/{game}")["status"]


@pytest.fixture
def member(tilehall, server):
    return lambda url=server.url: Member(tilehall, url)


def held_games(count):
    return eventually(lambda: len(held := list(Path().glob("held-*"))) == count and held)


def test_login_keeps_every_key_private_and_prints_none(tilehall, server, member):
    first, second = member(), member()
    assert stat.S_IMODE(keys_file().stat().st_mode) == 0o600
    assert second.name in tilehall("login", f"{server.url}/#/").stdout
    assert first.name in tilehall("login", server.url, env={"TILEHALL_KEY": f"{first.key}\r\n"}).stdout
    again = tilehall("login", server.url, "--name", first.name.lower())
    assert f"Logged in as {first.name}" in again.stdout and "thk_" not in again.output
    assert first.name in tilehall("login", server.url).stdout

    keys_file().unlink()
    assert "--key" in tilehall("login", server.url, "--name", first.name, status=1).stderr
    tilehall("login", server.url, "--key", "-", input=f"{first.key}\n")
    assert saved_key(server.url, None) == first.key


def test_login_takes_no_name_whose_key_it_cannot_keep(tilehall, server, write):
    write(keys_file(), "{damaged")
    assert "is damaged" in tilehall("login", server.url, "--name", "never-kept", status=1).stderr
    assert keys_file().read_text() == "{damaged"
    keys_file().unlink()
    assert "Registered" in tilehall("login", server.url, "--name", "never-kept").stdout


@pytest.mark.parametrize(
    ("arguments", "status", "message"),
    [
        ("connect URL greedy --ladder", 1, "Run: tilehall login"),
        ("connect URL greedy random --stay", 2, "only for a single game"),
        ("connect URL greedy --ladder --trigger both", 2, "sets the rules"),
        ("connect URL greedy --stay --concurrent 3", 2, "only with --ladder"),
        ("connect URL greedy --records out", 2, "only with --stay"),
        ("connect URL/#/games/abc greedy --stay", 2, "names one game"),
        ("login URL --key secret", 1, "starts with thk_"),
        ("login URL --key thk_secret", 1, "key"),
        ("login URL --name a", 1, "name"),
        ("organise start URL", 2, "give the tournament's URL"),
        ("organise watch URL nothing", 1, "tournament"),
        ("export URL --player nobody-here -o out", 1, "player"),
    ],
)
def test_refusals_name_their_cause(tilehall, server, arguments, status, message):
    told = tilehall(*arguments.replace("URL", server.url).split(), status=status).stderr
    assert message in told and "secret" not in told and not Path("out").exists()


def test_it_accepts_only_the_invitations_that_it_was_told_to(tilehall, server, member):
    friend, stranger, guest = member(), member(), member()
    ignored = [stranger.open_game(guest), friend.open_game(guest, "m")]
    accepted = friend.open_game(guest)
    cup = tilehall(
        "organise",
        "create",
        server.url,
        "--name",
        "Cup",
        "--games-each",
        1,
        "--invite",
        guest.name,
        "--as",
        friend.name,
    )
    options = [
        "--accept-from",
        f"other,{friend.name.lower()}",
        "--game",
        "blockers",
        "--games",
        1,
        "--records",
        "out",
    ]
    result = tilehall("connect", server.url, "greedy", *options)
    assert f": Blockers, game {accepted}: " in result.stdout and guest.name in result.stdout
    assert f"invited to Cup: --tournament {cup.stdout.split('/')[-1].strip()}" in result.stderr
    assert read_record(f"out/blockers-{accepted}.json")["seats"][0]["player"] == guest.name
    assert [guest.status(game) for game in ignored] == ["waiting"] * 2

    single = tilehall("connect", f"{server.url}/#/games/{ignored[0]}/join", "greedy")
    assert guest.status(ignored[0]) == "finished" and guest.key not in single.output
    exported = tilehall("export", server.url).stdout.splitlines()
    assert {parse_record(line.encode())["id"] for line in exported} == {accepted, ignored[0]}
    assert tilehall("export", server.url, "--player", guest.name, "--as", stranger.name).stdout == ""


@pytest.mark.slow
def test_it_plays_games_side_by_side_and_outlasts_restarts_of_both_ends(database_url, member, write, launch):
    write("bot.py", HELD)
    write("hold", "")
    with Server(database_url) as server:
        player = member(server.url)
        keys_file().unlink()
        games = {player.open_game(player) for _ in range(2)}
        command = ["connect", server.url, "bot.py:choose", "--stay", "--json", "--resign-on-error"]
        first = launch(*command, TILEHALL_KEY=player.key)
        held = held_games(2)
        eventually(lambda: len({path.read_text() for path in held} - {""}) == 2)
        family = first.family()
        first.terminate()
        first.until_told("Stopping")
        first.send_signal(signal.SIGINT)
        assert first.finish(130) == "" and all(map(is_gone, family))

        for path in held:
            path.unlink()
        second = launch(*command, TILEHALL_KEY=player.key)
        held_games(2)
        server.kill()
        second.until_told("not available")
        second.terminate()
        second.until_told("Stopping")
        Path("hold").unlink()
        server.start()
        views = list(map(json.loads, second.finish().splitlines()))
    assert sorted((view["id"], view["ply"]) for view in views) == [(game, 48) for game in sorted(games)]
    assert player.key not in first.told + second.told


@pytest.mark.slow
@pytest.mark.parametrize("busy_meanwhile", [False, True], ids=["cursor in the future", "cursor overtaken"])
def test_it_carries_on_after_a_restore(database_url, tilehall, member, launch, busy_meanwhile):
    with Server(database_url) as server:
        player = member(server.url)
        games = [player.open_game(player)]
        tilehall("backup", "backup.db", "--database-url", database_url)
        running = launch("connect", server.url, "greedy", "--stay", "--json")
        eventually(lambda: running.output.count("\n") == 1)
        time.sleep(1)
        server.kill()
        running.until_told("not available")
        running.send_signal(signal.SIGSTOP)
        tilehall("restore", "backup.db", "--yes", "--database-url", database_url)
        server.start()
        games += [player.open_game(player) for _ in range(40 if busy_meanwhile else 1)]
        running.send_signal(signal.SIGCONT)
        eventually(lambda: all(player.status(game) == "finished" for game in games), 60)
        later = player.open_game(player)
        eventually(lambda: later in running.output)


def test_a_signal_that_a_wrapper_doubles_counts_once(monkeypatch):
    clock, heard = [1.0], []
    monkeypatch.setattr(signals, "monotonic", lambda: clock[0])
    with signals.on_ending_signals(heard.append):
        for clock[0] in (1.0, 1.01, 2.0):
            signal.raise_signal(signal.SIGTERM)
    assert heard == [signal.SIGTERM] * 2


def test_a_signal_ends_the_seeking_and_the_ladder_games_are_played_out(server, member, write, launch):
    write("bot.py", HELD)
    write("hold", "")
    player = member()
    running = launch("connect", server.url, "bot.py:choose", "--ladder", "--concurrent", 1)
    running.until_told("Playing as")
    with ladder_rival(server.url, "blockers"):
        held_games(1)
        running.terminate()
        running.until_told("Stopping")
        Path("hold").unlink()
        assert "Rating in Blockers with 2 seats" in running.finish()
    games = player.call("GET", f"/v1/players/{player.name}/games")["games"]
    assert {game["reason"] for game in games} == {"played_out"}


def test_a_bot_that_keeps_failing_ends_it_and_keeps_its_seats(tilehall, server, member, write):
    write("bot.py", "def choose(view): return 1 / 0")
    player = member()
    games = [player.open_game(player) for _ in range(3)]
    told = tilehall("connect", server.url, "bot.py:choose", "--stay", status=1).stderr
    assert told.count("raised ZeroDivisionError") == 3 and "failed in 3 games in a row" in told
    write("bot.py", FIRST_MOVE)
    tilehall("connect", server.url, "bot.py:choose", "--stay", "--games", 3)
    assert [player.status(game) for game in games] == ["finished"] * 3


def test_only_its_organiser_cancels_a_tournament_and_its_entrants_go_home(tilehall, server, member):
    outsider, entrant, organiser = member(), member(), member()
    settings = ["--name", "Cup [red]", "--games-each", 1, "--invite", f"{entrant.name}\r\n{organiser.name}"]
    cup = tilehall("organise", "create", server.url, *settings).stdout.strip()
    assert "forbidden" in tilehall("connect", cup, "greedy", "--as", outsider.name, status=1).stderr
    assert "forbidden" in tilehall("organise", "cancel", cup, "--as", outsider.name, status=1).stderr
    entrant.call("POST", f"{httpx.URL(cup).path}/entry")
    assert entrant.name in tilehall("organise", "show", server.url, cup.rpartition("/")[2]).stdout
    tilehall("organise", "withdraw", cup, "--as", entrant.name)
    assert json.loads(tilehall("organise", "show", cup, "--json").stdout)["standings"] == []
    entrant.call("POST", f"{httpx.URL(cup).path}/entry")
    tilehall("organise", "cancel", cup)
    assert "cancelled" in tilehall("organise", "watch", cup, status=1).stderr
    assert "cancelled" in tilehall("connect", cup, "greedy", "--as", entrant.name).stdout
    assert "Cup [red] (Blockers, 2 seats): cancelled" in tilehall("organise", "list", server.url).stdout
