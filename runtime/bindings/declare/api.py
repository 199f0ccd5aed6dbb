"""The description of the C API, from which each language's declarations are written."""

import re
from dataclasses import dataclass, field
from enum import Enum, auto

NOTICE = "Made by Ronda's build, from its headers and runtime/bindings/. MIT licence."

# The vectors of an input, which other languages take as two numbers.
INPUT_VECTORS = {"position": ("x", "y")}


@dataclass
class Variable:
    """A field, a parameter, or a function's result."""
    name: str
    base: str  # The type without `const` and stars. A function pointer with no typedef is void *.
    pointers: int = 0
    const: bool = False
    lengths: tuple[int, ...] = ()  # Of an array.
    doc: str = ""

    @property
    def type(self) -> str:
        return self.base + "*" * self.pointers

    @property
    def is_spare(self) -> bool:
        return self.name.startswith("spare_")

    @property
    def is_text(self) -> bool:
        return self.base == "char" and self.pointers + len(self.lengths) == 1


@dataclass
class Struct:
    name: str
    doc: str
    members: list[Variable]  # None if it is opaque.

    @property
    def is_sized(self) -> bool:
        return bool(self.members) and self.members[0].name == "size"

    @property
    def fields(self) -> list[Variable]:
        """The members that mean something to a game."""
        return [each for each in self.members[self.is_sized:] if not each.is_spare]

    def may_be_null(self, member: Variable) -> bool:
        return "NULL" in member.doc or "zero or NULL" in self.doc


@dataclass
class Value:
    word: str  # RONDA_ERROR_BAD_ID is "bad-id".
    number: int
    doc: str


@dataclass
class Enumeration:
    name: str
    doc: str
    values: list[Value]

    @property
    def is_flags(self) -> bool:
        return "Add them together" in self.doc


class Role(Enum):
    """What a parameter is for, as the headers' habits of naming tell."""
    IN = auto()
    CHANGED = auto()  # An opaque object that the call changes.
    OUT = auto()
    ERROR = auto()
    BUFFER = auto()  # An array to fill, with its `room` in the next parameter.
    ROOM = auto()
    LENGTH = auto()  # Where the length of the array that the function returns is put.
    CONTEXT = auto()  # For the callback before it, or the first parameter of a callback.


@dataclass
class Function:
    name: str
    doc: str
    result: Variable
    parameters: list[Variable]


@dataclass
class EnemyArray:
    """One of the parallel arrays of RondaEnemies."""
    field: Variable
    singular: str
    item: str  # The type of one item: an enumeration if its comment says "Each a RondaState".


@dataclass
class Api:
    declarations: list[str] = field(default_factory=list)  # In C, one a line.
    constants: dict[str, int | float] = field(default_factory=dict)  # Without "RONDA_".
    enums: dict[str, Enumeration] = field(default_factory=dict)
    structs: dict[str, Struct] = field(default_factory=dict)
    callbacks: dict[str, Function] = field(default_factory=dict)
    functions: dict[str, Function] = field(default_factory=dict)

    def is_opaque(self, name: str) -> bool:
        return name in self.structs and not self.structs[name].members

    def role(self, function: Function, index: int) -> Role:
        parameter = function.parameters[index]
        following = [each.name for each in function.parameters[index + 1:index + 2]]
        if parameter.name in ("room", "context"):
            return Role[parameter.name.upper()]
        if not parameter.pointers or parameter.const:
            return Role.IN
        if self.is_opaque(parameter.base):
            return Role.CHANGED
        if parameter.base == "RondaError":
            return Role.ERROR
        if following == ["room"]:
            return Role.BUFFER
        if parameter.name in ("count", "size") and function.result.pointers:
            return Role.LENGTH
        return Role.OUT

    def is_given_out(self, name: str) -> bool:
        """Whether the library fills in this struct for a game to read."""
        given = [each for callback in self.callbacks.values() for each in callback.parameters]
        for function in self.functions.values():
            given += [function.result, *(each for each in function.parameters if not each.const)]
        return any(each.base == name for each in given)

    @property
    def enemy_arrays(self) -> list[EnemyArray]:
        return [EnemyArray(each, re.sub("s$", "", re.sub("ies$", "y", each.name)),
                           next(iter(re.findall(r"\bEach a (Ronda\w+)", each.doc)), each.base))
                for each in self.structs["RondaEnemies"].fields if each.pointers]

    @property
    def input_fields(self) -> list[tuple[Variable, str]]:
        """What an input has beside its type, each with its path in the struct."""
        fields = []
        for each in self.structs["RondaInput"].fields[1:]:
            if each.name in INPUT_VECTORS:
                fields += [(Variable(name, "double"), f"{each.name}.{axis}")
                           for name, axis in zip(INPUT_VECTORS[each.name], "xy")]
            else:
                fields.append((each, each.name))
        return fields


def pascal(name: str) -> str:
    return "".join(word.capitalize() for word in re.split("[-_]", name))


def camel(name: str) -> str:
    return name[0].lower() + pascal(name)[1:]


def prose(doc: str) -> str:
    """A header's comment, without what only C has to mind."""
    sentences = [each for each in re.split(r"(?<=\.) ", doc)
                 if not re.search(r"\bsize`|sizeof|spare", each)]
    return re.sub(r"`(\w+)`", lambda name: f"`{camel(name[1])}`",
                  " ".join(sentences)).replace("NULL", "null")
