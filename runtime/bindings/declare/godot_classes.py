"""The classes of the Godot addon: those that its sources declare, and those made of the API.

A comment in godot/*.c that opens with two stars declares one thing, as GDScript would, and then
gives its help after a colon:

    class RondaWorldN extends NodeN    A name that ends in N has a 2D and a 3D form.
    var seed: int = 0                  A stored property. A `hidden` one is not in the inspector,
                                       and a `3D` one only in that of the 3D form.
    get speed: float                   One that the C function below the comment works out.
    func seek(tick: int) -> bool       A method. The function below it starts with its class's name.
    signal reloaded(changes: Array)    Of the file's last class, unless another's name comes first.
"""

import re
import sys
from dataclasses import dataclass, field

from api import Api, Enumeration, Struct, Variable

# The structs that scripts get copies of. Only an intent's is copied back.
RECORDS = ("RondaChange", "RondaEvent", "RondaHazard", "RondaHit", "RondaIntent", "RondaMind",
           "RondaMissile", "RondaNeighbour", "RondaPatrol", "RondaPlayer", "RondaStructure",
           "RondaWave", "RondaWaypoint")
RENAMED = {"RondaPlayer": "RondaPlayerInfo"}
BRIEFS = {
    "RondaEvent": "Something that happened in a tick. Its signal says which properties it uses.",
    "RondaHit": "What a ray has hit.",
    "RondaIntent": "What an enemy means to do in one tick. It starts as standing still.",
    "RondaMind": "Why an enemy does what it does. Times are ticks.",
    "RondaMissile": "Something in flight.",
    "RondaNeighbour": "A body that is near a point.",
    "RondaPatrol": "Where an enemy is in its timetable.",
    "RondaPlayer": "What a world knows of a player.",
    "RondaWave": "How far a wave has come.",
    "RondaWaypoint": "A point of a path.",
}

# Godot names a signal for what has happened. An event that is not here gets "WORD_happened".
SIGNALS = {
    "arrive": "arrived", "depart": "departed", "state": "state_changed", "target": "target_changed",
    "spawn": "spawned", "despawn": "despawned", "shot": "shot", "hit": "hit",
    "phase": "phase_began", "enrage": "enraged", "hurt": "hurt", "blast": "blasted",
    "signal": "signal_sent", "door": "door_moved", "goal": "goal_reached",
    "fall": "structure_fell", "wave": "wave_began", "clear": "wave_cleared", "lane": "lane_changed",
    "wind-up": "wound_up", "take-off": "took_off", "land": "landed", "death": "died",
    "lamp": "lamp_switched",
}
NO_ENEMYS_EVENTS = {"blast", "signal", "door", "goal", "fall", "wave", "clear", "lamp"}
PLAYERS_EVENTS = {"target", "hit", "hurt", "goal", "wind-up", "death"}

# The fields of a move that a player's node has as properties, with their defaults and their help.
MOVE_FIELDS = {
    "layer": ("", "The layer that it is on. In a 3D side view, by default the nearest lane."),
    "radius": ("", "The size of its body. 0 is that of the level's intruder."),
    "height": ("", "How tall it is. 0 is the body height of the level's defaults."),
    "full_health": ("", "The health that it starts with. 0 is 100."),
    "faction": ("", 'Its side, if that is not "players".'),
    "immortal": ("", "It loses no health."),
    "stance": ('"stand"', '"stand", or "crouch" to be half as tall and half as loud.'),
    "visibility": ("1", "From 0 to 10: multiplies the range at which it is seen."),
}
SUGGESTIONS = {"stance": "stand,crouch"}

LENGTHS = re.compile(r"radius|height|distance|loudness|(\w+_)?z")
HEIGHTS = {"position": "z", "destination": "height"}  # Any other vector's is NAME_z.
VECTOR_KINDS = {"velocity": "OFFSET", "normal": "NORMAL"}
PLAIN_FIELDS = {
    "bool": ("FLAG", "bool"), "int32_t": ("INT32", "int"), "int64_t": ("INT64", "int"),
    "double": ("NUMBER", "float"), "char*": ("TEXT", "String"),
    "RondaElement*": ("ELEMENT", "RondaElement"), "RondaEnemy": ("ENEMY", "RondaEnemyN"),
}


@dataclass
class Typed:
    """An argument or a property."""
    name: str
    type: str
    default: str = ""


@dataclass
class Method:
    """A method or a signal."""
    name: str
    arguments: list[Typed]
    result: str = "void"
    doc: str = ""
    function: str = ""  # The C function that it calls with its arguments unwrapped,
    shared: str = ""  # or one that takes them as they are, with an `index`.
    index: int = 0
    is_accessor: bool = False


@dataclass
class Property:
    variable: Typed
    doc: str
    is_stored: bool = True
    usage: int = 6  # Saved, and in the inspector.
    is_writable: bool = True
    shows_in_2d: bool = True
    only_2d: bool = False

    def usage_in(self, suffix: str) -> int:
        return self.usage if self.shows_in_2d or suffix != "2D" else 0


