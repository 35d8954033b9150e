"""Follows "Adding a game" in docs/architecture.md with Climb, in an uncompiled copy of the engine."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import httpx
import pytest

import tilehall_engine
from tests.support.api import RemotePlayer, bearer, ok
from tests.support.server import TILEHALL, Server, environment, eventually

pytestmark = pytest.mark.slow


def run(*command):
    return subprocess.check_output([str(word) for word in command], env=environment(), text=True)


@pytest.fixture(scope="module", autouse=True)
def engine_with_climb(tmp_path_factory):
    engine = tmp_path_factory.mktemp("engine") / "tilehall_engine"
    unbuilt = shutil.ignore_patterns("*.so", "*.pyd", "__pycache__")
    shutil.copytree(Path(tilehall_engine.__file__).parent, engine, ignore=unbuilt)
    shutil.copytree(Path(__file__).parent / "climb", engine / "climb")
    with (engine / "game_names.py").open("a") as names:
        names.write('GAME_NAMES += ["climb"]\n')
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(engine.parent))
        run(*TILEHALL, "train", "climb", "--out", engine / "bots/weights")
        yield


@pytest.fixture(scope="module")
def api(new_database):
    # Not `Api`, which holds answers to the shapes of this process's two games.
    with Server(new_database()) as server, httpx.Client(base_url=server.url, timeout=60) as client:
        yield client


def finish(api, view, token):
    path = f"/v1/games/{view['id']}"
    while (view := ok(api.get(path, params={"wait": 30}, headers=bearer(token))))["status"] != "finished":
        move = {"move": view["legal_moves"][0], "ply": view["ply"]}
        ok(api.post(f"{path}/moves", json=move, headers=bearer(token)))
    return view


def test_the_spec_and_the_list_of_games_describe_it(api):
    schemas = ok(api.get("/openapi.json"))["components"]["schemas"]
    assert schemas["GameName"]["enum"] == ["blockers", "m", "climb"]
    for union in ("GameOptions", "Rules", "GameState", "Breakdown", "Effects"):
        assert "climb" in schemas[union]["discriminator"]["mapping"]
    assert [option["name"] for option in ok(api.get("/v1/rulesets"))["rulesets"][2]["options"]] == ["steep"]
    words = ok(api.post("/v1/rules/explain", json={"rules": {"game": "climb"}, "seats": 2}))
    assert words["sections"][0] == {"heading": "Aim", "text": "Play your highest tiles last."}


def test_it_is_played_analysed_and_imported_through_the_api(api):
    seats = [{"name": "ada"}, {"bot": "greedy"}, {"bot": "expert"}]
    request = {"rules": {"game": "climb", "steep": True}, "seats": seats, "deal": [list("012345678")]}
    created = ok(api.post("/v1/games", json=request))
    path, token = f"/v1/games/{created['game']['id']}", created["tokens"][0]
    legal = ok(api.get(f"{path}/legal-moves", headers=bearer(token)))["moves"]
    assert [(move["move"], move["points"]) for move in legal] == [("0", 0), ("3", 3), ("6", 6)]
    score = finish(api, created["game"], token)["score"]
    assert [seat["points"] for seat in score["seats"][:2]] == [0 + 3 * 4 + 6 * 9, 1 + 4 * 4 + 7 * 9]
    assert len(ok(api.get(f"{path}/analysis"))["moves"]) == 9
    assert ok(api.post("/v1/records", json=ok(api.get(f"{path}/record"))))["game"]["score"] == score


def test_it_is_rated_on_the_ladder(api):
    def board():
        page = ok(api.get("/v1/leaderboard", params={"game": "climb", "seats": 3}))
        return {line["name"]: line for line in page["players"]}

    ada = RemotePlayer(api, "ada", ok(api.post("/v1/players", json={"name": "ada"}))["key"])
    ok(ada.call("PUT", "/me/seek", {"game": "climb", "seats": 3}))
    finish(api, eventually(lambda: ada.turns(wait=5)["turns"], 60)[0], ada.key)
    assert eventually(lambda: board().get("ada"))["games"] == 1
    assert (board()["random"]["rating"], board()["expert"]["rating"]) == (1000, 1195)


def test_match_plays_it(tmp_path):
    (tmp_path / "low.py").write_text("def choose(view):\n    return min(view['legal_moves'])\n")
    flags = ["--game", "climb", "--steep", "--games", 20, "--seed", 1, "-j", 1, "--records", tmp_path / "all"]
    run(*TILEHALL, "match", tmp_path / "low.py:choose", "search", *flags)
    records = [json.loads(file.read_text()) for file in (tmp_path / "all").glob("*.json")]
    assert len(records) == 20
    for record in records:
        assert record["rules"] == {"game": "climb", "steep": True}
        assert (len(record["moves"]), record["forfeits"]) == (6, [])


def test_the_calls_for_searching_play_it():
    script = """if True:
        from tilehall_engine import Game, bots

        game = Game("climb", 3, seed=1)
        world = game.redeal(0, 1)
        assert world.key() == Game.from_view(game.view(0)).redeal(0, 1).key() != game.key()
        assert world.win_chances(0) == game.win_chances(0)
        world.play_out(1, "glance")
        game.act(game.legal_actions()[0])
        for bot in bots.BOT_NAMES:
            game.play_out(1, bot, moves=2)
        print(game.ply, game.is_over)
    """
    assert run(sys.executable, "-c", script) == "9 True\n"


def test_the_vector_environments_play_it():
    script = """if True:
        import gymnasium
        from tilehall_engine.rl import BatchEnv

        env, envs = BatchEnv("climb", num_envs=4), gymnasium.make_vec("tilehall/Climb-v0", 4)
        batch, (_, info) = env.reset(1), envs.reset(seed=1)
        for _ in range(3):
            batch = env.step(env.step(batch.masks.argmax(axis=1)).masks.argmax(axis=1))
            _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
            print(batch.terminated.sum(), terminated.sum())
    """
    assert run(sys.executable, "-c", script).splitlines() == ["0 0", "0 0", "4 4"]


def test_both_environments_play_it():
    script = """if True:
        import gymnasium
        from pettingzoo.test import api_test
        from tilehall_engine.rl import GameEnv

        api_test(GameEnv("climb", seats=3), num_cycles=20)
        env = gymnasium.make("tilehall/Climb-v0")
        hand, _ = env.reset(seed=1)
        print([env.step(tile)[2] for tile in hand.nonzero()[0]])
    """
    assert run(sys.executable, "-W", "ignore", "-c", script).splitlines()[-1] == "[False, False, True]"
