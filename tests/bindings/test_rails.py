"""The manual's thirty lines walk the rails as `ronda simulate` does."""

import csv
import random
import subprocess
import sys
import unittest
from pathlib import Path

from support import SOURCE, BindingTest, ronda, run

LISTING = SOURCE / "examples/rails.py"


def random_level(dice):
    """Routes with lead-ins, sentries, links of no length, and all that moves an enemy's clock."""
    def some(**ranges):
        return " ".join(f'{name.replace("_", "-")}="{dice.uniform(*span):.3f}"'
                        for name, span in ranges.items() if dice.random() < 0.4)

    ladder = {"speed": (5, 300), "start_delay": (0, 9)}
    nodes = []
    for route in range(40):
        size = dice.randint(1, 6)
        for i in range(size):
            spawn = (f'spawn="true" count="{dice.randint(1, 3)}" {some(phase=(0, 50), **ladder)}'
                     + dice.choice(["", ' enemy="guard"']))
            x, y = dice.choice([(7, 7), (dice.uniform(-900, 900), dice.uniform(-900, 900))])
            nodes.append(f'<node id="n{route}-{i}" x="{x}" y="{y}" {spawn if i % 3 == 0 else ""} '
                         f'next="n{route}-{i + 1 if i + 1 < size else dice.randrange(size)}" '
                         f'{some(wait=(0, 4), pace=(0.2, 3))}/>')
    return (f'<level version="1"><defaults {some(**ladder)}/><enemy-types><enemy-type id="guard" '
            f'{some(**ladder)}/></enemy-types><nodes>{"".join(nodes)}</nodes></level>')


class Rails(BindingTest):
    def compare(self, level):
        ronda("export", level, "-o", "level.xml")
        for tick in (0, 200, 10**9 + 7):
            rows = list(csv.DictReader(ronda("simulate", "level.xml", "--at", tick).splitlines()))
            lines = run(sys.executable, LISTING, "level.xml", tick).splitlines()
            self.assertTrue(rows)
            for row, (name, x, y) in zip(rows, map(str.split, lines), strict=True):
                self.assertEqual(name, row["enemy"])
                self.assertAlmostEqual(float(x), float(row["x"]), delta=1e-4, msg=(tick, name))
                self.assertAlmostEqual(float(y), float(row["y"]), delta=1e-4, msg=(tick, name))

    def test_the_listing_has_thirty_lines(self):
        self.assertLessEqual(len(LISTING.read_text().splitlines()), 30)

    def test_it_refuses_a_level_that_it_would_walk_wrongly(self):
        for opening, body in [
            ('view="side"', ""), ("", '<nodes><node><branch/></node></nodes>'),
            *(("", f'<defaults {name}="1"/>') for name in ("wait-max", "wake-on", "tree")),
            ("", '<gaps><gap to-z="1"/></gaps>'), ("", '<defaults moves="fly"/><geometry/>'),
        ]:
            Path("level.xml").write_text(f"<level {opening}>{body}</level>")
            result = subprocess.run([sys.executable, LISTING, "level.xml", "0"], text=True,
                                    capture_output=True, check=False)
            self.assertEqual(result.stdout, "")
            self.assertIn("needs libronda", result.stderr)

    def test_it_walks_the_fortress(self):
        self.compare(SOURCE / "examples/levels/fortress.ronda")

    def test_it_walks_the_bends_of_path_links(self):
        posts = "".join(f'<wall points="{x},{y} {x + 30},{y + 70}"/>'
                        for x in range(-1000, 1000, 131) for y in range(-960, 1000, 170))
        level = random_level(random.Random(1)).replace("<defaults", '<defaults link="path"')
        Path("bent.ronda").write_text(level.replace("<nodes>", f"<walls>{posts}</walls><nodes>"))
        self.compare("bent.ronda")
        self.assertGreater(Path("level.xml").read_text().count("<bend "), 200)

    def test_it_walks_random_levels(self):
        for seed in range(4):
            with self.subTest(seed=seed):
                Path("random.ronda").write_text(random_level(random.Random(seed)))
                self.compare("random.ronda")


unittest.main()
