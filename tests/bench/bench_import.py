"""Importing a 100,000-node Tiled map, beside Tiled reading and writing it."""


def run(bench):
    source = bench.level("tiled", 100_000)
    ours, tiled = bench.seconds(
        [bench.ronda, "import", source, "-o", bench.scratch / "imported.ronda"],
        ["tiled", "--export-map", "tmx", source, bench.scratch / "rewritten.tmx"],
        repeats=5,
        env={"QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"})
    bench.report("import a Tiled map of 100,000 nodes",
                 f"{ours:.2f} s, {ours / tiled:.2f} of Tiled's {tiled:.2f} s to read and write it",
                 "at most 0.5", ours <= tiled / 2)
