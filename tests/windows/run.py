"""Tries the Windows packages under Wine, beside the Linux build: run.py BUILD PREFIX [TEST…].

PREFIX holds the cross-built libraries. `./dev windows --test` starts the X server and the Wine.
"""
import contextlib
import getpass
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
DRIVE_C = Path(os.environ["WINEPREFIX"], "drive_c")


def run(*command, **options):
    """Through files, since a service that Wine starts on the way would hold a pipe open."""
    with tempfile.TemporaryFile() as out, tempfile.TemporaryFile() as err:
        result = subprocess.run([str(part) for part in command], stdin=subprocess.DEVNULL,
                                stdout=out, stderr=err, **options)
        out.seek(0)
        err.seek(0)
        result.stdout, result.stderr = out.read(), err.read()
    return result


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

    def register(self, key, name, value):
        """Sets a value in the registry until the test ends. With no name, it is the default."""
        named = ["/v", name] if name else ["/ve"]
        kind = "REG_DWORD" if isinstance(value, int) else "REG_SZ"
        output("wine", "reg", "add", key, *named, "/t", kind, "/d", value, "/f")
        self.addCleanup(output, "wine", "reg", "delete", key, *named, "/f")


class Portable(Case):
    def setUp(self):
        super().setUp()
        self.programs = unpack("ronda-*-windows.zip", self.folder)

    def test_the_tests_of_the_runtime_files_documents_and_command_line_pass(self):
        shutil.copy(PREFIX / "bin/gspawn-win64-helper.exe", self.programs)
        shutil.copy(PREFIX / "bin/gspawn-win64-helper-console.exe", self.programs)
        environment = os.environ | {"WINEPATH": on_windows(self.programs), "LANGUAGE": "en"}
        scratch = self.enterContext(tempfile.TemporaryDirectory(" été"))  # check knows only Latin.
        self.register(r"HKCU\Environment", "TEMP", on_windows(scratch))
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
                    ["analyze", "keep.ronda"],
                    ["import", "keep.obj", "-o", "made é.ronda"]]
        for level in sorted(path.name for path in levels.glob("*.ronda")):
            commands += [["simulate", level, "--ticks", "1200", "--hash"],
                         ["format", level, "-o", f"é {level}"],
                         ["export", level, "-o", f"{level}.xml"],
                         ["export", level, "-o", f"{level}.json"],
                         ["export", level, "-o", f"{level}.html"]]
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

    def test_no_file_leads_to_a_device(self):
        """Servers are refused by the same rule, which tests/base tries on their names alone."""
        device = "//./NUL"
        files = {
            "a.ronda": f"<level version='1'><include file='{device}'/></level>",
            "b.ronda": f"<level version='1'><model id='m' file='{device}'/></level>",
            "c.ronda": f"<level version='1'><backdrop x='0' y='0' image='{device}'/></level>",
            "d.ronda": f"<level version='1' export='{device}'/>",
            "e.tmx": f"<map width='1' height='1' tilewidth='8' tileheight='8'>"
                     f"<tileset firstgid='1' source='{device}'/></map>",
        }
        for name, text in files.items():
            (self.folder / name).write_text(text)
        for command in ("check a.ronda", "check b.ronda", "check c.ronda", "export d.ronda",
                        "import e.tmx -o e.ronda"):
            result = run("wine", self.programs / "ronda.exe", *command.split(), cwd=self.folder)
            self.assertRegex((result.stdout + result.stderr).decode(), "//./NUL.*another server")

    def test_an_svg_backdrop_is_named_as_the_cause(self):
        (self.folder / "a.svg").write_text("<svg xmlns='http://www.w3.org/2000/svg'/>")
        (self.folder / "a.ronda").write_text(
            "<level version='1'><backdrop x='0' y='0' image='a.svg'/></level>")
        self.assertRegex(output("wine", self.programs / "ronda.exe", "check", "a.ronda",
                                cwd=self.folder), "a.svg.* is SVG.* PNG")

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

    def test_the_godot_addons_library_loads_and_is_entered(self):
        library = BUILD / "windows/runtime/bindings/godot/ronda_godot.dll"
        listing = output("x86_64-w64-mingw32-objdump", "-p", library)
        self.assertEqual(re.findall("DLL Name: (.*)", listing), ["KERNEL32.dll", "msvcrt.dll"])
        description = (ROOT / "runtime/bindings/godot/addon/ronda.gdextension").read_text()
        asked = output("wine", WINDOWS_BUILD / "tests/windows/godot-host.exe", on_windows(library),
                       re.search('entry_symbol = "(.*)"', description)[1])
        self.assertIn("classdb_unregister_extension_class", asked.split())


