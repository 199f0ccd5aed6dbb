"""declarations.js: words, types, the getters for enemies' arrays, and tables of the C API."""

import json
import re

import wasm
from api import NOTICE, Api, Function, Struct, Variable, camel, prose

# As DataView and the typed arrays call them.
NUMBERS = {"int8_t": "Int8", "uint8_t": "Uint8", "int16_t": "Int16", "uint16_t": "Uint16",
           "int32_t": "Int32", "uint32_t": "Uint32", "size_t": "Uint32", "int64_t": "BigInt64",
           "uint64_t": "BigUint64", "float": "Float32", "double": "Float64"}

# Classes of the package, and a name that browsers have taken.
CLASSES = {"RondaElement": "Element", "RondaEnemy": "Enemy"}
RENAMED = {"RondaEvent": "WorldEvent"}
UNTYPED = ("RondaAllocator", "RondaEnemies", "RondaEnemy", "RondaError", "RondaInput")


def type_name(name: str) -> str:
    return RENAMED.get(name, name.removeprefix("Ronda"))


def plural(name: str) -> str:
    """RondaErrorCode has the ERROR_CODES."""
    return re.sub(r"\B(?=[A-Z])", "_", type_name(name)).upper() + "S"


def script_type(api: Api, variable: Variable, nullable: bool = False) -> str:
    if variable.is_text:
        known = "string"
    elif variable.base in CLASSES:
        known, nullable = CLASSES[variable.base], nullable or variable.base == "RondaEnemy"
    elif variable.pointers or variable.base in api.callbacks:
        return "number"
    elif variable.base in api.enums or variable.base in api.structs:
        return type_name(variable.base)
    else:
        return {"bool": "boolean", "uint64_t": "bigint"}.get(variable.base, "number")
    return known + " | null" * nullable


def typedef(name: str, doc: str, properties: list[tuple[str, str, str]]) -> list[str]:
    return ["/**", f" * @typedef {{object}} {name} {prose(doc)}",
            *(f" * @property {{{type_}}} {key} {prose(about)}" for type_, key, about in properties),
            " */"]


def types(api: Api) -> list[str]:
    lines = []
    for name, struct in api.structs.items():
        if struct.members and api.is_given_out(name) and name not in UNTYPED:
            lines += typedef(type_name(name), struct.doc, [
                (script_type(api, each, struct.may_be_null(each)), camel(each.name), each.doc)
                for each in struct.fields])
    return lines + typedef("Input", "Each type of input needs a few of these.", [
        (script_type(api, each, True) + " | number | boolean" * (each.name == "value"),
         f"[{camel(each.name)}]", each.doc) for each, _ in api.input_fields])


def words(api: Api) -> list[str]:
    lines = []
    for name, enum in api.enums.items():
        listed = json.dumps([value.word for value in enum.values])
        lines += ["/**", f" * {prose(enum.doc)}",
                  *(f' * - "{each.word}": {prose(each.doc)}' for each in enum.values if each.doc),
                  " */", f"export const {plural(name)} = /** @type {{const}} */ ({listed});",
                  f"/** @typedef {{(typeof {plural(name)})[number]}} {type_name(name)} */"]
    return lines


def getters(api: Api) -> list[str]:
    """Two base classes, whose getters hand the name of an array to a function."""
    def base_class(name: str, doc: str, members: list[tuple[str, str, str, str]]) -> list[str]:
        lines = [f"/** {doc} */", f"export class {name} {{", "  #get;",
                 "  /** @param {(array: string) => any} get */",
                 "  constructor(get) { this.#get = get; }"]
        for key, array, type_, about in members:
            lines += [f"  /** {about} @returns {{{type_}}} */",
                      f'  get {camel(key)}() {{ return this.#get("{camel(array)}"); }}']
        return lines + ["}"]

    of_world, of_enemy = [], []
    for each in api.enemy_arrays:
        name, doc = each.field.name, prose(each.field.doc)
        if each.item in CLASSES:
            continue
        item = script_type(api, Variable(name, each.item))
        if each.item in api.enums:
            doc, item = f"Each an index into `{plural(each.item)}`.", item + " | null"
        pairs = " x and y for each enemy in turn." * (each.item == "RondaVector")
        typed = NUMBERS.get(each.field.base, "Float64" if pairs else "Uint8")
        of_world.append((name, name, typed + "Array", doc + pairs))
        of_enemy.append((each.singular, name, item, "" if each.item in api.enums else doc))
    return (base_class("WorldArrays", "Each step, seek and restore rewrites these.", of_world) +
            base_class("EnemyValues", "What the world's arrays hold for one enemy.", of_enemy))


