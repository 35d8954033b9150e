"""`BatchEnv`, and the vector environment that `gymnasium.make_vec` gives."""

import copy
import pickle

import gymnasium
import numpy as np
import pytest
from gymnasium.vector import AutoresetMode

from tests.engine.samples import SETUPS, every_setup
from tilehall_engine import Game, IllegalMove, InvalidRequest, MalformedMove
from tilehall_engine.rl import BatchEnv, GameEnv, SoloEnv

both_ids = pytest.mark.parametrize("name", ["tilehall/Blockers-v0", "tilehall/M-v0"])
every_way_to_copy = pytest.mark.parametrize(
    "duplicate", [copy.copy, copy.deepcopy, lambda env: pickle.loads(pickle.dumps(env))]
)


def random_actions(masks, rng):
    return (rng.random(masks.shape) + masks).argmax(axis=1)


def frozen(arrays):
    return [array.tobytes() for array in arrays]


@every_setup
def test_a_batch_equals_game_envs_in_the_same_games(number):
    name, seats, options = SETUPS[number]
    env, rng = BatchEnv(name, seats, num_envs=2, **options), np.random.default_rng(number)
    singles = [GameEnv(name, seats, **options) for _ in range(2)]
    for index, single in enumerate(singles):
        single.reset(seed=number + index)
    batch, ended = env.reset(seed=number), set()
    assert not batch.rewards.any() and not batch.terminated.any()
    while len(ended) < 2:
        actions = random_actions(batch.masks, rng)
        batch = env.step(actions)
        for index, single in enumerate(singles):
            single.step(actions[index])
            assert batch.rewards[index].tolist() == list(single.rewards.values())
            assert batch.terminated[index] == single.game.is_over
            if single.game.is_over:
                ended.add(index)
                single.reset()
            seen = single.observe(single.agent_selection)
            assert frozen([batch.observations[index], batch.masks[index]]) == frozen(seen.values())
            assert batch.to_move[index] == single.game.to_move


def test_a_later_step_never_changes_a_batch_and_writing_to_one_changes_no_game():
    env, twin = BatchEnv("m", 3, num_envs=4), BatchEnv("m", 3, num_envs=4)
    batches = [env.reset(seed=1)]
    kept = [frozen(batches[0])]
    for _ in range(150):
        batches.append(env.step(batches[-1].masks.argmax(axis=1)))
        kept.append(frozen(batches[-1]))
    assert list(map(frozen, batches)) == kept
    batch = twin.reset(seed=1)
    for expected in kept[1:]:
        actions = batch.masks.argmax(axis=1)
        for array in batch:
            array[:] = 1
        batch = twin.step(actions)
        assert frozen(batch) == expected


@pytest.mark.parametrize(
    ("action", "error", "message"),
    [
        (0, IllegalMove, "game 2: A is not in"),
        (352, MalformedMove, "game 2: the actions are 0 to 351, not 352"),
        (None, MalformedMove, "game 2: an action is one integer"),
    ],
)
def test_an_illegal_action_names_its_game_and_changes_none(action, error, message):
    env = BatchEnv("blockers", num_envs=4)
    actions = env.reset(seed=[1, 2, 7, 3]).masks.argmax(axis=1).tolist()
    actions[2] = action
    with pytest.raises(error, match=message) as refused:
        env.step(actions)
    assert refused.value.path == "actions.2"
    assert [game.key() for game in env.games] == [Game("blockers", seed=seed).key() for seed in (1, 2, 7, 3)]


def test_actions_are_taken_as_networks_give_them():
    env = BatchEnv("m", np.int64(2), np.int64(3))
    batch = env.reset(np.int64(1))
    for form in (list, tuple, np.int16, lambda actions: actions[:, None]):
        batch = env.step(form(batch.masks.argmax(axis=1)))
    assert [game.ply for game in env.games] == [4, 4, 4]
    assert env.split(batch.observations)["layout"].shape == (3, 14, 7, 7)
    assert env.single_observation_space.contains(batch.observations[0])


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: BatchEnv("m", num_envs=0), "num_envs is 1 or more"),
        (lambda: BatchEnv("m", scoring="uptown"), "options are trigger"),
        (lambda: BatchEnv("m", num_envs=2).reset([1]), "one for each of 2 games"),
        (lambda: BatchEnv("m", num_envs=2).reset("7"), "seed is an integer"),
        (lambda: BatchEnv("m", num_envs=2).step([1, 2, 3]), "an action for each of 2 games, not 3"),
        (lambda: BatchEnv("m", num_envs=2).step(1), "an array or a list"),
        (lambda: gymnasium.make_vec("tilehall/M-v0", 2, opponents=["gredy"]), "an opponent is"),
    ],
)
def test_mistakes_are_named(call, message):
    with pytest.raises(InvalidRequest, match=message):
        call()