def traces():
    keys = (r"Classes\.ronda", r"Classes\Ronda.Level",
            r"Microsoft\Windows\CurrentVersion\Uninstall\Ronda")
    found = [key for key in keys
             if run("wine", "reg", "query", rf"HKCU\Software\{key}").returncode == 0]
    return found + list(DRIVE_C.glob("users/*/AppData/Roaming/**/Programs/Ronda.lnk"))


@contextlib.contextmanager
def installed(folder):
    # NSIS takes all that follows /D= as the folder, and allows no quotes round it.
    output("wine", package("ronda-*-setup.exe"), "/S", *f"/D={on_windows(folder)}".split(" "))
    try:
        yield folder
    finally:
        output("wine", folder / "uninstall.exe", "/S")
        wait_for(lambda: not traces(), "the uninstaller")


class Installer(Case):
    def test_uninstalling_leaves_only_the_users_own_files(self):
        with installed(self.folder / "Ronda") as programs:
            self.assertEqual(len(traces()), 4)
            files = files_in(programs)
            del files["uninstall.exe"]
            self.assertTrue(files == files_in(unpack("ronda-*-windows.zip", self.folder)))
            (programs / "share/mine.ronda").write_text("mine")
        self.assertEqual([path.name for path in programs.rglob("*")], ["share", "mine.ronda"])


