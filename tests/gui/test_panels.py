"""The inspector, outline, problems and timeline, used by pointer and keyboard."""

import re
import unittest

from case import LOOP
from desktop import wait_for
from panel_case import PanelCase

GUARDED = LOOP.replace('spawn="true"', 'spawn="true" enemy="guard"').replace(
    "<nodes>", '<enemy-types><enemy-type id="guard" speed="100"/></enemy-types><nodes>')


class Panels(PanelCase):
    def test_typing_goes_to_the_node_that_was_shown(self):
        editor = self.open(LOOP)
        self.select("b")
        self.enter("Wait", "-1", "Return")
        self.expect_text("out of range")
        editor.press("Escape", "Up")
        self.expect_field("Wait", "2.1")
        editor.press("ctrl+z")
        self.expect_field("Wait", "2")
        self.enter("Wait", "1,5")
        editor.click(self.row("c"))
        self.expect_field("Id", "c")
        self.enter("Id", "<b>", "Return")
        self.row("<b>")
        self.expect_saved(".//node[@id='b']", wait="1.5", next="<b>")
        self.expect_saved(".//node[@id='<b>']", wait=None)

    def test_many_nodes_change_as_one_step(self):
        editor = self.open(LOOP)
        editor.click(self.row("a’s route"), 80, 12)
        self.expect_text("^3 Selected")
        self.expect_field("Wait", "")
        self.enter("Wait", "4", "Return")
        self.expect_saved(".//node[@id='c']", wait="4")
        editor.press("ctrl+z")
        self.expect_saved(".//node[@id='c']", wait=None)
        self.expect_saved(".//node[@id='b']", wait="2")

    def test_a_tool_is_chosen_by_its_key_after_a_click_in_a_panel(self):
        editor = self.open(LOOP.replace(' next="a"', ""))
        canvas = editor.find("Canvas")
        self.button("Close the Loop")
        self.expect_saved(".//node[@id='c']", next="a")
        editor.press("i")
        editor.click(canvas, 150, 60)
        self.expect_saved(".//intruder")
        editor.click(self.row("a’s route"), 80, 12)
        self.expect_text("^3 Selected")
        editor.press("g")
        editor.click(canvas, 250, 60)
        self.expect_saved(".//goal")

    def test_a_setting_shows_its_rung_and_resets(self):
        editor = self.open(GUARDED)
        self.select("a")
        self.expect_text("^from “guard”")
        self.enter("Speed", "30", "Return")
        self.expect_saved(".//node[@id='a']", speed="30")
        self.button("Reset: Speed")
        self.expect_field("Speed", "100")
        self.button("More")
        self.button("Add: Property")
        self.expect_keyboard("Name", "text")
        editor.type("mood\tbored")
        self.expect_saved(".//node[@id='a']/property", name="mood", value="bored")

    def test_the_level_takes_defaults_and_types(self):
        self.open(GUARDED)
        self.button("Defaults")
        self.enter("Speed", "70", "Return")
        self.expect_saved("defaults", speed="70")
        self.button("Enemy Types")
        self.button("guard")
        self.enter("Id", "warden", "Return")
        self.expect_saved(".//node[@id='a']", enemy="warden")
        self.button("Delete: Enemy Type")
        self.expect_saved(".//node[@id='a']", enemy=None, speed="100")

    def test_a_route_is_renamed_and_hidden_in_the_outline(self):
        editor = self.open(LOOP)
        self.expect_text(r"^lap 10\.73 s")
        editor.point(self.row("a’s route"))
        self.button("Rename")
        editor.find("New Name", "text")
        editor.type("Yard")
        editor.press("Return")
        editor.click(self.row("Yard"), 80, 12)
        self.expect_text("^3 Selected")
        self.button("Hide")
        editor.find("Grid Size", "text")
        self.expect_saved(".//node[@id='a']", route="Yard")

    def test_a_problem_leads_to_its_place_and_is_fixed(self):
        editor = self.open(LOOP.replace(' next="a"', ""))
        editor.click(editor.find(re.compile("has no cycle"), "label"))
        self.expect_field("Id", "c")
        self.button("Close the Loop")
        wait_for(lambda: not editor.look("Problems", "list"), "the list to go")
        self.expect_saved(".//node[@id='c']", next="a")

    def test_the_timeline_seeks_and_sets_waits_and_laps(self):
        editor = self.open(LOOP)
        self.enter("Time", "1:30", "Return")
        self.button("Step Back")
        self.expect_field("Time", "1:29.98")
        self.button("Reset")
        self.select("a")
        bars = editor.find("Waits and Walks")
        second = (editor.box(bars)[2] - 12) / (644 * 10 // 9) * 60
        end_of_wait = 6 + second * (200 / 60 + 2)
        editor.drag(bars, (end_of_wait, 14), (end_of_wait + second, 14))
        self.expect_field("Wait", "3")
        editor.press("ctrl+z")
        self.expect_field("Lap", "10.73")
        editor.press("Right", "Up")
        self.expect_saved(".//node[@id='c']", wait="0.1")
        self.enter("Lap", "15", "Return")
        self.expect_text("^lap 15 s")


if __name__ == "__main__":
    unittest.main()
