"""A private desktop on which to use a real window: Xvfb, D-Bus, openbox and a home of its own.

    with Desktop() as desktop:
        editor = desktop.launch("build/editor/ui/ronda-editor", "level.ronda")
        editor.click("Play")
        editor.find("Pause")
        desktop.screenshot("playing.png")

Widgets are found through AT-SPI, so this needs the system's Python, and one Desktop a process.
"""

import os
import re
import signal
import subprocess
import tempfile
import time
from pathlib import Path

import accessible

PATIENCE = int(os.environ.get("RONDA_PATIENCE", 60))  # Seconds. Only a failing test waits so long.


def wait_for(condition, what):
    """Returns the condition's first true value."""
    deadline = time.monotonic() + PATIENCE
    while True:
        cause = None
        try:
            if value := condition():
                return value
        except accessible.Gone as error:
            cause = error
        if time.monotonic() > deadline:
            raise AssertionError(f"gave up waiting for {what}") from cause
        time.sleep(0.05)


class Desktop:
    def __init__(self, width=1280, height=800, lively=False):
        """On a lively desktop, animations are on, and a held key repeats almost at once."""
        self.screen = f"{width}x{height}x24"
        self.lively = lively
        self.processes = []

    def __enter__(self):
        self.folder = tempfile.TemporaryDirectory(prefix="ronda-", ignore_cleanup_errors=True)
        self.home = Path(self.folder.name)
        for name in list(os.environ):
            if name.startswith(("XDG_", "AT_SPI_", "WAYLAND_", "DBUS_")):
                del os.environ[name]
        os.environ.update(
            HOME=str(self.home), XDG_RUNTIME_DIR=str(self.home), LC_ALL="C.UTF-8", LANGUAGE="",
            GDK_BACKEND="x11", GSK_RENDERER="cairo", GTK_A11Y="atspi", GIO_USE_VFS="local",
            GSETTINGS_BACKEND="keyfile", ADW_DISABLE_PORTAL="1")
        settings = self.home / ".config/gtk-4.0/settings.ini"
        settings.parent.mkdir(parents=True)
        settings.write_text(f"[Settings]\ngtk-enable-animations={self.lively:d}\n"
                            "gtk-cursor-blink=0\ngtk-font-name=Cantarell 11\n")
        self.stand_in_for_the_browser()
        repeat = ("-ardelay", "30", "-arinterval", "25") if self.lively else ()
        try:
            os.environ["DISPLAY"] = ":" + self.serve(
                "Xvfb", "-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0",
                self.screen, *repeat)
            os.environ["DBUS_SESSION_BUS_ADDRESS"] = self.serve(
                "dbus-daemon", "--session", "--print-address")
            self.serve("openbox", "--startup", "echo ready")
        except BaseException:
            self.__exit__()
            raise
        return self

    def stand_in_for_the_browser(self):
        """What a program asks a browser to open is written to the file `browsed`."""
        self.browsed = self.home / "browsed"
        script = self.home / "browser.sh"
        script.write_text(f'printf %s "$1" >"{self.browsed}"\n')
        entry = self.home / ".local/share/applications/browser.desktop"
        entry.parent.mkdir(parents=True)
        entry.write_text(f"[Desktop Entry]\nType=Application\nName=Browser\nExec=sh {script} %u\n")
        (self.home / ".config/mimeapps.list").write_text(
            "[Default Applications]\ntext/html=browser.desktop\n")

    def __exit__(self, *_):
        for process in reversed(self.processes):
            if process.poll() is None:
                os.killpg(process.pid, signal.SIGTERM)
            if process.stdout:
                process.stdout.close()
            process.wait()
        self.folder.cleanup()

    def start(self, command, **options):
        process = subprocess.Popen(command, start_new_session=True, text=True, **options)
        self.processes.append(process)
        return process

    def serve(self, *command):
        """Starts a server, and returns the line that it prints once it is ready."""
        # The test runner's memory checks are for the editor: openbox crashes under them.
        plain = {name: value for name, value in os.environ.items()
                 if name not in ("MALLOC_PERTURB_", "G_SLICE")}
        server = self.start(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, env=plain)
        return server.stdout.readline().strip()

    def launch(self, program, *arguments, dark=False, **environment):
        if dark:
            environment["ADW_DEBUG_COLOR_SCHEME"] = "prefer-dark"
        log = self.home / f"stderr-{len(self.processes)}"
        with log.open("w") as stderr:
            process = self.start([os.path.abspath(program), *map(str, arguments)], stderr=stderr,
                                 env=os.environ | environment)
        try:
            return Program(process, log)
        except AssertionError:
            process.kill()  # Or the next launch would only hand its file to this one.
            raise

    def screenshot(self, path, window="root"):
        subprocess.run(["import", "-window", window, path], check=True)


def xdotool(*arguments):
    return subprocess.run(["xdotool", *map(str, arguments)], capture_output=True, text=True,
                          timeout=PATIENCE).stdout.strip()


