"""Finding commands, settings, elements and the manual in the real window."""

import os
import re
import unittest
from pathlib import Path
from urllib.parse import unquote, urlparse

from case import LOOP, nodes_in
from desktop import wait_for
from panel_case import PanelCase

ARMED = LOOP.replace('spawn="true"', 'spawn="true" enemy="sniper"').replace("<nodes>", """
<enemy-types><enemy-type id="sniper"><carry weapon="rifle"/></enemy-type></enemy-types>
<weapons><weapon id="rifle" attack-range="200"/></weapons><intruder x="0" y="100"/><nodes>""")


class Finding(PanelCase):
    def search(self, words):
        self.editor.press("ctrl+shift+p")
        self.expect_keyboard("Search Everything", "entry")
        self.editor.type(words + "\n")

    def test_everything_is_found_by_its_name(self):
        editor = self.open(ARMED)
        self.search("sight range")
        self.expect_keyboard("Sight Range", "text")
        editor.type("99\n")
        self.expect_saved("defaults", **{"sight-range": "99"})
        self.search("b")
        self.expect_field("Id", "b")
        self.search("insert after")
        editor.press("ctrl+s")
        wait_for(lambda: len(nodes_in(self.level)) == 4, "the new node")

        canvas = editor.find("Canvas")
        editor.point(canvas, 300, 60)  # Where the palette will be.
        self.search("goal")
        wait_for(lambda: not editor.look("Results"), "the palette to go")
        editor.click(canvas, 320, 70)
        self.expect_saved(".//goal")

        self.select("a")
        editor.press("ctrl+shift+f")
        self.expect_keyboard("Find a Setting", "entry")
        editor.type("attack range")
        self.expect_field("Attack Range", "200")
        self.assertIsNone(editor.look("Wait"))
        editor.press("Escape")
        self.button("Go to Its Settings: Enemy Type")
        self.button("Carried Weapons")
        self.button("Go to Its Settings: Weapon")
        self.expect_field("Id", "rifle")

        editor.press("F6", "ctrl+a", "ctrl+t")
        self.expect_keyboard("Wait", "text")
        self.assertEqual([each.name for each in editor.widgets() if each.role == "text"
                          and each.name.startswith("Speed")], ["Speed"])

    def test_a_setting_at_the_end_of_a_shut_fold_comes_into_sight(self):
        editor = self.open(ARMED)
        self.select("sniper")
        self.search("enrage factor")
        self.expect_keyboard("Enrage Factor", "text")
        field, canvas = editor.find("Enrage Factor", "text"), editor.find("Canvas")
        wait_for(lambda: 0 < field.box()[1] < canvas.box()[1] + canvas.box()[3], "it to be seen")

    def test_help_opens_the_manual_with_its_pictures(self):
        asked = self.desktop.browsed
        self.launch().press("shift+F1")
        first = Path(unquote(urlparse(wait_for(lambda: asked.exists() and asked.read_text(),
                                               "the browser")).path))
        self.assertIn("<h1", first.read_text())
        links = [(page, link) for page in first.parents[1].rglob("*.html")
                 for link in re.findall('(?:href|src)="([^":]*)"', page.read_text())]
        self.assertTrue(any(link.endswith(".png") for _, link in links))
        for page, link in links:
            name, _, anchor = link.partition("#")
            target = page.parent / name if name else page
            self.assertTrue(os.path.isfile(target), f"{page}: {link}")
            self.assertTrue(not anchor or f'id="{unquote(anchor)}"' in target.read_text(),
                            f"{page}: {link}")


if __name__ == "__main__":
    unittest.main()