def table_type(api: Api, variable: Variable, pointers: int) -> str:
    """The type for codecs.js, of what lies behind all but so many of the variable's pointers."""
    if variable.base == "char":
        return {0: "chars", 1: "text"}.get(pointers, "texts")
    if api.is_opaque(variable.base) and pointers == 1:
        return variable.base
    return "Uint32" if pointers else NUMBERS.get(variable.base, variable.base)


def table_of_struct(api: Api, struct: Struct) -> dict[str, object]:
    offsets, size, _ = wasm.lay_out(api, struct)
    fields: dict[str, list[object]] = {}
    for each in struct.fields:
        fields[camel(each.name)] = [table_type(api, each, each.pointers), offsets[each.name]]
        if len(each.lengths) > (each.base == "char"):
            count = each.lengths[0]
            fields[camel(each.name)] += [count, wasm.measure(api, each)[0] // count]
    for each, path in api.input_fields if struct.name == "RondaInput" else []:
        vector, _dot, axis = path.partition(".")
        if axis:
            fields.pop(camel(vector), None)
            fields[camel(each.name)] = ["Float64", offsets[vector] + 8 * "xy".index(axis)]
    return {"size": size, "sized": struct.is_sized, "fields": fields}


def table_of_function(api: Api, function: Function) -> list[list[str]]:
    def row(variable: Variable, role: str) -> list[str]:
        is_struct = variable.base in api.structs and not api.is_opaque(variable.base)
        behind = role in ("out", "buffer", "length", "array") or is_struct and role != "result"
        return [camel(variable.name) if role not in ("result", "array") else "",
                table_type(api, variable, max(variable.pointers - behind, 0)), role]

    rows = [row(each, api.role(function, i).name.lower())
            for i, each in enumerate(function.parameters)]
    is_array = any(role == "length" for _, _, role in rows)
    return [row(function.result, "array" if is_array else "result"), *rows]


def tables(api: Api) -> list[str]:
    def table(name: str, rows: dict[str, str]) -> list[str]:
        return [f"  {name}: {{", *(f"    {key}: {row}," for key, row in rows.items()), "  },"]

    return [
        '/** The C API, for the package itself. @type {import("./codecs.js").Tables} */',
        "export const API = {",
        *table("enums", {name: f"[{plural(name)}, {[value.number for value in enum.values]}]"
                         for name, enum in api.enums.items()}),
        *table("structs", {name: json.dumps(table_of_struct(api, struct))
                           for name, struct in api.structs.items() if struct.members}),
        *table("callbacks", {name: json.dumps(table_of_function(api, callback))
                             for name, callback in api.callbacks.items()}),
        *table("functions", {name: json.dumps(table_of_function(api, function))
                             for name, function in api.functions.items()
                             if name not in wasm.LEFT_OUT}),
        *table("arrays", {camel(each.field.name):
                          json.dumps([table_type(api, each.field, 0), each.item])
                          for each in api.enemy_arrays}),
        "};",
    ]


def write(api: Api, _: dict[str, str]) -> list[str]:
    return [f"// {NOTICE}", '/** @import {Enemy} from "./enemy.js" */',
            '/** @import {Element} from "./element.js" */',
            *(f"export const {name} = {value};" for name, value in api.constants.items()),
            *words(api), *types(api), *getters(api), *tables(api)]
