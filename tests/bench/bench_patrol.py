"""Reading, checking and walking large patrols."""
import os
import subprocess


def peak_megabytes(command):
    """Through GNU time, since a child of this process would be charged with its memory."""
    result = subprocess.run(["time", "-f", "%M", *map(str, command)], check=True, text=True,
                            stdout=subprocess.DEVNULL, stderr=subprocess.PIPE)
    return int(result.stderr.split()[-1]) * 1024 / 1e6


def one_route(bench, nodes, spawns):
    """A level of one cycle, with spawns of four speeds spread along it."""
    path = bench.scratch / f"route-{nodes}-{spawns}.ronda"
    with path.open("w") as file:
        file.write('<level version="1"><nodes>\n')
        for i in range(nodes):
            every = nodes // spawns
            spawn = f' spawn="true" speed="{50 + i // every % 4}"' if i % every == 0 else ""
            file.write(f'<node id="n{i}" x="{i % 1000 * 9}" y="{i // 1000 * 9}" '
                       f'next="n{(i + 1) % nodes}"{spawn}/>\n')
        file.write("</nodes></level>\n")
    return path


def check(bench):
    small, large = bench.level("loops", 100_000), bench.level("loops", 1_000_000)
    ours, baseline, larger = bench.seconds([bench.ronda, "check", small],
                                           ["xmllint", "--sax", "--noout", small],
                                           [bench.ronda, "check", large])
    bench.report("check, 100,000 nodes", f"{ours * 1e3:.0f} ms, {ours / baseline:.2f} × xmllint",
                 "2.5 ×", ours <= 2.5 * baseline)
    memory = peak_megabytes([bench.ronda, "check", small])
    bench.report("check, memory", f"{memory:.0f} MB", "64 MB", memory <= 64)
    bench.report("check, 1,000,000 nodes", f"{larger / ours:.1f} × as long", "12 ×",
                 larger <= 12 * ours)


def tick(bench):
    loop = bench.scratch / "patrol_loop"
    bench.output([os.environ.get("CC", "cc"), "-O3", "-ffp-contract=off", "-fno-math-errno",
                  bench.shared / "baselines/patrol_loop.c", "-lm", "-o", loop])
    commands = ([bench.build / "tests/runtime/bench-patrol", bench.level("loops", 800_000), 600],
                [loop, 100_000, 600])
    runs = [[float(bench.output(command)) for command in commands] for _ in range(5)]
    ours, baseline = map(min, zip(*runs))
    bench.report("tick, 100,000 enemies and a player",
                 f"{ours:.2f} ns each, {ours / baseline:.2f} × patrol_loop.c", "3 ×",
                 ours <= 3 * baseline)


def seek(bench):
    simulate = [bench.ronda, "simulate", bench.level("loops", 100_000), "--at"]
    near, far = bench.seconds(simulate + [0], simulate + [1_000_000_000], repeats=11)
    bench.report("simulate --at 1000000000", f"{far / near:.2f} × --at 0", "1.1 ×",
                 far <= 1.1 * near)


def scaling(bench):
    for work, small, large in [("one route, 1,000,000 nodes", (100_000, 1), (1_000_000, 1)),
                               ("one route, 100,000 spawns", (10_000, 10_000), (100_000, 100_000))]:
        commands = [[bench.ronda, "simulate", one_route(bench, *size), "--at", 123_456, "--hash"]
                    for size in (small, large)]
        short, long = bench.seconds(*commands, repeats=3)
        memory = peak_megabytes(commands[1]) / peak_megabytes(commands[0])
        bench.report(work, f"{long / short:.1f} × the time and {memory:.1f} × the memory "
                     "of a tenth", "12 ×", max(long / short, memory) <= 12)


def read_and_write(bench):
    output = bench.scratch / "formatted.ronda"
    ours, tiled = bench.seconds(
        ["sh", "-c", 'rm -f "$2" && exec "$0" format "$1" -o "$2"', bench.ronda,
         bench.level("loops", 100_000), output],
        ["tiled", "--export-map", "tmx", bench.level("tiled", 100_000), bench.scratch / "out.tmx"],
        repeats=3, env={"QT_QPA_PLATFORM": "offscreen"})
    bench.report("format, 100,000 nodes",
                 f"{ours * 1e3:.0f} ms, {tiled / ours:.1f} × Tiled's speed",
                 "8 ×", tiled >= 8 * ours)


def run(bench):
    for measure in (check, tick, seek, scaling, read_and_write):
        measure(bench)
