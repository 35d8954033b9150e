"""The example that hosts games in a chat, through a generated Python client."""

import random
import subprocess
from collections import defaultdict

import pytest

from tests.spec.committed import PATH
from tests.support.server import Server, environment, eventually

pytestmark = [pytest.mark.slow, pytest.mark.sqlite_only]
SDK = PATH.parents[1] / "build/sdk"
TABLES = ["m ada Zoë", "blockers ada greedy", "m random bob ada", "blockers search bob"]


class Chat:
    def __init__(self, host):
        self.host, self.said = host, defaultdict(list)

    def type(self, line):
        print(line, file=self.host.stdin, flush=True)

    def read(self):
        line = self.host.stdout.readline()
        assert line, "the host has ended"
        to, _, text = line.rstrip("\n").partition(": ")
        self.said[to].append(text)
        return to, text

    def answer_to(self, line):
        self.type(line)
        return self.read()[1]


@pytest.fixture(scope="module")
def sdk():
    """The settings with which Python finds the generated client."""
    subprocess.run([PATH.with_name("check.sh"), "python"], check=True)
    return {"PYTHONPATH": str(SDK / "python")}


@pytest.fixture
def hosted(sdk, database_url):
    with Server(database_url, create_key="let-me-create") as server:
        command = [SDK / "venv/bin/python", PATH.parent / "openapi-python-client/host.py", server.url]
        settings = environment(create_key="let-me-create") | sdk
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "encoding": "utf-8"}
        # With `timeout`, a host that falls silent fails the test instead of holding it up.
        with subprocess.Popen(["timeout", "300", *command], env=settings, **pipes) as host:
            yield server, Chat(host)
    assert host.returncode == 0


def test_it_hosts_many_games_with_one_waiting_request_and_outlasts_a_restart(hosted):
    server, chat = hosted
    assert "blockers or m" in chat.answer_to("lobby ada: new chess ada bob")
    assert "takes 2 to 6 seats" in chat.answer_to("lobby ada: new m ada")
    assert "no seat here" in chat.answer_to("lobby ada: hello")

    rooms = {f"room{number}": TABLES[number % len(TABLES)] for number in range(12)}
    for room, table in rooms.items():
        chat.type(f"{room} ada: new {table}")
    to_move = []
    while len(to_move) < len(rooms):
        to, text = chat.read()
        to_move += [to] * (text == "Your move.")
    eventually(lambda: server.metric("tilehall_waiters") == 1)
    assert "is no move" in chat.answer_to("room0 ada: pass")
    assert "turn" in chat.answer_to("room0 Zoë: mark:row")
    assert "no seat here" in chat.answer_to("room0 eve: mark:row")
    assert "Wait for a game to end" in chat.answer_to("room0 eve: new m eve ada")

    server.restart()
    chooser, asked, won = random.Random(1), set(), set()

    def ask(person):
        asked.add(person)
        chat.type(f"{person.replace('@', '')}: moves")

    for person in to_move:
        ask(person)
    while won != rooms.keys():
        to, text = chat.read()
        if text == "Your move.":
            ask(to)
        elif to in asked:
            asked.remove(to)
            chat.type(f"{to.replace('@', '')}:  {chooser.choice(text.split()).upper()} ")
        elif text.startswith("The game is won by"):
            won.add(to)

    assert sum(" played " in line for line in chat.said["room1"]) == 48
    assert any("scores, as it shares" in line for line in chat.said["room0"])
    assert {to for to, lines in chat.said.items() if any("Your hand" in line for line in lines)} == {
        f"{room} @{name}"
        for room, table in rooms.items()
        for name in set(table.split()) & {"ada", "bob", "Zoë"}
    }
