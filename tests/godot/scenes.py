"""Writing small Godot scenes, turning them into levels, and reading those."""

import os
import shutil
from xml.etree import ElementTree

from support import GODOT, SOURCE, quietly


def install(folder):
    """Adds the addon's scripts alone, since making a level needs no library."""
    folder.mkdir(exist_ok=True)
    folder.chmod(0o755)
    shutil.copytree(SOURCE / "runtime/bindings/godot/addon", folder / "addons/ronda",
                    ignore=shutil.ignore_patterns("*.gdextension"))
    (folder / "project.godot").touch()
    return folder


def command(folder, scene, *options):
    """With nothing on the path."""
    return [shutil.which("env"), "PATH=" + os.devnull, GODOT, "--headless", "--no-header", "--path",
            folder, "-s", "addons/ronda/to_level.gd", "--", scene, "level.ronda", *options]


def to_level(folder, scene="res://level.tscn", *options):
    return quietly(*command(folder, scene, *options))


def node(path, kind="", groups=(), number=0, **properties):
    """Its kind is a class, or the id of a scene in `files`. Values are in Godot's own syntax. Since
    4.6, Godot saves each node with a number."""
    parent, _, name = path.rpartition("/")
    head = f'[node name="{name}" parent="{parent or "."}"' if path else '[node name="Root"'
    if kind:
        head += f' type="{kind}"' if kind[0].isupper() else f' instance=ExtResource("{kind}")'
    if number:
        head += f" unique_id={number}"
    if groups:
        head += " groups=[%s]" % ", ".join(f'"{group}"' for group in groups)
    return "\n".join([head + "]", *(f"{key} = {value}" for key, value in properties.items())])


def resource(name, kind, text):
    return f'[sub_resource type="{kind}" id="{name}"]\n{text}'


def write(path, *parts, files=()):
    """Each of the files is known by its name without the ending."""
    kinds = {"gd": "Script", "tscn": "PackedScene", "png": "Texture2D", "wav": "AudioStream"}
    uses = ['[ext_resource type="{}" path="res://{}" id="{}"]'.format(
        kinds[file.split(".")[1]], file, file.split(".")[0]) for file in files]
    path.write_text("\n\n".join(["[gd_scene format=3]", *uses, *parts]) + "\n")


class Level:
    def __init__(self, path):
        self.path = path
        self.root = ElementTree.parse(path).getroot()
        self.nodes = {each.get("id"): each for each in self.all("node")}

    def all(self, kind):
        return list(self.root.iter(kind))

    def spawns(self):
        return [each for each in self.nodes.values() if each.get("spawn")]

    def place(self, element):
        return float(element.get("x")), float(element.get("y"))

    def lap(self, name):
        """The places that an enemy goes round for ever."""
        walked = []
        while name not in walked:
            walked.append(name)
            name = self.nodes[name].get("next")
        return [self.place(self.nodes[each]) for each in walked[walked.index(name):]]
