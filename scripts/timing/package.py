"""Times the Python package with random actions, given `VectorEnv`'s arguments as JSON. `benchmark` runs it.

With no `num_envs`, it times `parallel_env`. It prints agent-steps a second, and the bytes that an environment takes.
"""

import json
import resource
import sys
import time
from collections.abc import Callable

import circenses
import numpy as np

SECONDS = 1.5


def peak_bytes() -> int:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss * 1024


def stepper(options: dict[str, object]) -> tuple[Callable[[], object], int]:
    """A function that chooses actions and plays a step, and the number of agents that it moves."""
    dice = np.random.default_rng(0)
    if "num_envs" in options:
        vector = circenses.VectorEnv(**options)  # type: ignore[arg-type]
        shape = vector.reset().shape[:2]
        return lambda: vector.step(dice.integers(vector.num_actions, size=shape)), shape[0] * shape[1]
    single = circenses.parallel_env(**options)  # type: ignore[arg-type]

    def step() -> None:
        if not single.agents:
            single.reset()
        single.step(dict(zip(single.agents, dice.integers(len(circenses.ACTIONS), size=len(single.agents)).tolist())))

    return step, len(single.possible_agents)


options = json.loads(sys.argv[1])
options["bots"] = {int(seat): level for seat, level in options.get("bots", {}).items()}
circenses.VectorEnv(1)
before = peak_bytes()
step, agents = stepper(options)
started, steps = time.perf_counter(), 0
while (elapsed := time.perf_counter() - started) < SECONDS:
    step()
    steps += 1
print(steps * agents / elapsed, (peak_bytes() - before) / options.get("num_envs", 1))
