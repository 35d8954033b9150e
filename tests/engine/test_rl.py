"""The PettingZoo environments."""

import copy
import pickle
import subprocess
import sys

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env
from pettingzoo.test import api_test, seed_test
from pettingzoo.utils.wrappers import TerminateIllegalWrapper

from tests.engine.positions import after, blockers, m
from tests.engine.samples import every_setup, sample
from tilehall_engine import Game, IllegalMove, InvalidRequest, MalformedMove, Refusal
from tilehall_engine.rl import GameEnv, SoloEnv

both_games = pytest.mark.parametrize("name", ["blockers", "m"])


def showing(game, seat=0):
    """An environment in a game's position, with other tiles in the places hidden from that seat."""
    options = game.rules.copy()
    env = GameEnv(options.pop("game"), game.seats, **options)
    env.reset(seed=0, options={"view": game.view(seat)})
    return env


def parts(game, seat=0):
    env = showing(game, seat)
    return env.split(env.observe(f"player_{seat}")["observation"])


def where(array):
    return np.argwhere(array).tolist()


def legal_actions(env):
    return env.last()[0]["action_mask"].nonzero()[0].tolist()


def first_observation(env, seed=None):
    env.reset(seed=seed)
    return env.last()[0]["observation"].tobytes()


# An agent that is done has no legal action, and PettingZoo's check warns of that.
@pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros", "error")
@pytest.mark.parametrize(
    ("name", "seats", "options"),
    [
        ("blockers", 2, {"two_colours": True}),
        ("blockers", 5, {"scoring": "uptown"}),
        ("m", 2, {"trigger": "both"}),
        ("m", 6, {"passing": "exchange", "take_order": "left"}),
    ],
)
def test_pettingzoos_own_checks_pass(name, seats, options):
    api_test(GameEnv(name, seats, **options))
    seed_test(lambda: GameEnv(name, seats, **options))


@every_setup
def test_actions_are_the_legal_moves_and_observations_hold_only_the_seats_view(number):
    played = sample(number)
    env, twin = (GameEnv(played.game, played.seats, **played.options) for _ in range(2))
    env.game = played.start()
    for ply, move in enumerate(played.moves):
        if ply % 3 == 0:
            assert sorted(map(env.move_of, legal_actions(env))) == played.expected[ply].legal_moves
            seat = ply // 3 % played.seats
            agent = f"player_{seat}"
            twin.reset(options={"view": env.game.view(seat)})
            observed, from_view = env.observe(agent), twin.observe(agent)
            assert env.observation_space(agent).contains(observed)
            for key, numbers in observed.items():
                assert numbers.tobytes() == from_view[key].tobytes()
            assert observed["action_mask"].any() == (seat == env.game.to_move)
        env.step(env.action_of(move))
        assert env.game.is_over or env.agent_selection == f"player_{env.game.to_move}"
    assert [info["points"] for info in env.infos.values()] == played.expected[-1].points
    assert sum(env.rewards.values()) == pytest.approx(0)


@pytest.mark.parametrize(
    "game",
    [
        blockers("rggg"),
        blockers("rrrrrrrrr rrrrrrrrr ggggrrrrr g..g", "A B C sun moon"),
        Game("blockers", seed=1, two_colours=True),
        m("r10o", "r0 r0 g20#", passing="exchange"),
        m("r10o", "g0 g0"),
        after(m("g40x r10#\nr20o .", "r10o"), "red-10-circle@1,1"),
        after(m("g20# b30^ y40x r20^", "r10o"), "red-10-circle@4,0"),
    ],
    ids=["blockers", "blockers-discard", "two-colours", "m-exchange", "m-discard", "m-mark", "m-take"],
)
def test_every_action_outside_the_mask_is_refused_and_changes_nothing(game):
    env = showing(game)
    legal = legal_actions(env)
    assert sorted(map(env.action_of, game.legal_moves())) == legal
    for action in {None, 2**70, *range(-1, env.action_space("player_0").n + 1)} - set(legal):
        with pytest.raises(Refusal):
            env.step(action)
    assert env.game.view(0) == game.view(0)


