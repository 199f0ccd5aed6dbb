"""The Analyse panel in the real window."""

import re
import unittest

from case import EditorCase
from desktop import wait_for

CORRIDOR = """<level version="1"><walls><wall points="0,0 400,0 400,40 0,40 0,0"/></walls>
<nodes><node id="&lt;b>" x="200" y="2" next="&lt;b>" spawn="true" facing="90" sight-angle="170"/>
</nodes><intruder x="20" y="20" radius="5" %s/><goals><goal x="380" y="20"/></goals></level>"""


class AnalysisTest(EditorCase):
    def analyse(self, stated):
        editor = self.launch(self.write("a.ronda", CORRIDOR % stated))
        editor.click(editor.find("Analyse"))
        return editor

    def test_the_answer_follows_an_edit_and_its_undo(self):
        editor = self.analyse('expect="solvable" analysis-cell="4"')
        self.expect_text("The guard “<b>” alone bars the way")
        self.expect_text("expected to have a way through")
        editor.click(editor.find("Canvas"), 200, 60)
        editor.press("Next", "Delete")
        self.expect_text("There is a way through")
        editor.press("ctrl+z")
        self.expect_text("^No way through$")

    def test_an_unknown_answer_says_what_was_not_tried(self):
        level = (CORRIDOR % "").replace(
            "</walls>", '<wall points="100,0 100,40" height="10"/></walls>').replace(
            'sight-angle="170"', 'sight-range="1"')
        editor = self.launch(self.write("a.ronda", level))
        editor.click(editor.find("Analyse"))
        self.expect_text("No way found, but there may be one")
        self.expect_text("Not tried: getting over walls")

    def test_a_broken_expectation_is_a_problem_with_the_panel_shut(self):
        level = CORRIDOR % 'expect="solvable" analysis-cell="4"'
        editor = self.launch(self.write("a.ronda", level))
        problem = re.compile("expected to have a way through")
        editor.click(editor.find(problem, "label", editor.find("Problems", "list")))
        self.expect_text("^Intruder$")
        editor.press("F6", "Next", "Delete")
        wait_for(lambda: not editor.look("Problems", "list"), "the problem to go")

    def test_a_long_run_can_be_cancelled_and_begun_again(self):
        level = (CORRIDOR % 'analysis-cell="0.3" analysis-time="3600"').replace(
            'sight-angle="170"', 'look-angle="90" look-time="3000"')
        editor = self.launch(self.write("a.ronda", level))
        editor.click(editor.find("Analyse"))
        editor.click(editor.find("Cancel", "push button"))
        self.expect_text("Cancelled")
        editor.click(editor.find("Analyse Again", "push button"))
        editor.find("Progress of the analysis")


if __name__ == "__main__":
    unittest.main()
