"""The real editor window at 1920 by 1080, without a GPU: opening a level, and whole frames.

RONDA_CELLS is a pattern that picks rows by name, such as "nodes, zooming" or "e1m1.*opening".
"""
import os
import re
import subprocess
import sys
import time

FRAME = 16.7  # Milliseconds: the baseline here is the screen's own rate.
OPENING = 1  # Seconds.
WORKS = ["panning", "zooming", "dragging a node", "playing"]
DISTANCES = ["zoomed in", "half way out", "fully out"]
MAPS = ["quake/id1/e1m1.map", "quake/darkmod/man2.map"]


def run(bench):
    loops = bench.level("loops", 100_000)
    time_opening(bench, "100,000 nodes", loops)
    time_frames(bench, "100,000 nodes", loops, WORKS)
    player = bench.scratch / "standing.jsonl"
    player.write_text(
        '{"tick": 0, "do": "move", "player": "p1", "x": 64, "y": 64, "immortal": true}\n')
    time_frames(bench, "5,000 chasers", bench.level("crowd", 5_000), ["playing"],
                RONDA_RUN=str(player))
    for name in MAPS:
        source = bench.shared / "corpus" / name
        level = bench.scratch / f"{source.stem}.ronda"
        if not level.exists():
            bench.output([bench.ronda, "import", source, "-o", level])
        time_opening(bench, source.stem, level)
        time_frames(bench, f"{source.stem} in plan", level, WORKS)
        time_frames(bench, f"{source.stem} tilted", level, ["orbiting", *WORKS], RONDA_TILTED="1")


def is_wanted(row):
    return re.search(os.environ.get("RONDA_CELLS", ""), row)


def launch(bench, level, cells, env):
    # The desktop needs the system's Python, so this file starts it in a process of its own.
    lines = bench.output(
        ["/usr/bin/python3", "-B", __file__, bench.build / "tests/ui/frames", level, *cells],
        env={"PYTHONPATH": str(bench.root / "tests/gui"), **env})
    return [line.split("\t") for line in lines.splitlines()]


def time_opening(bench, subject, level):
    if not is_wanted(f"{subject}, opening"):
        return
    runs = sorted(tuple(map(float, launch(bench, level, [], {})[0])) for _ in range(3))
    seconds, computing = runs[1]
    bench.report(f"{subject}, opening",
                 f"{seconds} s from launch to the first sharp frame ({computing} s of the main "
                 f"thread's processor time)", f"under {OPENING} s", seconds < OPENING)


def time_frames(bench, subject, level, works, **env):
    cells = [f"{work}, {distance}" for work in works for distance in DISTANCES
             if is_wanted(f"{subject}, {work}, {distance}")]
    if not cells:
        return
    for cell, median, slow, worst, computing, rate, wait in launch(bench, level, cells, env)[1:]:
        bench.report(f"{subject}, {cell}",
                     f"95 % of frames within {slow} ms ({computing} ms of the main thread's "
                     f"processor time), half within {median}, all within {worst}; {rate} a second, "
                     f"sharp after {wait} ms", f"95 % within {FRAME} ms", float(slow) <= FRAME)


if __name__ == "__main__":
    from desktop import Desktop

    with Desktop(1920, 1080):
        launched = str(time.monotonic_ns() // 1000)
        subprocess.run(sys.argv[1:], check=True, timeout=300,
                       env={**os.environ, "RONDA_LAUNCHED": launched})
