"""A level with models in the real window."""

import shutil
import unittest

from case import EXAMPLES, LOOP
from panel_case import PanelCase

KEEP = """<level version="1" units-per-metre="1"><defaults body-height="1.8" radius="0.35"/>
<model file="keep.obj"/></level>"""


class Storeys(PanelCase):
    def test_a_click_lands_on_the_chosen_storey_in_either_view(self):
        shutil.copy(EXAMPLES / "keep.obj", self.folder)
        editor = self.open(KEEP)
        canvas = editor.find("Canvas")
        _, _, width, height = editor.box(canvas)
        editor.click("Storey 3, at a height of 6.4")
        editor.click(canvas, width / 2, 20)
        editor.press("n")
        editor.click(canvas, width / 3, height / 2 - 50)
        self.expect_saved("nodes/node", z="6.4")
        editor.press("ctrl+Page_Down", "ctrl+Page_Down", "F3", "g")
        editor.click(canvas, width / 2, height / 2 + 60)
        self.expect_saved("goals/goal", z="0")
        editor.press("v", "Escape")
        editor.point(canvas, width / 2, 20)
        self.expect_text("Drag to orbit")

    def test_a_flat_level_has_no_storeys_in_sight(self):
        editor = self.open(LOOP)
        self.assertIsNone(editor.look("All Storeys"))


if __name__ == "__main__":
    unittest.main()
