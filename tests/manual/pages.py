"""The manual's pages, with their blocks of code, links and anchors."""

import os
import re
from dataclasses import dataclass
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("RONDA_BUILD", SOURCE / "build"))
RONDA = BUILD / "editor/cli/ronda"
BLOCK = re.compile(r"(?ms)^```(\w*)\n(.*?)^```")
LINK = re.compile(r"\]\(([^)]+)\)")

# Blocks that need Godot, a browser or an installed library: the test that takes some from a page,
# that page, and a word by which each is found there. The first block with the word is the one.
ELSEWHERE = [
    ("tests/godot/test_addon.py", "docs/guides/godot.md",
     ["_on_state_changed", "raid", "teach", "move_and_slide"]),
    ("tests/godot/test_scene.py", "docs/reference/godot-scenes.md", ["to_level.gd"]),
    ("tests/packaging/cmake_game/CMakeLists.txt", "docs/guides/installing.md", ["find_package"]),
    ("tests/packaging/wrap.sh", "docs/guides/installing.md", ["wrap-git"]),
    ("tests/web/browser.test.js", "docs/guides/javascript.md", ["fetch"]),
    ("tests/web/browser.test.js", "examples/README.md", ["./dev npm"]),
    ("tests/web/package.test.js", "docs/guides/javascript.md", ["readFile", "extend"]),
]


@dataclass
class Page:
    path: Path
    text: str

    def __str__(self):
        return str(self.path.relative_to(SOURCE))

    @property
    def is_generated(self):
        return self.text.startswith("<!--")

    def blocks(self, *languages):
        return [found for found in BLOCK.finditer(self.text) if found[1] in languages]

    def is_run_elsewhere(self, code):
        codes = [found[2] for found in BLOCK.finditer(self.text)]
        return any(code == next((each for each in codes if word in each), None)
                   for _, page, words in ELSEWHERE if page == str(self) for word in words)

    def links(self, end=None):
        return LINK.findall(re.sub("`[^`\n]*`", "", BLOCK.sub("", self.text[:end])))

    def anchors(self):
        """As GitHub makes them of the headings."""
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
                for heading in re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", self.text))}


PAGES = {path: Page(path, path.read_text(encoding="utf-8")) for path in sorted(
    [*SOURCE.glob("*.md"), *SOURCE.glob("docs/**/*.md"), SOURCE / "examples/README.md"])}
WRITTEN = [page for page in PAGES.values() if not page.is_generated]
