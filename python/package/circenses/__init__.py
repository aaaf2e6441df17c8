"""The kitchen of Bread & Circuses, as environments for reinforcement learning."""

from .layout import ACTIONS, CHANNELS, SHAPE, STATUS, orders, square, status
from .lobby import play
from .parallel import KitchenEnv, parallel_env
from .vector import VectorEnv

__all__ = [
    "ACTIONS",
    "CHANNELS",
    "SHAPE",
    "STATUS",
    "KitchenEnv",
    "VectorEnv",
    "orders",
    "parallel_env",
    "play",
    "square",
    "status",
]
