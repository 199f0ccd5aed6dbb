"""Makes the manual's pictures by following the guides in the real window.

    ./dev build && /usr/bin/python3 tests/gui/screenshots.py [FOLDER]
"""

import shutil
import subprocess
import sys
import time
from pathlib import Path

from case import EDITOR, PRELOAD, RONDA
from desktop import Desktop, xdotool

SOURCE = Path(__file__).resolve().parents[2]
IMAGES = Path(sys.argv[1]) if len(sys.argv) > 1 else SOURCE / "docs/images"


def keep(picture, name, *options):
    subprocess.run(["convert", picture, *options, "+dither", "-colors", "255", "-strip",
                    f"PNG8:{IMAGES / name}.png"], check=True)


def shoot(desktop, name):
    time.sleep(0.7)  # Nothing tells when a frame has reached the screen.
    window = desktop.home / "window.png"
    desktop.screenshot(window, xdotool("getactivewindow"))
    keep(window, name, "-shave", "5x5", "+repage")


def first_patrol(desktop):
    editor = desktop.launch(EDITOR, LD_PRELOAD=str(PRELOAD))
    editor.find("Museum")
    shoot(desktop, "welcome")
    editor.click("New Level")
    canvas = editor.find("Canvas")

    editor.press("w")
    editor.drag(canvas, (300, 190), (480, 310))
    editor.press("r")
    for place in (200, 110), (580, 110), (580, 390), (200, 390):
        editor.click(canvas, *place)
    editor.press("Escape", "ctrl+s")
    editor.choose_file("Save Level", desktop.home / "yard")
    fix = editor.find("Close the Loop", "push button")
    shoot(desktop, "first-problem")

    editor.click(fix)
    editor.press("v")
    editor.click(canvas, 580, 110)
    editor.press("ctrl+t")
    editor.type("1.5\n")
    editor.press("ctrl+s", "Escape", "F5")
    time.sleep(7)  # For the toast to go, and the guard to reach its wait.
    shoot(desktop, "first-play")
    editor.kill()


def museum(desktop):
    level = shutil.copy(SOURCE / "examples/levels/museum.ronda", desktop.home)
    editor = desktop.launch(EDITOR, level, dark=True, LD_PRELOAD=str(PRELOAD))
    editor.window("museum")
    xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", "--sync", 1600, 900)
    editor.point(editor.find("Canvas"), 560, 60)
    editor.press("ctrl+0", "Page_Down", "F5")
    time.sleep(4)
    shoot(desktop, "editor")


def storeys(desktop):
    shutil.copy(SOURCE / "examples/levels/keep.obj", desktop.home)
    level = shutil.copy(SOURCE / "examples/levels/keep.ronda", desktop.home)
    editor = desktop.launch(EDITOR, level, LD_PRELOAD=str(PRELOAD))
    editor.window("keep")
    xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", "--sync", 1600, 900)
    editor.point(editor.find("Canvas"), 560, 30)
    editor.press("ctrl+Page_Up", "F3", "ctrl+0", "F5")
    time.sleep(4)
    shoot(desktop, "storeys")
    editor.kill()


def importing(desktop):
    maps = shutil.copytree(SOURCE / "tests/import/maps/cellar", desktop.home / "maps")
    editor = desktop.launch(EDITOR, maps / "cellar.tmx", LD_PRELOAD=str(PRELOAD))
    editor.window("Import Map")
    editor.find("Guard", "combo box")
    shoot(desktop, "import")
    editor.kill()


def analysis(desktop):
    picture = desktop.home / "analysis.png"
    subprocess.run([RONDA, "render", SOURCE / "examples/levels/harbour.ronda", "--coverage",
                    "--route", "--no-sight", "--size", "1400", "-o", picture], check=True)
    keep(picture, "analysis")


with Desktop(1600, 1000) as screen:
    first_patrol(screen)
    storeys(screen)
    museum(screen)
    importing(screen)
    analysis(screen)
