"""Whole frames of the real editor window at 1920 by 1080, without a GPU."""
import subprocess
import sys

FRAME = 16.7  # Milliseconds: the baseline here is the screen's own rate.


def run(bench):
    measure(bench, "100,000 nodes", bench.level("loops", 100_000), {})
    player = bench.scratch / "standing.jsonl"
    player.write_text(
        '{"tick": 0, "do": "move", "player": "p1", "x": 64, "y": 64, "immortal": true}\n')
    measure(bench, "5,000 chasers", bench.level("crowd", 5_000), {"RONDA_RUN": str(player)})


def measure(bench, subject, level, env):
    # The desktop needs the system's Python, so this file starts it in a process of its own.
    lines = bench.output(
        ["/usr/bin/python3", "-B", __file__, bench.build / "tests/ui/frames", level],
        env={"PYTHONPATH": str(bench.root / "tests/gui"), **env})
    for line in lines.splitlines():
        work, median, slow, computing, rate = line.split("\t")
        bench.report(f"Frames of {subject}, {work}",
                     f"95 % within {slow} ms ({computing} ms of the editor's processor time), "
                     f"half within {median} ms, {rate} a second",
                     f"95 % within {FRAME} ms", float(slow) <= FRAME)


if __name__ == "__main__":
    from desktop import Desktop

    with Desktop(1920, 1080):
        subprocess.run(sys.argv[1:], check=True, timeout=300)
