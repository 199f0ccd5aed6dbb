"""Fails where two types of the product share a name, even in files that never meet: type_names.py

A search for a type's name should find one thing.
"""
import re
import sys
from collections import defaultdict
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
DEFINITION = re.compile(
    r"^(?:typedef )?(?:struct|union|enum) (\w+) \{"
    r"|^typedef [^{;]*?\(\*(\w+)\)"
    r"|^typedef RN_ARRAY\(.*\) (\w+);", re.M)


def main():
    files = defaultdict(list)
    for path in sorted([*ROOT.glob("runtime/**/*.[ch]"), *ROOT.glob("editor/**/*.[ch]")]):
        for match in DEFINITION.finditer(path.read_text()):
            files[match[match.lastindex]].append(str(path.relative_to(ROOT)))
    sys.exit("\n".join(f"{' and '.join(paths)} each define a type {name}"
                       for name, paths in files.items() if len(paths) > 1) or None)


if __name__ == "__main__":
    main()
