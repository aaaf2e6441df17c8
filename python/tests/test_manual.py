"""The manual's page, which trained policies depend on."""

import re
from pathlib import Path

import circenses

PAGE = (Path(__file__).parents[2] / "docs/python.md").read_text()


def test_its_example_runs():
    names = {}
    exec(re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)[0].replace("range(1000)", "range(3)"), names)  # noqa: S102
    assert names["observations"].shape == (256, 6, 10, 9, 8)


def test_it_lists_the_actions_and_the_channels_in_their_order():
    actions, observations = (PAGE.split(f"## {title}\n")[1].split("\n## ")[0] for title in ["Actions", "Observations"])
    rows = "".join(line for line in actions.splitlines() if line.startswith("|"))
    assert tuple(re.findall(r"`(\w+)`", rows)) == circenses.ACTIONS
    assert tuple(re.findall(r"^\| `(\w+)`", observations, re.MULTILINE)) == circenses.CHANNELS
    assert tuple(re.findall(r"`(\w+)`", observations.split("`status` gives")[1].split("`orders`")[0])) == circenses.STATUS
