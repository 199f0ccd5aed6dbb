"""Holds every #include to the tables of docs/architecture.md: layers.py FILE...

A folder may use those listed above it, and a library only where ONLY_IN allows it.
"""
import re
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
HALVES = ("runtime", "editor")
ONLY_IN = {
    r"gtk/|gdk/|adwaita": ("editor/ui/",),
    r"glib|gio/|cairo|pango|jansson|zstd": ("editor/",),
    r"libxml/": ("runtime/xml/", "editor/import/"),
}


def read_order():
    """Every folder, as "runtime/base", lowest first."""
    order, half = [], None
    for cell in re.findall(r"^\| (`.*?) \|", (ROOT / "docs/architecture.md").read_text(), re.M):
        for name in re.findall(r"`([\w-]+)/[\w/]*`", cell):
            if name in HALVES:
                half = name
            else:
                order.append(f"{half}/{name}")
    return order


def faults(path, order):
    folder = "/".join(path.split("/")[:2])
    if folder not in order:
        yield f"{path}: docs/architecture.md does not list {folder}/"
        return
    below = order[:order.index(folder) + 1]
    for number, line in enumerate((ROOT / path).read_text().splitlines(), 1):
        ours = re.match(r'#include "(.*/.*)"', line)
        if ours and (".." in ours[1] or not any(
                (ROOT / lower).parent.joinpath(ours[1]).exists()
                for lower in below if lower.endswith("/" + ours[1].split("/")[0]))):
            yield f"{path}:{number}: {ours[1]} is not in a folder that {folder}/ may use"
        for library, folders in ONLY_IN.items():
            if re.match(f"#include <({library})", line) and not path.startswith(folders):
                yield f"{path}:{number}: only {' and '.join(folders)} may use this library"


def main():
    order = read_order()
    found = [fault for path in sys.argv[1:] if path.startswith(HALVES)
             for fault in faults(path, order)]
    sys.exit("\n".join(found) or None)


if __name__ == "__main__":
    main()
