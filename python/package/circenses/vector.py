"""Many matches, stepped in one call."""

import os
from collections.abc import Mapping, Sequence

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core
from .layout import ACTIONS, SHAPE, Observations, checked_actions

Path = str | os.PathLike[str]


class VectorEnv:
    """Kitchen matches that begin and end together. Match `i` has the seed `seed + i`, and later ones count on.

    Args:
        num_envs: How many matches there are.
        map: A map's id, as `circenses check` lists it.
        seed: The first match's seed.
        ticks_per_step: The length of a step, in 60ths of a second. Twelve are one cell of walking.
        threads: How many cores to use. It changes no result.
        teams: The number of chefs in each team. By default, the map is filled with pairs.
        bots: The level of each seat that a built-in bot plays. Those seats have no place in the arrays.
        seconds: The length of an episode. By default, it is the map's.
        data: A data folder, whose maps and numbers lie over the built-in ones.
        record: Whether to keep what `save_replay` needs.
    """

    num_actions: int = len(ACTIONS)

    def __init__(
        self,
        num_envs: int,
        map: str = "forum",
        seed: int = 0,
        ticks_per_step: int = 12,
        threads: int = 1,
        *,
        teams: Sequence[int] | None = None,
        bots: Mapping[int, str] | None = None,
        seconds: int | None = None,
        data: Path | None = None,
        record: bool = False,
    ) -> None:
        self._matches = _core.Matches(
            {
                "num_envs": num_envs,
                "map": map,
                "seed": seed,
                "ticks_per_step": ticks_per_step,
                "threads": threads,
                "teams": teams,
                "bots": dict(bots or {}),
                "seconds": seconds,
                "data": data,
                "record": record,
            }
        )
        agents = self._matches.agents()
        self.num_envs: int = num_envs
        self.num_chefs: int = len(agents)
        self.seats: tuple[int, ...] = tuple(seat for seat, _ in agents)
        """The seat of each chef in the arrays."""
        self.teams: tuple[int, ...] = tuple(team for _, team in agents)
        """The team of each chef in the arrays."""
        self.legends: dict[str, list[str]] = self._matches.legends()
        """For each kind of code in an observation, its names by their numbers."""
        self._shape = (num_envs, len(agents))

    def reset(self, seed: int | None = None) -> Observations:
        """Begins new matches, and returns observations of the shape `[envs, chefs, height, width, channels]`."""
        observations = np.empty(self._shape + SHAPE, np.uint8)
        self._matches.reset(seed, observations)
        return observations

    def step(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float32], NDArray[np.bool_]]:
        """Plays `actions` of the shape `[envs, chefs]`, and returns observations, rewards and dones in new arrays.

        A reward is the points that the chef's team gained. Where a match is done, it is begun again, and its
        observations are the new match's first.
        """
        observations, rewards, is_over = self.step_to_end(actions)
        if is_over:
            self._matches.reset(None, observations)
        return observations, rewards, np.full(self.num_envs, is_over)

    def step_to_end(self, actions: ArrayLike) -> tuple[Observations, NDArray[np.float32], bool]:
        """As `step`, but matches that end give their last observations, and wait for `reset`."""
        observations, rewards = np.empty(self._shape + SHAPE, np.uint8), np.empty(self._shape, np.float32)
        is_over = self._matches.step(checked_actions(actions, self._shape), observations, rewards)
        return observations, rewards, is_over

    def save_replay(self, path: Path, env: int = 0) -> None:
        """Writes one match's episode so far, or the one that has just ended, for `circenses replay`."""
        self._matches.save_replay(path, env)
