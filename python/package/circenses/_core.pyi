import os
from typing import Any

import numpy as np
from numpy.typing import NDArray

ACTIONS: list[str]
CHANNELS: list[str]
STATUS: list[str]
SHAPE: list[int]

class Matches:
    def __init__(self, options: dict[str, Any]) -> None: ...
    def agents(self) -> list[tuple[int, int]]: ...
    def legends(self) -> dict[str, list[str]]: ...
    def reset(self, seed: int | None, observations: NDArray[np.uint8]) -> None: ...
    def step(
        self, actions: NDArray[np.int64], observations: NDArray[np.uint8], rewards: NDArray[np.float32]
    ) -> bool: ...
    def save_replay(self, path: str | os.PathLike[str], env: int) -> None: ...
