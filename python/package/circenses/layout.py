"""What the numbers of actions and observations mean."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _core

Observations = NDArray[np.uint8]

ACTIONS: tuple[str, ...] = tuple(_core.ACTIONS)
"""Each action's name, by its number."""
CHANNELS: tuple[str, ...] = tuple(_core.CHANNELS)
"""The names of a cell's bytes."""
STATUS: tuple[str, ...] = tuple(_core.STATUS)
"""The names of the bytes that `status` gives."""
SHAPE: tuple[int, ...] = tuple(_core.SHAPE)
"""The height, width and channels of one chef's observation."""


def square(observations: Observations) -> Observations:
    """The 9 by 9 cells around each chef, with north at the top."""
    return observations[..., :-1, :, :]


def status(observations: Observations) -> Observations:
    """Each chef's hands, place and clock, as `STATUS` names them."""
    return _last_row(observations)[..., : len(STATUS)]


def orders(observations: Observations) -> Observations:
    """The dish and the seconds left of each open order, oldest first, and then zeros."""
    return _last_row(observations)[..., len(STATUS) :].reshape(*observations.shape[:-3], -1, 2)


def checked_actions(actions: ArrayLike, shape: tuple[int, ...]) -> NDArray[np.int64]:
    """The `actions` as the game takes them. Their range is for the game to check."""
    array = np.asarray(actions)
    if array.dtype.kind not in "iu":
        raise TypeError(f"actions must be integers; found {array.dtype}")
    if array.shape != shape:
        raise ValueError(f"actions must have the shape {shape}; found {array.shape}")
    return np.require(array, np.int64, ["C", "A"])


def _last_row(observations: Observations) -> Observations:
    return observations[..., -1, :, :].reshape(*observations.shape[:-3], -1)
