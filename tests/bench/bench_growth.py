"""Four times as much of a thing must cost at most six times the time.

A case writes its files for a size, and gives the commands to time by the names of their work.
"""
import json
import math
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import Any

GROWTH = 4
TARGET = 6

Commands = dict[str, list[object]]
Case = Callable[[Any, Path, int], Commands]  # Takes the bench, a path with no suffix, and a size.


def write_level(stem: Path, walls: Iterable[str], nodes: Iterable[str]) -> Path:
    path = stem.with_suffix(".ronda")
    path.write_text("\n".join(['<level version="1"><walls>', *walls, "</walls><nodes>", *nodes,
                               "</nodes></level>\n"]))
    return path


def beat(name: int, start: tuple[int, int], end: tuple[int, int], more: str = "") -> str:
    """A guard who walks between two points."""
    return (f'<node id="a{name}" x="{start[0]}" y="{start[1]}" next="b{name}" spawn="true"{more}/>'
            f'<node id="b{name}" x="{end[0]}" y="{end[1]}" next="a{name}"{more}/>')


def level_commands(bench: Any, level: Path) -> Commands:
    """Loading includes the first input, at which a world lays out its walls and navmeshes."""
    export, inputs = level.with_suffix(".xml"), level.with_suffix(".jsonl")
    inputs.write_text('{"tick": 0, "do": "move", "player": "p", "x": -50, "y": -50}\n')
    return {"export": [bench.ronda, "export", level, "-o", export],
            "check": [bench.ronda, "check", level],
            "load": [bench.ronda, "simulate", export, "--inputs", inputs, "--ticks", 1, "--hash"]}


def slanting(bench: Any, stem: Path, count: int, wall: str, stagger: int = 0) -> Commands:
    """Corridors side by side, which grow longer as they grow in number, with a guard in each."""
    length = 40 * count
    shifts = [i * 7919 % count * stagger for i in range(count)]
    starts = [(60 * i + shift, shift) for i, shift in enumerate(shifts)]
    walls = (wall.format(*(f"{x + across + along},{y + along}" for across, along in
                           [(50, 0), (50, length), (60, length), (60, 0)])) for x, y in starts)
    nodes = (beat(i, (x + 40, y + 15), (x + length, y + length - 25))
             for i, (x, y) in enumerate(starts))
    return level_commands(bench, write_level(stem, walls, nodes))


def diagonal_walls(bench: Any, stem: Path, count: int) -> Commands:
    return slanting(bench, stem, count, '<wall points="{0} {1}"/>')


def thick_walls(bench: Any, stem: Path, count: int) -> Commands:
    return slanting(bench, stem, count, '<wall points="{0} {1} {2} {3}" closed="true" height="9"/>')


def staggered_walls(bench: Any, stem: Path, count: int) -> Commands:
    return slanting(bench, stem, count, '<wall points="{0} {1}"/>', stagger=20)


def layers(bench: Any, stem: Path, count: int, more: str = "") -> Commands:
    """Floors one above another, each with a guard who walks where others have a pillar."""
    walls = (f'<wall points="40,{y} 60,{y} 60,{y + 20} 40,{y + 20}" closed="true"'
             f' layer="f{i}"{more}/>' for i in range(count) for y in [15 + i % 2 * 40])
    nodes = (beat(i, (25, y), (50, y), f' layer="f{i}"')
             for i in range(count) for y in [65 - i % 2 * 40])
    return level_commands(bench, write_level(stem, walls, nodes))


def layers_with_heights(bench: Any, stem: Path, count: int) -> Commands:
    return layers(bench, stem, count, ' height="9"')


def play_commands(bench: Any, stem: Path, side: int, nodes: Iterable[str],
                  inputs: Iterable[dict[str, object]]) -> Commands:
    """300 ticks among so many rows and columns of pillars, 100 apart."""
    corners = ((100 * x + 40, 100 * y + 40, 20 + (x + y) % 7) for y in range(side)
               for x in range(side))
    walls = (f'<wall points="{x},{y} {x + size},{y} {x + size},{y + 20} {x},{y + 20}"'
             ' closed="true"/>' for x, y, size in corners)
    export, script = stem.with_suffix(".xml"), stem.with_suffix(".jsonl")
    bench.output([bench.ronda, "export", write_level(stem, walls, nodes), "-o", export])
    script.write_text("".join(json.dumps(line) + "\n" for line in inputs))
    return {"play": [bench.ronda, "simulate", export, "--inputs", script, "--ticks", 300, "--hash"]}


def move(tick: int, player: int, x: int, y: int) -> dict[str, object]:
    return {"tick": tick, "do": "move", "player": f"p{player}", "x": x, "y": y, "immortal": True}


def players(bench: Any, stem: Path, count: int) -> Commands:
    """As many guards as players, at one density, each with a player in sight."""
    side = math.isqrt(count)
    places = [(200 * (i % side) + 10, 200 * (i // side) + 10) for i in range(count)]
    nodes = (beat(i, (x, y), (x + 80, y)) for i, (x, y) in enumerate(places))
    moves = (move(tick, i, x + 70 + tick // 30, y + 10) for tick in range(0, 300, 30)
             for i, (x, y) in enumerate(places))
    return play_commands(bench, stem, 2 * side, nodes, moves)


def obstacles(bench: Any, stem: Path, count: int) -> Commands:
    """Twenty chasers from all over a level that has a crate beside each pillar."""
    side = math.isqrt(count)
    places = [(i * 7919 % side * 100 + 10, i * side // 20 * 100 + 10) for i in range(20)]
    nodes = (beat(i, (x, y), (x + 80, y)).replace("spawn", 'aggro-radius="99999" spawn')
             for i, (x, y) in enumerate(places))
    crates: list[dict[str, object]] = [
        {"tick": 0, "do": "obstacle", "obstacle": f"o{i}", "x": i % side * 100 + i * 37 % 21 - 10,
         "y": i // side * 100 + 50, "radius": 15} for i in range(count)]
    return play_commands(bench, stem, side, nodes,
                         crates + [move(tick, 0, 200 + tick, 210) for tick in range(300)])


CASES: list[tuple[str, Case, int]] = [  # Each with its smaller size.
    ("long diagonal walls", diagonal_walls, 2000),
    ("thick diagonal walls", thick_walls, 2000),
    ("staggered diagonal walls", staggered_walls, 2000),
    ("layers", layers, 2500),
    ("layers with heights", layers_with_heights, 2500),
    ("players", players, 1024),
    ("obstacles", obstacles, 1024),
]


def run(bench: Any) -> None:
    for things, case, count in CASES:
        small, large = (case(bench, bench.scratch / f"{case.__name__}-{size}", size)
                        for size in (count, GROWTH * count))
        for work in small:
            short, long = bench.seconds(small[work], large[work], repeats=3)
            bench.report(f"{work}, {GROWTH * count:,} {things}",
                         f"{long * 1e3:.0f} ms, {long / short:.1f} × the time of {count:,}",
                         f"{TARGET} ×", long <= TARGET * short)
