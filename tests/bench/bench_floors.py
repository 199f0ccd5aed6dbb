"""Baking and walking among real models, beside Recast, Detour and DetourCrowd."""
import json
import resource

MODELS = ["meshes/recast/*.obj", "meshes/godot-*/*.glb", "quake/id1/*.map",
          "quake/darkmod/man2.map"]
CROWDS = ["meshes/recast/undulating.obj", "meshes/godot-export/souls-castle.glb"]


def ways(bench, program, model):
    found = json.loads(bench.output([program, "ways", model]))
    first, later = (found[key] / found["detour"] for key in ("first", "later"))
    bench.report(f"ways in {model.name}, on {found['polygons']:,} polygons",
                 f"{first:.2f} × Detour's {found['detour'] * 1e6:.1f} µs at first, {later:.2f} × "
                 f"later; {found['mean']:.3f} × as long, and at worst {found['worst']:.3f} ×",
                 "2 ×", max(first, later) <= 2)


def children_seconds():
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])


def import_and_bake(bench, program, source):
    level = bench.scratch / "floors.ronda"
    runs = []
    for _ in range(3):
        level.unlink(missing_ok=True)
        start = children_seconds()
        bench.output([bench.ronda, "import", source, "-o", level])
        importing = children_seconds() - start
        runs.append({"import": importing, **json.loads(bench.output([program, "bake", level]))})
    best = {key: min(run[key] for run in runs) for key in runs[0]}
    ratio = (best["import"] + best["ours"]) / best["recast"]
    bench.report(f"import and bake {source.name}",
                 f"{best['import']:.2f} s and {best['ours']:.2f} s, {ratio:.2f} × Recast's "
                 f"{best['recast']:.2f} s for the same cells and bodies ({best['meshes']})",
                 "1.5 ×", ratio <= 1.5)


def crowd(bench, program, model):
    found = json.loads(bench.output([program, "crowd", model]))
    ratio = found["detour"] / found["ours"]
    bench.report(f"10,000 chasers who cover {found['packing']:.0%} of {model.name}",
                 f"{found['ours'] * 1e9:.0f} ns each a tick against {found['detour'] * 1e9:,.0f}, "
                 f"{ratio:.1f} × as fast, at {found['pace']:.0%} of their speed",
                 "5 × DetourCrowd", ratio >= 5)


def run(bench):
    program = bench.build / "tests/bake/bench-floors"
    corpus = bench.shared / "corpus"
    for pattern in MODELS:
        for model in sorted(corpus.glob(pattern)):
            ways(bench, program, model)
    import_and_bake(bench, program, corpus / "quake/id1/e1m1.map")
    for name in CROWDS:
        crowd(bench, program, corpus / name)
