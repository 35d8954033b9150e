"""Erasing and renaming a player, and ending its key, on two running workers."""

import json
import random
import re
import secrets
import threading
from itertools import pairwise
from types import SimpleNamespace
from unittest.mock import ANY

import pytest
from click.testing import CliRunner

from tests.support.api import bearer, ok, refusal
from tests.support.cup import Cup, next_turn
from tests.support.operator import every_row
from tests.support.server import eventually
from tests.support.server_thread import ServerThread
from tilehall.cli import main


@pytest.fixture(scope="module")
def server(new_database):
    """Not the shared one, where other tests' players would be on the ladder."""
    with ServerThread(new_database(), max_registrations_an_hour=10_000) as own:
        yield own


@pytest.fixture(scope="module")
def second_server(server):
    with ServerThread(server.database_url, **server.settings) as own:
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

    running = tournament(zoe, "Spring cup", invited=[zoe.name.upper(), bo.name], games_each=4)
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
    games = [
        *(rated, first, playing, left),
        hosted(zoe, zoe.seat, bo.seat),
        hosted(bo, bo.seat, zoe.seat),
        hosted(zoe, {}, {}),
        ok(zoe.call("POST", f"/games/{rated}/rematch"))["game"]["id"],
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
    assert tables_holding(server, zoe.name) == {"players", "invitations"}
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
    assert ok(api.get(f"/v1{life.cups[0]}"))["standings"][1]["status"] == "removed"
    profile = ok(api.get(f"/v1/players/{placeholder}"))
    assert (profile["deleted"], profile["ratings"][0]["rank"], ok(bo.call("GET", "/me"))["deleted"]) == (
        True,
        None,
        False,
    )
    assert placeholder not in api.get("/v1/leaderboard?limit=100").text
    assert refusal(bo.call("POST", f"/games/{life.playing}/rematch")) == (403, "forbidden")
    assert refusal(bo.call("PATCH", life.cups[2], {"invited": [placeholder, "deleted"]})) == (200, None)
    for path, body in [
        ("/games", {"rules": {"game": "m"}, "seats": [bo.seat, {"player": placeholder}]}),
        (
            "/tournaments",
            {"name": "x", "rules": {"game": "m"}, "seats": 2, "games_each": 1, "invited": [placeholder]},
        ),
    ]:
        assert refusal(bo.call("POST", path, body)) == (422, "invalid_request")
    for name in (placeholder, "Deleted-0123abcd"):
        assert refusal(api.post("/v1/players", json={"name": name})) == (409, "name_taken")
        assert players("add", name).exit_code == players("rename", bo.name, name).exit_code == 1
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
    games = [every_row(server.database_url)[table] for table in ("games", "events")]
    waiter = threads.submit(zoe.through(second_api).turns, wait=60, cursor=turns["cursor"])
    assert "is taken" in players("rename", zoe.name, life.bo.name.upper()).stderr
    assert players("rename", zoe.name, "no name").exit_code == 2
    assert players("erase", zoe.name, input="n\n").exit_code == 1
    assert players("rename", zoe.name.lower(), new).stdout == f"{zoe.name} is now {new}\n"
    assert zoe.name.lower() not in life.answers().lower()
    assert (tables_holding(server, zoe.name), tables_holding(server, new)) == (set(), {"players"})
    assert [every_row(server.database_url)[table] for table in ("games", "events")] == games

    for node in (api, second_api):
        assert ok(zoe.through(node).call("GET", "/me")) == before | {"name": new}
        now = zoe.through(node).turns()
        assert [view["id"] for view in now["turns"]] == [view["id"] for view in turns["turns"]]
        assert zoe.name not in json.dumps(now) and len(now["tournament_invitations"]) == 1
    assert waiter.result(30)["cursor"] == turns["cursor"]
    ok(zoe.call("POST", f"{life.cups[2]}/entry"))


def test_play_goes_on_through_a_renaming(api, second_api, server, players, threads):
    zoe, bo, stop = api.register(new_name()), api.register(), threading.Event()
    names, moves = [zoe.name, new_name(), new_name()], []

    def play(player):
        while not stop.is_set():
            for view in player.turns(wait=1)["turns"]:
                answer = ok(player.move(view))
                moves.append(player)
                if answer["status"] == "finished":
                    start()

    def start():
        ok(zoe.call("POST", f"/games/{hosted(bo, bo.seat, {'open': True}, public=True)}/join", {}))

    start(), start()
    playing = [threads.submit(play, zoe), threads.submit(play, bo.through(second_api))]
    try:
        for old, new in pairwise(names):
            assert players("rename", old, new).exit_code == 0
            moves.clear()
            eventually(lambda: len(set(moves)) == 2 or any(each.done() for each in playing))
    finally:
        stop.set()
    assert [each.result() for each in playing] == [None, None]
    assert tables_holding(server, names[0]) == tables_holding(server, names[1]) == set()


def test_a_name_that_is_a_common_word_is_erased_only_where_it_is_the_players(api, players):
    player, guests = api.register("blockers"), api.create(seats=[{"name": "blockers"}, {}], public=True)
    own = player.create({"bot": "random"}, public=True)["id"]
    assert players("erase", "blockers", input="y\n").exit_code == 0
    assert guests.view()["seats"][0]["name"] == "blockers"
    view = ok(api.get(f"/v1/games/{own}"))
    assert (view["rules"]["game"], view["seats"][0]["player"][:8]) == ("blockers", "deleted-")


def test_other_peoples_text_stays_and_only_erasing_changes_a_players_own_title(api, players):
    name = f"Carol{secrets.token_hex(3)}"
    carol, other = api.register(name), api.register()
    seeded = api.create(seats=[{"name": name}, {}], seed=1, public=True)
    own = carol.create({})["id"]
    ok(carol.call("POST", f"/games/{own}/resign"))
    imported = ok(api.post("/v1/records", json=ok(api.get(f"/v1/games/{own}/record"))))["game"]["id"]
    titles = {Cup(carol, name=f"{name.upper()}-Cup"): "Tournament", Cup(carol, name="Open"): "Open"}
    titles[Cup(other, name=f"Beat {name}")] = f"Beat {name}"

    for old, new in [(name, "Interim"), ("Interim", name)]:
        assert players("rename", old, new).exit_code == 0
        assert [cup.get()["name"] for cup in titles] == [cup.created["name"] for cup in titles]
    assert carol.call("DELETE", "/me").status_code == 204
    assert {cup: cup.get()["name"] for cup in titles} == titles
    assert (
        seeded.view()["seats"][0]["name"] == ok(api.get(f"/v1/games/{imported}"))["seats"][0]["name"] == name
    )


def test_an_erased_leader_with_no_games_left_keeps_its_place(api):
    maria, bo, cy = entrants = [api.register() for _ in range(3)]
    cup = Cup(bo, entrants, games_each=2, concurrent=2)
    assert (cup.get()["games_each_planned"], ok(cup.start())["games_each_planned"]) == (None, 2)
    listed = f"/players/{maria.name}/games"
    for game in eventually(lambda: (games := ok(maria.call("GET", listed))["games"])[1:] and games):
        walk_over(maria, bo if bo.name in str(game["seats"]) else cy, game["id"])
    before = cup.get()["standings"][0]
    assert maria.call("DELETE", "/me").status_code == 204
    shown = cup.get()
    assert (shown["status"], before["name"], before["status"]) == ("running", maria.name, "active")
    assert shown["standings"][0] == before | {"name": ANY}


def test_an_erasing_that_fails_changes_nothing_and_of_many_at_once_one_counts(
    api, second_api, server, players, threads, monkeypatch
):
    zoe = api.register(new_name())
    cup, game = Cup(zoe, [zoe], name=zoe.name), zoe.create({})
    with monkeypatch.context() as patch:
        patch.setattr("tilehall.server.storage.players.forget_addresses", None)
        assert players("erase", zoe.name, "--yes").exit_code == 1
    assert cup.get() == cup.created | {"entrants": 1, "standings": ANY, "crosstable": ANY}
    assert ok(zoe.call("GET", f"/games/{game['id']}")) == game

    calls = [threads.submit(zoe.through(node).call, "DELETE", "/me") for node in (api, second_api) * 15]
    assert sorted(call.result().status_code for call in calls) == [204] + [401] * 29


@pytest.mark.parametrize("is_big", [False, True])
def test_after_two_names_are_swapped_the_crosstable_credits_the_same_players(
    api, players, monkeypatch, is_big
):
    if is_big:
        monkeypatch.setattr("tilehall.server.service.tournaments.crosstables.MOST_COMPARISONS_IN_PLACE", 0)
    ada, bo = api.register(), api.register()
    cup = Cup(ada, [ada, bo])
    ok(cup.start())
    walk_over(ada, bo, eventually(lambda: running_game(ada, "tournament")))

    def winner():
        (name,) = [row["name"] for row in cup.when_finished()["crosstable"] if row["against"][0]["ahead"]]
        return name

    assert winner() == ada.name
    for old, new in [(ada.name, "spare"), (bo.name, ada.name), ("spare", bo.name)]:
        assert players("rename", old, new).exit_code == 0
    assert winner() == bo.name


def end_key(how, player, players):
    """Gives the key that holds the player's seats afterwards."""
    if how == "rotate_key":
        return ok(player.call("POST", "/me/key"))["key"]
    if how == "erase":
        assert player.call("DELETE", "/me").status_code == 204
        return None
    done = players(how, player.name)
    assert done.exit_code == 0
    if how == "disable":
        assert players("disable", "--undo", player.name).exit_code == 0
    return done.stdout.strip() if how == "reset-key" else player.key


@pytest.mark.parametrize("how", ["rotate_key", "reset-key", "disable", "erase"])
def test_ending_a_key_ends_its_players_tokens_in_rematches_too(api, second_api, players, how):
    ada, bo = api.register(), api.register()
    made = ok(ada.call("POST", "/games", {"rules": {"game": "m"}, "seats": [ada.seat, {"open": True}]}))
    first, token, host_token = f"/games/{made['game']['id']}", made["tokens"][0], made["host_token"]
    bos_token = ok(bo.call("POST", f"{first}/join"))["token"]
    ok(bo.call("POST", f"{first}/resign"))
    rematch = f"/games/{ok(bo.call('POST', f'{first}/rematch'))['game']['id']}"
    other = f"/games/{hosted(bo, bo.seat, {'open': True})}"
    joined = ok(ada.call("POST", f"{other}/join", {"token": "t" * 32}))["token"]
    held = [(first, token), (rematch, token), (other, joined), (first, host_token), (rematch, host_token)]

    def send(method, path, token, **options):
        return second_api.request(method, f"/v1{path}", headers=bearer(token), **options)

    assert [ok(send("GET", *each))["you"] for each in held] == [0, 1, 1, None, None]
    key = end_key(how, ada, players)
    refused = [send("POST", f"{other}/resign", joined), send("POST", f"{rematch}/cancel", host_token)]
    refused += [
        send("POST", f"{first}/rematch", token),
        send("POST", f"{other}/join", None, json={"token": joined}),
    ]
    refused += [send("GET", *each) for each in held]
    assert {refusal(answer) for answer in refused} == {(401, "invalid_token")}
    assert ok(send("GET", rematch, bos_token))["you"] == 0
    if key is not None:
        assert ok(send("GET", other, key))["seats"][1]["forfeit"] is None
        assert ok(send("POST", f"{first}/rematch", key))["game"]["you"] == 1
        assert refusal(send("GET", rematch, token)) == (401, "invalid_token")


def waiting(threads, server, request):
    """Starts a request, and returns once it waits."""
    waiters = server.services._waiters.all
    before, answer = len(waiters), threads.submit(request)
    eventually(lambda: len(waiters) > before or answer.done())
    return answer


@pytest.mark.parametrize("how", ["rotate_key", "reset-key", "erase"])
def test_a_wait_shows_nothing_to_a_key_that_has_ended(api, second_api, second_server, players, threads, how):
    ada, bo = api.register(new_name()), api.register()
    game = f"/games/{hosted(bo, bo.seat, {'open': True}, {'bot': 'random'})}"
    own = ada.create({}, {})
    there = ada.through(second_api)
    move = {"move": own["legal_moves"][0], "ply": 0}
    moved = waiting(
        threads, second_server, lambda: there.call("POST", f"/games/{own['id']}/moves", move, wait=1)
    )
    watched = waiting(threads, second_server, lambda: there.call("GET", game, wait=60))
    turns = waiting(
        threads, second_server, lambda: there.call("GET", "/me/turns", wait=60, cursor=ada.turns()["cursor"])
    )
    end_key(how, ada, players)
    ok((api.register(ada.name) if how == "erase" else api.register()).call("POST", f"{game}/join"))
    assert refusal(watched.result(30)) == refusal(turns.result(30)) == (401, "invalid_token")
    # The move was played, so its answer is no refusal.
    assert (ok(moved.result())["you"], ok(moved.result())["state"]["hand"]) == (None, [])


def test_a_player_who_is_renamed_while_it_waits_is_told_of_its_turn(
    api, second_api, second_server, players, threads
):
    ada, bo = api.register(), api.register()
    game = f"/games/{hosted(bo, bo.seat, {'open': True})}"
    ok(ada.call("POST", f"{game}/join"))
    told = waiting(threads, second_server, lambda: ada.through(second_api).call("GET", game, wait=60))
    for old, new in [(ada.name, "spare"), (bo.name, ada.name), ("spare", bo.name)]:
        assert players("rename", old, new).exit_code == 0
    refused = ada.call("POST", f"{game}/moves", {"move": "A@A1", "ply": 0})
    assert refused.json()["detail"] == f"It is {ada.name}'s turn, not yours."
    ok(bo.move(next_turn(bo)))
    view = ok(told.result(30))
    assert (view["you"], [seat["player"] for seat in view["seats"]]) == (1, [ada.name, bo.name])
    assert view["legal_moves"]


@pytest.mark.parametrize("seed", range(2))
def test_no_key_sees_a_hand_that_is_not_its_players(api, second_api, players, threads, seed):
    """Three names pass from player to player, while every key waits in every game."""
    chance, nodes = random.Random(seed), [api, second_api]
    names = [f"n{number}.{secrets.token_hex(4)}" for number in range(3)]
    holders, seats, ended_at = {name: api.register(name) for name in names[:2]}, {}, {}
    games = [api.create(seats=[{"open": True}] * 2 + [{}]) for _ in range(3)]
    waits = []

    for player in holders.values():
        seats[player, games[0].id] = ok(player.call("POST", f"/games/{games[0].id}/join"))["seat"]

    def wait(player, node, game, after):
        return player, game, player.through(node).call("GET", f"/games/{game.id}", wait=0.5, after=after)

    for _ in range(25):
        name, game = chance.choice(names), chance.choice(games)
        after = game.view()["last_event_id"]
        for player in [*holders.values(), *ended_at][-5:]:
            waits.append(threads.submit(wait, player, chance.choice(nodes), game, after))
        free = [other for other in names if other not in holders]
        if name not in holders:
            holders[name] = chance.choice(nodes).register(name)
        elif (action := chance.random()) < 0.2:
            gone = holders.pop(name)
            assert gone.call("DELETE", "/me").status_code == 204
            ended_at[gone] = {each.id: each.view()["last_event_id"] for each in games}
        elif action < 0.5 and free:
            assert players("rename", name, free[0]).exit_code == 0
            holders[free[0]] = holders.pop(name)
        elif (joined := holders[name].call("POST", f"/games/{game.id}/join")).is_success:
            seats[holders[name], game.id] = joined.json()["seat"]
            if (view := joined.json()["game"])["legal_moves"]:
                ok(holders[name].move(view))

    waits += [threads.submit(wait, player, api, game, 0) for player in holders.values() for game in games]
    hands_seen = 0
    for player, game, answer in (each.result() for each in waits):
        if answer.status_code == 401:
            assert player in ended_at
            continue
        view = ok(answer)
        assert view["you"] in (None, seats.get((player, game.id)))
        assert view["you"] is not None or view["state"]["hand"] == []
        assert player not in ended_at or view["last_event_id"] <= ended_at[player][game.id]
        hands_seen += bool(view["state"]["hand"])
    assert hands_seen
