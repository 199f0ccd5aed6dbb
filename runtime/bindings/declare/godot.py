"""glue.h and glue.c: the tables of the Godot addon's classes, and of the API's structs."""

import json
import re

from api import NOTICE, Api, pascal
from godot_classes import (NO_ENEMYS_EVENTS, PLAYERS_EVENTS, RECORDS, SUGGESTIONS, Class, Field,
                           Method, Typed, enemy_fields, extension_fields, fields_of, in_dimension,
                           input_fields, read_classes, record_class, signal_of, snake)
from godot_help import constant_name, page

# The types that a C function takes and gives as its own: each with what follows "gd_" and "gd_to_".
C_TYPES = {"bool": ("bool", "bool"), "int": ("int64_t", "int"), "float": ("double", "float"),
           "String": ("const char *", "text"), "StringName": ("const char *", "text")}
VALUE_TYPES = re.compile(
    r"bool|int|float|String\w*|Vector\d|Rect2|Callable|Dictionary|Packed\w+Array")
RESOURCES = ("RondaLevel", "PackedScene")

# Of Godot's PropertyHint and PropertyUsageFlags.
HINT_SUGGESTION, HINT_FLAGS, HINT_RESOURCE, HINT_ARRAY, HINT_NODE = 3, 6, 17, 31, 34
USAGE_BITFIELD, USAGE_ANY = 512, 131072


def text(string: str) -> str:
    return json.dumps(string, ensure_ascii=False)


def table(head: str, rows: list[str], end: str = "{0}") -> list[str]:
    return [f"{head} = {{", *(f"    {row}," for row in [*rows, end] if row), "};", ""]


def c_type(owner: Class, type_: str) -> tuple[str, str]:
    return C_TYPES.get("int" if type_ in owner.flags else type_, ("GdValue", ""))


def prototype(owner: Class, method: Method) -> str:
    result = "void" if method.result == "void" else c_type(owner, method.result)[0]
    types = [f"Gd{pascal(owner.stem)} *",
             *(c_type(owner, each.type)[0] for each in method.arguments)]
    return f"{result} {method.function}({', '.join(types)});"


def trampoline(owner: Class, method: Method) -> list[str]:
    arguments = ["self"]
    for i, each in enumerate(method.arguments):
        conversion = c_type(owner, each.type)[1]
        arguments += [f"gd_to_{conversion}(given[{i}])" if conversion else f"given[{i}]"]
    call, conversion = f"{method.function}({', '.join(arguments)})", c_type(owner, method.result)[1]
    result = f"{call}, GD_NULL" if method.result == "void" else \
        f"gd_{conversion}({call})" if conversion else call
    return [f"static GdValue run_{method.function}(void *self, const GdValue *given, int index) {{",
            "    (void)given, (void)index;", f"    return {result};", "}", ""]


def variable(owner: Class, typed: Typed, suffix: str, usage: int = 6) -> str:
    type_, class_name, hint, hint_text = in_dimension(typed.type, suffix), "", 0, ""
    if type_ in owner.flags:
        class_name, hint = f"{in_dimension(owner.name, suffix)}.{type_}", HINT_FLAGS
        hint_text = ",".join(f"{word.capitalize()}:{bit}" for word, bit, _ in owner.flags[type_])
        type_, usage = "int", usage | USAGE_BITFIELD
    elif type_.startswith("Array["):
        type_, hint, hint_text = "Array", HINT_ARRAY, type_[6:-1]
    elif type_ == "Variant":
        type_, usage = "Nil", usage | USAGE_ANY
    elif not VALUE_TYPES.fullmatch(type_):
        class_name = hint_text = type_
        hint = HINT_RESOURCE if type_ in RESOURCES else HINT_NODE * type_.startswith("RondaWorld")
        type_ = "Object"
    elif typed.name in SUGGESTIONS:
        hint, hint_text = HINT_SUGGESTION, SUGGESTIONS[typed.name]
    default = f".text = {typed.default}" if typed.default.startswith('"') else \
        f".number = {re.sub('^(null|{}|)$', '0', typed.default)}"
    return (f"{{{text(typed.name)}, GD_TYPE({snake(type_).upper()}), "
            f"{text(class_name) if class_name else 'NULL'}, {hint}, {text(hint_text)}, {usage}, "
            f"{default}}}")


