"""Seats a policy in the real game, as an outside bot."""

import json
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from .layout import SHAPE, Observations, checked_actions


def play(policy: Callable[[Observations], ArrayLike], ticks_per_step: int = 12) -> None:
    """Plays one team through a match, over standard input and output.

    `policy` takes observations of the shape `[chefs, height, width, channels]`, and returns an action for each chef.
    What it prints goes to standard error.
    """
    game = sys.stdout

    def answer(message: dict[str, Any]) -> None:
        print(json.dumps(message), file=game, flush=True)

    chefs: list[int] = []
    for message in map(json.loads, sys.stdin):
        if message["type"] == "hello":
            chefs = message["chefs"]
            answer({"protocol": 1, "observations": True})
        elif message["type"] == "turn":
            observations = np.array(message["observations"], np.uint8).reshape(len(chefs), *SHAPE)
            with redirect_stdout(sys.stderr):
                actions = checked_actions(policy(observations), (len(chefs),))
            commands = [{"chef": chef, "choice": action} for chef, action in zip(chefs, actions.tolist())]
            answer({"tick": message["tick"], "commands": commands, "hold": ticks_per_step})
