"""Learns to serve candied haws in the pantry, by tabular Q-learning.

python learn.py train policy.npy
circenses --data . play kitchen --map pantry --humans 0 --team-size 1 --bots "run:python learn.py play policy.npy"
"""

import argparse
from pathlib import Path

import circenses
import numpy as np
from numpy.typing import NDArray

VERBS = ["stay", "north", "east", "south", "west", "take", "put_food", "light", "empty_pot", "serve"]
ACTIONS = np.array([circenses.ACTIONS.index(verb) for verb in VERBS])
STATES, ENVS, DISCOUNT, RATE = 1 << 18, 512, 0.98, 0.2
OWN = [circenses.STATUS.index(name) for name in ["food", "facing", "x", "y"]]
TILE, FOOD, STATE = (circenses.CHANNELS.index(name) for name in ["tile", "food", "state"])
STOVE = 5
MIXERS = np.random.default_rng(0).integers(1, STATES, len(OWN) + 2)


def states(observations: NDArray[np.uint8]) -> NDArray[np.int64]:
    """Hashes each chef's hands and place, and what is on the stove and in its pot, into a row of the table."""
    cells = circenses.square(observations).reshape(len(observations), -1, len(circenses.CHANNELS))
    stove = cells[np.arange(len(cells)), (cells[..., TILE] == STOVE).argmax(axis=1)]
    features = np.hstack([circenses.status(observations)[:, OWN], stove[:, [FOOD, STATE]]])
    return features @ MIXERS % STATES


def train(steps: int) -> NDArray[np.float64]:
    env = circenses.VectorEnv(ENVS, "pantry", teams=[1], data=Path(__file__).parent)
    table, dice = np.zeros((STATES, len(ACTIONS))), np.random.default_rng(0)
    now, served = states(env.reset()[:, 0]), 0
    for step in range(steps):
        is_whim = dice.random(ENVS) < max(0.02, 1 - 1.5 * step / steps)
        chosen = np.where(is_whim, dice.integers(len(ACTIONS), size=ENVS), table[now].argmax(axis=1))
        observations, rewards, dones = env.step(ACTIONS[chosen, None])
        following = states(observations[:, 0])
        served += int(np.count_nonzero(rewards))
        if dones[0]:
            print(f"step {step + 1}: {served / ENVS:.1f} dishes a match")
            served = 0
        else:
            target = rewards[:, 0] + DISCOUNT * table[following].max(axis=1)
            table[now, chosen] += RATE * (target - table[now, chosen])
        now = following
    return table


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=["train", "play"])
    parser.add_argument("policy", type=Path, help="the file of the best action in each state")
    parser.add_argument("--steps", type=int, default=12_000)
    options = parser.parse_args()
    if options.job == "train":
        with options.policy.open("wb") as file:
            np.save(file, ACTIONS[train(options.steps).argmax(axis=1)].astype(np.uint8))
    else:
        best = np.load(options.policy)
        circenses.play(lambda observations: best[states(observations)])


if __name__ == "__main__":
    main()
