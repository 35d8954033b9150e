"""Erasing and renaming a player, on two running workers."""

import json
import re
import secrets
import threading
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import ANY

import pytest
from click.testing import CliRunner

from tests.support.api import ok, refusal
from tests.support.operator import every_row
from tests.support.server import Server, eventually
from tilehall.cli import main


@pytest.fixture(scope="module")
def server(new_database):
    """Not the shared one, where other tests' players would be on the ladder."""
    with Server(new_database()) as own:
        yield own


@pytest.fixture(scope="module")
def second_server(server):
    with Server(server.database_url) as own:
        yield own


@pytest.fixture
def players(server):
    def run(*words, **settings):
        return CliRunner().invoke(
            main, ["players", *words, "--database-url", server.database_url], **settings
        )

    return run


def new_name():
    return f"Zoe.{secrets.token_hex(4)}"


def hosted(host, *seats, **fields):
    body = {"rules": {"game": "blockers"}, "seats": list(seats), **fields}
    return ok(host.call("POST", "/games", body))["game"]["id"]


def tournament(organiser, name, **terms):
    body = {"name": name, "rules": {"game": "blockers"}, "seats": 2, "games_each": 2, **terms}
    return f"/tournaments/{ok(organiser.call('POST', '/tournaments', body))['id']}"


def running_game(player, source):
    listed = ok(player.call("GET", f"/players/{player.name}/games", status="playing"))["games"]
    return next((game["id"] for game in listed if game["source"] == source), None)


def walk_over(winner, loser, game):
    ok(loser.call("POST", f"/games/{game}/resign"))
    ok(winner.move(ok(winner.call("GET", f"/games/{game}"))))


@pytest.fixture
def life(api, second_api):
    """A player whose name is in every place that holds one, and in both workers' caches."""
    zoe, bo = api.register(new_name()), api.register()
    for player in (zoe, bo):
        ok(player.call("PUT", "/me/seek", {"game": "blockers"}))
    rated = eventually(lambda: running_game(zoe, "ladder"))
    for player in (zoe, bo):
        player.call("DELETE", "/me/seek")
    walk_over(zoe, bo, rated)
    eventually(lambda: ok(zoe.call("GET", "/me"))["ratings"])

    running = tournament(zoe, f"{zoe.name}'s cup", invited=[zoe.name.upper(), bo.name], games_each=4)
    for player in (zoe, bo):
        ok(player.call("POST", f"{running}/entry"))
    ok(zoe.call("POST", f"{running}/start"))
    walk_over(zoe, bo, first := eventually(lambda: running_game(zoe, "tournament")))
    cups = [running, tournament(zoe, "Open"), tournament(bo, "Invited", invited=[zoe.name.lower()])]

    playing, left = (
        hosted(bo, {"open": True}, bo.seat, public=True),
        hosted(bo, bo.seat, *[{"open": True}] * 2),
    )
    for game in (playing, left):
        ok(zoe.call("POST", f"/games/{game}/join", {}))
    ok(zoe.call("POST", f"/games/{left}/leave"))
    record = ok(api.get(f"/v1/games/{rated}/record"))
    games = [
        *(rated, first, playing, left),
        hosted(zoe, zoe.seat, bo.seat),
        hosted(bo, bo.seat, zoe.seat),
        hosted(zoe, {}, {}),
        ok(zoe.call("POST", f"/games/{rated}/rematch"))["game"]["id"],
        ok(api.post("/v1/records", json=record, params={"public": True}))["game"]["id"],
    ]
    routes = [
        *(f"/games/{game}{route}" for game in games for route in ("", "/moves", "/record", "/picture")),
        *(f"{cup}{route}" for cup in cups for route in ("", "/standings", "/games", "/records")),
        *(f"/players/{bo.name}/{route}" for route in ("games", "records", "ratings")),
        *("/games", "/tournaments", "/leaderboard", "/me/turns", f"/games/{rated}/events"),
    ]

    def answers():
        return "\n".join(
            bo.through(node).call("GET", route).text for node in (api, second_api) for route in routes
        )

    ok(zoe.through(second_api).call("GET", "/me"))
    assert zoe.name in answers()
    return SimpleNamespace(zoe=zoe, bo=bo, rated=rated, playing=playing, cups=cups, answers=answers)


def tables_holding(server, name):
    return {
        table for table, rows in every_row(server.database_url).items() if name.lower() in repr(rows).lower()
    }