@dataclass
class Class:
    name: str
    parent: str
    doc: str
    stem: str  # What its C functions start with.
    methods: list[Method] = field(default_factory=list)
    properties: list[Property] = field(default_factory=list)
    signals: list[Method] = field(default_factory=list)
    flags: dict[str, list[tuple[str, int, str]]] = field(default_factory=dict)

    @property
    def suffixes(self) -> list[str]:
        return ["2D", "3D"] if self.name.endswith("N") else [""]

    def properties_in(self, suffix: str) -> list[Property]:
        return sorted((each for each in self.properties if suffix != "3D" or not each.only_2d),
                      key=lambda each: not each.is_stored)


@dataclass
class Field:
    """A field of a struct as a script sees it. In 3D, a vector takes in its height."""
    name: str
    member: str
    kind: str
    type: str
    doc: str
    enum: str = ""
    height: str = ""
    only_2d: bool = False


def snake(name: str) -> str:
    return re.sub(r"(?<=.)(?=[A-Z])", "_", name.removeprefix("Ronda")).lower()


def in_dimension(text: str, suffix: str) -> str:
    text = re.sub(r"VectorN", f"Vector{suffix[:1]}", text)
    return re.sub(r"\b(Ronda\w+|Node)N\b", rf"\g<1>{suffix}", text)


def help_of(doc: str) -> str:
    """A header's comment, without what only C has to mind."""
    sentences = [each for each in re.split(r"(?<=\.) ", doc)
                 if not re.search(r"\bsize`|sizeof|spare|Valid |All zeros|Each a Ronda|_z`", each)]
    return " ".join(sentences).replace('NULL or ""', '""').replace("NULL", "empty")


def words_of(enum: Enumeration) -> str:
    return "One of " + ", ".join(f'"{value.word}"' for value in enum.values) + "."


def field_of(api: Api, member: Variable, names: set[str]) -> Field | None:
    doc = help_of(member.doc)
    if member.type in api.enums:
        return Field(member.name, member.name, "WORD", "String",
                     f"{doc} {words_of(api.enums[member.type])}".strip(), member.type)
    if member.type == "RondaVector":
        height = HEIGHTS.get(member.name, member.name + "_z")
        return Field(member.name, member.name, VECTOR_KINDS.get(member.name, "POINT"), "VectorN",
                     doc, height=height if height in names else "")
    if member.type not in PLAIN_FIELDS:
        return None
    kind, type_ = PLAIN_FIELDS[member.type]
    is_length = kind == "NUMBER" and LENGTHS.fullmatch(member.name)
    return Field(member.name, member.name, "LENGTH" if is_length else kind, type_, doc)


def fields_of(api: Api, struct: Struct) -> list[Field]:
    names = {each.name for each in struct.fields}
    fields = [found for each in struct.fields if (found := field_of(api, each, names))]
    for each in fields:
        each.only_2d = any(each.member == other.height for other in fields)
    return fields


def input_fields(api: Api) -> list[Field]:
    """Its dx and dy are one vector, and a flag `has_NAME` is set by giving NAME."""
    offset = Field("offset", "dx", "OFFSET", "VectorN", "How far a push throws.")
    return [offset if each.name == "dx" else each
            for each in fields_of(api, api.structs["RondaInput"])[1:]
            if each.name != "dy" and not each.name.startswith("has_")]


def extension_fields(api: Api) -> list[Field]:
    return fields_of(api, api.structs["RondaExtension"])[1:]


def enemy_fields(api: Api) -> list[Field]:
    """One for each array but the handles, the blended ones and the vectors, which have methods."""
    fields = []
    for array in api.enemy_arrays:
        found = field_of(api, Variable(array.singular, array.item, doc=array.field.doc), set())
        if found and found.kind not in ("ENEMY", "POINT", "OFFSET") \
                and not found.name.startswith("blended_"):
            found.member = array.field.name
            found.kind = "BYTE_WORD" if found.enum else found.kind
            fields.append(found)
    return fields


def signal_of(word: str) -> str:
    return SIGNALS.get(word, word.replace("-", "_") + "_happened")


def record_class(api: Api, name: str) -> Class:
    fields = fields_of(api, api.structs[name])
    is_spatial = any(each.type.endswith("N") for each in fields)
    record = Class(RENAMED.get(name, name) + "N" * is_spatial, "RefCounted",
                   BRIEFS.get(name, help_of(api.structs[name].doc)), "record")
    record.properties = [
        Property(Typed(each.name, each.type), each.doc or f"Its {each.name.replace('_', ' ')}.",
                 usage=4, is_writable=name == "RondaIntent", only_2d=each.only_2d)
        for each in fields]
    return record


def read_typed(text: str) -> Typed:
    found = re.fullmatch(r"(\w+): ([\w\[\]]+)(?: = (.+))?", text.strip())
    if not found:
        sys.exit(f"cannot bind “{text}”")
    return Typed(found[1], found[2], found[3] or "")


