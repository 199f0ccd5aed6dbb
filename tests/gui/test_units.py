"""A level in metres, built in the real window."""

import unittest

from case import nodes_in
from desktop import wait_for
from panel_case import PanelCase


class Units(PanelCase):
    def saved_nodes(self, count):
        def saved():
            self.editor.press("ctrl+s")
            nodes = nodes_in(self.level)
            return len(nodes) == count and nodes
        return wait_for(saved, f"{count} nodes in the file")

    def test_the_grid_the_zoom_and_the_steps_follow_the_units(self):
        editor = self.open('<level version="1"/>')
        self.enter("Units per Metre", "1", "Return")
        self.expect_field("Grid Size", "0.5")
        self.expect_text(r"y -?\d+\.\d +100 %$")

        canvas = editor.find("Canvas")
        editor.press("F6", "r")
        for place in (160, 96), (480, 96), (160, 96):
            editor.click(canvas, *place)
        first, second = self.saved_nodes(2)
        self.assertAlmostEqual(float(second["x"]) - float(first["x"]), 10)

        self.select(first["id"])
        self.expect_field("Speed", "1.875")
        self.enter("Speed", "2", "Up")
        self.expect_field("Speed", "2.5")
        editor.press("F6", "v", "ctrl+g", "Right")
        self.expect_saved("nodes/node", x=f"{float(first['x']) + 0.1:g}", speed="2.5")


if __name__ == "__main__":
    unittest.main()
