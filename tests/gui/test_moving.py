"""Terrain and the side view in the real window."""

import unittest

from panel_case import PanelCase

PIT = """<level version="1" bounds="0,0 400,200"><walls>
<wall id="near" points="0,150 150,150 150,200 0,200" closed="true"/>
<wall id="far" points="300,150 400,150 400,200 300,200" closed="true"/>
</walls><nodes>
<node id="a" x="140" y="100" next="b" spawn="true"/>
<node id="b" x="310" y="100" next="a"/>
</nodes></level>"""


class Moving(PanelCase):
    def test_a_side_view_reports_a_pit_that_is_too_wide(self):
        editor = self.open(PIT)
        editor.click(editor.find("From the Top", "label"))
        editor.find(role="menu")
        editor.point(editor.find("Canvas"))  # Out of the way of the keys.
        editor.press("Home", "Down", "Return")
        self.expect_saved(".", view="side")
        self.expect_text("can be neither walked nor jumped")

    def test_terrain_is_drawn_and_given_its_measures(self):
        editor = self.open('<level version="1"/>')
        canvas = editor.find("Canvas")
        editor.click(canvas, 400, 50)
        editor.press("q")
        editor.drag(canvas, (200, 100), (300, 200))
        self.enter("Depth", "48", "Return")
        self.expect_saved("areas/area", terrain="water", depth="48")


if __name__ == "__main__":
    unittest.main()