def test_only_a_legal_move_has_an_action():
    env = showing(m("r10o", "r0"))
    assert env.move_of(env.action_of(" RED-0 @ 1, 0")) == "red-0@1,0"
    with pytest.raises(IllegalMove):
        env.action_of("red-0@40,0")
    with pytest.raises(MalformedMove):
        env.action_of("junk")


def test_the_actions_of_blockers_are_numbered_as_documented():
    env = GameEnv("blockers", two_colours=True)
    moves = ["red-A@A1", "red-1@B1", "red-sun@B1", "red-joker@A1", "discard:red-A", "blue-A@A1"]
    assert [env.move_of(action) for action in (0, 82, 165, 243, 324, 352)] == moves
    assert (env.action_space("player_0").n, GameEnv("blockers", 5).action_space("player_0").n) == (704, 352)


def test_the_actions_of_m_are_numbered_as_documented():
    env = showing(m("r10o", "r0 g0"))
    moves = [
        "red-0@-1,-1",
        "green-0@1,0",
        "take@0,0",
        "mark:row",
        "mark:column",
        "discard:red-0",
        "exchange:green-0",
    ]
    assert [env.move_of(action) for action in (0, 58, 204, 245, 246, 247, 252)] == moves
    assert env.action_space("player_0").n == 255


def test_an_observation_of_blockers_counts_colours_and_seats_from_the_viewer():
    game = blockers("r.g ..b", "A 2 sun joker I", seats=3, captured=["gg", "", "r"])
    own = parts(game)
    assert where(own["board"]) == [[0, 0, 0], [1, 0, 2], [2, 1, 2]]
    assert where(own["hand"]) == [[0, 0], [0, 8], [0, 10], [0, 18], [0, 27]]
    assert own["played"].sum(axis=1).tolist() == [3, 3, 3]
    assert own["captures"].tolist() == [[0, 2, 0], [0, 0, 0], [1, 0, 0]]
    greens = parts(game, 1)
    assert where(greens["board"]) == [[0, 0, 2], [1, 1, 2], [2, 0, 0]]
    assert greens["captures"].tolist() == [[0, 0, 0], [0, 0, 1], [2, 0, 0]]
    assert (own["to_move"].tolist(), greens["to_move"].tolist()) == ([1, 0, 0], [0, 0, 1])


def test_with_two_colours_the_viewers_are_the_first_and_the_third():
    hands = "red-A red-B red-C red-D red-E blue-1 blue-2 blue-3 blue-4 blue-5"
    game = blockers("rgby", hands, two_colours=True)
    assert [column for _, _, column in where(parts(game, 1)["board"])] == [1, 0, 3, 2]
    assert where(parts(game)["hand"])[4:6] == [[0, 4], [1, 9]]


def test_an_observation_of_m_shows_the_layout_the_lines_and_the_seats():
    game = m("g0 r10#\nb10^ .", "r10o n40x", seats=3, taken=["", "y30o y20o", ""], chips=[1, 8, 9], pile=0)
    seen = parts(after(game, "red-10-circle@1,1"))
    assert (where(seen["layout"][:, 1, 1]), where(seen["layout"][:, 2, 2])) == ([[1], [5]], [[0], [6], [10]])
    assert where(seen["lines"]) == [[1, 1, 2], [1, 2, 2], [2, 1, 2], [2, 2, 2]]
    assert where(seen["hand"]) == [[0, 4], [0, 9], [0, 13]]
    assert where(seen["gone"]) == [[3, 5], [3, 9]]
    assert (where(seen["totals"]), seen["totals"][1, 3]) == ([[1, 3]], 5)
    assert [seen[name].tolist() for name in ("chips", "hand_sizes", "phase")] == [
        [2, 8, 8],
        [1, 4, 4],
        [0, 0, 1],
    ]


def test_an_observation_of_m_remembers_exchanged_tiles():
    game = after(m("r10o", "g10o r0", pile=2, passing="exchange"), "exchange:green-10-circle")
    seen = parts(game)
    assert (where(seen["pile_bottom"]), seen["pile_bottom"][1, 1], seen["exchanges"][0]) == ([[1, 1]], 2, 1)
    game = after(game, game.legal_moves()[-1], "red-0@1,0")
    assert where(parts(game, 1)["known_hands"]) == [[1, 1, 1]]


