from tests.support.api import THINKER, Api, ok, refusal
from tests.support.server import Server, eventually
from tests.support.server_thread import ServerThread

TWO_SEATS = {"rules": {"game": "blockers"}, "seats": [{}, {}]}


def play(api, *items):
    return ok(api.post("/v1/batch/moves", json={"items": items}))["results"]


def item(game, tokens=None, **move):
    return {"game_id": game.id, "tokens": game.tokens if tokens is None else tokens, **move}


def next_move(view):
    return {"move": view["legal_moves"][0], "ply": view["ply"]}


def codes(results):
    return [result["error"] and result["error"]["code"] for result in results]


def test_games_are_created_or_fail_alone(api):
    games = [
        TWO_SEATS,
        {**TWO_SEATS, "deal": [[]]},
        {"rules": {"game": "m"}, "seats": [{"bot": "search"}, {}]},
    ]
    results = ok(api.post("/v1/batch/games", json={"games": games}))["results"]
    assert codes(results) == [None, "invalid_request", None]
    assert (results[1]["game"], results[1]["tokens"], results[2]["game"]["to_move"]) == (None, None, 1)


def test_only_a_schema_error_fails_the_whole_request(api):
    assert refusal(api.post("/v1/batch/games", json={"games": [TWO_SEATS, {}]})) == (422, "invalid_request")
    assert "512" in api.post("/v1/batch/games", json={"games": [TWO_SEATS] * 513}).json()["detail"]
    without_ply = api.post("/v1/batch/moves", json={"items": [item(api.create(), move="A@A1")]})
    assert without_ply.json()["detail"] == "In item 1, ply is required with move."


def test_self_play_needs_one_item_a_move(api):
    games = [{"rules": {"game": name}, "seats": [{}] * 3, "seed": 1} for name in ("blockers", "m") * 4]
    created = ok(api.post("/v1/batch/games", json={"games": games}))["results"]
    tokens = {result["game"]["id"]: result["tokens"] for result in created}
    views, finished = [result["game"] for result in created], []
    while views:
        items = [
            {
                "game_id": view["id"],
                "tokens": tokens[view["id"]],
                "move": view["legal_moves"][0],
                "ply": view["ply"],
            }
            for view in views
        ]
        answers = [result["game"] for result in play(api, *items)]
        views = [view for view in answers if view["status"] == "playing"]
        finished += [view for view in answers if view["status"] == "finished"]
    assert len(finished) == 8
    assert len({str(view["score"]) for view in finished}) == 2


def test_items_of_one_game_are_handled_in_order_and_are_safe_to_repeat(api):
    original = api.create(seed=2)
    original.step(3)
    game = api.create(seed=2)
    items = [item(game, move=move, ply=ply) for ply, move in enumerate(original.moves())]
    assert [result["game"]["ply"] for result in play(api, item(game), *items, item(game))] == [0, 1, 2, 3, 3]
    assert [result["game"]["ply"] for result in play(api, *items)] == [3, 3, 3]


def test_an_item_sees_only_the_seats_it_holds(api):
    game = api.create(seats=3)
    first, _, third = game.tokens
    results = play(
        api,
        item(game, [third, None, first], move=game.created["legal_moves"][0], ply=0),
        item(game, [third]),
        item(game, []),
    )
    assert [result["game"] for result in results] == [game.view(0), game.view(2), game.view()]


def test_each_item_has_its_own_error(api):
    game = api.create()
    move = next_move(game.created)
    results = play(
        api,
        {"game_id": "\0", "tokens": []},
        {"game_id": "missing", "tokens": [], **move},
        item(game, [], **move),
        item(game, [game.tokens[0], "wrong"], **move),
        item(game, [game.tokens[1]], **move),
        item(game, move="nonsense", ply=0),
        item(game, move="A@A1", ply=7),
        item(game, **move),
    )
    assert codes(results) == [
        *["game_not_found"] * 2,
        *["token_required", "invalid_token", "not_your_turn", "malformed_move", "stale_ply", None],
    ]


def test_an_item_may_hold_its_tokens_many_times_over_among_nulls(api):
    game = api.create()
    [result] = play(api, item(game, [None, *game.tokens] * 8, **next_move(game.created)))
    assert (result["game"]["ply"], result["game"]["you"]) == (1, 1)


def test_an_item_has_no_seat_from_the_item_before_it(api):
    game = api.create()
    [first] = play(api, item(game, **next_move(game.created)))
    for tokens, code in [(game.tokens[:1], "not_your_turn"), (["wrong", game.tokens[1]], "invalid_token")]:
        assert codes(play(api, item(game, tokens, **next_move(first["game"])))) == [code]


def test_a_token_that_has_left_its_seat_cannot_move_for_the_next_holder(api):
    game = api.create(seats=[{"open": True}, {}, {"open": True}])
    left = ok(game.join())["token"]
    assert codes(play(api, item(game, [left], move="A@A1", ply=0))) == ["game_not_started"]
    ok(game.post("/leave", left))
    ok(game.join())
    ok(game.join())
    assert codes(play(api, item(game, [left], **next_move(game.view(0))))) == ["invalid_token"]


def test_a_key_that_has_moved_in_a_game_stops_doing_so_once_it_is_replaced(api):
    ada = api.register()
    view = ada.create({"bot": "greedy"})
    holder = {"game_id": view["id"], "tokens": [ada.key]}
    [first] = play(api, {**holder, **next_move(view)})
    ok(ada.call("POST", "/me/key"))
    assert codes(play(api, {**holder, **next_move(first["game"])})) == ["invalid_token"]


def test_items_past_the_thinking_budget_write_nothing(database_url):
    with ServerThread(database_url, batch_bot_seconds=0.000001) as server, Api(server.url) as api:
        games = [api.create(seats=[{}, {"bot": bot}]) for bot in ("search", "search", "greedy")]
        results = play(api, *(item(game, move=game.created["legal_moves"][0], ply=0) for game in games))
        assert codes(results) == [None, "overloaded", None]
        assert [game.view()["ply"] for game in games] == [2, 0, 2]


def test_a_players_limit_refuses_the_last_games_of_a_batch(database_url):
    with ServerThread(database_url, max_open_games=20) as server, Api(server.url) as api:
        ada = api.register()
        games = [{**TWO_SEATS, "seats": [ada.seat, rival]} for rival in [{"bot": "search"}, {}, {}] * 10]
        results = ok(ada.call("POST", "/batch/games", {"games": games}))["results"]
        assert codes(results) == [None] * 20 + ["limit_reached"] * 10


def test_a_client_has_only_so_many_batches_open(database_url, threads):
    with Server(database_url, max_open_batches=1, batch_bot_seconds=60) as server, Api(server.url) as api:
        assert play(api) == play(api) == []
        thinking = {"games": [{**TWO_SEATS, "seats": [{"bot": THINKER}, {}]}] * 512}
        threads.submit(api.post, "/v1/batch/games", json=thinking)
        eventually(lambda: server.metric("tilehall_games_created_total"))
        refused = api.post("/v1/batch/moves", json={"items": []})
        assert refusal(refused) == (503, "overloaded")
        assert "1 batches at once" in refused.json()["detail"]
        ok(api.post("/v1/batch/moves", json={"items": []}, headers={"X-Forwarded-For": "192.0.2.1"}))
        server.kill()
