"""Writes the generated pages of docs/reference/: generate.py BUILD_FOLDER [OUTPUT_FOLDER]

Each is read from the code that it describes, so mend its words there.
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).resolve().parents[2] / "runtime/bindings/declare"))

import bindings  # noqa: E402
import c_api  # noqa: E402
import command_line  # noqa: E402
import inputs  # noqa: E402
import keys  # noqa: E402
import problems  # noqa: E402
from markup import SOURCE, ask  # noqa: E402


def main(build: str, output: str = str(SOURCE / "docs/reference")) -> None:
    describe = Path(build, "schemas/describe")
    pages = {
        "settings": ask(describe, "reference"),
        "command-line": command_line.page(Path(build, "editor/cli/ronda")),
        "keys": keys.page(),
        "problems": problems.page(),
        "inputs": inputs.page(describe),
        "c": c_api.page(),
        "javascript": bindings.javascript_page(),
        "lua": bindings.lua_page(),
        "csharp": bindings.csharp_page(),
        "godot": bindings.godot_page(),
    }
    for name, text in pages.items():
        Path(output, name + ".md").write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main(*sys.argv[1:])
