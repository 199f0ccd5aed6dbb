"""What the panels add to each frame while a node is dragged, as a share of the frame."""


def run(bench):
    lines = bench.output(["xvfb-run", "-a", bench.build / "tests/panels/bench-panels",
                          bench.level("loops", 100000)],
                         env={"GSK_RENDERER": "cairo", "GTK_A11Y": "none"}).splitlines()
    times = {name: float(time) for name, time in map(str.split, lines)}
    each = ", ".join(f"{name} {time:.2f}" for name, time in times.items())
    share = sum(times.values()) / (1000 / 60)
    bench.report("the check and the panels' refresh after a move among 100,000 nodes",
                 f"{share:.2f} of a frame ({each} ms)", "at most 0.1", share <= 0.1)
