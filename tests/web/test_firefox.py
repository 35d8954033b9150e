"""The same client in Debian's Firefox."""

import json
import shutil

import pytest

from tests.support.api import RemoteGame


@pytest.mark.slow
def test_a_whole_game_and_its_replay(npm, server, api):
    firefox = shutil.which("firefox-esr") or shutil.which("firefox")
    assert firefox, "this test needs firefox-esr on PATH"
    shown = json.loads(npm("run", "--silent", "firefox", firefox, server.url))

    end = RemoteGame(api, shown["id"], []).view()
    assert (end["status"], shown["moves"], shown["complaints"]) == ("finished", end["ply"], [])
    points = [int(text.split()[0].replace("−", "-")) for text in shown["points"]]
    assert points == [seat["points"] for seat in end["score"]["seats"]]
