"""The catalogues are whole and keep the rules of docs/contributing.md, and `ronda` speaks them."""

import json
import os
import re
import subprocess
import tempfile
import unittest
from collections import defaultdict, namedtuple
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
RONDA = Path(os.environ["RONDA_BUILD"]) / "editor/cli/ronda"
LANGUAGES = (SOURCE / "po/LINGUAS").read_text().split()
MUSEUM = SOURCE / "examples/levels/museum.ronda"
BOSS = SOURCE / "examples/levels/boss.ronda"
OPEN_ROUTE = ('<level version="1"><nodes><node id="a" x="0.5" y="0" next="b" spawn="true"/>'
              '<node id="b" x="90" y="0"/></nodes></level>')

Message = namedtuple("Message", "context english files translations fuzzy")


def run(*command, **options):
    return subprocess.run(command, capture_output=True, encoding="utf-8", **options)


def read_message(entry):
    fields = {key: "".join(map(json.loads, strings.splitlines()))
              for key, strings in re.findall(r'(?m)^(msg\S+) ((?:".*"\n?)+)', entry)}
    return Message(fields.get("msgctxt", ""), fields["msgid"],
                   " ".join(re.findall(r"(?m)^#: (.*)", entry)).split(),
                   [text for key, text in fields.items() if key.startswith("msgstr")],
                   bool(re.search(r"(?m)^#,.*fuzzy", entry)))


def read_catalogue(path):
    _header, *entries = path.read_text(encoding="utf-8").split("\n\n")
    return list(map(read_message, entries))


def mnemonic(label):
    """The letter after a label's only underscore, in upper case, or None."""
    match = re.fullmatch(r"[^_]*_(\w)[^_]*", label)
    return match and match[1].upper()


class Catalogues(unittest.TestCase):
    """Each test lists the messages at fault, as (language, English)."""

    maxDiff = None

    @classmethod
    def setUpClass(cls):
        cls.messages = [(language, message) for language in LANGUAGES
                        for message in read_catalogue(SOURCE / f"po/{language}.po")]

    def assert_all(self, holds):
        self.assertEqual([], [(language, message.english) for language, message in self.messages
                              if not all(holds(message, text) for text in message.translations)])

    def test_are_in_step_with_the_sources(self):
        folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        result = run(SOURCE / "po/update.sh", folder)
        self.assertEqual(result.returncode, 0, result.stderr)
        wanted = {(language, message.context, message.english) for language in LANGUAGES
                  for message in read_catalogue(folder / f"{language}.po")}
        present = {(language, message.context, message.english)
                   for language, message in self.messages}
        self.assertTrue(wanted)
        self.assertEqual(wanted, present, "run po/update.sh")

    def test_are_complete(self):
        self.assert_all(lambda message, text: text and not message.fuzzy)

    def test_pass_msgfmt(self):
        for language in LANGUAGES:
            result = run("msgfmt", "--check", "-o", os.devnull, SOURCE / f"po/{language}.po")
            self.assertEqual((result.returncode, result.stderr), (0, ""))

    def test_keep_the_runtimes_placeholders(self):
        def placeholders(text):
            return set(re.findall(r"\{\d\}", text))
        self.assert_all(lambda message, text: placeholders(text) == placeholders(message.english))

    def test_keep_a_label_in_front(self):
        self.assert_all(lambda message, text:
                        text.startswith("{0} ") or not message.english.startswith("{0} "))

    def test_keep_mnemonics_that_any_keyboard_has(self):
        self.assert_all(lambda message, text:
                        not mnemonic(message.english) or "A" <= (mnemonic(text) or "") <= "Z")

    def test_mnemonics_from_one_file_differ(self):
        labels = defaultdict(list)
        for language, message in self.messages:
            for file in message.files if mnemonic(message.english) else []:
                labels[language, file, mnemonic(message.translations[0])].append(message.english)
        self.assertTrue(labels)
        self.assertEqual({}, {key: same for key, same in labels.items() if len(same) > 1})


class UnderAFrenchLocale(unittest.TestCase):
    @classmethod
    def setUpClass(cls):
        cls.folder = Path(cls.enterClassContext(tempfile.TemporaryDirectory()))
        run("localedef", "-i", "fr_FR", "-f", "ISO-8859-1", cls.folder / "fr_FR", check=True)
        (cls.folder / "open.ronda").write_text(OPEN_ROUTE)

    def ronda(self, locale, *arguments):
        environment = os.environ | {"LOCPATH": str(self.folder), "LC_ALL": locale, "LANGUAGE": ""}
        return run(RONDA, *arguments, cwd=self.folder, env=environment)

    def test_help_is_french(self):
        self.assertIn("Usage:", self.ronda("C", "--help").stdout)
        self.assertIn("Utilisation", self.ronda("fr_FR", "--help").stdout)

    def test_a_problem_is_french_but_for_its_code(self):
        self.assertRegex(self.ronda("fr_FR", "check", "open.ronda").stdout,
                         r"«\sb\s».*nœud.*\[no-cycle\]")

    def test_csv_and_json_stay_the_same(self):
        for arguments in (["check", "open.ronda", "--json"],
                          ["simulate", MUSEUM, "--ticks", "60"],
                          ["simulate", BOSS, "--ticks", "600", "--events",
                           "--inputs", BOSS.with_suffix(".jsonl")]):
            with self.subTest(arguments):
                english = self.ronda("C", *arguments).stdout
                self.assertTrue(english)
                self.assertEqual(self.ronda("fr_FR", *arguments).stdout, english)

    def test_files_stay_the_same(self):
        for command in "format", "export":
            for locale in "C", "fr_FR":
                result = self.ronda(locale, command, MUSEUM, "-o", f"{locale}.xml")
                self.assertEqual(result.returncode, 0, result.stderr)
            self.assertEqual((self.folder / "fr_FR.xml").read_bytes(),
                             (self.folder / "C.xml").read_bytes())


if __name__ == "__main__":
    unittest.main()
