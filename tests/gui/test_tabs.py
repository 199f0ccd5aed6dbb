"""Several levels in one window."""

import itertools
import re
import unittest

from case import LOOP, EditorCase, nodes_in
from desktop import wait_for, xdotool

OPEN_ROUTE = LOOP.replace(' next="a"', "")


class Tabs(EditorCase):
    def open_three(self):
        self.levels = [self.write(f"{name}.ronda", LOOP) for name in ("one", "two", "three")]
        self.launch(*self.levels, self.levels[0])
        self.expect_title("one")
        return self.editor

    def rotate(self, title):
        self.expect_title(title)
        self.editor.press("ctrl+a", "ctrl+r")
        self.expect_title(f"{title} •")

    def rotated(self):
        return [nodes_in(level)[0]["x"] == "150" for level in self.levels]

    def drafts(self):
        return list(self.state.rglob("level.ronda"))

    def test_keys_go_to_the_tab_in_front_and_closing_asks_about_that_alone(self):
        editor = self.open_three()
        self.assertEqual([each.name for each in editor.widgets()].count("Canvas"), 1)
        self.rotate("one")
        editor.press("F5", "ctrl+Tab")
        self.rotate("two")
        editor.press("ctrl+shift+Tab")
        self.expect_title("one •")
        editor.find("Play", "push button")
        editor.press("ctrl+w")
        self.answer("Save Changes?", "Discard")
        self.expect_title("two •")
        editor.press("ctrl+w")
        self.answer("Save Changes?", "Save")
        self.expect_title("three")
        editor.press("ctrl+w")
        self.assertEqual(editor.wait(), 0)
        self.assertEqual(self.rotated(), [False, True, False])
        self.assertEqual(self.drafts(), [])

    def test_all_unsaved_tabs_survive_a_kill_and_are_saved_as_the_window_closes(self):
        editor = self.open_three()
        self.rotate("one")
        editor.press("alt+3")
        self.rotate("three")
        editor.press("ctrl+c", "ctrl+n")
        self.expect_title("Untitled Level")
        editor.press("ctrl+v")
        wait_for(lambda: len(self.drafts()) == 3, "three drafts")
        editor.kill()

        editor = self.launch(self.levels[0])
        self.answer("Restore Unsaved Work?", "Restore All")
        wait_for(lambda: editor.title().endswith("•"), "the restored work")
        editor.press("ctrl+q")
        self.answer("Save Changes?", "Save All")
        editor.choose_file("Save Level", self.folder / "four.ronda")
        self.assertEqual(editor.wait(), 0)
        self.assertEqual(self.rotated(), [True, False, True])
        self.assertEqual(len(nodes_in(self.folder / "four.ronda")), 3)

    def test_saving_all_stops_at_a_hidden_tab_whose_file_has_changed(self):
        editor = self.open_three()
        self.rotate("one")
        editor.press("ctrl+Tab")
        self.rotate("two")
        editor.press("ctrl+Tab")
        self.expect_title("three")
        self.levels[1].write_text(LOOP.replace('x="0"', 'x="7"'))
        self.levels[2].write_text(OPEN_ROUTE)
        self.expect_text("was reloaded")
        editor.press("ctrl+q")
        self.answer("Save Changes?", "Save All")
        self.answer("The File Changed on Disk", "Keep Ours")
        self.expect_title("two •")
        self.assertEqual(self.rotated(), [True, False, False])

    def test_an_answer_is_for_the_tab_that_asked(self):
        editor = self.launch(self.write("one.ronda", LOOP))
        self.rotate("one")
        editor.press("ctrl+shift+s")
        editor.window("Save Level")
        self.desktop.start([editor.process.args[0], self.write("two.ronda", OPEN_ROUTE)]).wait()
        editor.find("two")
        xdotool("search", "--name", "^Save Level$", "windowactivate")
        editor.choose_file("Save Level", self.folder / "copy.ronda")
        self.expect_title("copy")
        self.assertEqual(nodes_in(self.folder / "copy.ronda")[0]["x"], "150")

    def test_the_folders_levels_are_listed_with_their_problems(self):
        editor = self.launch(self.write("one.ronda", LOOP))
        editor.find("Canvas")
        self.assertIsNone(editor.look("Levels in This Folder"))
        self.write("two.ronda", OPEN_ROUTE)
        editor.click("Levels in This Folder")
        editor.click("two, 1 problem")
        self.expect_title("two")
        editor.click(editor.find("Close the Loop", "push button"))
        editor.find("two •", within=editor.find("Levels"))
        editor.find("No problems")
        xdotool("mousemove", 0, 0)
        editor.press("ctrl+shift+o")
        wait_for(lambda: any(row.has("focused") for row in editor.widgets(editor.find("Levels"))),
                 "the list to take the keyboard")
        editor.press("Up", "Return")
        self.expect_title("one")

    def test_nothing_over_the_canvas_covers_anything_else_in_a_small_window(self):
        editor = self.open_three()
        xdotool("getactivewindow", "windowsize", "--sync", 1024, 520)
        editor.press("r", "F4")
        editor.click("More Tools")
        canvas = editor.find("Canvas")
        editor.find(re.compile("no problems"), "label", canvas)

        def overlaps():
            boxes = [each.box() for each in editor.widgets(canvas)
                     if each.role in ("push button", "label")]
            self.assertGreater(len(boxes), 15)
            return [(a, b) for a, b in itertools.combinations(boxes, 2)
                    if all(a[i] < b[i] + b[i + 2] and b[i] < a[i] + a[i + 2] for i in (0, 1))]
        wait_for(lambda: canvas.box()[3] < 400 and not overlaps(), "everything to have room")

    def test_a_tab_takes_its_work_to_a_new_window(self):
        editor = self.open_three()
        editor.drag(editor.find("three", "label"), (9, 9), (9, 400))  # Which is no way out.
        self.expect_title("three")
        editor.press("alt+1")
        self.rotate("one")
        editor.press("F10")
        editor.choose("File")
        editor.choose("Move Tab to New Window")
        editor.find("two", "frame")
        self.expect_title("one •")
        editor.press("ctrl+s", "ctrl+w")
        self.rotate("two")
        self.assertEqual(self.rotated(), [True, False, False])


if __name__ == "__main__":
    unittest.main()
