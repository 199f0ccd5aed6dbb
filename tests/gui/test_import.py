"""Importing a map in the real window, and refreshing the level when the map changes."""

import unittest

from case import EditorCase

MAP = """<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16">
<objectgroup name="Guards"><object x="40" y="40"><polyline points="0,0 200,0"/></object>
</objectgroup>
<objectgroup name="Rocks"><object id="2" x="100" y="{}" width="40" height="40"/></objectgroup>
</map>"""


class Importing(EditorCase):
    def test_a_map_is_previewed_imported_and_refreshed(self):
        editor = self.launch(self.write("yard.tmx", MAP.format(100)))
        dialog = editor.window("Import Map")
        self.expect_text("Enemies with a patrol: 1.*Walls: 0")
        editor.click(editor.find("Walls", "text", dialog))
        editor.type("layer:Rocks")
        self.expect_text("Took walls from 1 object in layer “Rocks”")
        editor.click(editor.find("Import", "push button", dialog))

        self.write("yard.tmx", MAP.format(20))
        self.expect_text("“yard.tmx” has changed")
        editor.click(editor.find("Refresh", "push button"))
        self.expect_text("Walls added: 0. Changed: 1.")

    def test_a_foreign_file_is_refused_in_the_dialog(self):
        self.launch(self.write("notes.map", "just some words"))
        self.expect_text("notes.map: this is not a Tiled, LDtk or Quake-family map")


if __name__ == "__main__":
    unittest.main()
