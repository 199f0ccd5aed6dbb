"""What the tests of the Godot addon share: Godot, the build's programs, and projects to run."""

import os
import re
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ["RONDA_BUILD"])
GODOT = os.environ["GODOT"]
RONDA = BUILD / "editor/cli/ronda"
LIBRARY = BUILD / "runtime/bindings/godot/ronda_godot.so"


def attempt(*command, **options):
    return subprocess.run(list(map(str, command)), stdout=subprocess.PIPE, stderr=subprocess.STDOUT,
                          encoding="utf-8", errors="replace", timeout=400, **options)


def run(*command, **options):
    result = attempt(*command, **options)
    assert result.returncode == 0, f"{command} failed:\n{result.stdout}"
    return result.stdout


def ronda(*arguments):
    return run(RONDA, *arguments)


def sample(page, words):
    """The first block of code on a page of the manual that has these words."""
    blocks = re.findall(r"(?ms)^```\w+\n(.*?)^```", (SOURCE / page).read_text())
    return next(block for block in blocks if words in block)


def quietly(*command):
    """What a Godot prints. It exits with 0 after most errors, so any in that is a failure."""
    output = run(*command)
    assert not re.search(r"(?m)^(SCRIPT )?(ERROR|WARNING)", output), output
    return output


def godot(folder, *arguments):
    return quietly(GODOT, "--headless", "--no-header", "--path", folder, *arguments)


def project(folder, source=None):
    """A project with the addon, which runs without having been opened in the editor first."""
    if source:
        shutil.copytree(source, folder, dirs_exist_ok=True)
    run(SOURCE / "runtime/bindings/godot/pack.sh", folder, LIBRARY)
    (folder / "project.godot").touch()
    (folder / ".godot").mkdir(exist_ok=True)
    (folder / ".godot/extension_list.cfg").write_text("res://addons/ronda/ronda.gdextension\n")
    return folder


class GodotTest(unittest.TestCase):
    """Has a folder `scratch`, which also takes Godot's settings and caches."""

    @classmethod
    def setUpClass(cls):
        cls.scratch = Path(cls.enterClassContext(tempfile.TemporaryDirectory(prefix="ronda-")))
        for kind in "CONFIG", "DATA", "CACHE":
            os.environ[f"XDG_{kind}_HOME"] = str(cls.scratch / kind.lower())
