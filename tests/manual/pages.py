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

    def links(self, end=None):
        return LINK.findall(re.sub("`[^`\n]*`", "", BLOCK.sub("", self.text[:end])))

    def anchors(self):
        """As GitHub makes them of the headings."""
        return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
                for heading in re.findall(r"(?m)^#+ (.*)", BLOCK.sub("", self.text))}


PAGES = {path: Page(path, path.read_text(encoding="utf-8")) for path in sorted(
    [*SOURCE.glob("*.md"), *SOURCE.glob("docs/**/*.md"), SOURCE / "examples/README.md"])}
WRITTEN = [page for page in PAGES.values() if not page.is_generated]
