"""Baking the Moving AI maps, one wall for each cell; and finding ways, beside Detour."""
import json


def least(runs, key):
    return min(run[key] for run in runs)


def run(bench):
    program = bench.build / "tests/nav/bench_nav"
    maps = bench.shared / "corpus/movingai"
    for path in sorted(maps.glob("*.map")):
        runs = [json.loads(bench.output([program, path])) for _ in range(2)]
        seconds = least(runs, "bake")
        bench.report(f"bake {path.stem}",
                     f"{seconds:.2f} s of one core, and {least(runs, 'load') * 1e3:.0f} ms to load",
                     "3 s", seconds <= 3)

    detour = bench.scratch / "detour"
    case = bench.scratch / "AR0500SR.txt"
    bench.output(["g++", "-O2", bench.root / "tests/nav/detour.cpp", "-lDetour", "-o", detour])
    ours, theirs = [], []
    for _ in range(5):
        ours.append(json.loads(bench.output([program, maps / "AR0500SR.map", case])))
        theirs.append(json.loads(bench.output([detour, case])))
    baseline = least(theirs, "later")
    excess = 100 * (least(theirs, "length") / least(ours, "length") - 1)
    for key, work in ("first", "the first 200 ways"), ("later", "later ways"):
        seconds = least(ours, key)
        bench.report(f"{work} on AR0500SR",
                     f"{seconds * 1e6:.1f} µs each, {seconds / baseline:.2f} × Detour's "
                     f"{baseline * 1e6:.1f} µs for ways {excess:.2f} % longer",
                     "2 ×", seconds <= 2 * baseline)
