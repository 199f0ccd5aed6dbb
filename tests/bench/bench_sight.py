"""Sight lines among the triangles of real meshes and maps, beside Embree."""
import json

SOURCES = ["meshes/recast/*.obj", "meshes/godot-*/*.glb", "quake/id1/*.map",
           "quake/darkmod/man2.map"]


def run(bench):
    bench.output(["ninja", "-C", bench.build, "tests/runtime/bench-sight"])
    program = bench.build / "tests/runtime/bench-sight"
    level, export = bench.scratch / "sight.ronda", bench.scratch / "sight.xml"
    for source in (path for name in SOURCES
                   for path in sorted((bench.shared / "corpus").glob(name))):
        metre = 32 if source.suffix == ".map" else 1
        level.write_text(f'<level version="1" units-per-metre="{metre}">'
                         f'<model id="m" file="{source}"/></level>')
        bench.output([bench.ronda, "export", level, "-o", export])
        found = json.loads(bench.output([program, export]))
        ours, theirs = found["ours"], found["embree"]
        bench.report(f"a sight line in {source.name}, of {found['triangles']:,} triangles",
                     f"{ours * 1e9:.0f} ns, {ours / theirs:.2f} × Embree's {theirs * 1e9:.0f} ns; "
                     f"they differ on {found['differ']} of {found['lines']:,}",
                     "3 ×", ours <= 3 * theirs)
