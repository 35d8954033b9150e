import csv
import re
from pathlib import Path

import httpx
import pytest

from tests.support.server import Server, eventually

pytestmark = pytest.mark.slow
DATABASE = "sqlite:///tilehall.db"
# As Excel saves "CSV UTF-8".
ROSTER = "\ufeffName,Group\r\nŁukasz Żak,A\r\nZoë Müller,B\r\n"


def call(server, path, body=None, key=None):
    headers = {"Authorization": f"Bearer {key}"} if key else {}
    method = "POST" if body else "GET"
    response = httpx.request(method, server.url + path, json=body, headers=headers, timeout=300, verify=False)
    return response.raise_for_status().json()


class PatientServer(Server):
    """Waits for as long as an emulated server takes to start."""

    def until_ready(self):
        banner = re.search(rb"http://127.0.0.1:(\d+)", self.process.stdout.buffer.readline())
        assert banner, self.log()
        self.port = int(banner[1])
        assert call(self, "/readyz")["engine_compiled"]
        return self


def test_a_class_is_enrolled_plays_survives_a_crash_and_is_backed_up(tilehall):
    Path("roster.csv").write_bytes(ROSTER.encode())
    Path("mybot.py").write_text("def choose(view): return view['legal_moves'][0]", encoding="utf-8")
    server = PatientServer(DATABASE).launch()
    try:
        server.until_ready()
        tilehall("players", "add", "--from", "roster.csv", "--output", "keys.csv")
        with open("keys.csv", encoding="utf-8-sig", newline="") as file:
            student, other = csv.DictReader(file)
        assert (student["Name"], student["player"]) == ("Łukasz Żak", "Lukasz-Zak")
        assert other["player"] == "Zoe-Muller"

        tilehall("login", server.url, "--key", "-", typed=student["key"] + "\n")
        tilehall(
            "connect", server.url, "mybot.py", "greedy", "--game", "m", "--seconds-per-move", 300, "--public"
        )
        [played] = call(server, "/v1/games?player=Lukasz-Zak")["games"]
        assert played["status"] == "finished"

        # `search` answers from a pool of processes.
        seats = [{"bot": "search"}, {"name": "Żaneta"}]
        created = call(server, "/v1/games", {"rules": {"game": "blockers"}, "seats": seats})
        address, token = f"/v1/games/{created['game']['id']}", created["tokens"][1]
        game = eventually(
            lambda: (view := call(server, f"{address}?wait=30", key=token))["ply"] and view, 300
        )
        tilehall("backup", "saved.backup")

        server.restart()
        again = call(server, address, key=token)
        assert (again["ply"], again["state"], again["seats"][1]["name"]) == (1, game["state"], "Żaneta")
    finally:
        server.kill()

    restored = tilehall("restore", "saved.backup", database_url="sqlite:///restored.db")
    assert "2 games" in restored.stdout and "2 players" in restored.stdout
