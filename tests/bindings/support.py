"""What the bindings' tests share: the build's programs, and a folder of levels."""

import os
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
                          timeout=400, **options)


def run(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}{result.stderr}"
    return result.stdout


def ronda(*arguments):
    return run(BUILD / "editor/cli/ronda", *arguments)


class BindingTest(unittest.TestCase):
    """Runs in a folder that holds boss.xml, bad.xml, extend.xml and two C examples' stories."""

    @classmethod
    def setUpClass(cls):
        os.chdir(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="ronda-")))
        ronda("export", SOURCE / "examples/levels/boss.ronda", "-o", "boss.xml")
        Path("bad.xml").write_text(BAD_LEVEL)
        ronda("export", SOURCE / "examples/extend/yard.ronda", "-o", "extend.xml")
        for name in "brain", "leaf":
            Path(f"{name}.txt").write_text(run(BUILD / f"examples/extend-{name}", "extend.xml"))
        cls.boss_hash = ronda("simulate", "boss.xml", "--inputs", BOSS_INPUTS,
                              "--ticks", BOSS_TICKS, "--hash").strip()

    def assert_refused_bad_level(self, result):
        self.assertEqual(result.returncode, 1)
        self.assertRegex(result.stderr, "(?m)^bad.xml:3: .*wiat.*wait")
