"""use_editor.py EDITOR PICTURE: an installed editor speaks German, has icons, opens examples."""

import re
import sys
from pathlib import Path

from desktop import Desktop, wait_for

program, picture = sys.argv[1:]
with Desktop() as desktop:
    editor = desktop.launch(program, LC_ALL="de_DE.UTF-8")
    editor.find("Beispiele")
    editor.click(editor.find("Museum", "push button"))
    wait_for(lambda: re.search("museum", editor.title(), re.IGNORECASE), "the example to open")
    editor.click("Abspielen")
    editor.find("Anhalten")
    desktop.screenshot(picture)
    complaints = re.findall(".*(?:WARNING|CRITICAL).*", editor.log.read_text())
    assert not complaints, complaints

share = Path(program).parents[1] / "share"
themed = {icon.name.split(".")[0] for icon in Path("/usr/share/icons").rglob("*-symbolic*")}
assert not (missing := set(Path("icons.txt").read_text().split()) - themed), missing
assert (share / "icons/hicolor/scalable/apps/org.ronda.Editor.svg").exists()
assert "[de]=" in (share / "applications/org.ronda.Editor.desktop").read_text()
