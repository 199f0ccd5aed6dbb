#!/usr/bin/env python3
"""Makes a binding into one file: the public headers in its language, and then its own sources.

Usage: declare.py lua|csharp OUTPUT HEADER_FOLDER SOURCE…
"""

import re
import sys
from dataclasses import dataclass, field
from pathlib import Path

NOTICE = "Made by Ronda's build, from its headers and runtime/bindings/. MIT licence."


@dataclass
class Variable:
    """A field, a parameter, or a function with its result."""
    type: str  # Without `const` or spaces, such as "char*". A function pointer is "void*".
    name: str
    lengths: list[str]  # Of an array.


@dataclass
class Api:
    declarations: list[str] = field(default_factory=list)  # In C, one a line.
    constants: dict[str, int] = field(default_factory=dict)
    enums: dict[str, dict[str, int]] = field(default_factory=dict)
    structs: dict[str, list[Variable]] = field(default_factory=dict)  # No fields if opaque.
    callbacks: list[str] = field(default_factory=list)
    functions: list[list[Variable]] = field(default_factory=list)  # Each before its parameters.


def with_includes(header: Path, seen: set[Path]) -> str:
    if header in seen:
        return ""
    seen.add(header)
    return re.sub(r'#include "(.*)"', lambda found: with_includes(header.parent / found[1], seen),
                  header.read_text(encoding="utf-8"))


def read_variable(text: str) -> Variable:
    if found := re.search(r"\(\*(\w+)\)", text):
        return Variable("void*", found[1], [])
    if found := re.fullmatch(r"([\w *]+?)\b(\w+)((?:\[\w+\])*)", text.strip()):
        return Variable(re.sub(r"\bconst\b| ", "", found[1]), found[2],
                        re.findall(r"\w+", found[3]))
    sys.exit(f"declare.py: cannot bind “{text.strip()}”")


def read_enum(name: str, members: str) -> dict[str, int]:
    """The values by their words. In RondaErrorCode, RONDA_ERROR_BAD_ID is "bad-id"."""
    own = "|".join(re.findall("[A-Z][a-z]+", name)).upper()
    values, value = {}, -1
    for member in members.strip(", ").split(", "):
        found = re.fullmatch(rf"(?:(?:{own})_)+(\w+)(?: = (\d+)(?: << (\d+))?)?", member)
        if not found:
            sys.exit(f"declare.py: cannot bind “{member}”")
        value = int(found[2]) << int(found[3] or 0) if found[2] else value + 1
        values[found[1].lower().replace("_", "-")] = value
    return values


def read_declaration(api: Api, text: str) -> None:
    api.declarations.append(text + ";")
    if found := re.fullmatch(r"typedef enum \w+ {(.*)} (\w+)", text):
        api.enums[found[2]] = read_enum(found[2], found[1])
    elif found := re.fullmatch(r"typedef struct \w+ (?:{(.*); } )?(\w+)", text):
        api.structs[found[2]] = [read_variable(each) for each in (found[1] or "").split(";")
                                 if each]
    elif found := re.match(r"typedef [^(]*\(\*(\w+)\)", text):
        api.callbacks.append(found[1])
    elif found := re.fullmatch(r"([^(]*)\((.*)\)", text):
        api.functions.append([read_variable(each) for each in [found[1], *found[2].split(",")]
                              if each != "void"])
    else:
        sys.exit(f"declare.py: cannot bind “{text}”")


def read_headers(headers: list[Path]) -> Api:
    seen: set[Path] = set()
    text = "".join(with_includes(header, seen) for header in headers)
    text = re.sub(r"/\*.*?\*/|#ifdef __cplusplus.*?#endif", "", text, flags=re.DOTALL)
    api = Api()
    for name, value in re.findall(r"#define (\w+) +(?:U?INT\d+_C\()?(\d+)\)? *\n", text):
        api.constants[name] = int(value)
    text = " ".join(re.sub(r"#.*|RONDA_API", "", text).split())
    text = re.sub(r"\w+", lambda word: str(api.constants.get(word[0], word[0])), text)
    for declaration in re.findall(r"(?:[^;{]|{[^}]*})+", text):
        read_declaration(api, declaration.strip())
    return api


