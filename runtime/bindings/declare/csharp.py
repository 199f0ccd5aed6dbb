"""Ronda.cs: the C API as it is, copies of its structs that need no `unsafe`, and the sources."""

import itertools
import re
from xml.sax.saxutils import escape

from api import NOTICE, Api, Function, Struct, Variable, camel, pascal, prose

NUMBERS = {
    "char": "byte", "size_t": "UIntPtr", "int8_t": "sbyte", "uint8_t": "byte", "int16_t": "short",
    "uint16_t": "ushort", "int32_t": "int", "uint32_t": "uint", "int64_t": "long",
    "uint64_t": "ulong",
}

PREAMBLE = f"""// {NOTICE}
#if !__MonoCS__ && !NETFRAMEWORK && !NETSTANDARD2_0
#define RONDA_NULLABLE
#endif
#if RONDA_NULLABLE
#pragma warning disable 8632 // The annotations are for those projects that enable Nullable.
#endif
#pragma warning disable 1591 // A name may say all that there is to say.
"""


def summary(doc: str) -> list[str]:
    doc = prose(doc)
    return [f"/// <summary>{escape(doc)}</summary>"] if doc else []


def block(head: str, lines: list[str]) -> list[str]:
    return [head, "{", *("    " + line if line else "" for line in lines), "}", ""]


def native_type(api: Api, variable: Variable) -> str:
    base = "void*" if variable.base in api.callbacks else NUMBERS.get(variable.base, variable.base)
    return base + "*" * variable.pointers


def one_byte(variable: Variable, target: str = "") -> str:
    return f"[{target}MarshalAs(UnmanagedType.I1)] " if variable.type == "bool" else ""


def native_struct(api: Api, struct: Struct) -> list[str]:
    lines = []
    for each in struct.members:
        type_, name = native_type(api, each), pascal(each.name)
        if each.is_spare:
            lines += [f"{type_} {camel(each.name)}{i};" for i in range(each.lengths[0])]
        elif each.lengths:
            size = " * ".join(map(str, each.lengths))
            lines += [*summary(each.doc), f"public fixed {type_} {name}[{size}];"]
        else:
            lines += [*summary(each.doc), f"{one_byte(each)}public {type_} {name};"]
    if struct.is_sized:
        lines += [f"public static {struct.name} Sized => "
                  f"new {struct.name} {{ Size = (UIntPtr)sizeof({struct.name}) }};"]
    return [*summary(struct.doc), "[StructLayout(LayoutKind.Sequential)]",
            *block(f"public unsafe partial struct {struct.name}", lines)]


def signature(api: Api, function: Function) -> str:
    listed = ", ".join(f"{one_byte(each)}{native_type(api, each)} @{each.name}"
                       for each in function.parameters)
    return f"{native_type(api, function.result)} {function.name}({listed});"


def native(api: Api) -> list[str]:
    lines = []
    for name, value in api.constants.items():
        type_ = "double" if isinstance(value, float) else "int" if value < 2**31 else "long"
        lines += [f"public const {type_} {pascal(name)} = {value};"]
    for callback in api.callbacks.values():
        lines += [*summary(callback.doc), "[UnmanagedFunctionPointer(CallingConvention.Cdecl)]",
                  f"{one_byte(callback.result, 'return: ')}public delegate "
                  f"{signature(api, callback)}"]
    for function in api.functions.values():
        lines += [*summary(function.doc),
                  '[DllImport("ronda", CallingConvention = CallingConvention.Cdecl)]',
                  f"{one_byte(function.result, 'return: ')}public static extern "
                  f"{signature(api, function)}"]
    return [*summary("The C API as it is."), *block("public static unsafe class Native", lines)]


def safe_copy(api: Api, struct: Struct) -> list[str]:
    """Its text and elements are strings and Elements. Arrays are left to the sources."""
    fields, copying = [], []
    for each in struct.fields:
        name, nullable = pascal(each.name), struct.may_be_null(each)
        type_, value = native_type(api, each), f"native->{name}"
        if each.is_text or each.type == "RondaElement*":
            type_ = ("string" if each.is_text else "Element") + "?" * nullable
            value = f"scope.{'Text' if each.is_text else 'Wrap'}({value}){'!' * (not nullable)}"
        elif each.pointers or each.lengths:
            continue
        fields += [*summary(each.doc), f"public {type_} {name};"]
        copying += [f"{name} = {value};"]
    name = struct.name.removeprefix("Ronda")
    return [*summary(f"A copy of a {struct.name}, which outlives its tick."),
            *block(f"public partial struct {name}", [
                *fields, "",
                *block(f"internal unsafe {name}({struct.name}* native, Scope scope) : this()",
                       copying)[:-1]])]


