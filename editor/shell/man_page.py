#!/usr/bin/env python3
"""man_page.py PROGRAM: prints the man page of `ronda` or `ronda-editor`, made from its --help."""

import os
import re
import subprocess
import sys
from pathlib import Path


def ask(*command: str) -> str:
    return subprocess.run(command, env=os.environ | {"LC_ALL": "C.UTF-8", "LANGUAGE": ""},
                          stdout=subprocess.PIPE, encoding="utf-8", check=True).stdout.strip()


def roff(text: str) -> str:
    text = text.replace("\\", r"\e").replace("-", r"\-").replace("'", r"\(aq")
    return r"\&" + re.sub("[^ -~]", lambda found: rf"\[u{ord(found[0]):04X}]", text)


def section(help_text: str, heading: str) -> list[str]:
    """The indented lines under a heading."""
    found = re.search(rf"^{heading}:\n((?:  .*\n?)+)", help_text, re.MULTILINE)
    return [line.strip() for line in found[1].splitlines()] if found else []


def summary(help_text: str) -> str:
    return help_text.split("\n\n")[1]


def options(help_text: str) -> list[str]:
    lines = []
    for line in section(help_text, "Application Options"):
        option, meaning = re.split("  +", line, maxsplit=1)
        lines += [".TP", rf"\fB{roff(option)}\fR", roff(meaning)]
    return lines


def command_section(program: str, name: str) -> list[str]:
    text = ask(program, name, "--help")
    return [f".SS {roff(section(text, 'Usage')[0])}", roff(summary(text) + "."), *options(text),
            ".PP", ".EX", *map(roff, section(text, "Examples")), ".EE"]


def command_line_page(program: str) -> list[str]:
    text = ask(program, "--help")
    usage, purpose, *_, statuses = text.splitlines()
    lines = [roff(f"ronda - {purpose.split('.')[0]}"),
             ".SH SYNOPSIS", roff(usage.removeprefix("Usage: ")), ".SH COMMANDS"]
    for command in section(text, "Commands"):
        lines += command_section(program, command.split()[0])
    return lines + [".SH EXIT STATUS", roff(statuses.removeprefix("Exit status: ")),
                    ".SH SEE ALSO", r".BR ronda\-editor (1)"]


def editor_page(program: str) -> list[str]:
    text = ask(program, "--help")
    return [roff(f"ronda-editor - {summary(text).split('.')[0]}"),
            ".SH SYNOPSIS", roff(section(text, "Usage")[0]), ".SH DESCRIPTION", roff(summary(text)),
            ".SH OPTIONS", *options(text), ".SH SEE ALSO", ".BR ronda (1)"]


def main(program: str) -> None:
    name, version = ask(program, "--version").split()
    page = command_line_page if name == "ronda" else editor_page
    print(f'.TH {name.upper()} 1 "" "Ronda {version}"', ".SH NAME", *page(program), sep="\n")


if __name__ == "__main__":
    main(str(Path(sys.argv[1]).resolve()))
