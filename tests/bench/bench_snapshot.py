"""Saving and restoring 10,000 enemies: at rest, with a player among them, and all fighting."""
import json

CASES = {"patrol": "on their rails", "watch": "watching for a player", "fight": "all fighting"}


def run(bench):
    for case, doing in CASES.items():
        runs = [json.loads(bench.output([bench.build / "tests/mind/bench-minds", case, 10_000]))
                for _ in range(2)]
        save, restore = (min(run[key] for run in runs) for key in ("save", "restore"))
        bench.report(f"A snapshot of 10,000 enemies {doing}",
                     f"saved in {save * 1e3:.2f} ms, restored in {restore * 1e3:.2f} ms, "
                     f"{runs[0]['bytes'] / 1e3:,.0f} kB", "1 ms each", max(save, restore) <= 1e-3)
