"""Tries the Windows packages under Wine, beside the Linux build: run.py BUILD PREFIX [TEST…].

PREFIX holds the cross-built libraries. `./dev windows --test` starts the X server and the Wine.
"""
import os
import re
import shutil
import subprocess
import sys
import tempfile
import time
import unittest
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD, PREFIX = (Path(argument).resolve() for argument in sys.argv[1:3])
WINDOWS_BUILD = BUILD / "windows-editor"
PATIENCE = 120
# Wine has no keyboard layouts for GTK to read, so the editor is used by its buttons.
ROUTE_TOOL, PLAY, EXPORT, SAVE, CLOSE = (280, 122), (878, 27), (969, 27), (1043, 27), (1251, 27)


def run(*command, **options):
    return subprocess.run([str(part) for part in command], capture_output=True,
                          stdin=subprocess.DEVNULL, **options)


def output(*command, **options):
    result = run(*command, **options)
    assert result.returncode == 0, (result.stdout + result.stderr).decode(errors="replace")
    return result.stdout.decode(errors="replace").strip()


def wait_for(condition, what):
    deadline = time.monotonic() + PATIENCE
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        time.sleep(0.3)
    return value


def on_windows(path):
    return "Z:" + str(path).replace("/", "\\")


def package(pattern):
    return max((BUILD / "packages").glob(pattern), key=os.path.getmtime)


def unpack(pattern, folder):
    output("unzip", "-q", package(pattern), "-d", folder)
    return folder / package(pattern).stem


def files_in(folder):
    return {str(path.relative_to(folder)): path.read_bytes()
            for path in folder.rglob("*") if path.is_file()}


class Case(unittest.TestCase):
    def setUp(self):
        self.folder = Path(tempfile.mkdtemp(prefix="ronda été 関 "))
        self.addCleanup(shutil.rmtree, self.folder)


class Portable(Case):
    def setUp(self):
        super().setUp()
        self.programs = unpack("ronda-*-windows.zip", self.folder)

    def test_the_tests_of_the_runtime_files_documents_and_command_line_pass(self):
        shutil.copy(PREFIX / "bin/gspawn-win64-helper.exe", self.programs)
        shutil.copy(PREFIX / "bin/gspawn-win64-helper-console.exe", self.programs)
        environment = os.environ | {"WINEPATH": on_windows(self.programs), "LANGUAGE": "en"}
        scratch = self.enterContext(tempfile.TemporaryDirectory(" été"))  # check knows only Latin.
        output("wine", "reg", "add", r"HKCU\Environment", "/f", "/v", "TEMP", "/d",
               on_windows(scratch))
        self.addCleanup(output, "wine", "reg", "delete", r"HKCU\Environment", "/f", "/v", "TEMP")
        for name in "base/test-base", "runtime/test-runtime", "document/document", "cli/test-cli":
            with self.subTest(name):
                program = shutil.copy(WINDOWS_BUILD / f"tests/{name}.exe", self.programs)
                said = output("wine", program, env=environment, cwd=self.folder)
                print(name, said.splitlines()[-1])

    def compare(self, source, commands):
        """Runs the commands on both systems, each in its own copy of a folder."""
        ours, theirs = (shutil.copytree(source, self.folder / name) for name in ("a", "b"))
        for command in commands:
            with self.subTest(" ".join(command)):
                wanted = run(BUILD / "editor/cli/ronda", *command, cwd=ours)
                found = run("wine", self.programs / "ronda.exe", *command, cwd=theirs)
                self.assertLess(wanted.returncode, 2, wanted.stderr)
                self.assertEqual(found.returncode, wanted.returncode, found.stderr)
                if "-o" not in command:  # Notes name files, each system in its own way.
                    self.assertEqual(found.stdout, wanted.stdout)
        wanted, found = files_in(ours), files_in(theirs)
        self.assertEqual([name for name in wanted | found if wanted.get(name) != found.get(name)],
                         [])

    def test_the_examples_give_the_same_hashes_and_files(self):
        levels = ROOT / "examples/levels"
        commands = [["analyze", "museum.ronda", "--route", "way é.jsonl"],
                    ["import", "keep.obj", "-o", "made é.ronda"]]
        for level in sorted(path.name for path in levels.glob("*.ronda")):
            commands += [["simulate", level, "--ticks", "1200", "--hash"],
                         ["format", level, "-o", f"é {level}"],
                         ["export", level, "-o", f"{level}.xml"],
                         ["export", level, "-o", f"{level}.json"]]
        self.compare(levels, commands)

    def test_maps_and_models_are_imported_alike(self):
        maps = ("tmx/objects.tmx", "tmj/objects.tmj", "ldtk/level.ldtk", "quake/quake.map",
                "gltf/floors.glb")
        self.compare(ROOT / "tests/fuzz/seeds",
                     [["import", name, "-o", f"{Path(name).parent}.ronda"] for name in maps])

    def test_web_pages_and_pictures_are_made(self):
        museum = self.programs / "share/ronda/examples/museum.ronda"
        for verb, name, start in (("export", "é.html", b"<!doctype"),
                                  ("render", "é.png", b"\x89png"),
                                  ("render", "é.pdf", b"%pdf"), ("render", "é.svg", b"<?xml")):
            output("wine", self.programs / "ronda.exe", verb, on_windows(museum), "-o", name,
                   cwd=self.folder)
            self.assertTrue((self.folder / name).read_bytes().lower().startswith(start), name)

    def test_it_speaks_french_and_expands_a_wildcard(self):
        ronda = self.programs / "ronda.exe"
        self.assertIn("Commandes", output("wine", ronda, "--help",
                                          env=os.environ | {"LANGUAGE": "fr"}))
        for name in "é.ronda", "関.ronda":
            (self.folder / name).write_text("<level version='1'></level>")
        said = run("wine", ronda, "format", "--check", "*.ronda", cwd=self.folder).stderr.decode()
        self.assertEqual(sorted(re.findall(r"(\w)\.ronda", said)), ["é", "関"])


