"""Chasers who keep apart among pillars, beside DetourCrowd on the same scene and the same ticks."""
import json


def flyers(bench):
    """The walkers' level, where two pillars in three can be flown over."""
    lines = bench.level("crowd", 1000).read_text().replace("<defaults", '<defaults moves="fly"')
    path = bench.scratch / "flyers.ronda"
    path.write_text("\n".join(line.replace("<wall ", f'<wall height="{i % 5 * 20 + 20}" ')
                              if i % 3 else line for i, line in enumerate(lines.splitlines())))
    return path


def platforms(bench):
    """Ten rows of ledges over a floor on which the player stands, with two chasers on each."""
    ledges = [(x + row % 2 * 80, 32 - 40 * row) for row in range(10) for x in range(0, 8000, 160)]
    path = bench.scratch / "platforms.ronda"
    path.write_text("\n".join([
        '<level version="1" view="side" bounds="0,-500 8200,100">',
        '<defaults speed="56" aggro-radius="20000"/><walls><wall points="0,72 8200,72"/>',
        *(f'<wall points="{x},{y} {x + 100},{y}" kind="platform"/>' for x, y in ledges),
        "</walls><nodes>",
        *(f'<node id="n{x},{y}" x="{x}" y="{y - 8}" next="n{x},{y}" spawn="true"/>'
          for left, y in ledges for x in (left + 30, left + 70)),
        "</nodes></level>\n"]))
    return path


def other_movers(bench, program):
    levels = [bench.level("crowd", 1000), flyers(bench), platforms(bench)]
    rounds = [[json.loads(bench.output([program, level, 1, 80])) for level in levels]
              for _ in range(3)]
    walkers, *others = (min(runs, key=lambda run: run["processor"]) for runs in zip(*rounds))
    for who, result in zip(["flyers", "side-view chasers"], others):
        ratio = result["processor"] / walkers["processor"]
        bench.report(f"1,000 {who} after a player who runs",
                     f"{result['processor'] / 1e3:.2f} ms a tick, {ratio:.1f} × as many walkers, "
                     f"moving at {result['speed']} of 56", "3 ×", ratio <= 3)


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
                 "1.6 ×, with the same hash", ratio >= 1.6 and same)
    other_movers(bench, program)
