"""Holds a binding to the whole C API, as clang and not the bindings' own reader of headers sees it.

A binding lists what it has, as lines of `function NAME`, `struct TYPE SIZE`, `field TYPE NAME
OFFSET` and `value TYPE WORD NUMBER`.
"""

import json
import re

from support import SOURCE, run

HEADERS = sorted((SOURCE / "runtime/include/ronda").glob("*.h"))
INCLUDES = "".join(f"#include <ronda/{header.name}>\n" for header in HEADERS)
CLANG = ["clang", "-fsyntax-only", "-xc", "-", f"-I{SOURCE}/runtime/include"]

# Where an enumeration's values are words already, nothing need ask the library for them.
NAMERS = r"ronda_[a-z]+_name"
# They need libxml2, in whose place a binding may use its own language's parser.
LOADERS = r"ronda_level_(load|parse)"

# An input's vectors may come as two numbers, the first of which lies where the vector does.
FIRST_AXES = {"RondaInput x": "position"}


def the_api():
    """The functions, the fields as "TYPE NAME", and each enumeration's names."""
    tree = json.loads(run(*CLANG, "-Xclang", "-ast-dump=json", input=INCLUDES))
    functions, fields, enums = set(), set(), {}
    for node in tree["inner"]:
        name = node.get("name", "")
        if not name.lower().startswith("ronda"):
            continue
        inner = [each["name"] for each in node.get("inner", []) if "name" in each]
        if node["kind"] == "FunctionDecl":
            functions.add(name)
        elif node["kind"] == "RecordDecl":
            fields |= {f"{name} {each}" for each in inner if not re.match("size$|spare_", each)}
        elif node["kind"] == "EnumDecl":
            enums[name] = inner
    return functions, fields, enums


def lines_of(listing, kind):
    return [line.split()[1:] for line in listing.splitlines() if line.startswith(kind + " ")]


def field_name(struct, name):
    return FIRST_AXES.get(f"{struct} {name}", name)


def lacks(listing, sources, unused, absent, target):
    """What is missing, with the compiler as the judge of every size, offset and number."""
    functions, fields, enums = the_api()
    declared = {name for name, in lines_of(listing, "function")}
    code = "".join(path.read_text() for path in (SOURCE / "runtime/bindings").glob(sources))
    called = set(re.findall(r'(?:C\.|Native\.|")(ronda_\w+)', code))
    missing = [f"{name} is not declared" for name in functions - declared
               if not re.fullmatch(absent, name)]
    missing += [f"nothing in {sources} calls {name}" for name in functions - called
                if not re.fullmatch(unused, name)]

    offsets = {f"{struct} {field_name(struct, name)}": offset
               for struct, name, offset in lines_of(listing, "field")}
    missing += [f"the field {field} is missing" for field in fields - set(offsets)]
    claims = [f"offsetof({field.replace(' ', ', ')}) == {offsets[field]}"
              for field in fields & set(offsets)]
    claims += [f"sizeof({struct}) == {size}" for struct, size in lines_of(listing, "struct")]

    for enum, names in enums.items():
        values = sorted((int(number), word) for type_, word, number in lines_of(listing, "value")
                        if type_ == enum)
        for name in names:
            numbers = [number for number, word in values
                       if name.lower().replace("_", "-").endswith("-" + word)]
            claims += [" || ".join(f"{name} == {number}" for number in numbers)] if numbers else []
            missing += [] if numbers else [f"the value {name} is missing"]
    run(*CLANG, *target, input=INCLUDES + "".join(f'_Static_assert({claim}, "");\n'
                                                  for claim in claims))
    return sorted(missing)


def check(listing, sources, unused, absent="", target=()):
    """The sources must call every function but the `unused`, and only the `absent` may be that."""
    missing = lacks(listing, sources, unused, absent, target)
    assert not missing, "\n".join(missing)
    fewer = re.sub(r"\b(ronda_version|RondaMind seen|RondaState flee)\b", r"\1x", listing)
    assert len(lacks(fewer, sources, unused, absent, target)) == 3, "a loss would go unseen"


def check_safe(listing):
    """C# lists, as `safe TYPE NAME`, the fields that need no unsafe code."""
    safe = {f"{struct} {field_name(struct, name)}" for struct, name in lines_of(listing, "safe")}
    safe |= {re.sub("y$", "ie", field) + "s" for field in safe if field.startswith("RondaEnemies")}
    plumbing = r"RondaAllocator .*|RondaWorkers .*|.* (allocator|context)|RondaEnemies count"
    missing = [field for field in the_api()[1] - safe if not re.fullmatch(plumbing, field)]
    assert not missing, f"only unsafe code can reach {sorted(missing)}"