class Library(Case):
    def test_a_cmake_game_links_either_library_and_reads_xml(self):
        library = unpack("libronda-*-win64.zip", self.folder)
        listing = output("x86_64-w64-mingw32-objdump", "-p", library / "bin/ronda.dll")
        self.assertEqual(re.findall("DLL Name: (.*)", listing), ["KERNEL32.dll", "msvcrt.dll"])
        output("cmake", "-S", ROOT / "tests/packaging/cmake_game", "-B", self.folder, "-G", "Ninja",
               "-DCMAKE_SYSTEM_NAME=Windows", "-DCMAKE_C_COMPILER=x86_64-w64-mingw32-gcc-posix",
               f"-DCMAKE_PREFIX_PATH={library}")
        output("ninja", "-C", self.folder)
        ronda, level = BUILD / "editor/cli/ronda", self.folder / "museum.xml"
        output(ronda, "export", ROOT / "examples/levels/museum.ronda", "-o", level)
        x = float(output(ronda, "simulate", level, "--at", 60).splitlines()[1].split(",")[2])
        self.assertEqual(output("wine", "game-static.exe", level.name, cwd=self.folder), f"{x:g}")
        shutil.copy(library / "bin/ronda.dll", self.folder)
        self.assertEqual(output("wine", "game-ronda.exe", level.name, cwd=self.folder), f"{x:g}")


