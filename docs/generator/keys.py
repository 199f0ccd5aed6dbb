"""The editor's tools and commands with their keys, from their tables."""

import re
import sys
from collections.abc import Iterator

from markup import STRINGS, document, joined, sources, table

KEYS = {"plus": "+", "minus": "-", "equal": "=", "comma": ",", "period": ".", "question": "?",
        "bracketleft": "[", "bracketright": "]", "backslash": "\\", "slash": "/",
        "Return": "Enter", "Escape": "Esc", "BackSpace": "Backspace"}
MARKED = rf'(?:N_\(|NC_\("[^"]*",)\s*({STRINGS})\)'


def spelt(accelerator: str) -> str:
    """GTK's <Control><Shift>z is Ctrl+Shift+Z."""
    *held, key = accelerator.replace("<", "").replace("Control", "Ctrl").split(">")
    return "+".join([*held, KEYS.get(key, key.replace("_", " ").title())])


def rows(body: str, pattern: str) -> list[tuple[str, ...]]:
    """Every row of a table in C. One that does not fit stops the page, so that none is lost."""
    found = re.findall(pattern, body, re.DOTALL)
    if len(found) != len(re.findall(r'\{"', body)):
        sys.exit(f"cannot read every row of the table that starts with: {body[:200]}")
    return found


def commands(code: str, name: str) -> str:
    body, = re.findall(rf"Command {name}\[\] = {{(.*?)\n}};", code, re.DOTALL)
    return table(("Command", "Keys"), (
        (joined(label), ", ".join(f"`{spelt(each)}`" for each in keys.split()))
        for label, keys in rows(body, rf'{{"[^"]*",\s*{MARKED}(?:,\s*"([^"]*)")?')))


def blocks() -> Iterator[str]:
    tools, = re.findall(r"tool_rows\[\w*\] = {(.*?)\n};", sources("editor/tools/tools.c")[0],
                        re.DOTALL)
    yield "## Tools"
    yield table(("Tool", "Key", "Use"), (
        (joined(label), f"`{key.upper()}`" if key else "", joined(hint)) for label, key, hint
        in rows(tools, rf"""{{"[^"]*",\s*{MARKED},\s*(?:'(.)'|0),.*?{MARKED}""")))

    files = sources("editor/ui/commands/*.c")
    yield "## On the canvas"
    yield from (commands(code, "canvas_keys") for code in files if "canvas_keys[] =" in code)
    order, = re.findall(r"topics\[\] = {(.*?)}", "".join(files), re.DOTALL)
    for topic in re.findall(r"&(\w+)", order):
        for code in files:
            if found := re.search(rf"Topic {topic} = {{\s*{MARKED},\s*(\w+)", code):
                yield f"## {joined(found[1])}"
                yield commands(code, found[2])


def page() -> str:
    return document("Tools, commands and keys", "editor/tools/tools.c and editor/ui/commands/", [
        "[The editor](editor.md) explains these, and [playing](playing.md) has the intruder's "
        "keys.", *blocks()])