def read_member(owner: Class, text: str, function: str) -> None:
    if found := re.fullmatch(r"(func|signal) (\w+)\((.*?)\)(?: -> (\S+))?: ?(.*)", text):
        arguments = [read_typed(each) for each in found[3].split(",") if each]
        method = Method(found[2], arguments, found[4] or "void", found[5], function)
        (owner.methods if found[1] == "func" else owner.signals).append(method)
    elif found := re.fullmatch(r"(var|hidden var|3D var|get) (\w+: [^:]*): (.*)", text):
        variable, is_stored = read_typed(found[2]), found[1] != "get"
        usage = {"hidden var": 2, "get": 0}.get(found[1], 6)
        owner.properties.append(Property(variable, found[3], is_stored, usage, is_stored,
                                         shows_in_2d=found[1] != "3D var"))
        if not is_stored:
            owner.methods.append(Method(f"get_{variable.name}", [], variable.type,
                                        function=function, is_accessor=True))
    else:
        sys.exit(f"cannot bind “{text}”")


def read_sources(sources: dict[str, str]) -> dict[str, Class]:
    comments = [(" ".join(re.sub(r"\n *\*", " ", found[1]).split()), found[2] or "")
                for source in sources.values()
                for found in re.finditer(r"/\*\* (.*?)\*/\n(?:\w[\w *]*?(\w+)\()?", source, re.S)]
    classes = {}
    for text, _ in comments:
        if found := re.fullmatch(r"class (\w+) extends (\w+): (.*)", text):
            classes[found[1]] = Class(found[1], found[2], found[3],
                                      snake(found[1].removesuffix("N")))
    last = None
    for text, function in comments:
        first, second, _ = text.split(" ", 2)
        if first == "class":
            last = classes[second]
        elif first in classes:
            read_member(classes[first], text.removeprefix(first + " "), "")
        else:
            owners = [each for each in classes.values() if function.startswith(each.stem + "_")]
            owner = max(owners, key=lambda each: len(each.stem)) if owners else last
            assert owner, text
            read_member(owner, text, function)
    return classes


def listed(title: str, items: list[tuple[str, str]]) -> str:
    return f"\n{title}" + "".join(f"\n- `{name}`" + f": {doc}" * bool(doc) for name, doc in items)


def values_listed(title: str, enum: Enumeration) -> str:
    return listed(title, [(f'"{each.word}"', help_of(each.doc)) for each in enum.values])


def fields_listed(fields: list[Field]) -> str:
    return listed("The fields are:", [(each.name, f"[{each.type}]. {each.doc}".strip())
                                      for each in fields])


def complete_world(api: Api, world: Class) -> None:
    lists = {
        "inputs": values_listed("The inputs are:", api.enums["RondaInputType"]).replace(
            "`dx` and `dy`", "`offset`") + fields_listed(input_fields(api)),
        "sockets": values_listed("The sockets are:", api.enums["RondaSocket"])
        + fields_listed(extension_fields(api))
        + values_listed("The outcomes are:", api.enums["RondaOutcome"]),
    }
    for method in world.methods:
        method.doc = re.sub(r" {(\w+)}$", lambda found: lists[found[1]], method.doc)
    masks, views = api.enums["RondaMask"].values, api.enums["RondaView"].values
    world.flags["Mask"] = [(each.word, each.number, each.doc or f"The {each.word}.")
                           for each in masks]
    world.flags["DebugView"] = [
        *((each.word, each.number, f"Each enemy's {each.word}.") for each in views),
        ("routes", 1 << 16, "The level's nodes and links."),
        ("cones", 1 << 17, "What each enemy can see.")]


def read_classes(api: Api, sources: dict[str, str]) -> list[Class]:
    classes = read_sources(sources)
    world, enemy, player = (classes[f"Ronda{name}N"] for name in ("World", "Enemy", "Player"))
    complete_world(api, world)
    for event in api.enums["RondaEventType"].values:
        signal = Method(signal_of(event.word), [Typed("event", "RondaEventN")],
                        doc=f'The event "{event.word}". {help_of(event.doc)}')
        world.signals.append(signal)
        enemy.signals += [signal] * (event.word not in NO_ENEMYS_EVENTS)
        player.signals += [signal] * (event.word in PLAYERS_EVENTS)
    for index, each in enumerate(enemy_fields(api)):
        enemy.properties.append(Property(Typed(each.name, each.type),
                                         each.doc or f"Its {each.name}.", False, 0, False))
        enemy.methods.append(Method(f"get_{each.name}", [], each.type, shared="enemy_read_array",
                                    index=index, is_accessor=True))
    player.properties += [Property(Typed(each.name, each.type, MOVE_FIELDS[each.name][0]),
                                   MOVE_FIELDS[each.name][1])
                          for each in input_fields(api) if each.name in MOVE_FIELDS]
    return [*classes.values(), *(record_class(api, name) for name in RECORDS)]
