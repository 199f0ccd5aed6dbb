"""The editor's main jobs, done by pointer and keyboard on the real window."""

import re
import unittest

from case import LOOP, EditorCase, nodes_in, ronda
from desktop import wait_for, xdotool

CONTROLS = {"push button", "check box", "radio button", "combo box", "text",
            "spin button", "slider", "page tab", "entry"}

MAP = """<map orientation="orthogonal" width="8" height="8" tilewidth="16" tileheight="16">
<objectgroup name="Patrols"><object id="1" x="16" y="16"><polygon points="0,0 64,0 64,64"/></object>
</objectgroup></map>"""


class Editor(EditorCase):
    def open_loop(self):
        level = self.write("loop.ronda", LOOP)
        self.launch(level)
        self.expect_title("loop")
        return level

    def rotate_all(self, title):
        self.editor.press("ctrl+a", "ctrl+r")
        self.expect_title(f"{title} •")

    def test_a_patrol_goes_from_an_empty_level_to_an_export(self):
        level, export = self.folder / "yard.ronda", self.folder / "yard.xml"
        editor = self.launch()
        editor.click("New Level")
        canvas = editor.find("Canvas")
        editor.press("r")
        for place in (200, 100), (450, 100), (450, 250):
            editor.click(canvas, *place)
        editor.press("Escape", "ctrl+s")
        editor.choose_file("Save Level", self.folder / "yard")
        self.expect_text("^Saved, with 1 problem")
        self.expect_text("has no cycle")
        self.assertEqual(["next" in node for node in nodes_in(level)], [True, True, False])

        editor.press("ctrl+e")
        self.expect_text("^Not exported: mend 1 error")
        editor.click(editor.find("Close the Loop", "push button"))
        self.expect_title("yard •")

        editor.press("F6", "v")
        editor.click(canvas, 450, 100)
        editor.press("ctrl+t")
        editor.type("1,5\n")
        editor.press("w", "F5")  # After a number, a letter picks a tool.
        self.assertEqual(editor.text("Wait"), "1.5")
        editor.click("Pause")
        editor.find("Play", "push button")
        self.assertGreater(editor.text("Time"), "0:00.00")

        editor.press("ctrl+e")
        editor.choose_file("Export Level", export)
        self.expect_text("^Exported to “yard.xml”")
        nodes = nodes_in(export)
        self.assertEqual([node["next"] for node in nodes], [nodes[i]["id"] for i in (1, 2, 0)])
        self.assertEqual([node.get("wait") for node in nodes], [None, "1.5", None])
        self.assertEqual(ronda("check", "--strict", export).returncode, 0)

        export.unlink()
        editor.press("ctrl+e")
        wait_for(export.exists, "an export to the remembered path")

    def test_a_bad_file_gives_a_dialog_and_leaves_the_open_level_alone(self):
        level = self.open_loop()
        self.rotate_all("loop")
        self.editor.press("ctrl+o")
        self.editor.choose_file("Open Level", self.write("<b>.ronda", LOOP.replace('"2"', '"1,5"')))
        self.expect_text(r"<b>\.ronda:3: .*comma")
        self.answer("Could Not Open the Level", "Close")
        self.expect_title("loop •")
        self.editor.press("ctrl+z")
        self.expect_title("loop")
        self.assertEqual(level.read_text(), LOOP)

    def test_a_failed_save_says_so_and_keeps_the_window_open(self):
        level = self.open_loop()
        self.rotate_all("loop")
        self.folder.rename(self.folder.with_suffix(".moved"))
        self.editor.press("ctrl+w")
        self.answer("Save Changes?", "Save")
        self.answer("Could Not Save the Level", "Close")
        self.expect_title("loop •")
        self.assertFalse(level.exists())

    def test_quitting_asks_before_work_is_lost(self):
        level = self.open_loop()
        self.rotate_all("loop")
        self.editor.press("ctrl+q")
        self.answer("Save Changes?", "Cancel")
        self.expect_title("loop •")
        self.assertEqual(level.read_text(), LOOP)
        self.editor.press("ctrl+q")
        self.answer("Save Changes?", "Save")
        self.assertEqual(self.editor.wait(), 0)
        self.assertEqual(nodes_in(level)[0]["x"], "150")

        self.launch().click("loop.ronda")
        self.rotate_all("loop")
        self.editor.press("ctrl+w")
        self.answer("Save Changes?", "Discard")
        self.assertEqual(self.editor.wait(), 0)
        self.assertEqual(nodes_in(level)[0]["x"], "150")
        self.assertEqual(self.drafts(), [])

    def drafts(self):
        return [path for path in self.state.rglob("*") if path.is_file()]

    def test_work_comes_back_after_the_editor_is_killed(self):
        level = self.open_loop()
        self.rotate_all("loop")
        wait_for(lambda: any(b'x="150"' in path.read_bytes() for path in self.drafts()
                             if path.suffix == ".ronda"), "a draft")
        self.editor.kill()
        self.assertEqual(level.read_text(), LOOP)

        self.launch(level)
        self.answer("Restore Unsaved Work?", "Restore")
        self.expect_title("loop •")
        self.editor.press("ctrl+s", "ctrl+w")
        self.assertEqual(self.editor.wait(), 0)
        self.assertEqual(nodes_in(level)[0]["x"], "150")

    def test_a_file_changed_on_disk_is_merged_and_only_a_clash_is_asked_about(self):
        level = self.open_loop()
        level.write_text(LOOP.replace(' next="a"', ""))
        self.expect_text("has no cycle")
        self.rotate_all("loop")
        level.write_text(LOOP.replace('next="a"', 'next="nowhere"'))
        self.expect_text("nowhere")
        self.expect_title("loop •")
        level.write_text(LOOP.replace('x="0"', 'x="7"'))
        self.answer("The File Changed on Disk", "Take Theirs")
        self.expect_title("loop •")
        self.editor.press("ctrl+s")
        self.expect_title("loop")
        self.assertEqual([nodes_in(level)[0][axis] for axis in "xy"], ["7", "-50"])

    def test_a_copy_pastes_into_another_tab_with_its_links_and_waits(self):
        self.open_loop()
        self.editor.press("ctrl+a", "ctrl+c", "ctrl+n")
        self.expect_title("Untitled Level")
        self.editor.press("ctrl+v")
        self.expect_title("Untitled Level •")
        self.editor.press("ctrl+d", "ctrl+s")
        self.editor.choose_file("Save Level", self.folder / "twice.ronda")
        self.expect_text("^Saved, with no problems")
        nodes = nodes_in(self.folder / "twice.ronda")
        self.assertEqual([node.get("wait") for node in nodes], [None, "2", None] * 2)
        self.assertEqual([node["next"] for node in nodes],
                         [nodes[i]["id"] for i in (1, 2, 0, 4, 5, 3)])

    def test_a_map_opens_through_the_import_dialog_as_unsaved_work(self):
        editor = self.launch(self.write("Keep.TMX", MAP))
        editor.click(editor.find("Import", "push button", editor.window("Import Map")))
        editor.find("Canvas")
        wait_for(lambda: editor.title().endswith("•"), "the imported level")
        editor.press("ctrl+s")
        editor.choose_file("Save Level", self.folder / "keep.ronda")
        self.expect_text("^Saved")
        self.assertEqual([node["x"] for node in nodes_in(self.folder / "keep.ronda")],
                         ["16", "80", "80"])

    def test_the_size_of_the_window_and_its_panels_are_remembered(self):
        level = self.open_loop()
        xdotool("getactivewindow", "windowsize", "--sync", 1100, 700)
        self.editor.press("F9")
        wait_for(lambda: self.editor.box(self.editor.find("Canvas"))[0] < 50, "the outline to go")
        canvas = self.editor.box(self.editor.find("Canvas"))
        self.assertLess(canvas[3], 600)
        self.editor.press("ctrl+w")
        self.editor.wait()
        editor = self.launch(level)
        wait_for(lambda: editor.box(editor.find("Canvas")) == canvas, "the same canvas")

    def test_a_recent_level_that_is_open_comes_to_the_front(self):
        self.open_loop()
        self.editor.press("ctrl+shift+n")
        self.editor.click(self.editor.find("Recent Levels", within=self.editor.window("Ronda")))
        self.editor.find(re.compile("^loop.ronda"), "menu item")
        self.editor.press("Return")
        self.expect_title("loop")
        self.editor.press("ctrl+w")
        self.expect_title("Ronda")

    def test_keys_in_a_field_stay_the_fields(self):
        level = self.open_loop()
        self.editor.press("bracketright", "F2")
        self.editor.type("rw.n,")
        self.editor.press("Delete", "ctrl+d", "ctrl+a", "ctrl+c", "End", "ctrl+v", "ctrl+s")
        self.expect_text("^Saved")
        self.assertEqual([node["id"] for node in nodes_in(level)], ["rw.n,rw.n,", "b", "c"])

        self.editor.press("Escape", "bracketright", "Delete", "ctrl+s")
        wait_for(lambda: len(nodes_in(level)) == 2, "Esc to give the keys back to the canvas")

    def test_the_right_click_menu_offers_what_fits(self):
        level = self.write("open.ronda", LOOP.replace(' next="a"', ""))
        editor = self.launch(level)
        editor.click(editor.find("Canvas"), 300, 10, button=3)
        editor.find("Add Note", "menu item")
        self.assertIsNone(editor.look("Delete", "menu item"))
        editor.press("Down", "Down", "Return")
        editor.find("Text", "text")
        editor.type("Too <b>easy\n")
        editor.press("ctrl+s")
        wait_for(lambda: 'text="Too &lt;b&gt;easy"' in level.read_text(), "the note")

        editor.press("Escape", "bracketright", "Menu")
        editor.find("Close the Loop", "menu item")
        editor.press("Return")
        self.expect_title("open •")
        editor.press("ctrl+s")
        wait_for(lambda: nodes_in(level)[2].get("next") == "a", "the closed loop")

    def test_a_row_of_the_outline_has_the_same_menu(self):
        level = self.open_loop()
        editor = self.editor
        editor.click(editor.find("a’s route", "list item"), 80, 12, button=3)
        editor.choose("Duplicate")
        self.expect_title("loop •")
        editor.press("ctrl+s")
        wait_for(lambda: len(nodes_in(level)) == 6, "the second route")

    def test_keys_work_again_after_leaving_a_submenu(self):
        self.open_loop()
        self.editor.press("F10")
        self.editor.find("About Ronda", "menu item")
        self.editor.press(*["Up"] * 4, "Right", "Escape")
        wait_for(lambda: self.editor.look(role="menu item") is None, "the menu to close")
        self.rotate_all("loop")

    def test_every_control_has_a_name(self):
        def check():
            controls = [each for each in self.editor.widgets() if each.role in CONTROLS]
            self.assertGreater(len(controls), 5)
            # GTK gives the name of its class to a widget that has none of its own.
            unnamed = [f"{each.name} in {each.parent.name}" for each in controls
                       if re.match("$|Gtk|Adw|Ronda[A-Z]", each.name)]
            self.assertEqual(unnamed, [])

        editor = self.launch()
        editor.find("Museum")
        check()
        editor.click("Museum")
        self.expect_title("Museum")
        check()
        editor.press("bracketright")
        editor.find("Wait")
        check()


if __name__ == "__main__":
    unittest.main()
