"""Whole frames of the real editor window at 1920 by 1080, on 100,000 nodes, without a GPU."""
import subprocess
import sys

FRAME = 16.7  # Milliseconds: the baseline here is the screen's own rate.


def run(bench):
    sys.path.insert(0, str(bench.root / "tests/gui"))
    from desktop import Desktop

    command = [bench.build / "tests/ui/frames", bench.level("loops", 100_000)]
    with Desktop(1920, 1080):
        lines = subprocess.run(command, check=True, text=True, stdout=subprocess.PIPE,
                               timeout=300).stdout.splitlines()
    for line in lines:
        work, median, slow, rate = line.split("\t")
        bench.report(f"Frames, {work}",
                     f"95 % within {slow} ms, half within {median} ms, {rate} a second",
                     f"95 % within {FRAME} ms", float(slow) <= FRAME)
