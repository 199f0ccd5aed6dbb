"""What path links cost an edit, among 10,000 that each go round a pillar."""

GUARDS = 5000
FRAME = 16.7  # Milliseconds.


def times(bench, count, link):
    lines = bench.output([bench.build / "tests/paths/bench-paths", count, link]).splitlines()
    return {name: float(time) for name, time in (line.split("\t") for line in lines)}


def run(bench):
    path, straight = times(bench, GUARDS, "path"), times(bench, GUARDS, "straight")
    growth = path["first check"] / times(bench, GUARDS // 4, "path")["first check"]
    bench.report("finding 10,000 paths", f"{path['first check']:.0f} ms, {growth:.1f} × 2,500",
                 "6 ×", growth <= 6)
    bench.report("checking after a node has moved", f"{path['node']:.2f} ms", "a frame",
                 path["node"] <= FRAME)
    ratio = path["wall"] / straight["wall"]
    bench.report("checking after a wall has moved",
                 f"{path['wall']:.1f} ms, {ratio:.1f} × with straight links", "3 ×", ratio <= 3)