@pytest.mark.parametrize("by", ["player", pytest.param("operator", marks=pytest.mark.postgres_only)])
def test_an_erased_name_is_in_no_answer_and_no_row(life, server, api, second_api, players, by):
    zoe, bo = life.zoe, life.bo
    assert tables_holding(server, zoe.name) >= {"games", "events", "seats", "turns", "fixtures", "ratings"}
    (rating,) = ok(bo.call("GET", "/me"))["ratings"]
    if by == "player":
        assert zoe.call("DELETE", "/me").status_code == 204
    else:
        assert players("erase", zoe.name, "--yes").exit_code == 0
    assert zoe.name.lower() not in life.answers().lower()
    assert tables_holding(server, zoe.name) == set()

    for node in (api, second_api):
        assert refusal(zoe.through(node).call("GET", "/me")) == (401, "invalid_token")
        assert refusal(node.get(f"/v1/players/{zoe.name}")) == (404, "player_not_found")
        view = ok(node.get(f"/v1/games/{life.playing}"))
        assert (view["seats"][0]["forfeit"], view["score"]["winners"]) == ("resigned", [1])
    placeholder = view["seats"][0]["name"]
    assert re.fullmatch("deleted-[0-9a-f]{8}", placeholder)
    assert ok(bo.call("GET", "/me"))["ratings"] == [rating | {"rank": ANY}]
    assert ok(api.get(f"/v1{life.cups[1]}"))["status"] == "cancelled"
    eventually(lambda: ok(api.get(f"/v1{life.cups[0]}"))["standings"][1]["status"] == "removed")
    assert [row["name"] for row in ok(api.get(f"/v1{life.cups[0]}"))["standings"]] == [bo.name, placeholder]
    assert "nobody" in players("reset-key", placeholder).stderr and placeholder not in players("list").stdout

    heir = second_api.register(zoe.name)
    assert (
        ok(heir.call("GET", "/me"))["ratings"]
        == ok(heir.call("GET", f"/players/{heir.name}/games"))["games"]
        == []
    )
    assert not any(value for field, value in heir.turns().items() if field != "cursor")
    assert heir.call("POST", f"/games/{life.rated}/rematch").status_code == 401
    assert heir.call("POST", f"{life.cups[2]}/entry").status_code == 403


def test_a_renamed_player_keeps_its_key_games_and_ratings(life, server, api, second_api, players, threads):
    zoe, new = life.zoe, new_name()
    before, turns = ok(zoe.call("GET", "/me")), zoe.turns()
    tables = tables_holding(server, zoe.name)
    waiter = threads.submit(zoe.through(second_api).turns, wait=60, cursor=turns["cursor"])
    assert "is taken" in players("rename", zoe.name, life.bo.name.upper()).stderr
    assert players("rename", zoe.name, "no name").exit_code == 2
    assert players("erase", zoe.name, input="n\n").exit_code == 1
    assert players("rename", zoe.name.lower(), new).stdout == f"{zoe.name} is now {new}\n"
    assert zoe.name.lower() not in life.answers().lower()
    assert (tables_holding(server, zoe.name), tables_holding(server, new)) == (set(), tables)

    for node in (api, second_api):
        assert ok(zoe.through(node).call("GET", "/me")) == before | {"name": new}
        now = zoe.through(node).turns()
        assert [view["id"] for view in now["turns"]] == [view["id"] for view in turns["turns"]]
        assert zoe.name not in json.dumps(now) and len(now["tournament_invitations"]) == 1
    assert waiter.result(30)["cursor"] == turns["cursor"]
    ok(zoe.call("POST", f"{life.cups[2]}/entry"))


def test_play_goes_on_through_a_renaming(api, second_api, server, players, threads):
    zoe, bo, stop = api.register(new_name()), api.register(), threading.Event()
    names = [zoe.name, new_name(), new_name()]

    def play(player):
        moves = 0
        while not stop.is_set():
            for view in player.turns(wait=1)["turns"]:
                answer = ok(player.move(view))
                moves += 1
                if answer["status"] == "finished":
                    start()
        return moves

    def start():
        ok(zoe.call("POST", f"/games/{hosted(bo, bo.seat, {'open': True}, public=True)}/join", {}))

    start(), start()
    playing = [threads.submit(play, zoe), threads.submit(play, bo.through(second_api))]
    try:
        for old, new in pairwise(names):
            assert players("rename", old, new).exit_code == 0
    finally:
        stop.set()
    assert all(each.result() for each in playing)
    assert tables_holding(server, names[0]) == tables_holding(server, names[1]) == set()


def test_a_name_that_is_a_common_word_is_erased_only_where_it_is_the_players(api, players):
    player, guests = api.register("blockers"), api.create(seats=[{"name": "blockers"}, {}], public=True)
    own = player.create({"bot": "random"}, public=True)["id"]
    assert players("erase", "blockers", input="y\n").exit_code == 0
    assert guests.view()["seats"][0]["name"] == "blockers"
    view = ok(api.get(f"/v1/games/{own}"))
    assert (view["rules"]["game"], view["seats"][0]["player"][:8]) == ("blockers", "deleted-")
