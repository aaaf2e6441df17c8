"""Prints how many steps a second Overcooked-AI takes with two random chefs. `benchmark` runs it."""

import random
import time

from overcooked_ai_py.mdp.actions import Action
from overcooked_ai_py.mdp.overcooked_env import OvercookedEnv
from overcooked_ai_py.mdp.overcooked_mdp import OvercookedGridworld

HORIZON, EPISODES = 400, 25


def play(kitchen: OvercookedEnv) -> None:
    kitchen.reset(regen_mdp=False)
    for _ in range(HORIZON):
        kitchen.step(tuple(random.choices(Action.ALL_ACTIONS, k=2)))


kitchen = OvercookedEnv.from_mdp(OvercookedGridworld.from_layout_name("cramped_room"), horizon=HORIZON, info_level=0)
# Its first episode builds a planner, which is set-up rather than play.
play(kitchen)
started = time.perf_counter()
for _ in range(EPISODES):
    play(kitchen)
print(HORIZON * EPISODES / (time.perf_counter() - started))
