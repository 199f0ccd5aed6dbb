"""Tuning, the graph of the margin and suggested patrols, in the real window."""

import re
import unittest

from case import EditorCase, nodes_in
from desktop import wait_for

HALL = """<level version="1"><walls><wall points="0,0 400,0 400,30 0,30 0,0" blocks-sight="false"/>
</walls><nodes>
<node id="watch" x="200" y="-30" next="rest" spawn="true" facing="90" wait="2" sight-range="90"/>
<node id="rest" x="200" y="-30" next="watch" facing="270" wait="2"/></nodes>
<intruder x="15" y="15" speed="100" radius="5" analysis-cell="10" analysis-time="25"/>
<goals><goal x="385" y="15" radius="6"/></goals></level>"""

ROOM = """<level version="1"><walls><wall points="0,0 900,0 900,300 0,300 0,0"/></walls>
<intruder x="20" y="150" speed="120" analysis-cell="12"/><goals><goal x="880" y="150"/></goals>
</level>"""


class TuningTest(EditorCase):
    def analyse(self, text):
        self.path = self.write("a.ronda", text)
        editor = self.launch(self.path)
        editor.click(editor.find("Analyse"))
        self.expect_text("There is a way through")
        return editor

    def test_a_tuning_is_seen_first_and_its_margin_stays_beside_the_inspector(self):
        editor = self.analyse(HALL)
        editor.click(editor.find("The margin along the safest route"))
        wait_for(lambda: editor.text("Time") != "0:00.00", "the clock to go there")
        editor.click(editor.find("Margin to tune for", "text"))
        editor.press("ctrl+a")
        editor.type("2,5\n")
        self.expect_text("“rest”: wait 2 → 3")
        editor.click(editor.find("Apply", "push button"))
        self.expect_text(r"^Margin: 2\.[45]\d s, was: ")
        editor.click(editor.find("Inspector"))
        editor.press("ctrl+z")
        self.expect_text(r"^Margin: .*, was: 2\.[45]\d s")

        editor.click(editor.find("Canvas"), 200, 60)
        editor.press("Next", "bracketright")
        editor.click(editor.find("Graph of the margin"), 250, 30)
        self.expect_text(r"^Margin: [34]\.\d\d s, was: ")
        editor.click(editor.find("Stop Analysing", "push button"))
        wait_for(lambda: not editor.look(re.compile("^Margin: "), "label"), "the strip to go")

    def test_a_box_that_is_dragged_gets_a_patrol(self):
        editor = self.analyse(ROOM)
        editor.click(editor.find("Suggest a Patrol"))
        self.expect_text("Drag a box")
        editor.press("Escape")
        wait_for(lambda: not editor.look(re.compile("^Drag a box")), "the question to go")
        editor.click(editor.find("Suggest a Patrol"))
        self.expect_text("Drag a box")
        canvas = editor.find("Canvas")
        _, _, width, height = editor.box(canvas)
        editor.drag(canvas, (width * 2 // 5, height // 4), (width * 3 // 5, height * 3 // 4))
        self.expect_text("There is still a way through")
        editor.click(editor.find("Apply", "push button"))
        editor.press("ctrl+s")
        wait_for(lambda: len(nodes_in(self.path)) >= 2, "the patrol to be saved")


if __name__ == "__main__":
    unittest.main()
