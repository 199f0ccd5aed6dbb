"""The commands of `ronda`, from their --help."""

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

from markup import ask, document, table


def section(help_text: str, heading: str) -> str:
    """The indented lines under a heading."""
    found = re.search(rf"^{heading}:\n((?:  .*\n?)+)", help_text, re.MULTILINE)
    return textwrap.dedent(found[1]).strip() if found else ""


def pairs(lines: str) -> list[list[str]]:
    return [re.split("  +", line, maxsplit=1) for line in lines.splitlines()]


def command(ronda: Path, name: str, summary: str) -> Iterator[str]:
    text = ask(ronda, name, "--help")
    yield f"## {name}"
    yield f"{summary}: `{section(text, 'Usage')}`"
    yield table(("Option", "Effect"), ((f"`{option}`", effect) for option, effect
                                       in pairs(section(text, "Application Options"))))
    yield f"```text\n{section(text, 'Examples')}\n```"


def page(ronda: Path) -> str:
    commands = pairs(section(ask(ronda, "--help"), "Commands"))
    return document("The command line", "`ronda --help`", [
        "`ronda` needs no display. [Using it from scripts](output.md) describes what it prints.",
        table(("Command", "Does"), ((f"[`{name}`](#{name})", does) for name, does in commands)),
        *(block for name, does in commands for block in command(ronda, name, does))])
