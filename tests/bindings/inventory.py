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

# A binding checks a question's layer itself, and raises its own language's error.
REFUSALS = "ronda_world_take_error"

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
                if not re.fullmatch(f"{unused}|{REFUSALS}", name)]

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
    # An argument that may be null stands for its `has_` flag too.
    safe |= {field.replace(" ", " has_") for field in safe if field.startswith("RondaInput ")}
    plumbing = r"RondaAllocator .*|RondaWorkers .*|.* (allocator|context)|RondaEnemies count"
    missing = [field for field in the_api()[1] - safe if not re.fullmatch(plumbing, field)]
    assert not missing, f"only unsafe code can reach {sorted(missing)}"


# A game in Godot has its own physics, network, memory and threads, and takes steering as a drawing.
GODOT_UNUSED = (r"ronda_(broadcast|replica)_\w+|ronda_world_(steer|throw)|ronda_allocator_count|"
                rf"ronda_mark_colour|ronda_enemy_way|{NAMERS}|{LOADERS}|{REFUSALS}")
GODOT_UNSEEN = (r"Ronda(Vector|Point|Allocator|Workers|Error|\w+Options|Actor|Line|Enemy) .*|"
                r"Ronda(Intruder|Controls) .*|RondaEnemies (count|handles|blended_\w+)|"
                r"RondaExtension (socket|behave|context)|RondaInput (type|has_\w+)")
GODOT_NAMES = {"RondaInput dx": "RondaInput offset", "RondaInput dy": "RondaInput offset",
               "RondaEnemies positions": "RondaEnemy place"}


def godot_lacks(listing):
    """Its tables are C, so the compiler has the offsets and the numbers, and names are left."""
    functions, fields, enums = the_api()
    code = "".join(path.read_text() for path in (SOURCE / "runtime/bindings/godot").glob("*.c"))
    missing = [f"nothing calls {name}" for name in functions - set(re.findall(r"ronda_\w+", code))
               if not re.fullmatch(GODOT_UNUSED, name)]
    inputs, input_fields, sockets, extension_fields = (
        words.split(", ") for words in re.findall("there are: (.*)", listing))
    has = {" ".join(line).replace("PlayerInfo", "Player") for line in lines_of(listing, "property")}
    has |= {f"RondaInput {name}" for name in input_fields}
    has |= {f"RondaExtension {name}" for name in extension_fields}
    has |= {re.sub("y$", "ie", name).replace("RondaEnemy ", "RondaEnemies ") + "s" for name in has}
    missing += [f"the field {field} is missing" for field in fields
                if GODOT_NAMES.get(field, field) not in has
                and not re.fullmatch(GODOT_UNSEEN, field)]
    values = {f"RONDA_{name.removeprefix('DEBUG_')}" for name, _ in lines_of(listing, "constant")}
    values |= {f"RONDA_{kind}_{word}".upper().replace("-", "_")
               for kind, words in (("input", inputs), ("socket", sockets)) for word in words}
    missing += [f"the value {name} is missing"
                for enum in ("RondaInputType", "RondaSocket", "RondaMask", "RondaView")
                for name in enums[enum] if name not in values]
    signals = {name for owner, name in lines_of(listing, "signal") if owner == "RondaWorld"}
    if len(signals - {"reloaded", "event_happened"}) != len(enums["RondaEventType"]):
        missing += ["some event has no signal"]
    return sorted(missing)


def check_godot(listing):
    """The addon lists `property CLASS NAME`, `signal CLASS NAME` and `constant NAME NUMBER`, and
    then its errors for an unknown input, field of one, socket, and field of an extension."""
    missing = godot_lacks(listing)
    assert not missing, "\n".join(missing)
    fewer = re.sub(r"(?m)^.*(RondaWorld died|RondaMind seen)$|grenade, ", "", listing)
    assert len(godot_lacks(fewer)) == 3, "a loss would go unseen"
