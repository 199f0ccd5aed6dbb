"""The members of each language's binding, from its sources and their comments."""

import re
from collections.abc import Iterator

from api import camel
from godot_classes import RECORDS, Method, read_classes
from headers import COMMENT, read_headers
from markup import HEADERS, SOURCE, document, one_line, prose, sources, table, uncommented

API = read_headers(sorted(HEADERS.glob("*.h")))
Classes = dict[str, list[tuple[str, str]]]  # Each member's declaration and comment.


def page(language: str, guide: str, folder: str, classes: Classes) -> str:
    return document(f"The {language} API", f"runtime/bindings/{folder}/", [
        f"[The guide](../guides/{guide}.md) gets you started, and [the C API](c.md) has the "
        "fields of each struct and the full rules of each call.",
        *(block for name, members in classes.items() if members for block in (
            f"## {name}", table(("Member", "Meaning"),
                                ((f"`{member}`", doc) for member, doc in members))))])


def from_c(doc: str, body: str) -> str:
    """A member's comment, and a link to the last function of the library that it calls."""
    called = [name for name in re.findall(r"ronda_\w+", body) if name in API.functions]
    return " ".join([doc, *(f"See [`{name}`](c.md#{name})." for name in called[-1:])]).strip()


def jsdoc(comment: str) -> str:
    return uncommented(comment).split("@")[0].strip()


def javascript_page() -> str:
    code = "".join(sources("runtime/bindings/js/src/*.js"))
    classes: Classes = {"Functions": [
        (f"{name}({parameters})", jsdoc(comment)) for comment, name in re.findall(
            rf"({COMMENT})\nexport const (\w+)", sources("runtime/bindings/js/src/node.js")[0])
        for parameters in re.findall(rf"{name}: async \((.*)\) =>", code)]}
    for name in "Level", "Element", "World", "Enemy", "Recording", "Broadcast", "Replica":
        body, = re.findall(rf"\nexport class {name} .*?\n}}", code, re.DOTALL)
        classes[name] = [(field, jsdoc(comment)) for comment, field
                         in re.findall(rf"({COMMENT})\n +this\.(\w+) =", body)]
        classes[name] += [
            (member.removesuffix("()") if getter else member, from_c(jsdoc(comment), rest))
            for comment, getter, member, rest in re.findall(
                rf"(?:({COMMENT})\n)?(?<=\n)  (get )?(\w+\(.*\)) {{\n((?:    .*\n|\n)*)", body)
            if not member.startswith("constructor")]
    for each in API.enemy_arrays:
        if each.item != "RondaEnemy":
            name = camel(each.field.name)
            classes["World"] += [(name, f"A typed array. {each.field.doc}".strip())]
            classes["Enemy"] += [(camel(each.singular), f"From the world's `{name}`.")]
    return page("JavaScript", "javascript", "js/src", classes)


def lua_page() -> str:
    code = "".join(sources("runtime/bindings/lua/*.lua"))
    comment = r"((?:^ *--.*\n)*)"

    def words(lines: str) -> str:
        return one_line(re.sub(r"(?m)^ *--", "", lines))

    def member(name: str, lines: str, value: str) -> tuple[str, str]:
        """One that is assigned is a function from elsewhere, whose parameters it then has."""
        if found := re.fullmatch(r'(?:net\.|require\("ronda\.)?(\w+)(?:"\))?\.(\w+)', value):
            for own, parameters, body in re.findall(
                    rf"(?mi){comment}^function {found[1]}\.{found[2]}\((.*)\)\n((?:  .*\n)*)",
                    code):
                parameters = re.sub(r"^\w+,? ?", "", parameters) if ":" in name else parameters
                return f"{name}({parameters})", from_c(words(lines or own), body)
        parameters = ("(enemy)" if "describer" in value else "()") if ":" in name else ""
        return name + parameters, from_c(words(lines), value)

    fields, = re.findall(r"(?s)\nlocal ronda = {\n(.*?)\n}", code)
    classes: Classes = {"ronda": [member(f"ronda.{name}", lines, value) for lines, name, value
                                  in re.findall(rf"(?m){comment}^  (\w+) = (.*),$", fields)]}
    for owner in ("ronda", "Level", "Element", "World", "Recording", "Broadcast", "Replica",
                  "Reader"):
        mark = "." if owner == "ronda" else ":"
        for lines, function, body, name, value in re.findall(
                rf"(?m){comment}^(?:function {owner}[{mark}](.*)\n((?:  .*\n)*)|"
                rf"{owner}\.(?!options|_)(\w+) = (.*))", code):
            classes.setdefault(owner, []).append(
                (owner.lower() + mark + function, from_c(words(lines), body)) if function
                else member(owner.lower() + mark + name, lines, value))
    return page("Lua", "lua", "lua", classes)


def csharp_page() -> str:
    classes: Classes = {name: [] for name in (
        "Level", "Element", "World", "Recording", "Broadcast", "Replica", "RondaException",
        "Library", "Utf8")}
    files = sorted(sources("runtime/bindings/csharp/*.cs"),
                   key=lambda code: "class World : " not in code)
    for name, body in re.findall(r"(?s)\n    public [\w ]*class (\w+)(.*?)\n    }", "".join(files)):
        for lines, member, rest in re.findall(
                r"(?m)((?:^ {8}///.*\n)*)^ {8}public ((?:[^\n({=]|\((?:[^()]|\([^()]*\))*\))*)"
                r"(.*\n(?: {8}[{} ].*\n)*)", body) if name in classes else []:
            classes[name].append((one_line(member.split(" : ")[0]),
                                  from_c(one_line(re.sub("///|</?summary>", "", lines)), rest)))
    return page("C#", "csharp", "csharp", classes)


def signature(method: Method) -> str:
    arguments = ", ".join(f"{each.name}: {each.type}" + f" = {each.default}" * bool(each.default)
                          for each in method.arguments)
    return f"{method.name}({arguments})" + f" -> {method.result}" * (method.result != "void")


def unlinked(doc: str) -> str:
    return re.sub(r"\[(?:\w+ )?([\w.]+)\]", r"`\1`", doc)


def godot_blocks() -> Iterator[str]:
    yield ("[The guide](../guides/godot.md) gets you started. A name that ends in N has a 2D and a "
           "3D form. Godot's own help has all of this, and the fields of what the methods return.")
    files = {path.stem: path.read_text(encoding="utf-8")
             for path in sorted(SOURCE.glob("runtime/bindings/godot/*.c"))}
    classes = read_classes(API, files)[:-len(RECORDS)]
    for owner in sorted(classes, key=lambda each: (not each.name.endswith("N"), each.name)):
        rows = [(f"{each.variable.name}: {each.variable.type}", each.doc)
                for each in owner.properties]
        rows += [(signature(each), each.doc) for each in owner.methods
                 if not each.is_accessor and not each.name.startswith("_")]
        rows += [(f"signal {signature(each)}", each.doc) for each in owner.signals]
        yield f"## {owner.name}"
        yield prose(unlinked(owner.doc))
        if rows:
            yield table(("Member", "Meaning"),
                        ((f"`{member}`", unlinked(doc.split("\n")[0])) for member, doc in rows))


def godot_page() -> str:
    return document("The Godot classes", "runtime/bindings/godot/", godot_blocks())
