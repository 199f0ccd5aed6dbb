"""Reads the public headers, comments included. What it cannot read stops the build."""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from api import Api, Enumeration, Function, Struct, Value, Variable

COMMENT = r"/\*(?:[^*]|\*(?!/))*\*/"


def with_includes(header: Path, seen: set[Path]) -> str:
    if header in seen:
        return ""
    seen.add(header)
    return re.sub(r'#include "(.*)"', lambda found: with_includes(header.parent / found[1], seen),
                  header.read_text(encoding="utf-8"))


def without_comments(code: str) -> str:
    return " ".join(re.sub(COMMENT, "", code).split())


def commented(text: str, end: str) -> Iterator[tuple[str, str]]:
    """Each piece of code up to an `end`, with the comment just above it and the one beside it."""
    piece = rf"(?:({COMMENT})\n *)?(\w(?:{COMMENT}|{{(?:{COMMENT}|[^}}])*}}|[^{end}])*){end}?"
    for found in re.finditer(rf"{piece}(?: *({COMMENT}))?|{COMMENT}", text):
        if found[2]:
            doc = re.sub(r"/\*|\*/|\n *\*", " ", f"{found[1] or ''} {found[3] or ''}")
            yield found[2].strip(), " ".join(doc.split())


def read_variable(api: Api, code: str, doc: str = "") -> Variable:
    if found := re.search(r"\(\*(\w+)\)", code):
        return Variable(found[1], "void", 1, doc=doc)
    found = re.fullmatch(r"(const )?(\w+) ([* ]*(?:const )?[* ]*)(\w+)((?:\[\w+\])*)", code.strip())
    if not found:
        sys.exit(f"cannot bind “{code.strip()}”")
    lengths = (int(api.constants.get(length.removeprefix("RONDA_"), length))
               for length in re.findall(r"\w+", found[5]))
    return Variable(found[4], found[2], found[3].count("*"), bool(found[1]), tuple(lengths), doc)


def read_function(api: Api, head: str, parameters: str, doc: str) -> Function:
    result = read_variable(api, head)
    return Function(result.name, doc, result,
                    [read_variable(api, each) for each in parameters.split(",") if each != "void"])


def read_values(body: str) -> list[Value]:
    values: list[Value] = []
    for code, doc in commented(body, ","):
        found = re.fullmatch(r"RONDA_(\w+)(?: = (\d+)(?: << (\d+))?)?", code)
        if not found:
            sys.exit(f"cannot bind “{code}”")
        following = values[-1].number + 1 if values else 0
        number = int(found[2]) << int(found[3] or 0) if found[2] else following
        values.append(Value(found[1].lower().replace("_", "-"), number, doc))
    shared = os.path.commonprefix([value.word for value in values if value.word != "ok"])
    for value in values:
        value.word = value.word.removeprefix(shared[:shared.rfind("-") + 1])
    return values


def read_declaration(api: Api, code: str, doc: str) -> None:
    bare = without_comments(code).removeprefix("RONDA_API ")
    api.declarations.append(re.sub(
        r"\[RONDA_(\w+)\]", lambda length: f"[{api.constants[length[1]]}]", bare) + ";")
    if found := re.fullmatch(r"typedef enum \w+ {(.*)} (\w+)", code, re.DOTALL):
        api.enums[found[2]] = Enumeration(found[2], doc, read_values(found[1]))
    elif found := re.fullmatch(r"typedef struct \w+ (?:{(.*)} )?(\w+)", code, re.DOTALL):
        members = [read_variable(api, *member) for member in commented(found[1] or "", ";")]
        api.structs[found[2]] = Struct(found[2], doc, members)
    elif found := re.fullmatch(r"typedef ([^(]*)\(\*(\w+)\)\((.*)\)", bare):
        api.callbacks[found[2]] = read_function(api, found[1] + found[2], found[3], doc)
    elif found := re.fullmatch(r"([^(]*)\((.*)\)", bare):
        function = read_function(api, found[1], found[2], doc)
        api.functions[function.name] = function
    else:
        sys.exit(f"cannot bind “{bare}”")


def read_headers(headers: list[Path]) -> Api:
    seen: set[Path] = set()
    text = "".join(with_includes(header, seen) for header in headers)
    text = re.sub(r"#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    api = Api()
    for name, whole, fraction in re.findall(
            r"(?m)^#define RONDA_(\w+) +(?:U?INT\d+_C)?\(?(-?\d+)(\.\d+)?\)? *(?:/\*|$)", text):
        api.constants[name] = float(whole + fraction) if fraction else int(whole)
    for code, doc in commented(re.sub(r"(?m)^#.*", "", text), ";"):
        read_declaration(api, code, doc)
    return api
