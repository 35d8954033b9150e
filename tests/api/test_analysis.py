from tests.support.api import ok, refusal
from tilehall_engine import COMPILED
from tilehall_engine.analysis import analyse, hint

SHORT_GAME = 8 if COMPILED else 1


def test_a_hint_is_the_librarys_from_the_callers_view_and_only_on_turn(api):
    game = api.create(seed=1)
    game.step(44)
    assert ok(game.get("/hint", 0)) == {"ply": 44, "moves": hint(game.view(0))}
    assert ok(game.get("/hint", 1))["moves"] == []
    assert refusal(game.get("/hint")) == (401, "token_required")


def test_there_is_no_hint_in_a_competition(api):
    ada = api.register()
    terms = {"name": "cup", "rules": {"game": "m"}, "seats": 2, "games_each": 1, "bots": ["random"]}
    path = f"/tournaments/{ok(ada.call('POST', '/tournaments', terms))['id']}"
    ada.call("POST", f"{path}/entry")
    ada.call("POST", f"{path}/start")
    (turn,) = ada.turns(wait=30)["turns"]
    assert refusal(ada.call("GET", f"/games/{turn['id']}/hint")) == (403, "forbidden")
    ada.call("DELETE", f"{path}/entry")


def test_an_analysis_is_the_librarys_and_says_what_the_best_move_does(api):
    game = api.create("m", seed=1)
    game.step(SHORT_GAME)
    assert refusal(game.get("/analysis")) == (409, "game_not_finished")
    game.resign(0)
    moves = ok(game.get("/analysis"))["moves"]
    assert moves == ok(game.get("/analysis"))["moves"]
    for move in moves:
        effects = move.pop("best_effects")
        assert move["best"].endswith(effects["cell"] or "") and effects["kind"] in move["best"] + "place"
    assert moves == analyse(ok(game.get("/record"))) and len(moves) == SHORT_GAME
