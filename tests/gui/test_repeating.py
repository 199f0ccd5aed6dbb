"""Every key held down, and every command repeated quickly, with animations on.

The editor itself tells which there are: its keys in the window that lists them, and its commands
as the actions that it exports on D-Bus.
"""

import shutil
import time
import unittest
from collections import defaultdict

import dbus

from case import EXAMPLES, LOOP, EditorCase, ronda
from desktop import wait_for, xdotool

MAP = '<map orientation="orthogonal" width="20" height="12" tilewidth="16" tileheight="16"/>'

MODEL_COMMANDS = ["switch-view", "storey-up", "storey-down", "cut-up", "cut-down"]
TAB_COMMANDS = ["next-tab", "previous-tab", "detach-tab"]

# Two routes of one node each, of which the second is open and the first problem.
THINGS = """<nodes><node id="a" x="40" y="40" next="a" spawn="true"/><node id="b" x="90" y="40"/>
</nodes><intruder x="200" y="150"/></level>"""

# What to do first, until a command can be given.
MENDING = ["go-to-problem", "make-sentry"]
PREPARATIONS = [[*MENDING, "select-all"], MENDING, ["go-to-problem"], [*MENDING, "undo"]]

KEYSYMS = {"⏎": "Return", "␣": "space", "←": "Left", "↑": "Up", "→": "Right", "↓": "Down",
           "Enter": "Return", "Backspace": "BackSpace", "Space": "space"}


def keysym(label):
    return KEYSYMS.get(label) or (hex(ord(label.lower())) if len(label) == 1
                                  else label.replace(" ", "_"))


def hold(key, seconds):
    xdotool("keydown", key, "sleep", seconds, "keyup", key)


def soon(condition, seconds):
    """Whether a condition comes true in that time."""
    deadline = time.monotonic() + seconds
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.01)
    return holds


class Repeating(EditorCase):
    lively = True

    def call(self, method, *arguments):
        try:
            return dbus.SessionBus().call_blocking(
                "org.ronda.Editor", "/org/ronda/Editor/window/1", "org.gtk.Actions", method,
                {"Activate": "sava{sv}"}.get(method), arguments, timeout=300)
        except dbus.DBusException as error:
            raise AssertionError(self.editor.log.read_text()) from error

    def give(self, *commands):
        for command in commands:
            self.call("Activate", command, [], {})

    def can_give(self, command):
        return self.call("Describe", command)[0]

    def other_windows(self):
        return len(self.editor.root.call("Accessible.GetChildren")) - 1

    def close_other_windows(self):
        """More may still be opening, in any order, and one may open behind the level's."""
        def none_behind():
            return not self.other_windows() or xdotool("getactivewindow") != self.main

        def alone():
            if not soon(none_behind, 5):
                self.editor.press("alt+Tab")
            window = xdotool("getactivewindow")
            if window not in ("", self.main):
                self.editor.press("alt+F4")
                soon(lambda: xdotool("getactivewindow") != window, 5)
            return window == self.main and not self.other_windows()
        wait_for(alone, "the level's window to be the only one")

    def settle(self):
        """Closes what a key has opened. A key that shows in an action's state then tells that the
        editor has dealt with all before it."""
        def answers():
            self.close_other_windows()
            self.editor.press("Escape", "ctrl+g")
            return soon(lambda: self.is_snapping() != before, 0.3)
        before = self.is_snapping()
        wait_for(answers, "the editor to take keys again")
        self.close_other_windows()

    def is_snapping(self):
        return self.call("Describe", "snap")[2]

    def open_level(self):
        level = self.folder / "yard.ronda"
        ronda("import", self.write("yard.tmx", MAP), "-o", level)
        level.write_text(level.read_text().replace("</level>", THINGS))
        self.launch(level).find("Canvas")
        self.main = xdotool("getactivewindow")

    def start_afresh(self):
        """With one unsaved edit, so that closing the window asks first."""
        while self.can_give("next-tab"):
            self.give("close")  # The tab of a new level.
        self.give("discard-run", "reset")
        while self.can_give("undo"):
            self.give("undo")
        self.give("select-all", "rotate-right", "select-none", "go-to-canvas")

    def prepare_for(self, command):
        for preparation in PREPARATIONS:
            self.start_afresh()
            self.give(*preparation)
            if self.can_give(command):
                return
        self.give(*["steer"] * (2 if self.editor.look("Stop Steering") else 1))
        wait_for(lambda: self.can_give(command), f"a run, or any way to give {command}")

    def listed_keys(self):
        self.give("shortcuts")
        window = self.editor.window("Keyboard Shortcuts")
        rows = defaultdict(list)
        for widget in self.editor.widgets(window):
            # GTK 4.8 gives that widget its class's name, and later releases a role.
            if widget.role == "label" and (widget.parent.name == "GtkShortcutLabel" or
                                           widget.parent.role == "grouping"):
                rows[widget.parent.path].append(widget.name)
        self.close_other_windows()
        # A row's labels are keys, with a sign between each and the next: Ctrl + Z / Ctrl + Y.
        return {key for labels in rows.values()
                for key in "".join(label if i % 2 else keysym(label)
                                   for i, label in enumerate(labels)).split("/")}

    def test_saving_is_held_down(self):
        self.launch(self.write("loop.ronda", LOOP)).find("Canvas")
        hold("ctrl+s", 1.5)
        self.expect_text("Saved, with no problems")
        self.editor.press("ctrl+q")
        self.assertEqual(self.editor.wait(), 0)

    def test_the_keys_are_listed_in_one_window(self):
        self.open_level()
        self.give("shortcuts", "shortcuts")
        self.assertEqual(self.other_windows(), 1)

    def test_every_key_is_held_down(self):
        self.open_level()
        keys = self.listed_keys()
        self.assertLessEqual({"Ctrl+" + keysym("S"), "F5", keysym("K")}, keys)
        for key in sorted(keys):
            self.start_afresh()
            self.give(*PREPARATIONS[0])
            hold(key, 0.12)
            self.settle()

    def test_every_command_is_repeated(self):
        self.open_level()
        actions = self.call("DescribeAll")
        commands = sorted(name for name, (_, parameter, _) in actions.items() if not parameter)
        self.assertIn("save", commands)
        self.assertLessEqual(set(MODEL_COMMANDS + TAB_COMMANDS), set(commands))
        for command in (name for name in commands if name not in MODEL_COMMANDS + TAB_COMMANDS):
            self.prepare_for(command)
            for _ in range(4):
                self.give(command)
                if self.other_windows():
                    break
            if command == "search":
                self.settle()
            self.close_other_windows()

    def test_the_commands_for_tabs_are_repeated(self):
        self.launch(*(self.write(f"{name}.ronda", LOOP) for name in "abc")).find("Canvas")
        for command in TAB_COMMANDS:
            self.give(*[command] * 7)
        self.assertEqual(self.other_windows(), 2)

    def test_the_commands_for_models_are_repeated(self):
        for name in ["keep.obj", "keep.ronda"]:
            shutil.copy(EXAMPLES / name, self.folder)
        self.launch(self.folder / "keep.ronda").find("Canvas")
        self.main = xdotool("getactivewindow")
        for command in MODEL_COMMANDS:
            self.assertTrue(self.can_give(command), command)
            self.give(*[command] * 9)
            self.settle()


if __name__ == "__main__":
    unittest.main()
