from tests.support.api import Api, ok, refusal
from tests.support.server_thread import ServerThread

OPEN = {"open": True}


def test_the_game_starts_when_the_last_open_seat_is_taken(api):
    game = api.create(seats=[{"bot": "greedy"}, OPEN, OPEN])
    first = ok(game.join(name="late", seat=2))
    assert (first["seat"], first["game"]["status"], first["game"]["ply"]) == (2, "waiting", 0)
    assert refusal(game.join(seat=2)) == refusal(game.join(seat=0)) == (409, "seat_taken")
    assert refusal(game.join(seat=3)) == (422, "invalid_request")
    second = ok(api.post(f"{game.path}/join"))
    assert (second["seat"], second["game"]["ply"], second["game"]["to_move"]) == (1, 1, 1)
    assert refusal(game.join()) == (409, "seat_taken")


def test_a_joiner_with_its_own_token_can_repeat_the_call(api, second_api):
    game, token = api.create(seats=[{}, OPEN, OPEN]), "k" * 32
    answers = [ok(node.join(token=token)) for node in (game, game.through(second_api), game)]
    assert {(answer["seat"], answer["token"]) for answer in answers} == {(1, token)}
    assert game.view(1)["seats"][2]["open"]
    assert (
        refusal(game.join(token="short")) == refusal(game.join(token="a b" * 20)) == (422, "invalid_request")
    )
    game.resign(0)
    assert ok(game.join(token=token))["seat"] == 1
    assert refusal(game.join()) == (409, "game_finished")


def test_public_games_are_paged_newest_first_while_more_arrive(database_url):
    with ServerThread(database_url) as server, Api(server.url) as api:

        def ids(**params):
            return [summary["id"] for summary in ok(api.get("/v1/games", params=params))["games"]]

        games = [api.create("m" if n % 2 else "blockers", [{}, OPEN], public=True) for n in range(7)]
        api.create()
        paged, params = [], {"limit": 3}
        while params.get("cursor", "first"):
            page = ok(api.get("/v1/games", params=params))
            paged += [summary["id"] for summary in page["games"]]
            params["cursor"] = page["next_cursor"]
            api.create(public=True).resign(0)
        assert paged == [game.id for game in reversed(games)]

        games[1].join()
        games[2].join()
        games[3].resign(0)
        assert ids(status="playing") == [games[2].id, games[1].id]
        assert ids(status="waiting", game="m") == [games[5].id]
        assert ids(game="m") == [games[5].id, games[1].id]
        assert ok(api.get("/v1/games?game=m&limit=2"))["next_cursor"] is None
