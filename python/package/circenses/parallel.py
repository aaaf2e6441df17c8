"""One match, as a PettingZoo environment."""

from collections.abc import Mapping, Sequence
from typing import Any, ClassVar

import numpy as np
from gymnasium.spaces import Box, Discrete
from pettingzoo import ParallelEnv

from .layout import ACTIONS, SHAPE, Observations
from .vector import Path, VectorEnv

Infos = dict[str, dict[str, Any]]


class KitchenEnv(ParallelEnv[str, Observations, int]):
    """A match whose agents are `chef_0` to `chef_7`, by seat. Its arguments are those of `VectorEnv`.

    It ends by its clock, which is observed, so its end is a termination.
    """

    metadata: ClassVar[dict[str, Any]] = {"name": "circenses_kitchen_v0", "render_modes": []}

    def __init__(
        self,
        map: str = "forum",
        seed: int = 0,
        ticks_per_step: int = 12,
        *,
        teams: Sequence[int] | None = None,
        bots: Mapping[int, str] | None = None,
        seconds: int | None = None,
        data: Path | None = None,
    ) -> None:
        self._match = VectorEnv(1, map, seed, ticks_per_step, teams=teams, bots=bots, seconds=seconds, data=data, record=True)
        self.possible_agents = [f"chef_{seat}" for seat in self._match.seats]
        self.agents: list[str] = []
        self.render_mode = None
        self.teams: dict[str, int] = dict(zip(self.possible_agents, self._match.teams))
        self.legends: dict[str, list[str]] = self._match.legends
        self.observation_spaces = {agent: Box(0, 255, SHAPE, np.uint8) for agent in self.possible_agents}
        self.action_spaces = {agent: Discrete(len(ACTIONS)) for agent in self.possible_agents}

    def observation_space(self, agent: str) -> Any:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> Any:
        return self.action_spaces[agent]

    def reset(
        self, seed: int | None = None, options: dict[str, Any] | None = None
    ) -> tuple[dict[str, Observations], Infos]:
        observations = self._match.reset(seed)
        self.agents = list(self.possible_agents)
        return dict(zip(self.agents, observations[0])), {agent: {} for agent in self.agents}

    def step(
        self, actions: dict[str, int]
    ) -> tuple[dict[str, Observations], dict[str, float], dict[str, bool], dict[str, bool], Infos]:
        agents = self.agents
        if not agents:
            raise ValueError("no episode is under way; call `reset`")
        if actions.keys() != set(agents):
            raise ValueError(f"expected an action for each of {agents}; found {list(actions)}")
        observations, rewards, is_over = self._match.step_to_end([[actions[agent] for agent in agents]])
        self.agents = [] if is_over else agents
        return (
            dict(zip(agents, observations[0])),
            dict(zip(agents, rewards[0].tolist())),
            dict.fromkeys(agents, is_over),
            dict.fromkeys(agents, False),
            {agent: {} for agent in agents},
        )

    def save_replay(self, path: Path) -> None:
        """Writes the episode so far, or the one that has just ended, for `circenses replay`."""
        self._match.save_replay(path)


parallel_env = KitchenEnv
