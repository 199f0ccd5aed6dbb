"""Making a defence level in the window, and changing a setting while it plays."""

import unittest

from panel_case import PanelCase

ROAD = """<level version="1"><enemy-types><enemy-type id="grunt" speed="50"/></enemy-types>
<nodes><node id="gate" x="0" y="0" next="end"/><node id="end" x="600" y="0"/></nodes>
<waves><wave id="first" delay="1"><squad enemy="grunt" count="13" from="gate"/></wave></waves>
</level>"""


class Waves(PanelCase):
    def test_waves_are_edited_on_the_timeline(self):
        editor = self.open(ROAD)
        bars = editor.find("Waves", "slider")
        second = (editor.box(bars)[2] - 12) / (13 * 10 / 9)
        editor.drag(bars, (6 + 13 * second, 30), (6 + 7 * second, 30))
        self.expect_saved(".//squad", every="0.5", delay=None)
        editor.press("plus", "Right", "Up", "Left")
        self.expect_saved(".//squad", count="14", delay="0.5")
        self.expect_saved(".//wave", delay="0.5")
        self.button("Add Wave")
        self.enter("Count", "3", "Return")
        self.expect_saved(".//wave[@cue='cleared']/squad", count="3", enemy="grunt")

    def test_a_setting_changed_in_play_reaches_the_level_only_if_kept(self):
        self.open(ROAD)
        self.enter("Time", "3", "Return")
        self.select("grunt")
        self.enter("Speed", "90", "Return")
        self.expect_text("^from 0:03")
        self.expect_saved(".//enemy-type", speed="50")
        self.editor.press("ctrl+q")
        self.answer("Keep the Settings?", "Cancel")
        self.button("Keep")
        self.expect_saved(".//enemy-type", speed="90")


if __name__ == "__main__":
    unittest.main()
