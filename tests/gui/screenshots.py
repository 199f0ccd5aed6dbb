"""Makes the manual's pictures by following its guides in the real window.

    ./dev build && /usr/bin/python3 tests/gui/screenshots.py [PICTURES…]

PICTURES are the names of the functions below, and by default all. `heist` also rewrites
examples/heist.ronda, which is the level that its guide builds.
"""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

from case import BUILD, EDITOR, EXAMPLES, PRELOAD, RONDA
from desktop import Desktop, wait_for, xdotool

SOURCE = Path(__file__).resolve().parents[2]
IMAGES = SOURCE / "docs/images"
WITHOUT_FRAME = ("-shave", "5x5", "+repage")


def keep(picture, name, *options):
    subprocess.run(["convert", picture, *options, "+dither", "-colors", "255", "-strip",
                    f"PNG8:{IMAGES / name}.png"], check=True)


def grab(desktop, name, pause=1.5):
    time.sleep(pause)  # Nothing tells when a frame has reached the screen.
    path = desktop.home / f"{name}.miff"
    desktop.screenshot(path, xdotool("getactivewindow"))
    return path


def shoot(desktop, name):
    keep(grab(desktop, name), name, *WITHOUT_FRAME)


def launch(desktop, *files, dark=False):
    shutil.rmtree(desktop.home / ".config/glib-2.0", ignore_errors=True)
    shutil.rmtree(desktop.home / ".local/state", ignore_errors=True)
    editor = desktop.launch(EDITOR, *files, dark=dark, LD_PRELOAD=str(PRELOAD))
    if not files or Path(files[0]).suffix == ".ronda":
        xdotool("getactivewindow", "windowmove", 0, 0, "windowsize", "--sync", 1290, 810)
    return editor


def example(desktop, *names):
    """A copy in a folder of its own, so that the editor lists no levels beside it."""
    folder = desktop.home / Path(names[0]).stem
    folder.mkdir(exist_ok=True)
    return [shutil.copy(EXAMPLES / name, folder) for name in names][0]


def save(editor, path):
    path.parent.mkdir(exist_ok=True)
    editor.press("ctrl+s")
    editor.choose_file("Save Level", path)


def first_patrol(desktop):
    editor = launch(desktop)
    editor.find("Museum")
    shoot(desktop, "welcome")
    editor.click("New Level")
    canvas = editor.find("Canvas")

    editor.press("w")
    editor.drag(canvas, (320, 200), (500, 320))
    editor.press("r")
    for place in (220, 120), (600, 120), (600, 400), (220, 400):
        editor.click(canvas, *place)
    editor.press("Escape")
    save(editor, desktop.home / "yard/yard")
    fix = editor.find("Close the Loop", "push button")
    shoot(desktop, "first-problem")

    editor.click(fix)
    editor.press("v")
    editor.click(canvas, 600, 120)
    editor.press("ctrl+t")
    editor.type("1.5\n")
    editor.press("ctrl+s", "Escape", "F5")
    time.sleep(6)  # For the toast to go, and the guard to reach its wait.
    shoot(desktop, "first-play")

    editor.click(canvas, 220, 120)
    editor.click("More")
    for field, value in ("Count", "3"), ("Lap", "20"):
        editor.click(editor.find(re.compile(f"^{field}"), "text"))
        editor.press("ctrl+a")
        editor.type(value + "\n")
    editor.press("ctrl+e")
    export = desktop.home / "yard/yard.xml"
    editor.choose_file("Export Level", export)
    wait_for(lambda: export.exists() and 'count="3"' in export.read_text(), "the export")
    editor.kill()


