"""What the pages share: reading sources and programs, and writing Markdown."""

import os
import re
import subprocess
from collections.abc import Iterable, Sequence
from pathlib import Path

SOURCE = Path(__file__).resolve().parents[2]
HEADERS = SOURCE / "runtime/include/ronda"
STRINGS = r'(?:"(?:[^"\\]|\\.)*"\s*)+'  # In C, where neighbours are joined.


def ask(*command: str | Path) -> str:
    return subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""},
                          stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout


def sources(pattern: str) -> list[str]:
    return [path.read_text(encoding="utf-8") for path in sorted(SOURCE.glob(pattern))]


def joined(strings: str) -> str:
    return "".join(re.findall(r'"((?:[^"\\]|\\.)*)"', strings)).replace('\\"', '"')


def one_line(text: str) -> str:
    return " ".join(text.split())


def uncommented(comment: str) -> str:
    return one_line(re.sub(r"/\*+|\*/|\n *\*(?!/)", " ", comment))


def prose(text: str) -> str:
    """A name such as <door> would be taken for HTML."""
    return re.sub(r"`[^`]*`|(<[\w-]+>)", lambda found: f"`{found[1]}`" if found[1] else found[0],
                  text)


def table(headings: Sequence[str], rows: Iterable[Sequence[str]]) -> str:
    def line(cells: Sequence[str]) -> str:
        return "| " + " | ".join(prose(cell).replace("|", r"\|") for cell in cells) + " |"

    return "\n".join([line(headings), "|---" * len(headings) + "|", *map(line, rows)])


def document(title: str, origin: str, blocks: Iterable[str]) -> str:
    notice = f"<!-- ./dev generate writes this page from {origin}. -->"
    return "\n\n".join([notice, f"# {title}", *filter(None, blocks)]) + "\n"
