"""The C API, from the public headers in their own order."""

import re
import textwrap
from collections.abc import Iterator

from headers import COMMENT, commented, read_values, without_comments
from markup import HEADERS, document, one_line, prose, table, uncommented

ORDER = ("ronda", "level", "world", "input", "field", "query", "snapshot", "mind")


def opening(comment: str) -> Iterator[str]:
    """A header's first comment, in which an indented paragraph is code."""
    for paragraph in re.sub(r"(?m)^[/ ]\*(?!/) ?| ?\*/$", "", comment).strip().split("\n\n"):
        is_code = paragraph.startswith("    ")
        yield f"```c\n{textwrap.dedent(paragraph)}\n```" if is_code else prose(one_line(paragraph))


def declaration(code: str, doc: str) -> Iterator[str]:
    bare = without_comments(code).removeprefix("RONDA_API ")
    if found := re.fullmatch(r"typedef (enum|struct) (\w+) (?:{(.*)} )?\w+", code, re.DOTALL):
        yield f"### {found[2]}"
        yield prose(doc)
        if found[1] == "enum":
            yield table(("Value", "As a word", "Meaning"), (
                (f"`{member}`", f"`{value.word}`", value.doc)
                for (member, _), value in zip(commented(found[3], ","), read_values(found[3]))))
        elif found[3]:
            yield table(("Field", "Meaning"), ((f"`{without_comments(member)}`", words)
                                               for member, words in commented(found[3], ";")))
    else:
        yield "### " + re.findall(r"(\w+)\)?\(", bare)[0]
        yield "```c\n" + re.sub(r"^(.{60,95},) (?=.{25})", r"\1\n    ", bare) + ";\n```"
        yield prose(doc)


def header(name: str) -> Iterator[str]:
    first, text = (HEADERS / f"{name}.h").read_text(encoding="utf-8").split("#pragma once")
    yield f"## {name}.h"
    yield from opening(first.strip())
    for paragraph in re.sub(r"(?s)#if.*?#endif|#include[^\n]*", "", text).split("\n\n"):
        paragraph = paragraph.strip()
        if re.fullmatch(COMMENT, paragraph):
            yield prose(uncommented(paragraph))
        elif found := re.fullmatch(rf"({COMMENT}\n)?#define (\w+) (.*)", paragraph):
            yield f"`{found[2]}` is `{found[3]}`. {uncommented(found[1] or '')}".strip()
        else:
            for code, doc in commented(paragraph, ";"):
                yield from declaration(code, doc)


def page() -> str:
    names = [*ORDER, *sorted(path.stem for path in HEADERS.glob("*.h") if path.stem not in ORDER)]
    return document("The C API", "runtime/include/ronda/", [
        "[The guide](../guides/c.md) shows how these fit together. Include `<ronda/ronda.h>`, "
        "which has them all: " + ", ".join(f"[`ronda/{name}.h`](#{name}h)" for name in names[1:])
        + ".", *(block for name in names for block in header(name))])
