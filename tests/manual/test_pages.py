"""Links lead somewhere, generated pages are fresh, and quoted code is the examples' own."""

import re
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

from pages import BLOCK, BUILD, ELSEWHERE, PAGES, SOURCE, WRITTEN, Page

QUOTED = ("c", "lua", "csharp", "python")
RUN = ("sh", "console", "xml", "json", "csv")  # By test_samples.py.


def broken_links(page):
    for link in page.links():
        name, _, anchor = link.partition("#")
        target = (page.path.parent / name).resolve() if name else page.path
        if not link.startswith("https://") and not (
                target.exists() and (not anchor or anchor in PAGES[target].anchors())):
            yield link


def untested(page):
    """A block of "text" is a diagram or the like. An indented one would be missed by every test."""
    for language, code in BLOCK.findall(page.text):
        if language not in (*QUOTED, *RUN, "text") and not page.is_run_elsewhere(code):
            yield code
    yield from re.findall(r"(?m)^ +```.*", page.text)


def without_spaces(text):
    return "".join(text.split())


class Pages(unittest.TestCase):
    def test_every_link_and_anchor_exists(self):
        self.assertEqual([f"{page}: {link}" for page in PAGES.values()
                          for link in broken_links(page)], [])

    def test_a_broken_link_would_be_seen(self):
        page = Page(SOURCE / "README.md", "[a](docs/no.md) [b](docs/README.md#no) [c](LICENSE)")
        self.assertEqual(list(broken_links(page)), ["docs/no.md", "docs/README.md#no"])

    def test_the_index_has_every_page_and_every_picture_is_shown(self):
        def targets(*pages):
            return {(page.path.parent / link.partition("#")[0]).resolve()
                    for page in pages for link in page.links()}

        index = PAGES[SOURCE / "docs/README.md"]
        self.assertEqual(set(SOURCE.glob("docs/**/*.md")) - targets(index), {index.path})
        self.assertEqual(set(SOURCE.glob("docs/images/*")) - targets(*WRITTEN), set())

    def test_the_pages_that_code_names_exist(self):
        listed = subprocess.run(
            ["grep", "-rIohE", r"docs/[a-z0-9/-]+\.md", "--exclude-dir=node_modules",
             "--exclude-dir=manual", ".ci", "dev", "editor", "runtime", "schemas", "tests"],
            cwd=SOURCE, capture_output=True, text=True, check=True).stdout.split()
        self.assertEqual([name for name in listed if not (SOURCE / name).exists()], [])

    def test_generated_pages_are_fresh(self):
        with tempfile.TemporaryDirectory() as folder:
            subprocess.run([sys.executable, "-B", SOURCE / "docs/generator/generate.py", BUILD,
                            folder], check=True)
            fresh = {path.name: path.read_text(encoding="utf-8") for path in Path(folder).iterdir()}
        kept = {page.path.name: page.text for page in PAGES.values() if page.is_generated}
        self.assertEqual([name for name in fresh | kept if fresh.get(name) != kept.get(name)], [],
                         "run ./dev generate")

    def test_code_is_quoted_from_the_example_that_is_linked_before_it(self):
        quotes = [(page, block) for page in WRITTEN for block in page.blocks(*QUOTED)]
        self.assertTrue(quotes)
        for page, block in quotes:
            with self.subTest(page=str(page), code=block[2][:60]):
                link = [each for each in page.links(block.start())
                        if re.search(r"\.(c|lua|cs|py)$", each)][-1]
                self.assertTrue(without_spaces(block[2]) in without_spaces(
                    (page.path.parent / link).read_text(encoding="utf-8")), f"not in {link}")

    def test_some_test_has_every_block(self):
        self.assertEqual([f"{page}: {code}" for page in WRITTEN for code in untested(page)], [])
        for test, page, words in ELSEWHERE:
            for word in page, *words:
                self.assertTrue(word in (SOURCE / test).read_text(), f"{test} lacks {word}")

    def test_a_block_that_no_test_has_would_be_seen(self):
        page = PAGES[SOURCE / "docs/guides/godot.md"]
        more = "```gdscript\nraid()\n```\n```\nronda\n```\n- Run:\n  ```sh\n  ronda\n  ```\n"
        self.assertEqual(list(untested(Page(page.path, page.text + more))),
                         ["raid()\n", "ronda\n", "  ```sh", "  ```"])


unittest.main()