class Editor(Case):
    def setUp(self):
        super().setUp()
        self.programs = self.enterContext(installed(self.folder / "Ronda"))
        shutil.copy(WINDOWS_BUILD / "tests/windows/keyboard.dll", DRIVE_C / "windows/system32")
        self.register(r"HKLM\System\CurrentControlSet\Control\Keyboard Layouts\00000409",
                      "Layout File", "keyboard.dll")
        shutil.rmtree(self.drafts(), ignore_errors=True)
        self.addCleanup(run, "wine", "taskkill", "/f", "/im", "ronda-editor.exe")
        self.level = self.folder / "cour é.ronda"
        self.level.write_text("<level version='1'/>")

    def drafts(self):
        return DRIVE_C / "users" / getpass.getuser() / "AppData/Local/ronda/drafts"

    def start(self, *levels):
        process = subprocess.Popen(["wine", self.programs / "ronda-editor.exe",
                                    *map(on_windows, levels)], cwd=self.folder)
        self.addCleanup(process.wait)
        self.addCleanup(process.kill)
        return process

    def example(self, name):
        return self.programs / f"share/ronda/examples/{name}.ronda"

    def window(self, title):
        wait_for(lambda: re.search(title, run("xdotool", "getactivewindow", "getwindowname")
                                   .stdout.decode().strip()), f"the window {title!r}")
        time.sleep(2)  # Wine tells no more of what is in a window than its title.

    def size(self):
        said = output("xdotool", "getactivewindow", "getwindowgeometry")
        return [int(side) for side in said.split()[-1].split("x")]

    def click(self, x, y):
        output("xdotool", "getactivewindow", "mousemove", "--window", "%1", x, y, "sleep", 0.5,
               "click", 1, "sleep", 0.5)

    def press(self, *keys):
        output("xdotool", "key", "--delay", 300, *keys)

    def screenshot(self, name):
        path = WINDOWS_BUILD / f"screenshots/{name}.png"
        path.parent.mkdir(exist_ok=True)
        output("import", "-window", output("xdotool", "getactivewindow"), path)
        return path

    def save(self, condition):
        self.press("ctrl+s")
        wait_for(lambda: condition(self.level.read_text()), "the save")

    def quit(self, editor):
        self.press("ctrl+q")
        self.assertEqual(editor.wait(PATIENCE), 0)

    def test_a_route_is_drawn_recovered_saved_played_and_exported(self):
        self.start(self.level)
        self.window("^cour é")
        self.press("r")
        for corner in (450, 250), (750, 250), (750, 450), (450, 450), (450, 250):
            self.click(*corner)
        self.screenshot("drawn")
        wait_for(lambda: any(draft.read_text().count(" next=") == 4
                             for draft in self.drafts().glob("*/level.ronda")), "a draft")
        output("wine", "taskkill", "/f", "/im", "ronda-editor.exe")

        editor = self.start()
        # It appears together with the window behind it, and Wine may give either the keyboard.
        self.window("^(Ronda|Restore Unsaved Work)")
        output("xdotool", "search", "--name", "^Restore Unsaved Work", "windowactivate")
        self.window("^Restore Unsaved Work")
        self.screenshot("recovery")
        self.press("Return")
        self.window("^cour é")
        self.save(lambda text: text.count("<node ") == 4)
        output(BUILD / "editor/cli/ronda", "format", "--check", self.level)

        self.press("F5")
        time.sleep(3)
        first = self.screenshot("playing")
        time.sleep(2)
        pixels = [output("identify", "-format", "%#", path)
                  for path in (first, self.screenshot("later"))]
        self.assertNotEqual(*pixels)
        self.press("F5", "ctrl+e")
        self.window("^Export")
        self.screenshot("exporting")
        exported = DRIVE_C / "cour.xml"  # On another drive than the level.
        self.addCleanup(exported.unlink, missing_ok=True)
        output("xdotool", "key", "Home", "shift+End", "type", "C:\\cour.xml")
        self.press("Return")
        wait_for(exported.exists, "the export")
        self.window("^cour é")
        self.save(lambda text: '"C:/cour.xml"' in text)
        self.quit(editor)
        output(BUILD / "editor/cli/ronda", "export", self.level, "-o", exported, "--check")
        self.assertEqual(list(self.drafts().iterdir()), [])

    def test_keys_copy_paste_undo_and_type(self):
        self.level.write_text("<level version='1'><nodes><node id='a' x='0' y='0'/></nodes>"
                              "</level>")
        editor = self.start(self.level)
        self.window("^cour é")
        self.press("ctrl+a", "ctrl+c", "ctrl+v")
        time.sleep(2)  # The clipboard answers in its own time.
        self.save(lambda text: text.count("<node ") == 2)
        self.press("ctrl+z")
        self.save(lambda text: text.count("<node ") == 1)
        self.press("ctrl+a", "F2")
        time.sleep(2)
        self.press("ctrl+a", "shift+g", "a", "t", "e", "minus", "1", "Return")
        self.screenshot("typed")
        self.save(lambda text: 'id="Gate-1"' in text)
        self.quit(editor)

    def test_a_double_click_opens_a_level_and_a_second_opens_in_the_same_editor(self):
        # Windows shows a user's own classes under HKCR, where its shell looks. Wine does not.
        for name in ".ronda", "Ronda.Level":
            output("wine", "reg", "copy", rf"HKCU\Software\Classes\{name}", rf"HKCR\{name}", "/s",
                   "/f")
            self.addCleanup(output, "wine", "reg", "delete", rf"HKCR\{name}", "/f")
        second = shutil.copy(self.example("museum"), self.folder / "musée 関.ronda")
        processes = set()
        for level, title in (self.level, "^cour é"), (second, "^(musée 関|Museum)"):
            subprocess.run(["wine", "start", on_windows(level)], check=True)
            self.window(title)
            processes.add(output("xdotool", "getactivewindow", "getwindowpid"))
        self.screenshot("second")
        self.assertEqual(len(processes), 1)

    def test_help_hands_the_manual_to_the_users_browser(self):
        shown = DRIVE_C / "shown.html"
        self.addCleanup(shown.unlink, missing_ok=True)
        self.register(r"HKCR\.html", "", "Test.Browser")
        self.register(r"HKCR\Test.Browser\shell\open\command", "",
                      r'cmd.exe /c copy "%1" C:\shown.html')
        editor = self.start(self.level)
        self.window("^cour é")
        self.press("ctrl+shift+p")
        time.sleep(3)
        self.screenshot("searching")
        self.press("Escape")
        self.window("^cour é")
        self.press("shift+F1")
        manual = (self.programs / "share/ronda/manual/docs/README.html").read_bytes()
        wait_for(lambda: shown.exists() and shown.read_bytes() == manual, "the manual")
        time.sleep(3)  # The stand-in's console may still come up, and take the keyboard.
        self.window("^cour é")
        self.quit(editor)

    def test_it_follows_a_dense_screen_and_the_dark_style(self):
        def look(name):
            editor = self.start(self.example("keep"))
            self.window("(?i)keep")
            self.press("F3")
            time.sleep(5)
            mean = output("identify", "-format", "%[fx:mean]", self.screenshot(name))
            width = self.size()[0]
            self.quit(editor)
            return width, float(mean)

        width, light = look("light")
        self.register(r"HKCU\Control Panel\Desktop", "LogPixels", 192)
        self.register(r"HKCU\Software\Microsoft\Windows\CurrentVersion\Themes\Personalize",
                      "AppsUseLightTheme", 0)
        dense_width, dark = look("dense-dark")
        self.assertAlmostEqual(dense_width / width, 2, delta=0.1)
        self.assertLess(dark, light / 2)


if __name__ == "__main__":
    with subprocess.Popen("openbox") as manager:
        try:
            unittest.main(argv=[sys.argv[0], "--verbose", *sys.argv[3:]])
        finally:
            manager.terminate()
