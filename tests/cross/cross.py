"""Plays levels on each target and compares their hashes: cross.py BUILD_FOLDER [FILE TICKS].

With no file it takes every example, and a crowd. An inputs file of the level's name beside it is
played too. The hash of `ronda simulate` is the one that all must give.
"""
import json
import os
import subprocess
import sys
from pathlib import Path
from xml.parsers import expat

HERE = Path(__file__).resolve().parent
ROOT = HERE.parent.parent
COMPILERS = {"gcc": "gcc", "clang": "clang", "aarch64": "aarch64-linux-gnu-gcc"}
TARGETS = [*COMPILERS, "wasm", "windows"]


def output(*command, **options):
    """What a command prints. If it fails, so does this program, with what the command said."""
    result = subprocess.run([str(part) for part in command], text=True, stdout=subprocess.PIPE,
                            **options)
    if result.returncode:
        sys.exit(f"{result.stdout}cross: {Path(command[0]).name} failed")
    return result.stdout


def library(build, target):
    """The static runtime for a target. The main build's serves, if that compiler made it."""
    main = build / "runtime/libronda.a"
    maker = "clang" if "clang" in output("readelf", "-p", ".comment", main) else "gcc"
    if maker == target:
        return main
    folder = build / "cross" / target
    if not (folder / "build.ninja").exists():
        machine = (["--cross-file", HERE / "aarch64.ini"] if target == "aarch64" else [])
        output("meson", "setup", folder, ROOT, "-Deditor=false", "-Dxml=false", *machine,
               env={**os.environ, "CC": "cc" if machine else COMPILERS[target]})
    output("ninja", "-C", folder, "runtime/libronda.a")
    return folder / "runtime/libronda.a"


def windows_player(build):
    """A program that plays on the DLL. The test of packaging has usually built that already."""
    folder = build / "cross/windows"
    if not (folder / "build.ninja").exists():
        output("meson", "setup", folder, ROOT, "--cross-file", ROOT / "runtime/windows.ini",
               "-Doptimization=0")
    output("ninja", "-C", folder, "runtime/ronda.dll")
    program = folder / "runtime/play.exe"
    output("x86_64-w64-mingw32-gcc", "-I", ROOT / "runtime/include", HERE / "play.c",
           folder / "runtime/ronda.dll", "-o", program)
    return program


def player(build, target):
    """Builds what plays on a target, and gives a function of an export, inputs, ticks and rounds
    that returns the hash and the seconds."""
    (build / "cross").mkdir(exist_ok=True)
    if target == "wasm":
        output(ROOT / "tests/web/prepare.sh", build)
        command, suffix = ["node", ROOT / "tests/web/play.js"], ".xml"
    elif target == "windows":
        command, suffix = ["wine", windows_player(build)], ".events"
    else:
        program = build / "cross" / f"play-{target}"
        output(COMPILERS[target], "-O2", "-I", ROOT / "runtime/include", HERE / "play.c",
               library(build, target), "-lm", "-pthread", "-static", "-o", program)
        command = ["qemu-aarch64", program] if target == "aarch64" else [program]
        suffix = ".events"

    def play(exported, inputs, ticks, rounds=1):
        words = output(*command, exported.with_suffix(suffix), inputs, ticks, rounds).split()
        return words[0], float(words[1])
    return play


def export(build, level):
    """Exports a level, with its XML events beside it in the form that play.c reads."""
    exported = build / "cross/level.xml"
    exported.parent.mkdir(exist_ok=True)
    output(build / "editor/cli/ronda", "export", level, "-o", exported)
    strings = []
    parser = expat.ParserCreate()
    parser.ordered_attributes = True
    parser.StartElementHandler = lambda name, pairs: strings.extend(
        [name, str(len(pairs) // 2), *pairs])
    parser.EndElementHandler = lambda name: strings.append("")
    parser.Parse(exported.read_bytes(), True)
    exported.with_suffix(".events").write_bytes("".join(f"{s}\0" for s in strings).encode())
    return exported


def inputs_of(level):
    inputs = level.with_suffix(".jsonl")
    return inputs if inputs.exists() else HERE / "none.jsonl"


def agrees(build, players, level, ticks):
    exported, inputs = export(build, level), inputs_of(level)
    wanted = output(build / "editor/cli/ronda", "simulate", exported, "--inputs", inputs,
                    "--ticks", ticks, "--hash").strip()
    differing = []
    for target, play in players.items():
        digest, _ = play(exported, inputs, ticks)
        print(target, digest, flush=True)
        if digest != wanted:
            differing.append(target)
    if differing:
        print(f"cross: {level}: ronda gives {wanted}, unlike {', '.join(differing)}",
              file=sys.stderr)
    return not differing


def crowd(path, count):
    """Writes a level of two hostile hordes, some with guns, that meet among pillars."""
    rows = round((count / 8) ** 0.5) * 2
    walls = [f'<wall points="-20,{y} 0,{y - 17} 20,{y} 0,{y + 17}" closed="true"/>'
             for y in range(0, rows * 22, 110)]
    nodes = []
    for i in range(count):
        side, (column, row) = i % 2, divmod(i // 2, rows)
        x = (60 + column * 22.3) * (1 if side else -1)
        nodes.append(f'<node id="n{i}" next="n{i}" x="{x:.1f}" y="{row * 22}" spawn="true" '
                     f'enemy="{"blade" if i % 7 else "gunner"}" faction="f{side}" '
                     f'facing="{side * 180}"/>')
    path.write_text(
        '<level version="1"><defaults sight-range="500" call-radius="60" health="400"/>'
        '<weapons><weapon id="gun" kind="shot" attack-range="150"/></weapons><enemy-types>'
        '<enemy-type id="blade"/><enemy-type id="gunner"><carry weapon="gun"/></enemy-type>'
        f'</enemy-types><walls>{"".join(walls)}</walls><nodes>{"".join(nodes)}</nodes></level>')
    return path


def usual_cases(build):
    """Each example for a minute, or to the end of its inputs."""
    for level in sorted((ROOT / "examples").glob("**/*.ronda")):
        ticks = [json.loads(line)["tick"] for line in inputs_of(level).read_text().splitlines()]
        yield level, max([3600, *ticks])
    yield crowd(build / "cross/crowd.ronda", 600), 600


def main():
    build, asked = Path(sys.argv[1]).resolve(), sys.argv[2:]
    if asked and (len(asked) != 2 or not asked[1].isdecimal()):
        print("Usage: ./dev cross [FILE TICKS]", file=sys.stderr)
        sys.exit(2)
    if asked:
        export(build, asked[0])  # Refuses a bad level before the long build.
    players = {target: player(build, target) for target in TARGETS}
    verdicts = []
    for level, ticks in [(Path(asked[0]), asked[1])] if asked else usual_cases(build):
        if not asked:
            print(f"== {level.name}, {ticks} ticks", flush=True)
        verdicts.append(agrees(build, players, level, ticks))
    sys.exit(0 if all(verdicts) else 1)


if __name__ == "__main__":
    main()
