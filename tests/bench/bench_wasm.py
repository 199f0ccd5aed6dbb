"""A tick in WebAssembly under Node, beside the same tick in the native build."""
import importlib
import sys


def run(bench):
    sys.path.append(str(bench.root / "tests/cross"))
    cross = importlib.import_module("cross")
    players = [cross.player(bench.build, target) for target in ("gcc", "wasm")]
    for work, level, ticks, rounds in [
        ("100,000 enemies on the rails", bench.level("loops", 800_000), 600, 3),
        ("2,000 enemies in two hordes", cross.crowd(bench.scratch / "hordes.ronda", 2_000), 300, 3),
        ("the boss example with its inputs", bench.root / "examples/levels/boss.ronda", 3600, 40),
    ]:
        case = cross.export(bench.build, level), cross.inputs_of(level), ticks, rounds
        (digest, native), (wasm_digest, wasm) = (play(*case) for play in players)
        same = digest == wasm_digest
        bench.report(f"WebAssembly, {work}",
                     f"{wasm / ticks * 1e6:.1f} µs a tick, {wasm / native:.2f} × native, "
                     f"{'the same' if same else 'another'} hash",
                     "2 ×, the same hash", wasm <= 2 * native and same)