def test_the_reward_is_the_share_of_opponents_beaten_less_the_share_lost_to():
    game = m("r10#", "r10o", seats=4, pile=0, other_hands=0, chips=[9, 5, 5, 6])
    env = showing(game)
    env.step(env.action_of("red-10-circle@1,0"))
    assert set(env.rewards.values()) == {0}
    env.step(legal_actions(env)[0])
    rewards = {}
    for agent in env.agent_iter():
        _, rewards[agent], terminated, _, _ = env.last()
        assert terminated
        env.step(None)
    assert rewards == {"player_0": 1, "player_1": -2 / 3, "player_2": -2 / 3, "player_3": 1 / 3}


@both_games
def test_a_seed_fixes_this_deal_and_the_next_ones(name):
    env = GameEnv(name)
    runs = [
        [first_observation(env, seed) for seed in (first, None, None)] for first in (7, np.uint64(7), 2**64)
    ]
    assert runs[0] == runs[1] and len({*runs[0], *runs[2]}) == 6
    env.reset(seed=7)
    assert env.game.view(0) == Game(name, seed=7).view(0)


def test_a_view_must_fit_the_environment_and_have_a_move_left():
    finished = Game("m")
    finished.play_out()
    for game in (Game("m", 3), Game("m", trigger="both"), Game("blockers"), finished):
        with pytest.raises(InvalidRequest):
            GameEnv("m").reset(options={"view": game.view(0)})


@pytest.mark.parametrize(
    "arguments", [{"render_mode": "rgb_array"}, {"seats": 7}, {"scoring": "uptown"}, {"seed": 1}]
)
def test_arguments_that_make_no_environment_are_refused(arguments):
    with pytest.raises(InvalidRequest):
        GameEnv("m", **arguments)


@both_games
def test_rendering_draws_the_table(name, capsys):
    env = GameEnv(name, render_mode="ansi")
    assert env.render() == str(env.game)
    env = GameEnv(name, render_mode="human")
    env.step(legal_actions(env)[0])
    assert capsys.readouterr().out == f"{env.game}\n\n"


def test_an_environment_can_be_sent_to_another_process():
    env = GameEnv("m", 3, passing="exchange")
    assert first_observation(pickle.loads(pickle.dumps(env)), 1) == first_observation(env, 1)


def test_split_keeps_batch_dimensions():
    env = GameEnv("blockers", 3)
    batch = np.stack([env.observe(agent)["observation"] for agent in env.agents[:2]])
    assert env.split(batch)["board"].shape == (2, 3, 9, 9)


def test_pettingzoos_wrapper_can_end_the_game_on_an_illegal_action():
    env = TerminateIllegalWrapper(GameEnv("m"), illegal_reward=-1)
    env.reset(seed=1)
    env.step(int(env.last()[0]["action_mask"].argmin()))
    assert all(env.terminations.values()) and env.rewards["player_0"] == -1
    for _ in env.agent_iter():
        env.step(None)
    assert env.agents == []


def test_without_the_extra_the_import_says_what_to_install():
    script = "import sys; sys.modules['numpy'] = None; import tilehall_engine.rl"
    failed = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True)
    assert "install Tilehall with its extra, tilehall[rl]" in failed.stderr


every_way_to_copy = pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)


@both_games
@every_way_to_copy
def test_a_copy_has_the_same_position_and_the_same_deals_to_come(name, duplicate):
    env = GameEnv(name, 3)
    env.reset(seed=1)
    for _ in range(6):
        env.step(legal_actions(env)[0])
    twin = duplicate(env)
    for played in (twin, env):
        assert played.game.ply == 6
        while not played.game.is_over:
            played.step(legal_actions(played)[-1])
    assert (twin.rewards, str(twin.game)) == (env.rewards, str(env.game))
    assert first_observation(twin) == first_observation(env)


def test_copies_of_an_environment_that_was_never_seeded_get_deals_of_their_own():
    env, solo = GameEnv("m"), SoloEnv("m")
    assert first_observation(copy.deepcopy(env)) != first_observation(copy.deepcopy(env))
    assert copy.deepcopy(solo).reset()[0].tobytes() != copy.deepcopy(solo).reset()[0].tobytes()


