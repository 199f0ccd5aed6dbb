"""Writes one file of a binding: the public headers in its language, and then its own sources.

Usage: main.py KIND OUTPUT HEADER_FOLDER [SOURCE…]
"""

import sys
from pathlib import Path

import csharp
import godot
import javascript
import lua
import wasm
from headers import read_headers

WRITERS = {
    "lua": lua.write,
    "csharp": csharp.write,
    "javascript": javascript.write,
    "godot": godot.write,
    "godot-header": godot.write_header,
    "wasm": wasm.write_glue,
    "exports": wasm.write_exports,
}


def main(kind: str, output: str, folder: str, *sources: str) -> None:
    headers = sorted(Path(folder).glob("*.h"))
    texts = {Path(source).stem: Path(source).read_text(encoding="utf-8") for source in sources}
    lines = WRITERS[kind](read_headers(headers), texts)
    Path(output).write_text("\n".join(lines) + "\n", encoding="utf-8")
    needs = " ".join(str(header).replace(" ", "\\ ") for header in headers)
    Path(output + ".d").write_text(f"{output}: {needs}\n", encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
