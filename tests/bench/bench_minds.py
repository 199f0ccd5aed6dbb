"""Crowds with minds, among walls: guards who watch for a player, and two factions at war."""
import json


def run(bench):
    program = bench.build / "tests/mind/bench-minds"
    cases = [("watch", 10_000), ("fight", 2_000), ("fight", 20_000)]
    rounds = [[json.loads(bench.output([program, *case])) for case in cases] for _ in range(3)]
    watch, fight, war = (min(runs, key=lambda run: run["seconds"]) for runs in zip(*rounds))

    bench.report("10,000 guards watching for one player",
                 f"{watch['seconds'] * 1e3:.2f} ms a tick", "1 ms", watch["seconds"] <= 1e-3)
    bench.report("2,000 enemies in two factions",
                 f"{fight['seconds'] * 1e3:.2f} ms a tick, {fight['fighting']:,} fighting, "
                 f"{fight['allocations']} allocations", "2 ms, all fighting, none",
                 fight["seconds"] <= 2e-3 and fight["fighting"] == 2_000
                 and not fight["allocations"])
    ratio = war["seconds"] / fight["seconds"]
    bench.report("20,000 enemies in two factions",
                 f"{war['seconds'] * 1e3:.1f} ms a tick, {ratio:.1f} × the 2,000, "
                 f"{war['fighting']:,} fighting", "12 ×", ratio <= 12 and war["fighting"] == 20_000)
