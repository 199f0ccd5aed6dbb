"""Playing as the intruder in the real window."""

import json
import re
import unittest

from case import LOOP, EditorCase, ronda
from desktop import wait_for, xdotool

# The sentry has his back to the wall, and the intruder starts behind it.
YARD = """<level version="1" bounds="-200,-150 200,150">
<walls><wall points="-60,40 60,40 60,50 -60,50" closed="true"/></walls>
<nodes><node id="sentry" x="0" y="0" next="sentry" facing="270" spawn="true" radius="36"/></nodes>
<intruder x="0" y="100" speed="240"/>
<goals><goal id="gem" x="-150" y="100" radius="20"/></goals></level>"""


class Playing(EditorCase):
    def sneak_in(self):
        self.level = self.write("yard.ronda", YARD)
        editor = self.launch(self.level)
        editor.click(editor.find("Play as Intruder", "push button"))
        editor.wait_until_enabled(editor.find("Save Run…", "push button"))
        editor.click(editor.find("Log", "push button"))
        return editor

    def expect_logged(self, pattern):
        self.editor.find(re.compile(pattern), within=self.editor.find("What Happened"))

    def hold(self, key, until):
        xdotool("keydown", key)
        try:
            self.expect_logged(until)
        finally:
            xdotool("keyup", key)

    def saved_run(self):
        path = self.folder / "run.jsonl"
        self.editor.click(self.editor.find("Save Run…", "push button"))
        self.editor.choose_file("Save Run", path)
        wait_for(path.exists, "the run to be saved")
        replay = ronda("simulate", self.level, "--inputs", path, "--ticks", "60", "--hash")
        self.assertEqual(replay.returncode, 0, replay.stderr)
        return [json.loads(line) for line in path.read_text().splitlines()]

    def open_run(self, path):
        self.editor.click(self.editor.find("Open Run…", "push button"))
        self.editor.choose_file("Open Run", path)

    def test_plain_patrols_show_none_of_it(self):
        editor = self.launch(self.write("loop.ronda", LOOP))
        editor.find("Canvas")
        editor.press("F5")
        editor.find("Pause")
        for name in "Play as Intruder", "Log", "Seed":
            self.assertFalse(editor.look(name), name)

    def test_playing_begins_at_the_start_unless_it_takes_over(self):
        editor = self.launch(self.write("yard.ronda", YARD))
        self.level = self.folder / "yard.ronda"
        editor.find("Canvas")
        for key, first_tick in ("F7", 1), ("shift+F7", 31):
            editor.press("shift+F5", *["period"] * 30, key)
            editor.find("Stop Steering", "push button")
            self.assertIsNone(editor.look("What Happened"))
            self.assertEqual(self.saved_run()[0]["tick"], first_tick)
            (self.folder / "run.jsonl").unlink()
            editor.click(editor.find("Discard Run", "push button"))

    def test_keys_steer_and_pick_no_tools(self):
        editor = self.sneak_in()
        self.hold("a", until="Reached a goal, gem")
        editor.press("n", "g", "p")
        editor.find("Stop Steering", "push button")
        run = self.saved_run()
        self.assertEqual((run[0]["x"], run[0]["y"]), (0, 100))
        self.assertEqual([each["do"] for each in run[-2:]], ["grenade", "move"])
        self.assertEqual(run[-1]["player"], "dummy")
        self.expect_title("yard")

    def test_steering_after_a_scrub_replaces_the_rest(self):
        editor = self.sneak_in()
        editor.press("space")
        editor.click(editor.find("Reset", "push button"))
        self.hold("a", until="Reached a goal, gem")
        self.assertEqual({each["do"] for each in self.saved_run()}, {"move"})

    def test_the_pointer_steers_and_a_wall_stops_it(self):
        editor = self.sneak_in()
        canvas = editor.find("Canvas")
        editor.point(canvas, y=30)
        xdotool("mousedown", 1)
        began = editor.text("Time")
        wait_for(lambda: float(editor.text("Time")[2:]) > float(began[2:]) + 0.5, "half a second")
        xdotool("mouseup", 1)
        self.assertAlmostEqual(self.saved_run()[-1]["y"], 58, delta=0.1)

    def test_the_log_leads_to_the_moment_and_the_enemy(self):
        editor = self.sneak_in()
        editor.press("space")
        row = editor.find(re.compile("sentry, Searching, It heard a noise"))
        moment = row.name.split(",")[0]
        editor.click(editor.find("What Happened"), 200, 12)
        self.expect_text("Searching, for 0.0 s\nIt heard a noise")
        self.assertEqual(editor.text("Time"), moment)

    def test_a_click_on_an_enemy_explains_it(self):
        editor = self.sneak_in()
        editor.click(editor.find("Canvas"))
        self.expect_text("Patrolling, for .*\nIt began this way")

    def test_rays_are_swapped_in_play_without_changing_the_level(self):
        editor = self.sneak_in()
        editor.press("F10")
        for option in "Play", "Steering", "Play On with Whiskers":
            editor.choose(option)
        swap = self.saved_run()[-1]
        self.assertEqual((swap["setting"], swap["value"]), ("rays", "whiskers"))
        self.expect_title("yard")

    def test_an_opened_run_plays_and_a_bad_one_names_its_line(self):
        self.sneak_in()
        move = '{"tick": 0, "do": "move", "player": "p1", "x": -150, "y": 100}\n'
        self.open_run(self.write("good.jsonl", move))
        self.expect_logged("p1, Reached a goal")
        self.open_run(self.write("bad.jsonl", move + "nonsense\n"))
        self.expect_text("bad.jsonl:2")


if __name__ == "__main__":
    unittest.main()