def heist(desktop):
    """Also films itself, a frame at a time, for the README."""
    editor = launch(desktop)
    editor.click("New Level")
    canvas = editor.find("Canvas")

    frames = []

    def film(hundredths):
        frames.extend(["-delay", str(hundredths), grab(desktop, f"frame-{len(frames)}", 0.5)])

    def draw(key, *places):
        editor.press(key)
        for place in places:
            if isinstance(place[0], tuple):
                editor.drag(canvas, *place)
            else:
                editor.click(canvas, *place)
            film(30)

    draw("z", ((180, 70), (710, 550)), ((530, 70), (710, 230)))
    draw("w", ((310, 250), (372, 390)))
    draw("d", ((530, 120), (530, 184)))
    draw("i", (212, 520))
    draw("g", (670, 110))
    draw("e", ((225, 110), (530, 150)))
    editor.click("Enemies")
    editor.click("Add a Type")
    editor.choose("Guard")
    editor.point(canvas)
    draw("r", (260, 180), (420, 180), (420, 450), (260, 450), (260, 180))
    draw("r", (485, 290), (485, 120), (485, 290))
    editor.press("v")
    editor.click(canvas, 485, 290)
    editor.press("ctrl+t")
    editor.type("4\n")
    editor.press("Escape", "Escape")
    editor.click("Enemies")
    shoot(desktop, "heist-rooms")

    draw("o", (280, 130), (455, 135), (600, 430))
    draw("p", ((340, 70), (390, 104)))
    draw("c", ((695, 535), (590, 420)))
    editor.press("Escape", "Escape", "Escape")
    for _ in range(24):
        editor.press(*["period"] * 12)
        film(10)
    editor.press("shift+F5")
    level = desktop.home / "heist/heist.ronda"
    save(editor, level)
    wait_for(level.exists, "the level to be saved")
    shutil.copy(level, SOURCE / "examples")
    editor.press("F7")
    time.sleep(4)  # For the toast to go.
    shoot(desktop, "heist-play")

    editor.press("Escape")
    editor.click("Discard Run")
    editor.click(editor.find("Analyse"))
    editor.find(re.compile("way through"), "label")
    shoot(desktop, "analysis")
    film(300)
    subprocess.run(["convert", *frames[-3:], *frames[:-3], *WITHOUT_FRAME, "-resize", "900",
                    "+dither", "+remap", "-fuzz", "3%", "-layers", "Optimize",
                    IMAGES / "at-work.gif"], check=True)
    editor.click(editor.find("Margin to tune for", "text"))
    editor.press("ctrl+a")
    editor.type("3\n")
    editor.scroll_to(editor.find("Apply", "push button"))
    shoot(desktop, "tuning")
    editor.kill()


def museum(desktop):
    editor = launch(desktop, example(desktop, "museum.ronda"), dark=True)
    editor.point(editor.find("Canvas"), 560, 20)
    editor.press("ctrl+0", "Page_Down", "F5")
    time.sleep(3)
    shoot(desktop, "editor")
    editor.kill()


def storeys(desktop):
    editor = launch(desktop, example(desktop, "keep.ronda", "keep.obj"))
    editor.point(editor.find("Canvas"), 560, 20)
    editor.press("ctrl+Page_Up", "F3", "ctrl+0", "F5")
    time.sleep(4)
    shoot(desktop, "storeys")
    editor.kill()


def importing(desktop):
    maps = shutil.copytree(SOURCE / "tests/import/maps/cellar", desktop.home / "maps")
    editor = launch(desktop, maps / "cellar.tmx")
    editor.window("Import Map")
    editor.find("Guard", "combo box")
    shoot(desktop, "import")
    editor.kill()


def sneak(desktop):
    export, picture = desktop.home / "museum.xml", desktop.home / "sneak.bmp"
    subprocess.run([RONDA, "export", EXAMPLES / "museum.ronda", "-o", export], check=True)
    subprocess.run([BUILD / "examples/sneak", export, "200", picture], check=True)
    keep(picture, "sneak", "-resize", "900")


PICTURES = {each.__name__: each
            for each in (first_patrol, heist, museum, storeys, importing, sneak)}

with Desktop(1600, 1000) as screen:
    for chosen in sys.argv[1:] or PICTURES:
        try:
            PICTURES[chosen](screen)
        except AssertionError:
            screen.screenshot(BUILD / f"failed-{chosen}.png")
            raise
