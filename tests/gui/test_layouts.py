"""The editor's keys under other keyboard layouts, pressed by their places."""

import re
import subprocess
import unittest

from case import EditorCase, nodes_in
from desktop import xdotool

# The keycode of each letter on an American keyboard.
AT = {letter: str(first + i)
      for first, row in ((24, "qwertyuiop[]"), (38, "asdfghjkl"), (52, "zxcvbnm"))
      for i, letter in enumerate(row)}

YARD = """<level version="1" bounds="-200,-150 200,150"><nodes>
<node id="a" x="150" y="-100" next="b" spawn="true" sight-range="1"/>
<node id="b" x="180" y="-100" next="a"/></nodes>
<intruder x="0" y="100" speed="240"/>
<goals><goal id="west" x="-90" y="100" radius="20"/><goal id="north" x="-145" y="0" radius="70"/>
</goals></level>"""


class Layouts(EditorCase):
    def open_under(self, layouts):
        subprocess.run(["setxkbmap", "-layout", layouts], check=True)
        self.level = self.write("yard.ronda", YARD)
        self.launch(self.level).find("Canvas")
        return self.editor

    def saved_nodes(self):
        self.expect_title("yard •")
        self.editor.press("ctrl+" + AT["s"])
        self.expect_title("yard")
        return [(float(node["x"]), float(node["y"])) for node in nodes_in(self.level)]

    def expect_logged(self, pattern):
        self.editor.find(re.compile(pattern), within=self.editor.find("What Happened"))

    def walk(self, place, goal):
        xdotool("keydown", AT[place])
        try:
            self.expect_logged("Reached a goal, " + goal)
        finally:
            xdotool("keyup", AT[place])

    def steer(self, layouts, letters):
        editor = self.open_under(layouts)
        editor.press("F7")
        editor.click(editor.find("Log", "push button"))
        self.expect_text(f"^{letters},.arrows")
        self.walk("a", "west")
        editor.press("ctrl+" + AT["f"], "Tab")  # The keyboard leaves; a letter brings it back.
        self.walk("w", "north")

    def test_letters_work_on_the_canvas_under_russian(self):
        editor = self.open_under("ru,us")
        editor.press(AT["]"], AT["]"], "Left", AT["k"], "Left", "Down", "shift+" + AT["n"], "space")
        a, b, new = self.saved_nodes()
        self.assertEqual((a, b), ((150, -100), (179, -100)))
        self.assertTrue(new[0] < 179 and new[1] > -100, new)

    def test_undo_works_in_a_field_under_russian(self):
        editor = self.open_under("ru,us")
        editor.press(AT["]"], "Left", "F2")
        self.expect_title("yard •")
        editor.press("ctrl+" + AT["z"])
        self.expect_title("yard")
        editor.press("ctrl+shift+" + AT["z"])
        self.expect_title("yard •")

    def test_commands_with_shift_work_under_russian(self):
        editor = self.open_under("ru,us")
        editor.press(AT["]"], "Left")
        self.expect_title("yard •")
        editor.press("ctrl+" + AT["z"])
        self.expect_title("yard")
        editor.press("ctrl+shift+" + AT["z"])
        self.expect_title("yard •")
        editor.press("ctrl+shift+" + AT["s"])
        self.expect_title("Save Level")

    def test_a_tool_goes_by_its_letter_under_azerty(self):
        editor = self.open_under("fr,us")
        editor.press(AT["z"])
        self.expect_text("for a wall, or drag")
        editor.press(AT["q"])
        self.expect_text("for an area, or drag")

    def test_steering_under_russian(self):
        self.steer("ru,us", "WASD")

    def test_steering_under_azerty(self):
        self.steer("fr", "ZQSD")


if __name__ == "__main__":
    unittest.main()
