#!/usr/bin/env python3
"""A small kitchen bot for Bread & Circuses. Each chef cooks one order at a time, on a stove of its own.

    circenses simulate kitchen --bots "run:python3 bots/example.py,easy"

It never throws, uses no item, and waits by its pot, so there is plenty to improve. See docs/bots.md.
"""

import json
import random
import sys
from collections import deque
from collections.abc import Iterator
from functools import cache
from typing import Any

Json = dict[str, Any]
Cell = tuple[int, int]
# A chef's work is a generator, which yields one command for each turn.
Work = Iterator[Json]

WAYS: dict[Cell, str] = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}


class Team:
    def __init__(self, hello: Json) -> None:
        rows = hello["map"]["rows"]
        self.tiles = {(x, y): tile for y, row in enumerate(rows) for x, tile in enumerate(row)}
        self.pools = {tuple(point["cell"]): point["pool"] for point in hello["map"]["food_points"]}
        self.recipes = {recipe["makes"]: recipe["from"] for recipe in hello["recipes"]}
        self.plans: dict[int, tuple[str, Cell]] = {}
        self.dice = random.Random(hello["seed"])
        self.turn: Json = {}
        self.steps_to = cache(self.search)

    def search(self, goal: Cell) -> dict[Cell, int]:
        """How far each floor cell is from the goal, by a breadth-first search."""
        steps, queue = {goal: 0}, deque([goal])
        while queue:
            x, y = cell = queue.popleft()
            for dx, dy in WAYS:
                if (near := (x + dx, y + dy)) not in steps and self.tiles.get(near) == ".":
                    steps[near] = steps[cell] + 1
                    queue.append(near)
        return steps

    def seen(self, kind: str, cell: Cell) -> list[Json]:
        return [each for each in self.turn[kind] if tuple(each["cell"]) == cell]

    def is_simple(self, food: str) -> bool:
        """Whether one stove will do: at most one of its parts is cooked, and so on down."""
        cooked = [part for part in self.recipes[food] if part in self.recipes]
        return len(cooked) <= 1 and all(map(self.is_simple, cooked))


class Chef:
    def __init__(self, team: Team, number: int) -> None:
        self.team, self.number = team, number

    @property
    def me(self) -> Json:
        return next(chef for chef in self.team.turn["chefs"] if chef["id"] == self.number)

    def distance(self, goal: Cell) -> int:
        return self.team.steps_to(goal).get(tuple(self.me["cell"]), 9999)

    def nearest(self, tile: str) -> list[Cell]:
        return sorted((cell for cell, own in self.team.tiles.items() if own == tile), key=self.distance)

    def towards(self, goal: Cell) -> str:
        (x, y), steps = self.me["cell"], self.team.steps_to(goal)
        return WAYS[min(WAYS, key=lambda way: steps.get((x + way[0], y + way[1]), 9999))]

    def do(self, action: str | None, at: Cell) -> Work:
        """Walks up to a fixture, and acts on it."""
        trail: deque[Cell] = deque(maxlen=40)
        while self.distance(at) > 1 or self.me["stunned_until"]:
            trail.append(tuple(self.me["cell"]))
            if len(trail) == trail.maxlen and len(set(trail)) <= 2:
                # Caught on a corner, or in a tangle with another chef.
                yield from [{"walk": self.team.dice.choice(list(WAYS.values()))}] * 6
                trail.clear()
            yield {"walk": self.towards(at)}
        yield {"face": self.towards(at), "action": action}

    def fetch(self, food: str) -> Work:
        """Takes from the best food point until it gives the right thing. Taking drops what is held."""
        points = [cell for cell, pool in self.team.pools.items() if food in pool]
        point = min(points, key=lambda cell: self.distance(cell) + 10 * len(self.team.pools[cell]))
        while self.me["food"] != food:
            yield from self.do("take", point)

    def cook(self, food: str, stove: Cell) -> Work:
        """Ends with the food in hand, unless a rival has got in the way."""
        for part in sorted(self.team.recipes[food], key=lambda part: part not in self.team.recipes):
            yield from self.cook(part, stove) if part in self.team.recipes else self.fetch(part)
            if self.me["food"] != part:
                return
            yield from self.do("put_food", stove)
        yield from self.do("light", stove)
        while any(each["pot"] and each["pot"]["state"] == "cooking" for each in self.team.seen("stoves", stove)):
            yield {}
        yield from self.do("empty_pot", stove)

    def is_free(self, stove: Cell) -> bool:
        is_unused = all(not each["pot"] or each["pot"]["state"] == "burnt" for each in self.team.seen("stoves", stove))
        is_rivals = any(each["held_by"] not in (None, self.me["team"]) for each in self.team.seen("stoves", stove))
        return is_unused and not is_rivals and all(stove != taken for _, taken in self.team.plans.values())

    def work(self) -> Work:
        team = self.team
        while True:
            team.plans.pop(self.number, None)
            taken = [dish for dish, _ in team.plans.values()]
            orders = [order for order in team.turn["orders"] if order["dish"] in team.recipes]
            orders = [order for order in orders if team.is_simple(order["dish"]) and order["dish"] not in taken]
            stove = next(filter(self.is_free, self.nearest("S")), None)
            if not orders or not stove:
                yield {}
                continue
            dish = max(orders, key=lambda order: order["expires_at"])["dish"]
            team.plans[self.number] = dish, stove
            yield from self.do("empty_pot", stove)
            while team.seen("things", stove):
                yield from self.do("take", stove)
            yield from self.cook(dish, stove)
            if self.me["food"] == dish:
                yield from self.do("serve", self.nearest("@")[0])


def main() -> None:
    hello = json.loads(sys.stdin.readline())
    print(json.dumps({"protocol": 1}), flush=True)
    team = Team(hello)
    work = {number: Chef(team, number).work() for number in hello["chefs"]}
    for line in sys.stdin:
        team.turn = json.loads(line)
        if team.turn["type"] == "turn":
            commands = [{"chef": number, **next(steps)} for number, steps in work.items()]
            print(json.dumps({"tick": team.turn["tick"], "commands": commands, "hold": 2}), flush=True)


if __name__ == "__main__":
    main()