class Program:
    """A running program, as a user meets it. Input goes to its active window."""

    def __init__(self, process, log):
        self.process = process
        self.log = log
        wait_for(self.is_active, "the window")
        self.root = wait_for(lambda: accessible.application(process.pid), "its widgets")
        self.find()

    def is_active(self):
        assert self.process.poll() is None, self.log.read_text()
        return xdotool("getactivewindow", "getwindowpid") == str(self.process.pid)

    def title(self):
        return xdotool("getwindowfocus", "getwindowname")

    def wait(self):
        return self.process.wait(PATIENCE)

    def kill(self):
        self.process.kill()
        self.process.wait()

    def widgets(self, within=None):
        """Every visible widget, parents first."""
        return (within or self.root).descendants()

    def look(self, name=None, role=None, within=None):
        """The first widget of a role whose name is `name`, or matches that compiled pattern."""
        for widget in self.widgets(within):
            if role in (None, widget.role) and (
                    name in (None, widget.name) or
                    isinstance(name, re.Pattern) and name.search(widget.name)):
                return widget
        return None

    def find(self, name=None, role=None, within=None):
        """Like `look`, but waits for the widget."""
        def found():
            assert self.process.poll() is None, self.log.read_text()
            return self.look(name, role, within)
        return wait_for(found, f"the {role or 'widget'} {name!r}")

    def window(self, title):
        """Waits for a window to be in front and ready for input, and returns it."""
        wait_for(lambda: self.title() == title, f"the window {title!r}")
        window = self.find(title)
        wait_for(lambda: self.box(window)[2], "the window to be laid out")
        return window

    def choose_file(self, title, path):
        """Answers a file chooser whose title starts with the word on its button."""
        chooser = self.window(title)
        self.press("ctrl+l", "ctrl+a")
        self.type(str(path))
        self.press("shift+End", "Delete")  # What GTK's completion has left after the cursor.
        self.wait_until_enabled(self.find(title.split()[0], "push button", chooser))
        self.press("Return")
        wait_for(lambda: self.title() != title, "the file chooser to close")

    def choose(self, option):
        """Picks from the open menu. By keys, since GTK 4.8 misplaces what is in a popover."""
        item = wait_for(lambda: next((each for each in self.widgets() if "menu item" in each.role
                                      and each.name.startswith(option)), None), option)
        xdotool("mousemove", 0, 0)  # Out of the way of the keys.
        self.press("Home")
        for _ in range(40):
            if item.has("focused"):
                return self.press("Return")
            self.press("Down")
        raise AssertionError(f"the keys never reached {option!r}")

    def wait_until_enabled(self, widget):
        wait_for(lambda: widget.has("sensitive"), f"{widget.name!r} to be enabled")

    def text(self, name):
        """What a field holds."""
        return self.find(name, "text").text()

    def box(self, widget):
        """Its x, y, width and height in its window."""
        return widget.box()

    def point(self, widget, x=None, y=None):
        """Moves the pointer to a place in a widget, by default its middle."""
        wait_for(lambda: self.box(widget)[2], "the widget to be laid out")
        left, top, width, height = self.box(widget)
        xdotool("getactivewindow", "mousemove", "--window", "%1",
                round(left + (width / 2 if x is None else x)),
                round(top + (height / 2 if y is None else y)))

    def scroll_to(self, widget):
        """Turns the wheel until a widget that is in a scrolled pane begins within that."""
        pane = widget.parent
        while pane and pane.role != "scroll pane":
            pane = pane.parent

        def in_sight():
            (_, top, _, height), (_, y, _, own) = pane.box(), widget.box()
            middle = y + min(own, 40) / 2
            if own and not top <= middle < top + height:
                self.point(pane, x=20)
                xdotool("click", 4 if middle < top else 5)
                wait_for(lambda: widget.box()[1] != y, "the pane to scroll")
                return False
            return own
        if pane:
            wait_for(in_sight, f"{widget.name!r} to come into sight")

    def click(self, widget, x=None, y=None, button=1, times=1):
        """Clicks a widget, or the one with this name."""
        widget = self.find(widget) if isinstance(widget, str) else widget
        self.wait_until_enabled(widget)
        self.scroll_to(widget)
        self.point(widget, x, y)
        xdotool("click", "--repeat", times, "--delay", 40, button)

    def drag(self, widget, start, end):
        self.point(widget, *start)
        xdotool("mousedown", 1)
        self.point(widget, (start[0] + end[0]) / 2, (start[1] + end[1]) / 2)
        self.point(widget, *end)
        xdotool("mouseup", 1)

    def press(self, *keys):
        xdotool("key", *keys)

    def type(self, text):
        xdotool("type", "--", text.replace("\n", "\r"))  # To xdotool, that one is Enter.

    def tree(self, within=None):
        """The roles and names of all widgets, for a failure's message."""
        return "\n".join(f"{each.role}: {each.name}" for each in self.widgets(within))
