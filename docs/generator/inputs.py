"""Inputs and events by the keys that they have as JSON, with the headers' words for them."""

import re
from collections.abc import Iterator
from pathlib import Path

from api import Enumeration
from headers import read_headers
from markup import HEADERS, ask, document, sources, table


def renamed(doc: str, names: dict[str, str]) -> str:
    """A comment that names C's fields, with keys in their place. A name that has no key goes."""
    doc = re.sub(r"`(\w+)`", lambda found: f"`{names.get(found[1], found[1])}`", doc)
    doc = re.sub(r"[,;] [\w ]+`name`,?", "", doc)
    return re.sub(r"\b(\w+) `\1`|`(\w+)` \2\b", r"`\1\2`", doc).replace("`position`", "`x`, `y`")


def input_rows(describe: Path, types: Enumeration) -> Iterator[tuple[str, ...]]:
    for value, line in zip(types.values, ask(describe, "inputs").splitlines(), strict=True):
        name, *keys = line.split("\t")
        names = {"name": name, "enemy_type": "type"}
        doc = value.doc
        if "for?" in keys:
            doc = doc.replace("for `seconds`", "`for` so many seconds")
        yield (f"`{value.word}`", ", ".join(f"`{key}`" for key in keys if key[-1] != "?"),
               ", ".join(f"`{key[:-1]}`" for key in keys if key[-1] == "?"),
               renamed(doc, names))


def event_rows(types: Enumeration) -> Iterator[tuple[str, ...]]:
    forms = dict(re.findall(r"\[RONDA_EVENT_(\w+)\] = {(.*?)}",
                            sources("editor/replay/events.c")[0], re.DOTALL))
    for value in types.values:
        form = forms.get(value.word.upper().replace("-", "_"), "")
        names = dict(re.findall(r'\.(\w+) = "(\w+)"', form))
        keys = [*names.values(), *["by"] * ("blamed" in form), *["x", "y"] * ("placed" in form),
                *["from", "to", "reason"] * (value.word == "state")]
        doc = value.doc
        if "flag" in names:
            doc = doc.replace("`amount` is 1", "`flag` is true").replace("(0)", "(false)")
        yield f"`{value.word}`", ", ".join(f"`{key}`" for key in keys), renamed(doc, names)


def page(describe: Path) -> str:
    enums = read_headers(sorted(HEADERS.glob("*.h"))).enums
    origin = "the public headers, runtime/inputs/forms.c and editor/replay/events.c"
    return document("Inputs and events", origin, [
        "## Inputs",
        "These are the keys of [an inputs file](control.md#inputs-files-and-tracks), beside "
        "`tick`. In code, use the fields of [`RondaInput`](c.md#rondainput). There, "
        "whoever or whatever is acted on is `name`, `x` and `y` are `position`, `type` is "
        "`enemy_type`, and `for` is `seconds`.",
        table(("`do`", "Needs", "May have", "Effect"),
              input_rows(describe, enums["RondaInputType"])),
        "## Events",
        "`ronda simulate --events` prints these keys, beside `tick` and any `enemy`, which is the "
        "“it” below. In code, use the fields of [`RondaEvent`](c.md#rondaevent).",
        table(("`event`", "Keys", "Meaning"), event_rows(enums["RondaEventType"])).replace(
            "NULL", "`null`")])
