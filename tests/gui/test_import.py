"""Importing a map in the real window, and refreshing the level when the map changes."""

import re
import unittest
from xml.etree import ElementTree

from case import EditorCase

MAP = """<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
<objectgroup name="Guards"><object x="40" y="40"><polyline points="0,0 200,0"/></object>
</objectgroup>
<objectgroup name="Lumps"><object id="2" x="100" y="{}" width="40" height="40"/></objectgroup>
<objectgroup name="Things"><object class="Wibble" x="9" y="9">
<properties><property name="nap" value="1500"/></properties></object></objectgroup>
</map>"""
ROLES = ["Guess", "Nothing", "Enemy", "Flying Enemy", "Standing Enemy", "Pacing Enemy",
         "Route", "Wall"]


class Importing(EditorCase):
    def pick(self, row, role):
        """From a list that is at its first item. By keys, since GTK 4.8 misplaces popovers."""
        self.editor.click(self.editor.find(None, "combo box", self.editor.find(row, "list item")))
        self.editor.find("Pacing Enemy", "label")
        self.editor.press(*["Down"] * ROLES.index(role), "Return")

    def test_a_map_is_previewed_imported_and_refreshed(self):
        editor = self.launch(self.write("yard.tmx", MAP.format(100)))
        dialog = editor.window("Import Map")
        self.expect_text("Enemies with a patrol: 1.*Walls: 0")
        self.pick("Lumps", "Wall")
        self.expect_text("Enemies with a patrol: 1.*Walls: 1")
        editor.click(editor.find("Import", "push button", dialog))

        self.write("yard.tmx", MAP.format(20))
        self.expect_text("“yard.tmx” has changed")
        editor.click(editor.find("Refresh", "push button"))
        self.expect_text("Walls added: 0. Changed: 1.")

        self.write("yard.tmx", MAP.format(20).replace("200,0", "150,0"))
        editor.click(editor.find("Refresh", "push button"))
        editor.click(editor.find("Take the Patrols", "push button"))
        self.expect_text("Patrols new in the map: 0. Changed: 1.")

    def test_a_model_is_imported_followed_joined_by_another_and_deleted(self):
        floor = "v 0 0 0\nv 0 0 8\nv 9 0 8\nv 9 0 0\nf 1 2 3 4\n"
        editor = self.launch(self.write("hall.obj", floor))
        dialog = editor.window("Import Map")
        self.expect_text("2 triangles, and is 9 by 8 metres")
        editor.wait_until_enabled(editor.find("Import", "push button", dialog))
        editor.press("Return")
        editor.find("Canvas")

        self.write("hall.obj", floor + "f 1 2 7\n")
        self.expect_text("hall.obj:6: a face names vertex 7")
        editor.click(editor.find("Canvas"), 300, 10, button=3)
        editor.choose("Add Model")
        editor.choose_file("Add Model", self.write("yard.obj", floor))
        editor.click(editor.find(re.compile("^hall"), "list item", editor.find("Outline", "list")))
        editor.press("Delete", "ctrl+s")
        editor.choose_file("Save Level", self.folder / "hall.ronda")
        self.expect_text("^Saved")
        models = ElementTree.parse(self.folder / "hall.ronda").iter("model")
        self.assertEqual([model.get("file") for model in models], ["yard.obj"])

    def test_choices_are_kept_beside_the_map(self):
        editor = self.launch(self.write("yard.tmx", MAP.format(100)))
        dialog = editor.window("Import Map")
        editor.click(editor.find("Keep These Choices", "check box"))
        self.pick("Wibble", "Enemy")
        self.expect_text("Sentries: 1")
        self.expect_text("1, such as “1500”")
        editor.click(editor.find("Import", "push button", dialog))
        editor.find("Canvas")
        self.assertIn("take class:Wibble=enemy\n", (self.folder / "ronda-import.txt").read_text())

    def test_a_foreign_file_is_refused_in_the_dialog(self):
        self.launch(self.write("notes.map", "just some words"))
        self.expect_text("notes.map: this is not a Tiled, LDtk or Quake-family map")


if __name__ == "__main__":
    unittest.main()
