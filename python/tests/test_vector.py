"""`VectorEnv`: its arrays, seeds, threads and refusals."""

import threading

import circenses
import numpy as np
import pytest
from circenses import ACTIONS, CHANNELS, STATUS, VectorEnv


def rollout(env, steps, rows=slice(None), width=None):
    dice = np.random.default_rng(1)
    actions = dice.integers(env.num_actions, size=(steps, width or env.num_envs, env.num_chefs))[:, rows]
    env.reset()
    return [np.stack(arrays) for arrays in zip(*(env.step(each) for each in actions))]


def test_arrays_have_their_shapes_and_a_later_step_leaves_them_alone():
    env = VectorEnv(3)
    first = env.reset()
    kept = first.copy()
    observations, rewards, dones = env.step(np.full((3, 8), ACTIONS.index("south"), np.uint8))
    assert (first.shape, first.dtype) == ((3, 8, 10, 9, 8), np.uint8)
    assert (rewards.shape, rewards.dtype, dones.tolist()) == ((3, 8), np.float32, [False] * 3)
    assert (first == kept).all() and (observations != kept).any()


def test_twelve_ticks_are_one_cell_and_the_hands_the_orders_and_the_clock_are_observed():
    env = VectorEnv(1, teams=[1])
    foods, tiles = env.legends["food"], env.legends["tile"]

    def own(observations):
        return dict(zip(STATUS, circenses.status(observations)[0, 0].tolist()))

    observations = env.reset()
    assert [own(observations)[name] for name in ["x", "y", "x_in_cell", "seconds_left", "food"]] == [4, 2, 128, 180, 0]
    stall = dict(zip(CHANNELS, circenses.square(observations)[0, 0, 3, 1]))
    assert (tiles[stall["tile"]], foods[stall["food"]]) == ("FoodPoint", "pork")
    dishes = {foods[dish] for dish, _ in circenses.orders(observations)[0, 0]}
    assert {"none"} < dishes <= {"none", "tomato_and_egg", "barbecue", "fries", "popcorn_chicken"}
    for action in ["west", "west", "west", "north", "take"]:
        observations, *_ = env.step([[ACTIONS.index(action)]])
    assert [own(observations)[name] for name in ["x", "y", "x_in_cell", "seconds_left"]] == [1, 2, 128, 179]
    assert foods[own(observations)["food"]] == "pork"


@pytest.mark.parametrize("options", [{}, {"map": "pompeii", "bots": {0: "hard", 5: "random"}}])
def test_a_match_depends_on_its_seed_and_not_on_threads_or_its_neighbours(options):
    options |= {"seconds": 10}
    whole = rollout(VectorEnv(70, seed=5, **options), 120)
    assert all((a == b).all() for a, b in zip(whole, rollout(VectorEnv(70, seed=5, threads=3, **options), 120)))
    alone = rollout(VectorEnv(1, seed=5 + 66, **options), 49, slice(66, 67), 70)
    assert (alone[0][:, 0] == whole[0][:49, 66]).all() and (whole[0][:, 65] != whole[0][:, 66]).any()


def test_matches_that_end_begin_again_with_the_next_seeds():
    observations, _, dones = rollout(VectorEnv(4, seconds=1, ticks_per_step=25), 7)
    assert dones.all(axis=1).tolist() == dones.any(axis=1).tolist() == [False, False, True] * 2 + [False]
    assert (observations[5] == VectorEnv(4, seed=8, seconds=1).reset()).all()


def test_a_reward_is_what_the_team_has_gained():
    env = VectorEnv(2, teams=[2, 1], bots={1: "hard"}, seconds=90)
    rewards = sum(env.step(np.zeros((2, 2), int))[1] for _ in range(450))
    assert (env.seats, env.teams) == ((0, 2), (0, 1))
    assert (rewards[:, 0] > 0).all() and (rewards[:, 1] == 0).all()


@pytest.mark.parametrize(
    ("actions", "error", "cause"),
    [
        (np.zeros((2, 7), int), ValueError, r"shape \(2, 8\); found \(2, 7\)"),
        (np.zeros(16, int), ValueError, "shape"),
        (np.zeros((2, 8)), TypeError, "integers"),
        (None, TypeError, "integers"),
        (np.full((2, 8), 28), ValueError, "from 0 to 27; found 28"),
        (np.eye(2, 8, 6, int) * -1, ValueError, "found -1"),
    ],
)
def test_wrong_actions_are_refused_and_change_nothing(actions, error, cause):
    env, untouched = VectorEnv(2), VectorEnv(2)
    with pytest.raises(error, match=cause):
        env.step(actions)
    strided = np.arange(16).reshape(8, 2).T
    assert (env.step(strided)[0] == untouched.step(strided.tolist())[0]).all()


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"num_envs": 0}, "`num_envs` is from 1"),
        ({"num_envs": 10**9}, "`num_envs` is from 1"),
        ({"threads": -1}, "`threads` is from 1"),
        ({"ticks_per_step": 0}, "`ticks_per_step` is from 1 to 600"),
        ({"seconds": 0}, "`seconds` is from 1"),
        ({"map": "forun"}, "did you mean `forum`"),
        ({"teams": [5, 5]}, "8 seats; found 10"),
        ({"teams": []}, "teams"),
        ({"bots": {8: "hard"}}, "the seat 8"),
        ({"bots": {0: "hardd"}}, "did you mean `hard`"),
        ({"bots": dict.fromkeys(range(8), "easy")}, "no seat"),
    ],
)
def test_wrong_arguments_are_refused_with_their_cause(options, cause):
    with pytest.raises(ValueError, match=cause):
        VectorEnv(**{"num_envs": 1} | options)


def test_a_fault_in_the_data_folder_is_given_with_its_file_and_line(tmp_path):
    (tmp_path / "maps").mkdir()
    (tmp_path / "maps/forum.ron").write_text('(format: 2,\nmenu: ["frys"])')
    with pytest.raises(ValueError, match=r"maps/forum.ron:2:8: unknown dish `frys`"):
        VectorEnv(1, data=tmp_path)


def test_other_threads_run_during_a_step():
    env, actions = VectorEnv(2000, ticks_per_step=600), np.ones((2000, 8), int)
    refusals = []

    def step():
        # The matches are busy only inside a step, so a refusal shows that two threads were in one at once.
        for _ in range(50):
            try:
                if not refusals:
                    env.step(actions)
            except RuntimeError as refusal:
                refusals.append(refusal)

    other = threading.Thread(target=step)
    other.start()
    step()
    other.join()
    assert refusals
