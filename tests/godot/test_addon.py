"""The addon's classes, driven from GDScript in a real Godot."""

import re
import shutil
import sys
import unittest

from support import GODOT, LIBRARY, SOURCE, GodotTest, attempt, project, ronda, run, sample

sys.path.append(str(SOURCE / "tests/bindings"))
import inventory  # noqa: E402

LEVELS = SOURCE / "examples/levels"


class Addon(GodotTest):
    @classmethod
    def setUpClass(cls):
        super().setUpClass()
        folder = cls.folder = project(cls.scratch / "addon", SOURCE / "tests/godot/addon")
        (folder / "moved.ronda").write_text((folder / "yard.ronda").read_text().replace(
            'x="100" y="420"', 'x="200" y="420"').replace(
            "<nodes>", '<nodes><node id="new" x="600" y="20" next="new" spawn="true"/>'))
        for level in *folder.glob("*.ronda"), *(LEVELS / f"{name}.ronda"
                                                for name in ("boss", "keep", "platformer")):
            ronda("export", level, "-o", folder / f"{level.stem}.xml")
        for word in "_on_state_changed", "raid", "teach", "move_and_slide":
            code = sample("docs/guides/godot.md", word)
            (folder / f"manual_{word.strip('_')}.gd").write_text(code)
        for name in "boss", "keep":
            inputs = shutil.copy(LEVELS / f"{name}.jsonl", folder)
            (folder / f"{name}.hash").write_text(ronda(
                "simulate", folder / f"{name}.xml", "--inputs", inputs, "--ticks", 1200,
                "--hash").strip())

    def script(self, name):
        return attempt(GODOT, "--headless", "--path", self.folder, "--fixed-fps", 60,
                       "--quit-after", 10000, "--script", name)

    def test_it_does_what_its_manual_says(self):
        result = self.script("tests.gd")
        count = len(re.findall("(?m)^func test_", (self.folder / "tests.gd").read_text()))
        self.assertTrue(result.stdout.endswith(f"{count} cases, 0 failures\n"), result.stdout)
        self.assertEqual(result.returncode, 0)

    def test_it_has_the_projects_version(self):
        self.assertIn(f'\nversion="{ronda("--version").split()[-1]}"\n',
                      (self.folder / "addons/ronda/plugin.cfg").read_text())

    def test_it_has_the_whole_api(self):
        inventory.check_godot(self.script("inventory.gd").stdout)

    def test_its_library_needs_only_libc_and_exports_only_its_entry(self):
        needed = set(re.findall(r"NEEDED +(\w+)", run("objdump", "-p", LIBRARY)))
        self.assertEqual(needed - {"ld"}, {"libc", "libm"})
        self.assertEqual(run("nm", "-Dj", "--defined-only", LIBRARY), "ronda_godot_start\n")


unittest.main()
