"""An edit with its revalidation, undo's memory, the pause for a draft, and merging."""
import shutil

FRAME = 1 / 60


def measure(bench, count):
    program = bench.build / "tests/document/bench-document"
    lines = bench.output([program, bench.level("loops", count), bench.scratch / "drafts"])
    return {name: float(value) for name, value in map(str.split, lines.splitlines())}


def merge_command(bench, count):
    """Each side changes some of the waits. The result merges again with the same work."""
    base = bench.level("loops", count)
    ours, theirs = (bench.scratch / f"{side}-{count}.ronda" for side in ("ours", "theirs"))
    ours.write_text(base.read_text().replace('wait="1"', 'wait="3"'))
    theirs.write_text(base.read_text().replace('wait="2"', 'wait="4"'))
    return [bench.ronda, "merge", base, ours, theirs]


def run(bench):
    small, big = measure(bench, 1000), measure(bench, 100_000)
    shutil.rmtree(bench.scratch / "drafts", ignore_errors=True)
    for key, work in ("edit", "A move and its revalidation"), ("draft", "The pause for a draft"):
        bench.report(f"{work} on 100,000 nodes", f"{big[key] * 1000:.1f} ms",
                     "within a frame, 16.7 ms", big[key] <= FRAME)
    bench.report("Undo memory for moving a node",
                 f"{big['step']:.0f} bytes on 100,000 nodes, {small['step']:.0f} on 1,000",
                 "no more on the larger", big["step"] <= 1.1 * small["step"])

    short, long = bench.seconds(merge_command(bench, 100_000), merge_command(bench, 400_000),
                                repeats=3)
    bench.report("Merging 400,000 nodes", f"{long / short:.1f} times 100,000 ({short:.2f} s)",
                 "linear, at most 6 times", long <= 6 * short)
