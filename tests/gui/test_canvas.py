"""The canvas in the real window: the view under the pointer, and editing by keyboard alone."""

import unittest

from case import EditorCase, nodes_in, ronda
from desktop import wait_for, xdotool


class Canvas(EditorCase):
    def open_empty(self):
        """An empty level starts at one pixel a unit, with its origin in the canvas's corner."""
        self.level = self.write("yard.ronda", '<level version="1"/>')
        self.launch(self.level)
        self.expect_title("yard")
        return self.editor.find("Canvas")

    def saved_nodes(self, count):
        self.expect_title("yard •")
        self.editor.press("ctrl+s")
        self.expect_title("yard")
        wait_for(lambda: len(nodes_in(self.level)) == count, f"{count} nodes in the file")
        return nodes_in(self.level)

    def saved_places(self, count):
        return [(float(node["x"]), float(node["y"])) for node in self.saved_nodes(count)]

    def place(self, number, canvas, x, y):
        self.editor.click(canvas, x, y)
        self.editor.find(f"Route {number}", "list item")

    def test_the_wheel_zooms_at_the_pointer_and_dragging_pans(self):
        canvas = self.open_empty()
        editor = self.editor
        editor.press("ctrl+g", "n")
        self.place(1, canvas, 200, 100)
        editor.click(canvas, 300, 200, button=4, times=4)
        self.place(2, canvas, 300, 200)
        self.place(3, canvas, 300 + 100 * 1.2 ** 4, 200)
        for down, up in ((("mousedown", 2), ("mouseup", 2)),
                         (("keydown", "space", "mousedown", 1), ("mouseup", 1, "keyup", "space"))):
            editor.point(canvas, 150, 150)
            xdotool(*down)
            editor.point(canvas, 150, 150 + 25 * 1.2 ** 4)
            xdotool(*up)
        self.place(4, canvas, 300, 200)

        (left, top), *others = self.saved_places(4)
        for (x, y), expected in zip(sorted(others), [(100, 50), (100, 100), (200, 100)]):
            self.assertAlmostEqual(x - left, expected[0], delta=1.5)
            self.assertAlmostEqual(y - top, expected[1], delta=1.5)

    def test_no_quick_click_is_lost(self):
        canvas = self.open_empty()
        self.editor.press("r")
        for i in range(72):
            self.editor.click(canvas, 100 + 45 * (i % 12), 60 + 50 * (i // 12))
        self.editor.press("Return")
        self.assertEqual([node.get("spawn") for node in self.saved_nodes(72)].count("true"), 1)

    def test_a_patrol_is_drawn_and_reshaped_by_keyboard_alone(self):
        self.open_empty()
        self.editor.press("ctrl+g", "r", "k", "space", "shift+Right", "shift+Right", "space",
                          "shift+Down", "space", "Return")
        nodes = self.saved_nodes(3)
        self.assertEqual([node["next"] for node in nodes], [nodes[i]["id"] for i in (1, 2, 0)])
        places = [(float(node["x"]), float(node["y"])) for node in nodes]
        x, y = places[0]
        self.assertEqual(places, [(x, y), (x + 120, y), (x + 120, y + 60)])

        # Drag the third node with the cursor; then go on to the first, and nudge that.
        self.editor.press("v", "space", "h", "Down", "Down", "h", "k", "bracketright", "Left")
        self.assertEqual(self.saved_places(3), [(x - 1, y), (x + 120, y), (x + 120, y + 84)])

    def test_a_room_snaps_and_a_boss_is_posted_in_it_from_the_palette(self):
        canvas = self.open_empty()
        editor = self.editor
        editor.press("z")
        editor.drag(canvas, (259, 99), (478, 290))
        editor.find("Room 1", "list item")
        editor.click("Enemies")
        editor.click("Add a Type")
        editor.choose("Boss")
        editor.find("Boss", "push button")
        editor.click(canvas, 370, 195)
        editor.find("Boss 1", "list item")
        (boss,) = self.saved_nodes(1)
        self.assertEqual((boss["enemy"], boss["next"]), ("boss", boss["id"]))
        self.assertEqual((float(boss["x"]) % 16, float(boss["y"]) % 16), (0, 0))
        self.assertEqual(ronda("check", "--strict", self.level).returncode, 0)

    def test_fix_all_closes_every_loop(self):
        canvas = self.open_empty()
        self.editor.press("r")
        for y in (100, 200):
            self.editor.click(canvas, 200, y)
            self.editor.click(canvas, 300, y)
            self.editor.press("Escape")
        self.expect_text("^Guard 1’s route has no cycle")
        self.editor.click("Fix All")
        self.expect_text("^Fixed 2 problems")
        self.assertTrue(all("next" in node for node in self.saved_nodes(4)))


if __name__ == "__main__":
    unittest.main()
