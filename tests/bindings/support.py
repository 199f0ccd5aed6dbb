"""What the bindings' tests share: the build's programs, the boss's export, and the C compiler."""

import os
import shlex
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["RONDA_BUILD"])
BINDINGS = BUILD / "runtime/bindings"
BOSS_INPUTS = SOURCE / "examples/levels/boss.jsonl"
BOSS_TICKS = 4500
BAD_LEVEL = '<level version="1">\n<nodes>\n<node id="a" x="0" y="0" wiat="1"/>\n</nodes></level>'

os.environ.update(LD_LIBRARY_PATH=str(BUILD / "runtime"), LUA_PATH=f"{BINDINGS}/?.lua;;")


def attempt(*command, **options):
    return subprocess.run(list(map(str, command)), capture_output=True, encoding="utf-8",
                          timeout=120, **options)


def run(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
    return result.stdout


def ronda(*arguments):
    return run(BUILD / "editor/cli/ronda", *arguments)


class BindingTest(unittest.TestCase):
    """Runs in a folder that holds boss.xml and bad.xml."""

    @classmethod
    def setUpClass(cls):
        os.chdir(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="ronda-")))
        ronda("export", SOURCE / "examples/levels/boss.ronda", "-o", "boss.xml")
        Path("bad.xml").write_text(BAD_LEVEL)
        cls.boss_hash = ronda("simulate", "boss.xml", "--inputs", BOSS_INPUTS,
                              "--ticks", BOSS_TICKS, "--hash").strip()

    def assert_refused_bad_level(self, result):
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "(?m)^bad.xml:3: .*wiat.*wait")

    def assert_layouts(self, claims):
        """Has the C compiler judge lines of `TYPE SIZE` and `TYPE FIELD OFFSET`."""
        headers = list((SOURCE / "runtime/include/ronda").glob("*.h"))
        lines = [f"#include <ronda/{header.name}>" for header in headers]
        for *names, value in map(str.split, claims.splitlines()):
            measure = f"{'offsetof' if names[1:] else 'sizeof'}({', '.join(names)})"
            lines.append(f'_Static_assert({measure} == {value}, "not {value}");')
        run(*shlex.split(os.environ["RONDA_CC"]), "-fsyntax-only", "-xc", "-",
            f"-I{SOURCE}/runtime/include", input="\n".join(lines))
        for header in headers:
            for line in header.read_text().splitlines():
                if line.startswith("typedef struct") and line.endswith("{"):
                    self.assertRegex(claims, f"(?m)^{line.split()[2]} \\d+$")
