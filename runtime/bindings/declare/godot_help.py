"""A class's page of Godot's help, in the XML of Godot's own class reference."""

import re
from xml.etree.ElementTree import Element, SubElement, tostring

from godot_classes import Class, Method, in_dimension


def marked(doc: str) -> str:
    return re.sub(r"`([^`]*)`", r"[code]\1[/code]", doc)


def typed(owner: Class, type_: str) -> dict[str, str]:
    if type_ in owner.flags:
        return {"type": "int", "enum": f"{owner.name}.{type_}", "is_bitfield": "true"}
    return {"type": re.sub(r"Array\[(\w+)\]", r"\1[]", type_)}


def add_method(parent: Element, tag: str, owner: Class, method: Method) -> None:
    element = SubElement(parent, tag, name=method.name)
    if tag == "method":
        SubElement(element, "return", typed(owner, method.result))
    for index, each in enumerate(method.arguments):
        default = {"default": each.default} if each.default else {}
        SubElement(element, "param", typed(owner, each.type) | default, index=str(index),
                   name=each.name)
    SubElement(element, "description").text = marked(method.doc)


def constant_name(group: str, word: str) -> str:
    return re.sub(r"(?<=[a-z])(?=[A-Z])|-", "_", f"{group}-{word}").upper()


def page(owner: Class, suffix: str) -> str:
    root = Element("class", name=owner.name, inherits=owner.parent)
    SubElement(root, "brief_description").text = marked(re.split(r"(?<=\.) ", owner.doc)[0])
    SubElement(root, "description").text = marked(owner.doc)
    methods, members, signals, constants = (
        SubElement(root, tag) for tag in ("methods", "members", "signals", "constants"))
    for method in owner.methods:
        if not method.is_accessor and not method.name.startswith("_"):
            add_method(methods, "method", owner, method)
    for each in owner.properties_in(suffix):
        name, default = each.variable.name, each.variable.default
        SubElement(members, "member",
                   typed(owner, each.variable.type) | ({"default": default} if default else {}),
                   name=name, getter=f"get_{name}",
                   setter=f"set_{name}" * each.is_writable).text = marked(each.doc)
    for signal in owner.signals:
        add_method(signals, "signal", owner, signal)
    for group, flags in owner.flags.items():
        for word, number, doc in flags:
            SubElement(constants, "constant", name=constant_name(group, word), value=str(number),
                       enum=group, is_bitfield="true").text = marked(doc)
    for section in methods, members, signals, constants:
        if len(section) == 0:
            root.remove(section)
    return in_dimension(tostring(root, encoding="unicode"), suffix)