class Installed(Case):
    def setUp(self):
        super().setUp()
        self.programs = self.folder / "Ronda"
        # NSIS takes all that follows /D= as the folder, and allows no quotes round it.
        output("wine", package("ronda-*-setup.exe"), "/S",
               *f"/D={on_windows(self.programs)}".split(" "))
        self.addCleanup(self.uninstall)

    def uninstall(self):
        if (self.programs / "uninstall.exe").exists():
            output("wine", self.programs / "uninstall.exe", "/S")
            wait_for(lambda: not self.traces(), "the uninstaller")

    def traces(self):
        keys = (r"Classes\.ronda", r"Classes\Ronda.Level",
                r"Microsoft\Windows\CurrentVersion\Uninstall\Ronda")
        found = [key for key in keys
                 if run("wine", "reg", "query", rf"HKCU\Software\{key}").returncode == 0]
        users = Path(os.environ["WINEPREFIX"], "drive_c/users")
        return found + list(users.glob("*/AppData/Roaming/**/Programs/Ronda.lnk"))

    def test_uninstalling_leaves_only_the_users_own_files(self):
        self.assertEqual(len(self.traces()), 4)
        installed = files_in(self.programs)
        del installed["uninstall.exe"]
        self.assertTrue(installed == files_in(unpack("ronda-*-windows.zip", self.folder)))
        (self.programs / "docs/mine.ronda").write_text("mine")
        self.uninstall()
        self.assertEqual([path.name for path in self.programs.rglob("*")], ["docs", "mine.ronda"])

    def window(self, title):
        wait_for(lambda: re.search(title, run("xdotool", "getactivewindow", "getwindowname")
                                   .stdout.decode().strip()), f"the window {title!r}")
        time.sleep(2)  # Wine tells no more of what is in a window than its title.

    def click(self, x, y):
        output("xdotool", "getactivewindow", "mousemove", "--window", "%1", x, y, "sleep", 0.5,
               "click", 1, "sleep", 0.5)

    def screenshot(self, name):
        path = WINDOWS_BUILD / f"screenshots/{name}.png"
        path.parent.mkdir(exist_ok=True)
        output("import", "-window", "root", path)
        return path

    def start(self, *command):
        process = subprocess.Popen(["wine", *command], cwd=self.folder)
        self.addCleanup(process.wait)
        self.addCleanup(run, "wine", "taskkill", "/f", "/im", "ronda-editor.exe")
        return process

    def test_a_route_is_drawn_recovered_saved_played_and_exported(self):
        level = self.folder / "cour é.ronda"
        level.write_text("<level version='1'/>")
        # Wine's shell does not heed a user's own associations, so the command is only read.
        self.assertRegex(output("wine", "reg", "query", r"HKCU\Software\Classes\Ronda.Level", "/s"),
                         r'"Z:.*\\Ronda\\ronda-editor.exe" "%1"')
        self.start(self.programs / "ronda-editor.exe", on_windows(level))
        self.window("^cour é")
        self.click(*ROUTE_TOOL)
        for corner in (450, 250), (750, 250), (750, 450), (450, 450), (450, 250):
            self.click(*corner)
        self.screenshot("drawn")
        users = Path(os.environ["WINEPREFIX"], "drive_c/users")
        wait_for(lambda: any(draft.read_text().count(" next=") == 4 for draft in
                             users.glob("*/AppData/Local/ronda/drafts/*/level.ronda")), "a draft")
        output("wine", "taskkill", "/f", "/im", "ronda-editor.exe")

        editor = self.start(self.programs / "ronda-editor.exe")
        self.window("^Restore Unsaved Work")
        self.screenshot("recovery")
        size = output("xdotool", "getactivewindow", "getwindowgeometry").split()[-1].split("x")
        self.click(int(size[0]) - 60, int(size[1]) - 35)
        self.window("^cour é")
        self.click(*SAVE)
        wait_for(lambda: level.read_text().count("<node ") == 4, "the save")
        output(BUILD / "editor/cli/ronda", "format", "--check", level)

        self.click(*PLAY)
        time.sleep(3)
        first = self.screenshot("playing")
        time.sleep(2)
        pixels = [output("identify", "-format", "%#", path)
                  for path in (first, self.screenshot("later"))]
        self.assertNotEqual(*pixels)
        self.click(*PLAY)
        self.click(*EXPORT)
        self.window("^Export")
        self.screenshot("exporting")
        exported = users.parent / "cour.xml"  # On another drive than the level.
        self.addCleanup(exported.unlink, missing_ok=True)
        output("xdotool", "key", "Home", "shift+End", "type", "C:\\cour.xml")
        output("xdotool", "key", "Return")
        wait_for(exported.exists, "the export")
        self.window("^cour é")
        self.click(*SAVE)
        self.click(*CLOSE)
        self.assertEqual(editor.wait(PATIENCE), 0)
        output(BUILD / "editor/cli/ronda", "export", level, "-o", exported, "--check")
        self.assertIn('"C:/cour.xml"', level.read_text())
        self.assertEqual(list(users.glob("*/AppData/Local/ronda/drafts/*")), [])


if __name__ == "__main__":
    with subprocess.Popen("openbox") as manager:
        try:
            unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[3:]])
        finally:
            manager.terminate()
