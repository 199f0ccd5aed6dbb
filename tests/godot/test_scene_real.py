"""Real games' scenes become levels with the patrols that each one's truth.json gives."""

import json
import math
import os
import shutil
import sys
import unittest
from pathlib import Path

from scenes import Level, install, to_level
from support import RONDA, GodotTest, attempt

SKIPPED = 77


def plan(point):
    return point[0], point[-1]


class RealScenes(GodotTest):
    def test_each_has_its_patrols_and_no_errors(self):
        games = sorted(Path(os.environ["RONDA_SHARED"], "corpus/godot").iterdir())
        self.assertTrue(games)
        for game in games:
            with self.subTest(game.name):
                self.check(game, json.loads((game / "truth.json").read_text()))

    def check(self, game, truth):
        folder = install(shutil.copytree(game, self.scratch / game.name,
                                         copy_function=shutil.copyfile))
        to_level(folder, truth["scene"], "--no-import")
        level = Level(folder / "level.ronda")
        checked = attempt(RONDA, "check", level.path)
        self.assertEqual(checked.returncode, 0, checked.stdout)
        self.assertTrue(level.all("model" if truth["dimensions"] == 3 else "wall"))

        # Enemies that a script spawns are not in the scene, so each of their routes gets one.
        enemies = {each["route_node"] if each["position"] is None else each["node"]: each
                   for each in truth["enemies"]}
        patrols = [each for each in level.spawns() if each.get("next") != each.get("id")]
        self.assertEqual(len(patrols), len(enemies))
        near = 0.02 if truth["dimensions"] == 3 else 0.5
        for name, enemy in enemies.items():
            start = plan(enemy["position"] or enemy["waypoints"][0])
            spawn = min(patrols, key=lambda each: math.dist(level.place(each), start))
            patrols.remove(spawn)
            self.assertLess(math.dist(level.place(spawn), start), near, name)
            self.check_lap(level.lap(spawn.get("id")), enemy, near)

    def check_lap(self, lap, enemy, near):
        """The lap has the waypoints in order, and nothing else unless the path is curved."""
        wanted = [plan(point) for point in enemy["waypoints"]]
        if math.dist(wanted[0], wanted[-1]) <= 5 * near:
            wanted.pop()
        if enemy["mode"] == "once":
            wanted = wanted[-1:]
        elif enemy["mode"] != "loop":
            wanted += wanted[-2:0:-1]
        numbers = [next((i for i, point in enumerate(wanted) if math.dist(point, stop) < near),
                        None) for stop in lap]
        if enemy.get("curve_has_bezier_handles"):
            numbers = [number for number in numbers if number is not None]
        expected = [wanted.index(point) for point in wanted]
        self.assertIn(expected, [numbers[i:] + numbers[:i] for i in range(len(numbers))],
                      enemy["node"])


if __name__ == "__main__":
    if not os.environ.get("RONDA_SHARED"):
        print("RONDA_SHARED is not set, so there are no real scenes to try.")
        sys.exit(SKIPPED)
    unittest.main()
