"""Runs the game's command line for the scripts beside this file."""

import json
import subprocess
from pathlib import Path
from typing import Any

ROOT = Path(__file__).resolve().parent.parent
# Optimises this package alone, so that the engine is not built again.
OPTIMISED = [f"--config=profile.dev.package.circenses.{key}" for key in ["opt-level=3", "debug-assertions=false"]]


def circenses(*arguments: str) -> Any:
    command = ["cargo", "run", "--quiet", "--locked", *OPTIMISED, "--", "--json", *arguments]
    return json.loads(subprocess.run(command, cwd=ROOT, check=True, stdout=subprocess.PIPE).stdout)
