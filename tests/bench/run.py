"""Runs every bench_*.py beside this file: python3 run.py BUILD_FOLDER [NAME...].

A benchmark is a module with `run(bench)`. It measures Ronda and a baseline in the same run and
reports their ratio, since a time alone says more about the machine than about the code.
"""
import importlib
import os
import subprocess
import sys
import time
from pathlib import Path

HERE = Path(__file__).resolve().parent


class Bench:
    """What a benchmark is given: paths, generated levels, timing and reporting."""

    def __init__(self, build, shared):
        self.root = HERE.parent.parent
        self.build = build
        self.shared = shared
        self.ronda = build / "editor/cli/ronda"
        self.scratch = build / "bench"
        self.scratch.mkdir(exist_ok=True)

    def level(self, kind, count):
        """The path of a level from the baselines' generator, made on first use."""
        path = self.scratch / f"{kind}-{count}.{'tmx' if kind == 'tiled' else 'ronda'}"
        if not path.exists():
            maker = self.shared / "baselines/make_level.py"
            path.write_text(self.output([sys.executable, maker, kind, count]))
        return path

    def output(self, command, env=None):
        """What a command prints. It must succeed."""
        return subprocess.run([str(part) for part in command], check=True, text=True,
                              stdout=subprocess.PIPE, env={**os.environ, **(env or {})}).stdout

    def seconds(self, *commands, repeats=7, env=None):
        """The least wall time of each command, running them in turn so that noise hits all."""
        best = [float("inf")] * len(commands)
        for _ in range(repeats):
            for i, command in enumerate(commands):
                start = time.perf_counter()
                subprocess.run([str(part) for part in command], check=True,
                               stdout=subprocess.DEVNULL, env={**os.environ, **(env or {})})
                best[i] = min(best[i], time.perf_counter() - start)
        return best

    def report(self, work, figure, target, met):
        """One row of the results."""
        print(f"{'met   ' if met else 'MISSED'} {work}: {figure} (target: {target})", flush=True)


def main():
    shared = Path(os.environ.get("RONDA_SHARED") or HERE.parents[2] / "shared").resolve()
    if not (shared / "baselines").is_dir():
        sys.exit("bench: set RONDA_SHARED to the folder that holds baselines/ and corpus/")
    bench = Bench(Path(sys.argv[1]).resolve(), shared)
    known = sorted(path.stem.removeprefix("bench_") for path in HERE.glob("bench_*.py"))
    for name in sys.argv[2:] or known:
        if name not in known:
            sys.exit(f"bench: there is no benchmark “{name}”; there are: {', '.join(known)}")
        print(f"== {name}", flush=True)
        importlib.import_module(f"bench_{name}").run(bench)


if __name__ == "__main__":
    main()
