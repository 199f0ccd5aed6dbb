"""Links that find their way, in the real window."""

import re
import unittest

from desktop import wait_for
from panel_case import PanelCase

YARD = """<level version="1" bounds="0,0 400,300"><walls>
<wall id="kiln" points="150,60 250,60 250,180 150,180" closed="true"/>
</walls><nodes>
<node id="a" x="60" y="140" next="b" spawn="true"/>
<node id="b" x="340" y="140" next="b"/>
</nodes></level>"""


class Paths(PanelCase):
    def test_a_blocked_link_is_mended_by_finding_its_way(self):
        editor = self.open(YARD)
        editor.click(editor.find(re.compile("runs into the wall"), "label"))
        self.button("More")
        editor.find("Straight", "label")
        self.button("Let It Find Its Way")
        wait_for(lambda: not editor.look("Problems", "list"), "the list to go")
        editor.find("Finds Its Way", "label")
        self.expect_saved(".//node[@id='a']", link="path")

    def test_a_node_shows_the_levels_default(self):
        editor = self.open(YARD.replace("<walls>", '<defaults link="path"/><walls>'))
        self.select("a")
        self.button("More")
        editor.find("Finds Its Way", "label")
        self.assertFalse(editor.look("Problems", "list"))


if __name__ == "__main__":
    unittest.main()
