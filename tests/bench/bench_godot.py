"""Chasers in Godot with their nodes moved, beside its own NavigationAgents with avoidance."""
import json
import os
import random
import shutil

SIZE, COUNT = 80, 1000  # In metres.
PILLARS = [(x, y) for x in range(5, SIZE - 4, 8) for y in range(5, SIZE - 4, 8)]
SQUARE = [(0, 0), (0, 1), (1, 1), (1, 0)]
AGENTS = {"eager": "that follow their target in every frame",
          "sparing": "tuned to seek a path once a second"}


def chasers():
    free = [(x + 0.5, y + 0.5) for x in range(1, SIZE - 1) for y in range(20, SIZE - 1)
            if not (4 <= x % 8 and 4 <= y % 8)]
    return random.Random(1).sample(free, COUNT)


def model():
    quads = [[(x * SIZE, 0, y * SIZE) for x, y in SQUARE]]
    for left, top in PILLARS:
        corners = [(left + 2 * x, top + 2 * y) for x, y in SQUARE]
        quads += [[(x, 3, y) for x, y in corners]]
        quads += [[(x, 0, y), (u, 0, v), (u, 3, v), (x, 3, y)]
                  for (x, y), (u, v) in zip(corners, corners[1:] + corners[:1])]
    return "".join("".join(f"v {x} {y} {z}\n" for x, y, z in quad) + "f -4 -3 -2 -1\n"
                   for quad in quads)


def level(units):
    """In 3D it is in metres, and its pillars are a model."""
    walls = "".join(
        '<wall closed="true" points="'
        + " ".join(f"{(left + 2 * x) * units},{(top + 2 * y) * units}" for x, y in SQUARE) + '"/>'
        for left, top in PILLARS)
    return "\n".join([
        f'<level version="1" units-per-metre="{units}" bounds="0,0 {SIZE * units},{SIZE * units}">',
        f'<defaults speed="{1.75 * units}" aggro-radius="{2 * SIZE * units}" jump-distance="0"/>',
        '<model id="yard" file="yard.obj"/>' if units == 1 else f"<walls>{walls}</walls>",
        "<nodes>",
        *(f'<node id="n{i}" x="{x * units}" y="{y * units}" next="n{i}" spawn="true"/>'
          for i, (x, y) in enumerate(chasers())), "</nodes></level>\n"])


def make_project(bench):
    folder = bench.scratch / "godot"
    shutil.copytree(bench.root / "tests/godot/bench", folder, dirs_exist_ok=True)
    bench.output([bench.root / "runtime/bindings/godot/pack.sh", folder,
                  bench.build / "runtime/bindings/godot/ronda_godot.so"])
    (folder / ".godot").mkdir(exist_ok=True)
    for name, text in {
        "project.godot": "", ".godot/extension_list.cfg": "res://addons/ronda/ronda.gdextension\n",
        "yard.json": json.dumps({"size": SIZE, "pillars": PILLARS, "chasers": chasers()}),
        "yard.obj": model(), "2d.ronda": level(32), "3d.ronda": level(1),
    }.items():
        (folder / name).write_text(text)
    for name in "2d", "3d":
        bench.output([bench.ronda, "export", folder / f"{name}.ronda",
                      "-o", folder / f"{name}.xml"])
    return folder


def run(bench):
    command = [os.environ["GODOT"], "--headless", "--no-header", "--path", make_project(bench),
               "--fixed-fps", 60, "--script", "chase.gd", "--"]
    for space in "2d", "3d":
        ours = json.loads(bench.output([*command, "ronda", space]))
        for who, how in AGENTS.items():
            theirs = json.loads(bench.output([*command, who, space]))
            assert ours["count"] == theirs["count"] == COUNT
            ratio = theirs["processor"] / ours["processor"]
            bench.report(f"1,000 chasers in Godot in {space.upper()}, beside agents {how}",
                         f"{ours['processor'] * 1e3:.2f} ms of processor time a frame against "
                         f"{theirs['processor'] * 1e3:.1f}, {ratio:.1f} × as fast "
                         f"({theirs['wall'] / ours['wall']:.1f} × by the clock), moving at "
                         f"{ours['speed']:.2f} and {theirs['speed']:.2f} of 1.75 m/s",
                         "10 × NavigationAgents with avoidance", ratio >= 10)
