"""Exporting in the background and on every save, in the real window."""

import random
import unittest

from case import LOOP, EditorCase, nodes_in, ronda

ON_SAVE = LOOP.replace('version="1"', 'version="1" export="out.xml" export-on-save="true"')


def with_rubble(level, count):
    """Walls out of the patrol's way, which take a while to bake."""
    dice = random.Random(1)
    spots = ((dice.uniform(0, 9000), dice.uniform(400, 9000)) for _ in range(count))
    walls = "".join(f'<wall points="{x:.1f},{y:.1f} {x + 20:.1f},{y + 9:.1f}"/>' for x, y in spots)
    return level.replace("<nodes>", f"<walls>{walls}</walls><nodes>")


class Exporting(EditorCase):
    def open(self, text):
        self.level, self.export = self.write("a.ronda", text), self.folder / "out.xml"
        self.launch(self.level)
        self.expect_title("a")
        return self.editor

    def test_every_save_without_errors_exports(self):
        editor = self.open(ON_SAVE)
        editor.press("ctrl+a", "ctrl+r", "ctrl+s")
        self.expect_text("^Saved, with no problems.\nExported to “out.xml”")
        self.assertEqual(nodes_in(self.export)[0]["x"], "150")
        editor.press("ctrl+shift+l", "ctrl+s")
        self.expect_text("^Saved, with .*\nNot exported")
        self.assertEqual(nodes_in(self.export)[0]["next"], "b")

    def test_a_copy_never_exports_over_its_original(self):
        editor = self.open(ON_SAVE)
        editor.press("ctrl+shift+s")
        editor.choose_file("Save Level", self.folder / "b.ronda")
        self.expect_text("\nNot exported: export once to choose a file")
        self.assertFalse(self.export.exists())

    def test_a_long_export_can_be_cancelled_while_editing_goes_on(self):
        editor = self.open(with_rubble(ON_SAVE, 30_000))
        editor.press("ctrl+e", "bracketright", "Left")
        self.expect_title("a •")
        editor.click(editor.find("Cancel", "push button"))
        self.expect_text("^The export was cancelled")
        self.assertFalse(self.export.exists())

    def test_closing_waits_for_the_export(self):
        editor = self.open(with_rubble(ON_SAVE, 300))
        editor.press("bracketright", "Left", "ctrl+w")
        self.answer("Save Changes?", "Save")
        self.assertEqual(editor.wait(), 0)
        self.assertEqual(ronda("export", self.level, "--check").returncode, 0)

    def test_an_export_that_fails_keeps_the_window_open(self):
        editor = self.open(ON_SAVE.replace("out.xml", "nowhere/out.xml"))
        editor.press("ctrl+s", "ctrl+w")
        self.expect_text("nowhere/out.xml")
        self.answer("Could Not Export the Level", "Close")
        self.expect_title("a")


if __name__ == "__main__":
    unittest.main()
