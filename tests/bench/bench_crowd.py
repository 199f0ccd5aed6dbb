"""Chasers who keep apart among pillars, beside DetourCrowd on the same scene and the same ticks."""
import json


def run(bench):
    detour = bench.scratch / "detour-crowd"
    bench.output(["c++", "-O2", bench.shared / "baselines/detour_crowd.cpp", "-o", detour,
                  "-lDetourCrowd", "-lDetour"])
    program = bench.build / "tests/crowd/bench-crowd"
    small, large = bench.level("crowd", 10_000), bench.level("crowd", 100_000)
    cases = [(small, 1, 0), (small, 2, 0), (small, 1, 80), (large, 1, 0)]
    rounds = [[json.loads(bench.output([program, *case])) for case in cases] for _ in range(3)]
    alone, lent, running, many = (min(runs, key=lambda run: run["wall"]) for runs in zip(*rounds))
    baseline = float(bench.output([detour, 10_000]))

    for work, result in [("10,000 chasers with separation", alone),
                         ("10,000 chasers of a player who runs", running)]:
        ratio = baseline / result["processor"]
        bench.report(work, f"{result['processor']:.0f} ns each a tick against {baseline:,.0f}, "
                     f"{ratio:.1f} × as fast, moving at {result['speed']} of 56",
                     "10 × DetourCrowd", ratio >= 10)
    ratio = 10 * many["processor"] / alone["processor"]
    bench.report("100,000 at the same density",
                 f"{many['processor'] / 10:.1f} ms a tick, {ratio:.1f} × the 10,000", "12 ×",
                 ratio <= 12)
    ratio = alone["wall"] / lent["wall"]
    same = alone["hash"] == lent["hash"]
    bench.report("10,000 chasers on two threads",
                 f"{ratio:.2f} × as fast, with {'the same' if same else 'another'} hash",
                 "faster, with the same hash", ratio > 1 and same)
