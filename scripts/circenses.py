"""Runs the game's command line for the scripts beside this file."""

import json
import os
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
CACHE = Path(os.environ.get("XDG_CACHE_HOME", Path.home() / ".cache")) / "circenses"


@cache
def built(*options: str) -> Path:
    command = ["cargo", "build", "--locked", "--message-format=json-render-diagnostics", *options]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return next(Path(path) for message in messages if (path := json.loads(message).get("executable")))


def binary() -> Path:
    """The optimised build with no window, which is the one that bot authors install."""
    return built("--release", "--no-default-features")


def circenses(*arguments: str) -> Any:
    command: list[str | Path] = [binary(), "--json", *arguments]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
