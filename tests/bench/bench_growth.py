"""Four times as much of a thing must cost at most six times the time.

A case writes its files for a size, and gives the commands to time by the names of their work.
"""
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


CASES: list[tuple[str, Case, int]] = [  # Each with its smaller size.
    ("long diagonal walls", diagonal_walls, 2000),
    ("thick diagonal walls", thick_walls, 2000),
    ("staggered diagonal walls", staggered_walls, 2000),
    ("layers", layers, 2500),
    ("layers with heights", layers_with_heights, 2500),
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