def in_lua(api: Api) -> list[str]:
    lines = [f"-- {NOTICE}", 'package.preload["ronda.declarations"] = function() return {']
    lines += ["c = [[", *api.declarations, "]],", "constants = {"]
    lines += [f"  {name.removeprefix('RONDA_')} = {value},"
              for name, value in api.constants.items()]
    lines += ["},", "words = {"]
    for name, values in api.enums.items():
        words = ", ".join(f"[{value}] = '{word}'" for word, value in values.items())
        lines += [f"  {name} = {{{words}}},"]
    lines += ["},", "fields = {"]
    for name, fields in api.structs.items():
        types = (f"['{each.name}'] = '{each.type}{'[]' * len(each.lengths)}'" for each in fields)
        lines += [f"  {name} = {{{', '.join(types)}}},"] if fields else []
    return lines + ["},", "} end"]


CSHARP_TYPES = {
    "char": "byte", "size_t": "UIntPtr", "int8_t": "sbyte", "uint8_t": "byte", "int16_t": "short",
    "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint", "int64_t": "long",
    "uint64_t": "ulong",
}


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split("[-_]", name))


def in_csharp(api: Api) -> list[str]:
    types = CSHARP_TYPES | {name: "void*" for name in api.callbacks}

    def typed(variable: Variable) -> str:
        return re.sub(r"\w+", lambda word: types.get(word[0], word[0]), variable.type)

    def one_byte(variable: Variable, target: str = "") -> str:
        return f"[{target}MarshalAs(UnmanagedType.I1)] " if variable.type == "bool" else ""

    lines = [f"// {NOTICE}", "namespace Ronda {", "using System;",
             "using System.Runtime.InteropServices;"]
    for name, values in api.enums.items():
        members = ", ".join(f"{pascal(word)} = {value}" for word, value in values.items())
        lines += [f"public enum {name} {{ {members} }}"]
    for name, fields in api.structs.items():
        lines += ["[StructLayout(LayoutKind.Sequential)]", f"public unsafe struct {name} {{"]
        lines += [f"    {typed(each)} " + ", ".join(f"{each.name}{i}"
                                                    for i in range(int(each.lengths[0]))) + ";"
                  if each.name.startswith("spare_") else
                  f"    public fixed {typed(each)} {pascal(each.name)}[{' * '.join(each.lengths)}];"
                  if each.lengths else
                  f"    {one_byte(each)}public {typed(each)} {pascal(each.name)};"
                  for each in fields]
        lines += ["}"]
    lines += ["public static unsafe class Native {"]
    lines += [f"    public const {'int' if value < 2**31 else 'long'} "
              f"{pascal(name.removeprefix('RONDA_'))} = {value};"
              for name, value in api.constants.items()]
    for function, *parameters in api.functions:
        listed = ", ".join(f"{one_byte(each)}{typed(each)}{'*' * len(each.lengths)} @{each.name}"
                           for each in parameters)
        lines += ['    [DllImport("ronda", CallingConvention = CallingConvention.Cdecl)]',
                  f"    {one_byte(function, 'return: ')}public static extern "
                  f"{typed(function)} {function.name}({listed});"]
    return lines + ["}", "}"]


def main(language: str, output: str, folder: str, *sources: str) -> None:
    headers = sorted(Path(folder).glob("*.h"))
    lines = {"lua": in_lua, "csharp": in_csharp}[language](read_headers(headers))
    lines += ["\n" + Path(source).read_text(encoding="utf-8") for source in sources]
    Path(output).write_text("\n".join(lines), encoding="utf-8")
    needs = " ".join(str(header).replace(" ", "\\ ") for header in headers)
    Path(output + ".d").write_text(f"{output}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