def method_row(owner: Class, method: Method, suffix: str) -> str:
    run = method.shared or (f"run_{method.function}" if method.function else "NULL")
    result = "{0}" if method.result == "void" else variable(owner, Typed("", method.result), suffix)
    listed = ", ".join(variable(owner, each, suffix) for each in method.arguments)
    required = sum(not each.default for each in method.arguments)
    return (f"{{{text(method.name)}, {run}, {method.index}, {result}, "
            f"{f'(const GdVariable[]){{{listed}}}' if listed else 'NULL'}, "
            f"{len(method.arguments)}, {required}}}")


def accessors(owner: Class, suffix: str) -> list[Method]:
    methods = []
    for index, each in enumerate(owner.properties_in(suffix)):
        name, type_ = each.variable.name, each.variable.type
        if each.is_stored:
            methods += [Method(f"get_{name}", [], type_, shared="gd_get_stored", index=index)]
        if each.is_writable:
            methods += [Method(f"set_{name}", [Typed("value", type_)], shared="gd_set_stored",
                               index=index)]
    return methods


def class_tables(owner: Class, suffix: str) -> tuple[list[str], str]:
    """The tables of a class's members, and its own row."""
    name, properties = in_dimension(owner.name, suffix), owner.properties_in(suffix)
    lines = table(f"static const GdMethod {name}_methods[]", [
        method_row(owner, each, suffix) for each in owner.methods + accessors(owner, suffix)])
    lines += table(f"static const GdMethod {name}_signals[]",
                   [method_row(owner, each, suffix) for each in owner.signals])
    lines += table(f"static const GdProperty {name}_properties[]", [
        f'{{{variable(owner, each.variable, suffix, each.usage_in(suffix))}, '
        f'"get_{each.variable.name}", '
        f"{text('set_' + each.variable.name) if each.is_writable else 'NULL'}}}"
        for each in properties], "{{0}}")
    lines += table(f"static const GdConstant {name}_constants[]", [
        f"{{{text(group)}, {text(constant_name(group, word))}, {number}}}"
        for group, flags in owner.flags.items() for word, number, _ in flags])
    return lines, (f"{{{text(name)}, {text(in_dimension(owner.parent, suffix))}, "
                   f"{int(suffix == '3D')}, &{owner.stem}_hooks, {name}_methods, {name}_signals, "
                   f"{name}_properties, {name}_constants, "
                   f"{sum(each.is_stored for each in properties)}}}")


def field_row(api: Api, struct: str, each: Field, is_3d: bool) -> str:
    members = {member.name for member in api.structs[struct].fields}
    offsets = {"offset": each.member, "height": each.height * is_3d,
               "layer": "layer" * (each.kind == "POINT"),
               "given": f"has_{each.name}" * (struct == "RondaInput")}
    parts = [f".{key} = offsetof({struct}, {member})"
             for key, member in offsets.items() if member in members]
    parts += [f".words = &{snake(each.enum)}_words"] * bool(each.enum)
    if struct == "RondaInput":
        numbers = {"position": ("x", "y"), "offset": ("dx", "dy")}.get(each.name, (each.name,))
        bits = [value.number for value in api.enums["RondaInputNumber"].values
                if value.word.replace("-", "_") in numbers]
        parts += [f".numbers = {sum(bits)}"]
    return f"{{{text(each.name)}, GD_FIELD_{each.kind}, {', '.join(parts)}}}"


def forms(api: Api) -> dict[str, list[Field]]:
    return {name: fields_of(api, api.structs[name]) for name in RECORDS} | {
        "RondaInput": input_fields(api), "RondaExtension": extension_fields(api)}