def enemy(api: Api) -> list[str]:
    fields, copying = [], []
    for each in api.enemy_arrays:
        type_, name = NUMBERS.get(each.item, each.item), pascal(each.singular)
        cast = f"({type_})" * (each.item != each.field.base)
        fields += [*summary("" if cast else each.field.doc), f"public {type_} {name};"]
        copying += [f"{name} = {cast}all->{pascal(each.field.name)}[index];"]
    return [*summary("One enemy, as the last tick left it."),
            *block("public struct Enemy", [
                *fields, "",
                *block("internal unsafe Enemy(RondaEnemies* all, int index)", copying)[:-1]])]


def tell(api: Api) -> list[str]:
    """World.Tell, with an argument for each field of an input."""
    needed = {value.word: pascal(value.word) for value in api.enums["RondaInputNumber"].values}
    parameters, setting = ["RondaInputType type"], []
    texts: list[str] = []
    names = {each.name for each, _ in api.input_fields}
    for each, path in api.input_fields:
        name, target = f"@{camel(each.name)}", "input." + ".".join(map(pascal, path.split(".")))
        if each.is_text:
            is_any = each.name == "value"
            parameters += [f"{'object' if is_any else 'string'}? {name} = null"]
            texts += [f"fixed (byte* {name}Text = "
                      f"Utf8.Borrow({f'Stated({name})' if is_any else name}, {len(texts)}))"]
            setting += [f"{target} = {name}Text;"]
        elif bit := needed.get(each.name.replace("_", "-")):
            parameters += [f"{native_type(api, each)}? {name} = null"]
            setting += [f"{target} = {name}.GetValueOrDefault();",
                        f"given |= {name}.HasValue ? RondaInputNumber.{bit} : 0;"]
        elif f"has_{each.name}" in names:
            parameters += [f"{native_type(api, each)}? {name} = null"]
            setting += [f"{target} = {name}.GetValueOrDefault();",
                        f"input.Has{pascal(each.name)} = {name}.HasValue;"]
        elif not each.name.startswith("has_"):
            parameters += [f"{native_type(api, each)} {name} = default({native_type(api, each)})"]
            setting += [f"{target} = {name};"]
    body = ["RondaInput input = RondaInput.Sized;", "RondaInputNumber given = 0;",
            "input.Type = type;", *texts[:-1],
            *block(texts[-1], [*setting, "Queue(&input, given);"])[:-1]]
    return block("public sealed unsafe partial class World", [
        *summary("Queues an input for the next step. The arguments are the fields of a RondaInput, "
                 "and `value` is a string, a number or a bool."),
        *block(f"public void Tell({', '.join(parameters)})", body)[:-1]])


def declarations(api: Api) -> list[str]:
    lines = ["using System;", "using System.Runtime.InteropServices;", ""]
    for name, enum in api.enums.items():
        members = [line for value in enum.values
                   for line in [*summary(value.doc), f"{pascal(value.word)} = {value.number},"]]
        lines += [*summary(enum.doc), *["[Flags]"] * enum.is_flags,
                  *block(f"public enum {name}", members)]
    for name, struct in api.structs.items():
        lines += native_struct(api, struct)
        if api.is_given_out(name) and struct.fields != struct.members:
            lines += safe_copy(api, struct)
    return block("namespace Ronda", [*lines, *enemy(api), *tell(api), *native(api)])


def for_any_compiler(lines: list[str]) -> list[str]:
    """Mono's compiler knows no nullable references, so each line that has one comes twice."""
    classes = re.findall(r"\b(?:class|delegate \w+) (\w+)", "\n".join(lines))
    references = "|".join(["string", "object", r"byte\[\]", "List<[^>]*>", "ExceptionDispatchInfo",
                           *classes])
    annotation = re.compile(rf"(\b(?:{references}))\?(?![.?])|(?<=[\w)\]])!(?=[.,;)]| }})")
    result = []
    for annotated, run in itertools.groupby(
            lines, lambda line: bool(annotation.search(line.split("//")[0]))):
        group = list(run)
        plain = [annotation.sub(r"\1", line) for line in group]
        result += ["#if RONDA_NULLABLE", *group, "#else", *plain, "#endif"] if annotated else group
    return result


def write(api: Api, sources: dict[str, str]) -> list[str]:
    written = "\n".join(sources.values()).splitlines()
    return [PREAMBLE, *for_any_compiler(declarations(api) + written)]
