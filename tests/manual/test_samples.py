"""Runs the manual's commands as a reader would, page by page, and loads its samples of files."""

import os
import re
import shutil
import signal
import subprocess
import tempfile
import time
import unittest
from pathlib import Path

from pages import BUILD, PAGES, RONDA, SOURCE, WRITTEN

# These run until the reader stops them, so here they must last for a moment.
LASTING = re.compile(r"build/examples/(sneak|server/)|love ")
# A program that was built without a sanitizer cannot load a library that was built with one.
LOADS_LIBRARY = re.compile(r"\b(cc|game|luajit|love|mcs|mono) ")
SANITIZED = os.environ.get("RONDA_SANITIZED") == "true"
HAS_WEB = os.environ.get("RONDA_WEB") == "true"

ENVIRONMENT = os.environ | {
    "PATH": f"{RONDA.parent}:{os.environ['PATH']}", "PKG_CONFIG_PATH": f"{BUILD}/meson-uninstalled",
    "LD_LIBRARY_PATH": f"{BUILD}/runtime", "LUA_PATH": f"{BUILD}/runtime/bindings/?.lua;;",
    "SDL_VIDEODRIVER": "offscreen", "SDL_AUDIODRIVER": "dummy", "LC_ALL": "C.UTF-8", "LANGUAGE": ""}


def samples(name, language):
    return [block[2] for block in PAGES[SOURCE / "docs" / name].blocks(language)]


def commands(page):
    """Each command with what it prints, or with None where the page does not say."""
    for block in page.blocks("sh", "console"):
        if page.is_run_elsewhere(block[2]):
            continue
        if block[1] == "sh":
            yield from ((line, None) for line in re.split(r"(?<!\\)\n", block[2].strip()))
        else:
            yield from re.findall(r"(?m)^\$ (.*)\n((?:[^$].*\n)*)", block[2])


class Samples(unittest.TestCase):
    def enter_source_tree(self):
        """A stand-in for it, with the files that the pages ask the reader to have."""
        folder = self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        shutil.copytree(SOURCE / "examples", folder / "examples",
                        ignore=shutil.ignore_patterns("node_modules", "godot"))
        (folder / "build").symlink_to(BUILD)
        for place in folder, folder / "maps":
            shutil.copytree(SOURCE / "tests/import/maps/cellar", place, dirs_exist_ok=True)
        (folder / "maps/ronda-import.txt").write_text(samples("guides/your-map.md", "text")[0])
        (folder / "bakery.ronda").write_text(samples("reference/format.md", "xml")[0])
        self.shell("git init -q && ronda export bakery.ronda -o yard.xml")

    def shell(self, command):
        result = subprocess.run(["bash", "-o", "pipefail", "-c", command], cwd=self.folder,
                                env=ENVIRONMENT, capture_output=True, text=True, timeout=600)
        self.assertEqual(result.returncode, 0, f"{command}\n{result.stdout}{result.stderr}")
        return result.stdout

    def start(self, command):
        """The server takes a free port, since its usual one may be another program's."""
        command = command.replace(" &", " --port 0")
        if "server/client" in command:
            command += f" 127.0.0.1 {self.port}"
        process = subprocess.Popen(["bash", "-c", command], cwd=self.folder, env=ENVIRONMENT,
                                   stdout=subprocess.PIPE, text=True, start_new_session=True)
        if "--port" in command:
            self.port = re.findall(r"\d+", process.stdout.readline())[-1]
        time.sleep(0.7)
        return process

    def follow(self, page):
        exports, running = "", []
        try:
            for command, output in commands(page):
                # ./dev would build the tree that is being tested, so its verbs are only looked up.
                if (command.startswith("./dev ") or "--html" in command and not HAS_WEB
                        or SANITIZED and LOADS_LIBRARY.search(command)):
                    continue
                if command.startswith("export "):
                    exports += command + "\n"
                elif LASTING.match(command):
                    running.append(self.start(exports + command))
                    self.assertIsNone(running[-1].poll(), command)
                else:
                    printed = self.shell(exports + command)
                    if output is not None:
                        self.assertEqual(printed, output)
        finally:
            for process in running:
                if process.poll() is None:
                    os.killpg(process.pid, signal.SIGKILL)
                process.communicate()

    def test_the_commands_work(self):
        for page in WRITTEN:
            if any(commands(page)):
                with self.subTest(page=str(page)):
                    self.enter_source_tree()
                    self.follow(page)

    def test_dev_has_every_verb_that_is_named(self):
        verbs = re.findall(r"(?m)^([a-z]+)\)$", (SOURCE / "dev").read_text())
        for page in WRITTEN:
            self.assertEqual(set(re.findall(r"\./dev ([a-z]+)", page.text)) - set(verbs), set())

    def test_ronda_has_every_command_and_option_that_a_sentence_names(self):
        self.folder = SOURCE
        named = {}
        for page in WRITTEN:
            for verb, rest in re.findall(r"`ronda ([a-z]+)\b([^`]*)`", page.text):
                named.setdefault(verb, set()).update(re.findall(r"--[a-z-]+", rest))
        self.assertTrue(named)
        for verb, options in named.items():
            known = re.findall(r"--[a-z-]+", self.shell(f"ronda {verb} --help"))
            self.assertEqual(options - set(known), set(), verb)

    def test_the_samples_of_levels_are_read(self):
        self.enter_source_tree()
        for page in WRITTEN:
            for block in page.blocks("xml"):
                with self.subTest(page=str(page), code=block[2][:60]):
                    whole = block[2].startswith("<level")
                    (self.folder / "sample.ronda").write_text(
                        block[2] if whole else f'<level version="1">{block[2]}</level>')
                    self.shell("ronda check --strict sample.ronda" if whole
                               else "ronda format sample.ronda")

    def test_the_samples_of_inputs_play(self):
        self.enter_source_tree()
        for language, option in ("json", "--inputs"), ("csv", "--intruder"):
            blocks = [block[2] for page in WRITTEN for block in page.blocks(language)]
            self.assertTrue(blocks)
            for block in blocks:
                (self.folder / "sample").write_text(block)
                self.shell(f"ronda simulate examples/extend/yard.ronda {option} sample --ticks 700")


unittest.main()