def form_tables(api: Api, struct: str, fields: list[Field]) -> list[str]:
    assert len(fields) < 64, f"{struct} has more fields than a record has bits"
    lines, stem = [], snake(struct)
    for suffix in "2D", "3D":
        lines += table(f"static const GdField {stem}_fields_{suffix}[]", [
            field_row(api, struct, each, suffix == "3D")
            for each in fields if suffix == "2D" or not each.only_2d])
    name = record_class(api, struct).name if struct in RECORDS else ""
    return lines + [
        f"const GdForm {stem}_form = {{{{{text(in_dimension(name, '2D'))}, "
        f"{text(in_dimension(name, '3D'))}}}, {{{stem}_fields_2D, {stem}_fields_3D}}, "
        f"sizeof({struct})}};", ""]


def counted_enums(api: Api) -> list[str]:
    return [name for name, enum in api.enums.items()
            if [value.number for value in enum.values] == list(range(len(enum.values)))]


def api_tables(api: Api) -> list[str]:
    lines = []
    for name in counted_enums(api):
        words = [text(value.word) for value in api.enums[name].values]
        lines += [f"const GdWords {snake(name)}_words = "
                  f"{{(const char *const[]){{{', '.join(words)}}}, {len(words)}}};"]
    for struct, fields in forms(api).items():
        lines += form_tables(api, struct, fields)
    lines += table("const GdEnemyArray enemy_arrays[]", [
        f"{{{{{text(each.name)}, GD_FIELD_{each.kind}, 0, "
        f"{f'&{snake(each.enum)}_words' if each.enum else 'NULL'}}}, "
        f"offsetof(RondaEnemies, {each.member}), sizeof *((RondaEnemies *)0)->{each.member}}}"
        for each in enemy_fields(api)], "")
    return lines + table("const GdEventSignal event_signals[]", [
        f"{{{text(signal_of(each.word))}, {int(each.word not in NO_ENEMYS_EVENTS)}, "
        f"{int(each.word in PLAYERS_EVENTS)}}}" for each in api.enums["RondaEventType"].values], "")


def write_header(api: Api, sources: dict[str, str]) -> list[str]:
    lines = [f"/* {NOTICE} */", "#pragma once", "", '#include "fields.h"', "",
             "extern const GdClass classes[];", "extern const char *const class_help[];",
             "extern const int class_count;", "extern const GdHooks record_hooks;",
             "extern const GdEnemyArray enemy_arrays[];",
             "extern const GdEventSignal event_signals[];"]
    lines += [f"extern const GdWords {snake(name)}_words;" for name in counted_enums(api)]
    lines += [f"extern const GdForm {snake(name)}_form;" for name in forms(api)]
    own = [each for each in read_classes(api, sources) if each.stem != "record"]
    lines += [f"typedef struct Gd{pascal(each.stem)} Gd{pascal(each.stem)};"
              for each in own if each.stem != "world"]
    for owner in own:
        numbers = [f"{owner.stem}_{each.variable.name}".upper() + f" = {index}"
                   for index, each in enumerate(owner.properties_in("")) if each.is_stored]
        numbers += [f"{constant_name(group, word)} = {number}"
                    for group, flags in owner.flags.items() for word, number, _ in flags]
        lines += ["", f"extern const GdHooks {owner.stem}_hooks;"]
        lines += [f"enum {{ {', '.join(numbers)} }};"] * bool(numbers)
        lines += [prototype(owner, each) for each in owner.methods if each.function]
    return lines


def write(api: Api, sources: dict[str, str]) -> list[str]:
    lines, rows, pages = [f"/* {NOTICE} */", '#include "glue.h"', "", *api_tables(api)], [], []
    for owner in read_classes(api, sources):
        lines += [line for each in owner.methods if each.function
                  for line in trampoline(owner, each)]
        for suffix in owner.suffixes:
            tables, row = class_tables(owner, suffix)
            lines += tables
            rows += [row]
            pages += [text(page(owner, suffix))]
    return [*lines, *table("const GdClass classes[]", rows, ""),
            *table("const char *const class_help[]", pages, ""),
            f"const int class_count = {len(rows)};"]
