"""What the panels add to each frame while a node is dragged, beside checking the level."""


def run(bench):
    lines = bench.output(["xvfb-run", "-a", bench.build / "tests/panels/bench-panels",
                          bench.level("loops", 100000)],
                         env={"GSK_RENDERER": "cairo", "GTK_A11Y": "none"}).splitlines()
    times = {name: float(time) for name, time in map(str.split, lines)}
    check = times.pop("check")
    each = ", ".join(f"{name} {time:.2f}" for name, time in times.items())
    share = sum(times.values()) / check
    bench.report("the panels' refresh after a move among 100,000 nodes",
                 f"{share:.2f} times the level's check ({each}; check {check:.2f} ms)",
                 "at most 0.25 times", share <= 0.25)
