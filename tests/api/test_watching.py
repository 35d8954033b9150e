"""`watch_games`."""

import time

from tests.support.api import RemoteGame, ok, refusal
from tests.support.server import eventually
from tests.support.server_thread import serving
from tilehall.server.service.fairness.identity import address_of


def watch(api, seen, **params):
    items = [{"game_id": game_id, "after": after} for game_id, after in seen.items()]
    return ok(api.post("/v1/batch/events", json={"items": items}, params=params))["results"]


def test_it_gives_just_the_games_with_new_events_or_an_error(api, second_api):
    quiet, played, ended = (api.create("m") for _ in range(3))
    assert watch(second_api, {quiet.id: 0, played.id: 0}) == []
    played.step(3)
    ended.finish()
    results = watch(second_api, {quiet.id: 0, played.id: 1, "missing": 7, "no id!": 0, ended.id: 0}, wait=30)
    assert [(result["game_id"], result["error"] and result["error"]["code"]) for result in results] == [
        (played.id, None),
        ("missing", "game_not_found"),
        ("no id!", "game_not_found"),
        (ended.id, None),
    ]
    assert ([event["ply"] for event in results[0]["events"]], results[0]["last_event_id"]) == ([1, 2], 3)
    assert list(enumerate(results[3]["events"], 1)) == list(ended.events())
    assert watch(api, {ended.id: results[3]["last_event_id"]}, wait=0.05) == []


def test_watches_of_512_games_hear_of_another_workers_move_and_hold_up_no_other_request(
    api, second_api, threads
):
    games = {"games": [{"rules": {"game": "blockers"}, "seats": [{}, {}]}] * 512}
    made = ok(api.post("/v1/batch/games", json=games))["results"]
    seen = {each["game"]["id"]: 0 for each in made}
    waiting = [threads.submit(watch, second_api, seen, wait=60) for _ in range(3)]
    time.sleep(0.3)
    ok(second_api.post("/v1/batch/games", json=games))
    RemoteGame(api, made[300]["game"]["id"], made[300]["tokens"]).step()
    for answer in waiting:
        assert [(result["game_id"], result["last_event_id"]) for result in answer.result()] == [
            (made[300]["game"]["id"], 1)
        ]
    too_many = {"items": [{"game_id": "a", "after": 0}] * 513}
    assert refusal(api.post("/v1/batch/events", json=too_many)) == (422, "invalid_request")


def test_it_tells_of_a_rematch_that_is_offered_called_off_and_taken(api, second_api, threads):
    game = api.create()
    after, heard = ok(game.resign(0))["last_event_id"], []

    def act(action):
        nonlocal after
        waiting = threads.submit(watch, second_api, {game.id: after}, wait=60)
        view = ok(action())
        (result,) = waiting.result()
        after = result["last_event_id"]
        heard.extend(result["events"])
        return view.get("game", view)["id"]

    first = act(lambda: game.post("/rematch", game.tokens[0]))
    act(lambda: RemoteGame(api, first, []).post("/leave", game.tokens[1]))
    second = act(lambda: game.post("/rematch", game.tokens[1]))
    act(lambda: game.post("/rematch", game.tokens[0]))
    assert [(event["type"], event["rematch_id"], event["status"]) for event in heard] == [
        ("rematch", first, "offered"),
        ("rematch", first, "called_off"),
        ("rematch", second, "offered"),
        ("rematch", second, "taken"),
    ]
    assert watch(api, {game.id: 0})[0]["events"][2:] == heard


def test_waiting_watches_leave_room_for_a_batch(database_url, threads):
    with serving(database_url, max_open_batches=1) as api:
        game = api.create()
        waiting = threads.submit(watch, api, {game.id: 0}, wait=30)
        eventually(lambda: not api.services.limits.watches.allows(address_of("127.0.0.1")))
        item = {"game_id": game.id, "tokens": game.tokens, "move": game.view(0)["legal_moves"][0], "ply": 0}
        assert ok(api.post("/v1/batch/moves", json={"items": [item]}))["results"][0]["error"] is None
        assert waiting.result()[0]["last_event_id"] == 1
