"""A whole bot in one file, which also learns its opponent.

It fires next to its unfinished hits, then where this opponent has had ships before, then on a checkerboard. Try:
    battleship arena --bot "python3 examples/bot.py" --level hunter --style favourites --match 12 --games 120
"""

import json
import random
import sys
from collections import Counter, defaultdict


def name_of(cell):
    column, row = cell
    return chr(ord("A") + column) + str(row + 1)


def cell_of(name):
    return ord(name[0]) - ord("A"), int(name[1:]) - 1


def distance(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


class Game:
    def __init__(self, rules, seed, seen):
        self.rules = rules
        self.sizes = {ship["name"]: ship["size"] for ship in rules["fleet"]}
        # From the referee's seed, so that a run can be repeated.
        self.random = random.Random(seed)
        self.seen = seen
        self.cells = [(column, row) for row in range(rules["height"]) for column in range(rules["width"])]
        self.unshot = self.random.sample(self.cells, len(self.cells))
        self.wounds = []

    def cells_of(self, ship):
        if "cells" in ship:
            return [cell_of(name) for name in ship["cells"]]
        column, row = cell_of(ship["at"])
        steps = range(self.sizes[ship["name"]])
        if ship["direction"] == "right":
            return [(column + step, row) for step in steps]
        return [(column, row + step) for step in steps]

    def place(self):
        while True:
            ships = self.try_placing()
            if ships:
                return ships

    def try_placing(self):
        """Drops each ship somewhere free. Gives None if one is left with no room."""
        free = set(self.cells)
        ships = []
        for kind in self.rules["fleet"]:
            shape = kind.get("shape", ["#" * kind["size"]])
            drawn = [(x, y) for y, line in enumerate(shape) for x, sign in enumerate(line) if sign == "#"]
            poses = (drawn, [(y, x) for x, y in drawn])
            choices = [[(column + x, row + y) for x, y in pose] for column, row in self.cells for pose in poses]
            self.random.shuffle(choices)
            cells = next((choice for choice in choices if free.issuperset(choice)), None)
            if cells is None:
                return None
            ships.append({"name": kind["name"], "cells": [name_of(cell) for cell in cells]})
            margin = (0,) if self.rules["touching"] else (-1, 0, 1)
            free -= {(x + dx, y + dy) for x, y in cells for dx in margin for dy in margin}
        return ships

    def worth(self, cell):
        beside_wound = any(distance(cell, wound) == 1 for wound in self.wounds)
        return beside_wound, self.seen[cell], sum(cell) % 2

    def shoot(self, count):
        return [name_of(cell) for cell in sorted(self.unshot, key=self.worth, reverse=True)[:count]]

    def result(self, message):
        cell = cell_of(message["cell"])
        self.unshot.remove(cell)
        if message["outcome"] in ("hit", "sunk"):
            self.wounds.append(cell)
        if message["outcome"] == "sunk":
            # A guess: the sunk ship was the hits nearest to the last one.
            self.wounds.sort(key=lambda wound: distance(wound, cell))
            del self.wounds[: self.sizes[message["ship"]]]

    def end(self, message):
        for ship in message.get("fleet", []):
            self.seen.update(self.cells_of(ship))


def main():
    # For each opponent, how often each cell has held a ship.
    memories = defaultdict(Counter)
    for line in sys.stdin:
        message = json.loads(line)
        if message["type"] == "start":
            seen = memories[message["opponent"]] if "opponent" in message else Counter()
            game = Game(message["rules"], message["seed"], seen)
        elif message["type"] == "place":
            print(json.dumps({"ships": game.place()}), flush=True)
        elif message["type"] == "shoot":
            print(json.dumps({"cells": game.shoot(message["count"])}), flush=True)
        elif message["type"] == "result":
            game.result(message)
        elif message["type"] == "end":
            game.end(message)


if __name__ == "__main__":
    main()
