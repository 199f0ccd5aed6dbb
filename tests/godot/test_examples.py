"""The two heists, played by their keys, end as the command line says that they must."""

import shutil
import unittest
from pathlib import Path

from support import GODOT, SOURCE, GodotTest, attempt, godot, project, quietly, ronda

TICKS = 1500
WAYS = {
    "bank": ["88,320", "330,320", "330,232", "90,232", "84,104", "250,104", "250,232", "400,232",
             "400,110", "640,110", "660,176", "850,170"],
    "warehouse": ["1.5,1.5", "12,1.5", "14,3", "20,3", "22.5,2"],
}
TEMPLATE = Path(GODOT).resolve().with_name("godot-template-release")
PRESET = f"""[preset.0]
name="Linux"
platform="Linux"
runnable=true
export_filter="all_resources"
include_filter=""
exclude_filter=""

[preset.0.options]
custom_template/release="{TEMPLATE}"
"""


class Examples(GodotTest):
    def exported(self, name):
        folder = project(self.scratch / self.id() / name, SOURCE / "examples/godot" / name)
        ronda("export", folder / f"{name}.ronda")
        return folder

    def with_bot(self, name):
        folder = self.exported(name)
        shutil.copy(SOURCE / "tests/godot/bot.gd", folder)
        with open(folder / "project.godot", "a") as settings:
            settings.write('\n[autoload]\n\nBot="*res://bot.gd"\n')
        return folder

    def play(self, name, level, *program):
        """The game's last message, and the animations that its guards played."""
        inputs = self.scratch / f"{name}.jsonl"
        hash_, message, animations = quietly(
            *program, "--headless", "--no-header", "--fixed-fps", 60, "--quit-after", 2 * TICKS,
            "--", inputs, TICKS, *WAYS[name]).split("\n")[:3]
        simulate = ["simulate", level, "--inputs", inputs, "--ticks", TICKS]
        self.assertEqual(hash_, ronda(*simulate, "--hash").strip())
        self.assertIn('"to": "chase"', ronda(*simulate, "--events"))
        return message, set(animations.split())

    def test_the_bank_is_robbed(self):
        folder = self.with_bot("bank")
        message, _ = self.play("bank", folder / "bank.xml", GODOT, "--path", folder)
        self.assertIn("The gold is yours", message)

    def test_the_warehouse_is_robbed_and_its_guards_are_animated(self):
        folder = self.with_bot("warehouse")
        message, animations = self.play("warehouse", folder / "warehouse.xml", GODOT, "--path",
                                        folder)
        self.assertIn("The gold is yours", message)
        self.assertLessEqual({"stand", "walk", "run"}, animations)

    def test_their_levels_have_the_walls_of_their_scenes(self):
        for name in WAYS:
            folder = self.exported(name)
            godot(folder, "--script", "addons/ronda/to_level.gd", "--", f"res://{name}.tscn",
                  folder / f"{name}.ronda", "--no-import")
            ronda("export", folder / f"{name}.ronda", "--check")
            ronda("check", "--strict", folder / f"{name}.ronda")

    @unittest.skipUnless(TEMPLATE.exists(), "there is no export template beside this Godot")
    def test_a_game_exported_from_a_fresh_checkout_plays_from_its_pack(self):
        folder, shipped = self.with_bot("bank"), self.scratch / "shipped"
        (folder / "export_presets.cfg").write_text(PRESET)
        shipped.mkdir()
        # Godot lists the level as text before it loads the addon, and may abort as it exits.
        shutil.rmtree(folder / ".godot")
        attempt(GODOT, "--headless", "--path", folder, "--export-release", "Linux",
                shipped / "bank")
        level = shutil.move(folder / "bank.xml", self.scratch)
        shutil.rmtree(folder)
        self.assertEqual(list(shipped.glob("*.xml")), [])
        self.assertIn("The gold is yours", self.play("bank", level, shipped / "bank")[0])


unittest.main()
