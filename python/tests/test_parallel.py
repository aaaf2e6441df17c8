"""The PettingZoo environment."""

import pytest
from circenses import parallel_env
from pettingzoo.test import parallel_api_test, parallel_seed_test


@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("options", [{}, {"map": "ostia", "teams": [3, 1], "bots": {1: "easy"}}])
def test_pettingzoos_own_tests_pass(options):
    parallel_api_test(parallel_env(seconds=20, **options), num_cycles=300)
    parallel_seed_test(lambda: parallel_env(**options))


def test_an_episode_ends_for_all_and_waits_for_a_reset():
    env = parallel_env(teams=[1, 1], bots={0: "idle"}, seconds=1, ticks_per_step=60)
    observations, _ = env.reset(seed=3)
    assert env.agents == ["chef_2"] and env.observation_space("chef_2").contains(observations["chef_2"])
    with pytest.raises(ValueError, match="an action for each"):
        env.step({"chef_0": 0})
    assert env.step({"chef_2": 0})[1:4] == ({"chef_2": 0.0}, {"chef_2": True}, {"chef_2": False})
    with pytest.raises(ValueError, match="call `reset`"):
        env.step({})
