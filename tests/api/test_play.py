import pytest

from tests.support.api import THINKER, bearer, ok, refusal

SYMBOLS = ["sun", "moon", "star", "heart", "spade", "club", "diamond", "square", "triangle"]
FACES = ["A", "1", "sun", "joker", "B", *"CDEFGHI23456789", *SYMBOLS[1:]]
DEAL = [FACES, FACES]


@pytest.fixture
def game(api):
    return api.create(deal=DEAL)


def test_a_move_is_read_as_people_type_it_and_answered_in_canonical_form(game):
    view = ok(game.play(0, " SUN @ b2 ", 0))
    assert (view["ply"], view["to_move"], view["legal_moves"], view["last_event_id"]) == (1, 1, [], 1)
    assert view["state"]["board"][1] == ".r......."
    assert view["state"]["hand"] == ["A", "1", "joker", "B", "C"]
    assert (
        game.view(1)["recent_moves"]
        == game.view()["recent_moves"]
        == [{"ply": 0, "seat": 0, "move": "sun@B2"}]
    )


def test_legal_moves_come_with_their_effects_and_only_on_turn(game):
    game.play(0, "A@A1", 0)
    assert ok(game.get("/legal-moves", 0)) == {"ply": 1, "to_move": 1, "moves": []}
    moves = ok(game.get("/legal-moves", 1))["moves"]
    assert [move["move"] for move in moves] == game.view(1)["legal_moves"]
    assert (moves[0]["cell"], moves[0]["captures"], moves[0]["points"]) == ("A1", "red-A", 2)
    assert refusal(game.get("/legal-moves")) == (401, "token_required")


def test_moves_are_listed_from_a_ply(game):
    game.step(5)
    assert [played["ply"] for played in ok(game.get("/moves", from_ply=3))["moves"]] == [3, 4]
    assert ok(game.get("/moves", from_ply=99)) == {"moves": []}


def test_the_answer_holds_the_bots_replies(api):
    game = api.create(seats=[{}, {"bot": "random"}, {"bot": THINKER}, {"bot": "greedy"}])
    view = game.step()
    assert (view["ply"], view["to_move"]) == (4, 0)
    assert [played["seat"] for played in view["recent_moves"]] == [1, 2, 3]


def test_a_retry_plays_nothing_twice_even_after_the_end(game):
    game.play(0, "A@A1", 0)
    assert ok(game.play(0, "a@a1", 0))["ply"] == 1
    assert refusal(game.play(0, "A@A2", 0)) == refusal(game.play(1, "A@A1", 0)) == (409, "stale_ply")
    game.finish()
    assert ok(game.play(0, "A@A1", 0))["status"] == "finished"
    assert refusal(game.play(0, "A@A2", 0)) == (409, "game_finished")
    assert len(game.moves()) == 48


def test_a_refused_move_says_why_and_changes_nothing(api, second_api):
    game = api.create(deal=DEAL, moves=["A@A1", "A@A9", "1@B1", "B@B9", "sun@C1"])
    before = game.view(1)
    problem = game.play(1, "1@B1", 5).json()
    assert (problem["reason"], problem["detail"]) == ("splits_group", "B1 would split red's group")
    assert refusal(game.play(1, "1@J1", 5)) == (422, "malformed_move")
    assert refusal(game.play(0, "nonsense", 5)) == (409, "not_your_turn")
    assert refusal(game.play(0, "nonsense", 6)) == (409, "stale_ply")
    assert game.view(1) == game.through(second_api).view(1) == before


@pytest.mark.parametrize("route", ["", "/legal-moves", "/score", "/moves", "/record", "/replay", "/events"])
def test_a_wrong_token_is_never_a_spectator(api, game, route):
    for header in (f"Bearer {api.create().tokens[0]}", "Bearer", f"Basic {game.tokens[0]}", b"Bearer \xff"):
        response = api.get(game.path + route, headers={"Authorization": header})
        assert refusal(response) == (401, "invalid_token")
        assert response.headers["WWW-Authenticate"] == "Bearer"


def test_the_first_error_in_the_table_is_given(api):
    game = api.create(seats=[{}, {"open": True}])
    move, missing = {"move": "nonsense", "ply": 9}, "/v1/games/missing/moves"
    assert [
        refusal(response)
        for response in (
            api.post(missing, content="x" * 2**21),
            api.post(missing, content="x"),
            api.post(missing, json={"move": "nonsense"}),
            api.post(missing, json=move),
            api.post(f"{game.path}/moves", json=move),
            api.post(f"{game.path}/moves", json=move, headers=bearer("wrong")),
            game.play(0, **move),
        )
    ] == [
        (413, "body_too_large"),
        (415, "unsupported_media_type"),
        (422, "invalid_request"),
        (404, "game_not_found"),
        (401, "token_required"),
        (401, "invalid_token"),
        (409, "game_not_started"),
    ]


def test_each_node_checks_its_cache_before_it_reads_or_refuses(api, second_api):
    game = api.create("m", [{}, {"open": True}])
    other = game.through(second_api)
    other.join()
    for ply in range(12):
        here, there = (game, other) if ply % 2 else (other, game)
        view = there.view(there.view()["to_move"])
        assert ok(here.play(view["you"], view["legal_moves"][0], ply))["ply"] == ply + 1
        assert ok(there.play(view["you"], view["legal_moves"][0], ply))["ply"] == ply + 1
