"""The package together with the game, whose program is named by `CIRCENSES`."""

import json
import os
import shlex
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
from circenses import VectorEnv

EXAMPLES = Path(__file__).parent.parent / "examples"
MIRROR = """
import sys, numpy as np, circenses
seen, dice = [], np.random.default_rng(0)
def policy(observations):
    print("thinking")
    seen.append(observations)
    return dice.integers(28, size=2)
circenses.play(policy)
np.save(sys.argv[1], seen)
"""


@pytest.fixture
def game(tmp_path):
    def run(*arguments, data=tmp_path):
        command = [os.environ.get("CIRCENSES", "circenses"), "--json", "--data", data, *arguments]
        home = dict.fromkeys(["HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME"], str(tmp_path))
        return json.loads(subprocess.run(command, check=True, capture_output=True, env=os.environ | home).stdout)

    return run


def program(*arguments):
    return "run:" + shlex.join(map(str, [sys.executable, *arguments]))


def test_an_episode_is_saved_as_a_replay_that_verifies_with_its_rewards_as_the_score(game, tmp_path):
    env, dice = VectorEnv(3, teams=[2], bots={1: "hard"}, seconds=90, record=True), np.random.default_rng(0)
    with pytest.raises(ValueError, match="no step"):
        env.save_replay(tmp_path / "a.replay")
    rewards = sum(env.step(dice.integers(9, size=(3, 1)))[1] for _ in range(450))
    env.save_replay(tmp_path / "a.replay", env=2)
    report = game("replay", "--verify", tmp_path / "a.replay")
    assert report["scores"] == [rewards[2, 0]] != [0]
    with pytest.raises(ValueError, match="record=True"):
        VectorEnv(1).save_replay(tmp_path / "b.replay")


def test_a_policy_in_the_game_observes_just_what_it_does_in_training(game, tmp_path):
    (tmp_path / "mirror.py").write_text(MIRROR)
    bots = program(tmp_path / "mirror.py", tmp_path / "seen.npy") + ",hard"
    assert game("simulate", "kitchen", "--map=pompeii", "--seconds=40", "--seed=9", "--bots", bots)["matches"][0]["failures"] == []
    env, dice = VectorEnv(1, "pompeii", 9, teams=[2, 2], bots={2: "hard", 3: "hard"}, seconds=40), np.random.default_rng(0)
    trained = [env.reset()[0]] + [env.step([dice.integers(28, size=2)])[0][0] for _ in range(199)]
    assert (np.load(tmp_path / "seen.npy") == trained).all()


def test_the_example_learns_to_serve_and_then_does_so_in_the_game(game, tmp_path):
    learn, policy = EXAMPLES / "learn.py", tmp_path / "policy.npy"
    subprocess.run([sys.executable, learn, "train", policy], check=True)
    arguments = ["--map=pantry", "--team-size=1", "--bots", program(learn, "play", policy)]
    assert game("simulate", "kitchen", *arguments, data=EXAMPLES)["matches"][0]["served"][0] >= 5