@every_way_to_copy
def test_a_copy_of_a_batch_has_the_same_games_and_the_same_deals_to_come(duplicate):
    def go_on(env, batch):
        for _ in range(50):
            batch = env.step(batch.masks.argmax(axis=1))
        return frozen(batch)

    env = BatchEnv("blockers", num_envs=2)
    batch = env.step(env.reset(seed=1).masks.argmax(axis=1))
    assert go_on(duplicate(env), batch) == go_on(env, batch)


def steps(envs, info, count):
    for _ in range(count):
        *results, info = envs.step(info["action_mask"].argmax(axis=1))
        yield *results, info


@pytest.mark.filterwarnings("error")
@both_ids
def test_make_vec_shows_each_learner_its_game_and_rewards_it_by_rank(name, quick_search):
    envs = gymnasium.make_vec(name, 4, opponents=["random", "greedy", "search"])
    single = GameEnv(envs.spec.kwargs["game"], 4)
    seats, resting, endings = set(), np.zeros(4, bool), 0
    for observations, rewards, terminated, truncated, info in steps(envs, envs.reset(seed=1)[1], 50):
        assert envs.observation_space.contains(observations) and not truncated.any()
        for index, (game, seat) in enumerate(zip(envs.games, envs.seats, strict=True)):
            single.game = game
            seen = single.observe(f"player_{seat}")
            expected = seen["observation"], seen["action_mask"] | game.is_over
            assert frozen([observations[index], info["action_mask"][index]]) == frozen(expected)
            assert terminated[index] == game.is_over and game.to_move in (seat, None)
            ranks = np.array([result["rank"] for result in game.score()["seats"]])
            assert rewards[index] == game.is_over * np.sign(ranks - ranks[seat]).sum() / 3
            if game.is_over:
                assert (info["rank"][index], info["illegal_action"][index]) == (ranks[seat], False)
            assert not resting[index] or game.ply < 12
        seats, resting, endings = seats | {*envs.seats}, terminated, endings + terminated.sum()
    assert endings >= 4 and len(seats) > 2


def test_make_vec_answers_as_gymnasiums_own_vectoriser_does_when_an_illegal_action_loses():
    def answers(mode):
        envs = gymnasium.make_vec("tilehall/Blockers-v0", 3, mode, seat=0)
        observations, info = envs.reset(seed=5)
        actions = info["action_mask"].argmin(axis=1)
        *results, info = envs.step(actions)
        arrays = {"first": observations, **dict(enumerate(results)), **info}
        return {name: (array.dtype, array.tolist()) for name, array in arrays.items()}, envs.step(actions)[
            1:4
        ]

    (ours, next_step), (theirs, _) = answers(None), answers("sync")
    assert ours == theirs and ours["illegal_action"][1] == [True] * 3
    assert not np.any(next_step)


def test_an_action_out_of_range_names_its_game_and_changes_none_of_make_vecs():
    envs = gymnasium.make_vec("tilehall/M-v0", 2, seat=0)
    with pytest.raises(gymnasium.error.ResetNeeded):
        envs.step([0, 0])
    with pytest.raises(MalformedMove, match="game 1: the actions are 0 to 254"):
        envs.step([envs.reset(seed=1)[1]["action_mask"][0].argmax(), 255])
    assert [game.ply for game in envs.games] == [0, 0]


@every_way_to_copy
def test_a_seed_fixes_make_vecs_games_and_a_copy_goes_on_alike(duplicate):
    envs = gymnasium.make_vec("tilehall/M-v0", 2)
    info = envs.reset(seed=1)[1]
    runs = [[frozen(step[:3]) for step in steps(each, info, 60)] for each in (duplicate(envs), envs)]
    assert runs[0] == runs[1] == [frozen(step[:3]) for step in steps(envs, envs.reset(seed=1)[1], 60)]


def test_make_vec_resets_only_the_games_in_a_mask():
    envs = gymnasium.make_vec("tilehall/Blockers-v0", 2, seat=0, render_mode="ansi")
    next(steps(envs, envs.reset(seed=1)[1], 1))
    envs.reset(options={"reset_mask": np.array([False, True])})
    assert [game.ply for game in envs.games] == [2, 0]
    assert envs.render() == tuple(map(str, envs.games))


