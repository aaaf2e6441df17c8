"""Runs the game's command line for the scripts beside this file."""

import json
import subprocess
from functools import cache
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Optimises this package alone, so that the engine is not built again.
OPTIMISED = [f"--config=profile.dev.package.circenses.{key}" for key in ["opt-level=3", "debug-assertions=false"]]


@cache
def binary() -> Path:
    command = ["cargo", "build", "--locked", "--message-format=json-render-diagnostics", *OPTIMISED]
    messages = subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout.splitlines()
    return next(Path(path) for message in messages if (path := json.loads(message).get("executable")))


def circenses(*arguments: str) -> Any:
    command: list[str | Path] = [binary(), "--json", *arguments]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
