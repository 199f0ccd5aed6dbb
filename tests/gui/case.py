"""What the tests of the real window share: a desktop, a folder of levels, and common steps."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path
from xml.etree import ElementTree

from desktop import Desktop

BUILD = Path(__file__).resolve().parents[2] / "build"
EXAMPLES = Path(__file__).resolve().parents[2] / "examples/levels"
EDITOR = os.environ.get("RONDA_EDITOR", BUILD / "editor/ui/ronda-editor")
RONDA = os.environ.get("RONDA_PROGRAM", BUILD / "editor/cli/ronda")
PRELOAD = os.environ.get("RONDA_PRELOAD", BUILD / "tests/gui/libtrue-bounds.so")

LOOP = """<level version="1"><nodes>
<node id="a" x="0" y="0" next="b" spawn="true"/>
<node id="b" x="200" y="0" next="c" wait="2"/>
<node id="c" x="200" y="100" next="a"/>
</nodes></level>"""


def nodes_in(path):
    """The attributes of each node in a file; none while there is no file."""
    return [node.attrib for node in ElementTree.parse(path).iter("node")] if path.exists() else []


def ronda(*arguments):
    return subprocess.run([RONDA, *arguments], capture_output=True, text=True)


class EditorCase(unittest.TestCase):
    """One such class a file, since a process has one desktop."""

    editor = None
    lively = False

    @classmethod
    def setUpClass(cls):
        cls.desktop = cls.enterClassContext(Desktop(lively=cls.lively))

    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(dir=self.desktop.home))
        self.state = Path(tempfile.mkdtemp(dir=self.desktop.home))
        shutil.rmtree(self.desktop.home / ".config/glib-2.0", ignore_errors=True)

    def write(self, name, text):
        (self.folder / name).write_text(text)
        return self.folder / name

    def launch(self, *arguments):
        # GTK and the font libraries keep memory to the end, which a leak check would count.
        self.editor = self.desktop.launch(EDITOR, *arguments, ASAN_OPTIONS="detect_leaks=0",
                                          XDG_STATE_HOME=str(self.state), LD_PRELOAD=str(PRELOAD))
        self.addCleanup(self.finish, self.editor)
        return self.editor

    def run(self, result=None):
        """Leaves a picture and the widgets of a failing test's window beside the editor."""
        test = getattr(self, self._testMethodName)

        def recorded():
            try:
                test()
            except Exception:
                trace = Path(EDITOR).with_name(f"failed-{self._testMethodName}")
                self.desktop.screenshot(trace.with_suffix(".png"))
                trace.with_suffix(".txt").write_text(self.editor.tree() if self.editor else "")
                raise
        setattr(self, self._testMethodName, recorded)
        return super().run(result)

    def finish(self, editor):
        editor.kill()
        # GTK 4.8's own file chooser raises this one, as it offers to complete a name.
        log = re.sub(".*gdk_monitor_get_geometry.*", "", editor.log.read_text())
        self.assertNotRegex(log, "CRITICAL|Sanitizer")

    def expect_title(self, title):
        self.editor.window(title)

    def expect_text(self, pattern):
        self.editor.find(re.compile(pattern), "label")

    def answer(self, heading, button):
        self.editor.click(self.editor.find(button, "push button", self.editor.window(heading)))