def test_make_vec_takes_a_function_as_an_opponent():
    asked = []

    def first_move(view):
        asked.append(view["id"])
        return view["legal_moves"][0]

    envs = gymnasium.make_vec("tilehall/Blockers-v0", 2, opponents=[first_move])
    *_, (_, _, terminated, _, _) = steps(envs, envs.reset(seed=1)[1], 24)
    assert terminated.all() and (len(asked), len(set(asked))) == (48, 2)


def first_legal(view):
    return view["legal_moves"][0]


def vector(kind, **arguments):
    """The engine's own, the one for opponents that are functions, or Gymnasium's."""
    if kind == "sync":
        arguments["vector_kwargs"] = {"autoreset_mode": arguments.pop("autoreset_mode", "NextStep")}
    opponent = first_legal if kind == "function" else "random"
    mode = kind if kind == "sync" else None
    return gymnasium.make_vec("tilehall/Blockers-v0", 2, mode, opponents=[opponent], seat=0, **arguments)


every_kind = pytest.mark.parametrize("kind", ["engine", "function", "sync"])


@every_kind
def test_every_mask_allows_an_action_even_after_an_end(kind):
    envs = vector(kind)
    played = list(steps(envs, envs.reset(seed=1)[1], 26))
    assert [step for step, (_, _, terminated, _, _) in enumerate(played, 1) if terminated.all()] == [24]
    assert all(info["action_mask"].any(axis=1).all() for *_, info in played)


def outline(value):
    """What does not depend on the deals."""
    if isinstance(value, dict):
        return {name: part.tolist() if name[0] == "_" else outline(part) for name, part in value.items()}
    return value.dtype, value.shape


@pytest.mark.parametrize("limit", [None, 5, 24])
@pytest.mark.parametrize("mode", [AutoresetMode.NEXT_STEP, "SameStep"])
def test_step_limits_and_autoreset_modes_work_as_in_gymnasiums_own_vectoriser(mode, limit):
    def course(kind):
        envs = vector(kind, autoreset_mode=mode, max_episode_steps=limit, disable_env_checker=True)
        assert envs.metadata["autoreset_mode"] == AutoresetMode(mode)
        return [
            (seen[:, :162].any(axis=1).tolist(), terminated.tolist(), truncated.tolist(), outline(info))
            for seen, _, terminated, truncated, info in steps(envs, envs.reset(seed=1)[1], 30)
        ]

    assert course("engine") == course("function") == course("sync")


def test_same_step_autoreset_keeps_the_last_observation_and_result():
    runs = [vector("engine", autoreset_mode=mode) for mode in ("NextStep", "SameStep")]
    later, same = (list(steps(envs, envs.reset(seed=1)[1], 25)) for envs in runs)
    assert frozen(same[23][4]["final_obs"]) == frozen(later[23][0])
    assert frozen([same[23][1], same[23][4]["final_info"]["rank"]]) == frozen(
        [later[23][1], later[23][4]["rank"]]
    )
    assert frozen(same[23][0]) == frozen(later[24][0])


def test_without_autoreset_an_ended_game_waits_for_its_reset():
    envs = vector("engine", autoreset_mode="Disabled", max_episode_steps=1)
    info = next(steps(envs, envs.reset(seed=1)[1], 1))[4]
    with pytest.raises(gymnasium.error.ResetNeeded):
        next(steps(envs, info, 1))
    assert next(steps(envs, envs.reset(options={"reset_mask": np.ones(2, bool)})[1], 1))[3].all()


@pytest.mark.parametrize(
    "make", [SoloEnv, GameEnv, BatchEnv, lambda game, **more: gymnasium.make_vec("tilehall/M-v0", **more)]
)
def test_an_unknown_keyword_is_the_type_error_that_trainers_probe_for(make):
    with pytest.raises(TypeError, match="got an unexpected keyword argument 'from_pixels'"):
        make("m", from_pixels=False)


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("game", ["blockers", "m"])
def test_observations_can_be_floats_as_they_are_for_one_env_config(game):
    solo, each = SoloEnv({"game": game, "opponents": ["random"]}), GameEnv({"game": game, "seats": 3})
    batch = BatchEnv(game, num_envs=2, dtype="float32")
    for space, seen in [
        (solo.observation_space, solo.reset(seed=1)[0]),
        (each.observation_space("player_2")["observation"], each.observe("player_2")["observation"]),
        (batch.single_observation_space, batch.reset(1).observations[0]),
    ]:
        assert space.dtype == seen.dtype == np.float32 and space.contains(seen)
    assert (solo.reset(seed=1)[0] == SoloEnv(game, ["random"]).reset(seed=1)[0]).all()
    assert vector("engine", dtype=np.float32).reset()[0].dtype == np.float32
