"""The analysis beside its plain version: 12 guards on 128 by 128 cells over 60 seconds."""
import random


def barracks(seed, sentry):
    """Twelve blocks, each with a guard on its own lap round it, and a goal in the far corner."""
    dice = random.Random(seed)
    walls, nodes = [], []
    for i in range(12):
        x, y = 160 + i % 4 * 235, 200 + i // 4 * 310
        w, h = dice.randint(30, 60), dice.randint(50, 90)
        walls.append(f'<wall points="{x - w},{y - h} {x + w},{y - h} {x + w},{y + h} '
                     f'{x - w},{y + h}" closed="true"/>')
        if sentry and i == 11:
            nodes.append('<node id="post" x="1000" y="900" next="post" spawn="true" facing="90"/>')
            continue
        turn, first = dice.choice((1, -1)), dice.randrange(4)
        for k, (dx, dy) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
            spawn = f' spawn="true" speed="{dice.randint(45, 75)}"' if k == first else ""
            nodes.append(f'<node id="g{i}-{k}" x="{x + dx * (w + 35)}" y="{y + dy * (h + 35)}" '
                         f'next="g{i}-{(k + turn) % 4}" wait="{dice.choice((0, 1, 2))}"{spawn}/>')
    return (f'<level version="1" bounds="0,0 1023,1023"><walls>{"".join(walls)}</walls>'
            f'<nodes>{"".join(nodes)}</nodes><intruder x="4" y="4" speed="80" radius="6"/>'
            '<goals><goal x="1000" y="1000" radius="12"/></goals></level>')


def tuning(bench, program, path):
    fresh = float(bench.output([program, "tuned", path, 8, 60, 9]).split()[0])
    edited = float(bench.output([program, "edited", path, 8, 60, 9]).split()[0])
    bench.report("analysis, after one wait is edited", f"{edited:.0f} ms",
                 f"under a fresh one's {fresh:.0f} ms", edited < fresh)
    safest = float(bench.output([program, "safest", path, 8, 60, 9]).split()[0])
    bench.report("analysis, with the safest route", f"{safest:.0f} ms", "300 ms", safest <= 300)
    for margin in (0.5, 1, 2, 3, 5, 6):
        spent, ticks, reached = bench.output(
            [bench.build / "tests/tune/bench-tune", path, 8, 60, margin]).split()
        bench.report(f"tuning for {margin} s",
                     f"{float(spent) / 1000:.1f} s, to {int(ticks) / 60:.2f} s",
                     "5 s, within 0.1 s", float(spent) <= 5000 and reached == "1")


def museum(bench, program):
    """Light, low cover, footsteps and two keys, on the level's own grid."""
    level = bench.root / "examples/levels/museum.ronda"
    spent = float(bench.output([program, "safest", level, 0, 0, 3]).split()[0])
    bench.report("analysis of the Museum", f"{spent / 1000:.1f} s", "1.5 s", spent <= 1500)
    spent, ticks, reached = bench.output(
        [bench.build / "tests/tune/bench-tune", level, 0, 0, 2]).split()
    bench.report("tuning the Museum for 2 s",
                 f"{float(spent) / 1000:.1f} s, to {int(ticks) / 60:.2f} s",
                 "5 s, within 0.1 s", float(spent) <= 5000 and reached == "1")


def run(bench):
    program = bench.build / "tests/analysis/bench-analysis"
    for name, sentry in (("a route", False), ("closed by a sentry", True)):
        path = bench.scratch / f"barracks-{int(sentry)}.ronda"
        path.write_text(barracks(1, sentry))
        tuned, ticks = bench.output([program, "tuned", path, 8, 60, 9]).split()
        plain, plain_ticks = bench.output([program, "plain", path, 8, 60, 1]).split()
        if ticks != plain_ticks or (ticks == "-1") != sentry:
            raise SystemExit(f"bench: {name}: tuned gives {ticks} ticks, and plain {plain_ticks}")
        ratio = float(plain) / float(tuned)
        bench.report(f"analysis, {name}", f"{ratio:.0f} times the plain version's speed "
                     f"({float(plain):.0f} ms)", "20 times", ratio >= 20)
        most = 100 if sentry else 40
        bench.report(f"analysis, {name}", f"{float(tuned):.0f} ms", f"{most} ms",
                     float(tuned) <= most)
    tuning(bench, program, bench.scratch / "barracks-0.ronda")
    museum(bench, program)
