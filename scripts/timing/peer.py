"""Prints JaxMARL's agent-steps a second on `cramped_room`, with random actions and observations. `benchmark` runs it."""

import sys
import time
from typing import Any

import jax
from jaxmarl import make

ENVS, STEPS = 256, 2000

name = sys.argv[1]
if name == "overcooked":
    from jaxmarl.environments.overcooked import overcooked_layouts

    env = make(name, layout=overcooked_layouts["cramped_room"])
else:
    env = make(name, layout="cramped_room")
num_actions = env.action_space(env.agents[0]).n


def step(carried: Any, key: Any) -> tuple[Any, None]:
    """The observations are carried along, so that the compiler cannot leave them out."""
    choosing, stepping = jax.random.split(key)
    actions = dict(zip(env.agents, jax.random.randint(choosing, (env.num_agents, ENVS), 0, num_actions)))
    observations, state, *_ = jax.vmap(env.step)(jax.random.split(stepping, ENVS), carried[1], actions)
    return (observations, state), None


@jax.jit
def play(key: Any) -> Any:
    return jax.lax.scan(step, jax.vmap(env.reset)(jax.random.split(key, ENVS)), jax.random.split(key, STEPS))[0]


# The first run compiles. Each line of input then asks for one round.
jax.block_until_ready(play(jax.random.key(0)))
print("ready", flush=True)
for seed, _ in enumerate(sys.stdin, 1):
    started = time.perf_counter()
    jax.block_until_ready(play(jax.random.key(seed)))
    print(ENVS * STEPS * env.num_agents / (time.perf_counter() - started), flush=True)
