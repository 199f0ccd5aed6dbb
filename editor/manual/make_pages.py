"""make_pages.py CMARK SOURCE OUTPUT DEPFILE: makes the manual into the pages that Help opens."""

import html
import os
import re
import shutil
import subprocess
import sys
from collections import Counter
from pathlib import Path
from string import Template

cmark = sys.argv[1]
source, output, depfile = map(Path, sys.argv[2:])
template = Template(Path(__file__).with_name("page.html").read_text("utf-8"))
paths = [source / "README.md", source / "CHANGELOG.md", source / "docs",
         *(source / "docs").rglob("*")]
files = [path for path in paths if path.suffix in (".md", ".png", ".jpg", ".gif", ".svg")]


def plain(markup: str) -> str:
    return html.unescape(re.sub("<[^>]*>", "", markup))


def with_anchors(body: str) -> str:
    """Names headings as GitHub does, since the manual's links are written for it."""
    seen: Counter[str] = Counter()

    def name(heading: re.Match[str]) -> str:
        anchor = re.sub(r"[^\w -]", "", plain(heading[2]).lower()).replace(" ", "-")
        seen[anchor] += 1
        suffix = f"-{seen[anchor] - 1}" if seen[anchor] > 1 else ""
        return f'<{heading[1]} id="{anchor}{suffix}">{heading[2]}</{heading[1]}>'
    return re.sub(r"<(h\d)>(.*?)</\1>", name, body)


def with_links(body: str, page: Path) -> str:
    """A link into the source code, which is not installed, becomes its text."""
    def relink(link: re.Match[str]) -> str:
        if Path(os.path.normpath(page.parent / link[1])) not in files:
            return link[3]
        return f'<a href="{re.sub("[.]md$", ".html", link[1])}{link[2]}">{link[3]}</a>'
    return re.sub(r'<a href="([^":#]+)(#[^"]*|)">(.*?)</a>', relink, body, flags=re.DOTALL)


def render(page: Path) -> str:
    body = subprocess.run([cmark, "--extension", "table", page], check=True, encoding="utf-8",
                          stdout=subprocess.PIPE).stdout
    return template.substitute(title=html.escape(plain(body.partition("\n")[0])),
                               contents=os.path.relpath(source / "docs/README.html", page.parent),
                               body=with_links(with_anchors(body), page))


shutil.rmtree(output, ignore_errors=True)
for path in files:
    made = output / path.relative_to(source)
    made.parent.mkdir(parents=True, exist_ok=True)
    if path.suffix == ".md":
        made.with_suffix(".html").write_text(render(path), "utf-8")
    else:
        shutil.copyfile(path, made)
depfile.write_text(f"{output}: " + " ".join(str(path).replace(" ", r"\ ") for path in paths))