def test_actions_are_taken_as_networks_give_them():
    env = GameEnv("m", np.int64(3), passing=np.str_("exchange"))
    for form in (np.int16, np.array, lambda action: np.array([action])):
        env.step(form(legal_actions(env)[0]))
    assert env.game.ply == 3
    for action, message in [(1.0, "one integer, not 1.0"), (np.ones(255), "one integer"), ("x", "action_of")]:
        with pytest.raises(MalformedMove, match=message):
            env.step(action)


def last_move(view):
    assert view["id"] and view["recent_moves"] is not None and view["to_move"] == view["you"]
    return view["legal_moves"][-1]


def finish(env):
    """Plays the first legal action to the end, and gives the last step's reward and info."""
    while True:
        observation, reward, terminated, truncated, info = env.step(env.action_masks().argmax())
        assert env.observation_space.contains(observation) and not truncated
        assert (info.pop("action_mask") == env.action_masks()).all()
        if terminated:
            return reward, info
        assert reward == 0 and env.game.to_move == env.seat


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("name", ["tilehall/Blockers-v0", "tilehall/M-v0"])
def test_gymnasiums_own_checks_pass(name):
    check_env(gymnasium.make(name, opponents=["random", last_move]).unwrapped)


@both_games
def test_the_learner_sees_what_it_would_in_game_env_and_is_rewarded_by_rank(name):
    env, seats = SoloEnv(name, ["random", last_move]), set()
    for seed in range(8):
        observation, info = env.reset(seed=np.int64(seed))
        seats.add(env.seat)
        expected = showing(env.game, env.seat).last()[0]
        assert (observation == expected["observation"]).all()
        assert (info["action_mask"] == expected["action_mask"]).all()
        reward, info = finish(env)
        ranks = [result["rank"] for result in env.game.score()["seats"]]
        assert (info["rank"], info["illegal_action"]) == (ranks[env.seat], False)
        assert reward == np.sign(np.array(ranks) - info["rank"]).sum() / 2
    assert seats == {0, 1, 2}


def test_an_illegal_action_loses_at_once():
    env = SoloEnv("m", [last_move, last_move], seat=1)
    env.reset(seed=1)
    _, reward, terminated, _, info = env.step(env.action_masks().argmin())
    assert (env.seat, reward, terminated, info["rank"], info["illegal_action"]) == (1, -1, True, 3, True)
    with pytest.raises(gymnasium.error.ResetNeeded):
        env.step(0)


@every_way_to_copy
def test_a_copy_of_a_solo_game_ends_as_the_original_does(duplicate):
    env = SoloEnv("m", ["random", last_move])
    env.reset(seed=2)
    env.step(env.action_masks().argmax())
    twin = duplicate(env)
    assert (finish(twin), str(twin.game)) == (finish(env), str(env.game))
    assert (twin.reset()[0] == env.reset()[0]).all()


@pytest.mark.parametrize("mode", ["sync", "async"])
def test_it_vectorises(mode):
    settings = {"context": "spawn"} if mode == "async" else {}
    envs = gymnasium.make_vec("tilehall/Blockers-v0", 2, mode, settings, opponents=["random"])
    observations, info = envs.reset(seed=1)
    assert (observations[0] != observations[1]).any()
    for _ in range(24):
        assert (np.array(envs.call("action_masks")) == info["action_mask"]).all()
        _, _, terminated, _, info = envs.step(info["action_mask"].argmax(axis=1))
    envs.close()
    assert terminated.all() and not info["illegal_action"].any()


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"opponents": ["gredy"]}, "an opponent is random, greedy"),
        ({"opponents": []}, "M takes 2 to 6 seats, not 1"),
        ({"seats": 4}, "fill 2 seats, not 4"),
        ({"seat": 2}, "the seats are 0 to 1"),
        ({"opponents": lambda view: None, "seat": 1}, "the opponent <lambda> played None"),
    ],
)
def test_mistakes_in_a_solo_game_are_named(arguments, message):
    with pytest.raises(InvalidRequest, match=message):
        SoloEnv("m", **arguments).reset()
