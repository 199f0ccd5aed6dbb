"""Whether edits take time in proportion to the level: 100,000 nodes beside 25,000."""


def times(bench, count):
    lines = bench.output([bench.build / "tests/tools/bench-tools", count]).splitlines()
    return {name: float(time) for name, time in (line.split("\t") for line in lines)}


def run(bench):
    small = times(bench, 25_000)
    for name, time in times(bench, 100_000).items():
        ratio = time / small[name]
        bench.report(f"{name}, 100,000 nodes", f"{time:.1f} ms, {ratio:.1f} times 25,000",
                     "at most 8 times, where a square law gives 16", ratio <= 8)
