"""Building a small heist with the stealth tools, and sneaking through it."""

import re
import unittest
from xml.etree import ElementTree

from case import EditorCase
from desktop import wait_for, xdotool

# The door is in the middle of the canvas.
HALL = """<level version="1" bounds="-200,-150 200,150">
<doors><door id="vault" points="-60,0 60,0"/></doors>
<areas><area id="closet" points="-200,60 -160,60 -160,140 -200,140" hiding="true"/></areas>
<intruder x="-130" y="100" speed="240"/></level>"""


class Stealth(EditorCase):
    def test_the_tools_are_folded_away_and_a_key_is_dragged_to_its_door(self):
        level = self.write("hall.ronda", HALL)
        editor = self.launch(level)
        canvas = editor.find("Canvas")
        self.assertFalse(editor.look("Key"))
        editor.click("Stealth Tools")
        editor.click("Key")
        _, _, width, height = editor.box(canvas)
        editor.drag(canvas, (width / 2 - 120, height / 2 - 100), (width / 2, height / 2))
        editor.press("ctrl+s")
        wait_for(lambda: "open-on" in level.read_text(), "the door to be saved with its key")
        door, key = (ElementTree.parse(level).find(f".//{kind}") for kind in ("door", "goal"))
        self.assertEqual(door.get("open-on"), key.get("on-reach"))

        editor.press("F7")
        editor.wait_until_enabled(editor.find("Save Run…", "push button"))
        editor.press("c")
        editor.find("Crouching", "label")
        xdotool("keydown", "a")
        try:
            editor.find(re.compile("^Hidden"), "label")
        finally:
            xdotool("keyup", "a")


if __name__ == "__main__":
    unittest.main()
