"""The problems that validation reports, from the constants in its rules and their comments."""

import re
import sys

from headers import COMMENT
from markup import STRINGS, document, joined, sources, table, uncommented

CONSTANT = r"(?:static )?const RnProblemType \w+ ="


def page() -> str:
    code = "".join(sources("runtime/**/*.c") + sources("editor/**/*.c"))
    found = re.findall(rf'(?:({COMMENT})\n)?{CONSTANT}\s*{{\s*"([^"]+)",\s*RN_(\w+),'
                       rf"\s*N_\(\s*({STRINGS})\)", code)
    if len(found) != len(re.findall(CONSTANT, code)):
        sys.exit("cannot read every RnProblemType")
    texts: dict[tuple[str, str], list[str]] = {}
    for comment, name, severity, pattern in found:
        named = re.sub(r"^\{2}", "A route", joined(pattern)).replace("{2}", "a route")
        message = re.sub(r"{\d}", "…", named)
        texts.setdefault((severity, name), []).append(
            message + (f" *{uncommented(comment)}*" if comment else ""))

    def listed(wanted: str) -> str:
        return table(("Code", "Message"), ((f"`{name}`", "<br />".join(each))
                                           for (severity, name), each in sorted(texts.items())
                                           if severity == wanted))

    return document("Problems", "each RnProblemType", [
        "The editor and `ronda check` report these. An error stops an export, and a warning does "
        "not.", "## Errors", listed("ERROR"), "## Warnings", listed("WARNING")])
