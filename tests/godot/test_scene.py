"""From a scene to a level: patrols, walls, models, art, and refreshing."""

import json
import shutil
import struct
import unittest

from scenes import Level, command, install, node, resource, to_level, write
from support import GODOT, RONDA, SOURCE, GodotTest, attempt, project, ronda, run, sample

BOX = resource("box", "RectangleShape2D", "size = Vector2(20, 20)")
BODY = "CharacterBody2D"


def at(x, y):
    return f"Vector2({x}, {y})"


def link(path):
    return f'NodePath("{path}")'


def curve(name, *points):
    numbers = ", ".join(f"0, 0, 0, 0, {x}, {y}" for x, y in points)
    return resource(name, "Curve2D", '_data = {"points": PackedVector2Array(%s)}' % numbers)


def markers(parent, *points, **properties):
    return [node(f"{parent}/M{i}", "Marker2D", position=at(*point), **properties)
            for i, point in enumerate(points)]


def block(path, x, y, **properties):
    return [node(path, "StaticBody2D", position=at(x, y), **properties),
            node(path + "/Shape", "CollisionShape2D", shape='SubResource("box")')]


def tile_set():
    """Tiles of 16: the first is solid, and the second solid in its left half."""
    shapes = "-8, -8, 8, -8, 8, 8, -8, 8", "-8, -8, 0, -8, 0, 8, -8, 8"
    tiles = "".join(f"\n{i}:0/0 = 0\n{i}:0/0/physics_layer_0/polygon_0/points = "
                    f"PackedVector2Array({shape})" for i, shape in enumerate(shapes))
    return [resource("atlas", "TileSetAtlasSource", 'texture = ExtResource("tiles")' + tiles),
            resource("set", "TileSet",
                     'physics_layer_0/collision_layer = 1\nsources/0 = SubResource("atlas")')]


def tiles(cells):
    """Each cell is a column, a row, a tile and its flips."""
    data = b"\0\0" + b"".join(struct.pack("<hhHHHH", x, y, 0, tile, 0, flips)
                              for x, y, tile, flips in cells)
    return node("Tiles", "TileMapLayer", tile_set='SubResource("set")',
                tile_map_data="PackedByteArray(%s)" % ", ".join(map(str, data)))


def ring(size):
    return [(x, y, 0, 0) for x in range(size) for y in range(size) if {x, y} & {0, size - 1}]


def placed(x, y, z):
    return f"Transform3D(1, 0, 0, 0, 1, 0, 0, 0, 1, {x}, {y}, {z})"


class SceneTest(GodotTest):
    def setUp(self):
        self.folder = install(self.scratch / self.id())
        self.path = self.folder / "level.ronda"

    def convert(self, *parts, files=(), options=("--no-import",)):
        write(self.folder / "level.tscn", *parts, files=files)
        self.report = to_level(self.folder, "res://level.tscn", *options)
        return Level(self.path)

    def paint_tiles(self):
        run("convert", "-size", "16x16", "xc:red", "xc:blue", "+append", self.folder / "tiles.png")

    def assert_sound(self):
        ronda("check", self.path)
        ronda("format", "--check", self.path)

    def assert_sight(self, lines):
        """From each line to whether it is clear."""
        asked = "".join(line + "\n" for line in lines)
        answers = run(RONDA, "look", self.path, input=asked).splitlines()
        self.assertEqual(dict(zip(lines, (json.loads(each)["clear"] for each in answers))), lines)


class Patrols(SceneTest):
    def test_an_enumeration_without_names_is_guessed_from_its_closed_routes(self):
        for loop, back, once in (2, 1, 0), (0, 1, 2), (1, 2, 0):
            self.path.unlink(missing_ok=True)
            parts = [curve("open", (0, 0), (100, 0), (200, 10)),
                     curve("round", (0, 50), (90, 50), (90, 90), (0, 50)), node("", "Node2D")]
            for name, shape, number in zip("ABC", ("round", "open", "open"), (loop, back, once)):
                parts += [node(name + "Rail", "Path2D", curve=f'SubResource("{shape}")'),
                          node(name, BODY, way=link(f"../{name}Rail"), patrol_type=number)]
            level = self.convert(*parts)
            self.assertEqual([len(level.lap(name)) for name in "ABC"], [3, 4, 1])
            self.assertIn(f"“patrol_type = {once}” for walking once", self.report)

    def test_each_way_of_naming_a_route_is_read_without_scripts(self):
        level = self.convert(
            curve("open", (0, 0), (100, 0), (200, 10)),
            curve("round", (0, 50), (90, 50), (90, 90), (0, 50)),
            node("", "Node2D"),
            node("Rail", "Path2D", position=at(0, 5), curve='SubResource("open")'),
            node("Rail/Follow", "PathFollow2D", progress=50),
            node("Rail/Follow/Saw", "Area2D"),
            node("Oval", "Path2D", curve='SubResource("round")'),
            node("Cook", BODY, position=at(5, 60), script='ExtResource("gone")',
                 zig=link("../Oval"), move_speed=45),
            node("Beat", "Node2D", position=at(0, 100), scale=at(2, 2)),
            *markers("Beat", (0, 0), (50, 0), (50, 20), wait_time=2),
            node("Maid", BODY, position=at(0, 100)),
            node("Maid/Mind", "Node", zag=link("../../Beat"), ping_pong="true"),
            node("Loose", "Node2D"),
            *markers("Loose", (0, 200), (50, 200)),
            node("Page", BODY, stops=f'[{link("../Loose/M1")}, {link("../Loose/M0")}]'),
            node("Abbot", BODY, position=at(500, 300),
                 points="Array[Vector2]([Vector2(500, 300), Vector2(600, 300)])"),
            node("Monk", BODY, position=at(500, 400),
                 patrol="PackedVector2Array(-20, 0, 20, 0)"),
            node("A", "Marker2D", position=at(0, 500), onward=link("../C")),
            node("B", "Marker2D", position=at(50, 550), onward=link("../C")),
            node("C", "Marker2D", position=at(90, 500), onward=link("../B")),
            node("Nun", BODY, first=link("../A")),
            node("Yard", "Node2D"),
            *markers("Yard", (0, 600), (70, 600), groups=["north"]),
            node("Yard/Other", "Marker2D"),
            node("Dog", BODY, waypoint_group='"north"'),
            node("Cat", BODY, waypoints=link("../Beat"), patrol=link("../Loose")),
            node("Hen", BODY),
            node("HenPatrol", "Area2D", bird=link("../Hen")),
            *markers("HenPatrol", (0, 700), (70, 700)),
            files=["gone.gd"])
        self.assertEqual({each.get("id"): level.lap(each.get("id")) for each in level.spawns()}, {
            "Saw": [(100, 5), (200, 15), (100, 5), (0, 5)],
            "Cook": [(0, 50), (90, 50), (90, 90)],
            "Maid": [(0, 100), (100, 100), (100, 140), (100, 100)],
            "Page": [(50, 200), (0, 200)],
            "Abbot": [(500, 300), (600, 300)],
            "Monk": [(480, 400), (520, 400)],
            "Nun": [(90, 500), (50, 550)],
            "Dog": [(0, 600), (70, 600)],
            "Cat": [(0, 200), (50, 200)],
            "Hen": [(0, 700), (70, 700)],
        })
        self.assertEqual(level.place(level.nodes["Saw"]), (50, 5))
        self.assertEqual(level.nodes["Maid"].get("wait"), "2")
        self.assertIn({"id": "Cook", "speed": "45"},
                      [each.attrib for each in level.all("enemy-type")])
        self.assert_sound()

    def test_the_manuals_command_makes_a_level(self):
        write(self.folder / "castle.tscn", BOX, node("", "Node2D"), *block("Crate", 100, 0))
        run("bash", "-c", 'godot() { "$GODOT" "$@"; }\n' + sample(
            "docs/reference/godot-scenes.md", "to_level.gd"), cwd=self.folder)
        self.assertEqual(len(Level(self.folder / "castle.ronda").all("wall")), 1)

    def test_scripts_are_read_and_never_run(self):
        (self.folder / "walker.gd").write_text(
            "extends CharacterBody2D\nenum Way { ONCE, ROUND }\n@export var way := Way.ROUND\n"
            "@export var speed := 70.0\n@onready var beat = $\"../Waypoints\"\n"
            "func _init():\n\tprint('it ran')\n")
        for name in "Enemy", "Route", "Stage", "Tile", "Ground":  # A game may use any plain name.
            (self.folder / f"{name}.gd").write_text(f"class_name {name}\nextends Node\n")
        (self.folder / "game.gd").write_text("extends Node\nfunc _ready():\n\tprint('it ran')\n")
        (self.folder / "project.godot").write_text('[autoload]\nGame="*res://game.gd"\n')
        write(self.folder / "walker.tscn", node("", BODY, script='ExtResource("walker")'),
              node("Voice", "AudioStreamPlayer", stream='ExtResource("gone")'),
              files=["walker.gd", "gone.wav"])
        write(self.folder / "base.tscn", node("", "Node2D"), node("Waypoints", "Node2D"),
              *markers("Waypoints", (0, 0), (50, 0), (50, 50)))
        level = self.convert(
            node("", "base"), node("Waypoints/M2", position=at(60, 60)),
            node("Tom & <Jerry>", "walker", way=0), files=["base.tscn", "walker.tscn"], options=())
        self.assertNotIn("it ran", self.report)
        self.assertEqual(level.lap("Tom-&-<Jerry>"), [(60, 60)])
        self.assertEqual(level.all("enemy-type")[0].attrib, {"id": "walker", "speed": "70"})
        self.assert_sound()

    def test_what_is_guessed_or_left_is_said_and_groups_correct_it(self):
        level = self.convert(
            curve("line", (0, 0), (100, 0)), node("", "Node2D"),
            node("Flight", "Path2D", curve='SubResource("line")'),
            node("Track", "Path2D", ["ronda_route"], curve='SubResource("line")'),
            node("Baker", BODY, position=at(0, 300)),
            node("Butcher", BODY, ["ronda_enemy"], position=at(0, 400), rotation=1.5708),
            node("Guard", BODY, ["ronda_ignore"]),
            node("PatrolPosts", "Node2D"), *markers("PatrolPosts", (0, 500), (90, 500)),
            node("Sentry", BODY, position=at(0, 500), post=link("../PatrolPosts/M0")),
            node("Player", BODY, position=at(7, 8)))
        self.assertEqual([(each.get("id"), each.get("next")) for each in level.spawns()],
                         [("Track", "Track.2"), ("Butcher", "Butcher"), ("Sentry", "Sentry")])
        self.assertEqual(level.nodes["Butcher"].get("facing"), "90")
        self.assertEqual(level.place(level.all("intruder")[0]), (7, 8))
        for said in "may be a route: “Flight”", "may be an enemy: “Baker”", "an enemy on “Track”":
            self.assertIn(said, self.report)


class Collision(SceneTest):
    def test_tiles_and_bodies_are_walls_and_art_is_a_backdrop(self):
        self.paint_tiles()
        mirrored = 1 << 12
        level = self.convert(
            BOX, *tile_set(), node("", "Node2D"),
            tiles(ring(10) + [(4, 2, 1, 0), (4, 4, 1, mirrored)]),
            *block("Crate", 100, 120), *block("Trigger", 40, 120, collision_layer=4),
            *block("Door", 120, 40, scale=at(1, 0.2)),
            node("Player", BODY, position=at(30, 30)), files=["tiles.png"])
        self.assert_sight({
            "20 20 140 20": True, "20 20 -20 20": False, "20 140 20 180": False,
            "68 25 68 55": False, "76 25 76 55": True, "68 60 68 90": True, "76 60 76 90": False,
            "80 120 120 120": False, "20 120 60 120": True})
        self.assertLessEqual(len(level.all("wall")), 5)
        self.assertEqual(level.all("door")[0].get("points"), "110,40 130,40")
        self.assertIn("no character collides with: “Trigger”", self.report)
        self.assertEqual(level.place(level.all("backdrop")[0]), (0, 0))
        pixels = run("convert", self.folder / level.all("backdrop")[0].get("image"), "-format",
                     "%w %[hex:p{8,8}] %[hex:p{70,40}] %[hex:p{30,30}]", "info:")
        self.assertEqual(pixels, "160 FF0000FF 0000FFFF 00000000")
        self.assert_sound()

    def test_the_walls_of_a_tile_map_have_its_name(self):
        self.paint_tiles()
        level = self.convert(*tile_set(), node("", "Node2D"), node(
            "Rock", "TileMap", tile_set='SubResource("set")', format=2,
            **{"layer_0/tile_data": "PackedInt32Array(0, 0, 0)"}), files=["tiles.png"])
        self.assertEqual([each.get("id") for each in level.all("wall")], ["Rock"])

    def test_one_way_platforms_tell_of_a_side_view(self):
        level = self.convert(
            BOX, node("", "Node2D"), node("Ledge", "StaticBody2D", scale=at(10, 1)),
            node("Ledge/Shape", "CollisionShape2D", shape='SubResource("box")',
                 one_way_collision="true"),
            node("Crab", BODY, position=at(0, -20), patrol="PackedVector2Array(-50, 0, 50, 0)"))
        self.assertEqual(level.root.get("view"), "side")
        self.assertEqual([(each.get("kind"), each.get("points")) for each in level.all("wall")],
                         [("platform", "-100,-10 100,-10")])
        self.assert_sound()

    def test_bodies_csg_and_grid_maps_are_a_model_with_floors_that_face_up(self):
        self.convert(
            resource("slab", "BoxShape3D", "size = Vector3(40, 1, 40)"),
            resource("cube", "BoxShape3D", "size = Vector3(2, 2, 2)"),
            resource("post", "CylinderShape3D", "height = 4.0"),
            resource("kit", "MeshLibrary",
                     f'item/0/shapes = [SubResource("cube"), {placed(0, 0, 0)}]'),
            node("", "Node3D"),
            node("Floor", "StaticBody3D",
                 transform="Transform3D(-1, 0, 0, 0, 1, 0, 0, 0, 1, 0, -0.5, 0)"),
            node("Floor/Shape", "CollisionShape3D", shape='SubResource("slab")'),
            node("Post", "StaticBody3D", transform=placed(-10, 0, 5)),
            node("Post/Shape", "CollisionShape3D", shape='SubResource("post")'),
            node("Wall", "CSGBox3D", use_collision="true", size="Vector3(1, 8, 10)"),
            node("Wall/Arch", "CSGBox3D", operation=2, size="Vector3(2, 5, 2)",
                 transform=placed(0, 0, 3)),
            node("Decor", "CSGBox3D", transform=placed(5, 1, -10)),
            node("Grid", "GridMap", mesh_library='SubResource("kit")',
                 data='{"cells": PackedInt32Array(5, 2, 0)}'),
            node("Knight", "CharacterBody3D", transform=placed(-4, 0, -1),
                 route="PackedVector3Array(-4, 0, -1, 4, 0, -1)"))
        self.assert_sight({
            "-2 0 1 2 0 1": False, "-2 3 1 2 3 1": True, "-12 5 1 -8 5 1": False,
            "8 5 1 14 5 1": False, "8 5 2.1 14 5 2.1": True, "3 -10 1 7 -10 1": True})
        rows = ronda("simulate", self.path, "--ticks", 200).splitlines()[1:]
        self.assertGreater(max(float(row.split(",")[3]) for row in rows), 2, "it takes the arch")
        self.assert_sound()


class Refreshing(SceneTest):
    def edit(self, *changes):
        text = self.path.read_text()
        for old, new in changes:
            self.assertIn(old, text)
            text = text.replace(old, new, 1)
        self.path.write_text(text)

    def line_of(self, start):
        return next(line for line in self.path.read_text().splitlines(True) if start in line)

    def test_walls_follow_the_scene_and_the_designers_work_stays(self):
        def scene(y, *names):
            blocks = [block(name, 100 * "ABCDEF".index(name), y) for name in names]
            return self.convert(BOX, node("", "Node2D"), *sum(blocks, []))

        scene(0, *"ABCDE")
        own = ('  <!-- Mine, <all> & more -->\n  <notes>\n'
               '    <note x="1" y="2" text="“a”&#10;&amp;lt; &quot;b&quot;"/>\n  </notes>\n')
        self.edit(("  <walls>\n", own + '  <walls>\n    <wall id="F" points="0,300 9,300"/>\n'),
                  ('points="90,-10', 'points="80,-10'), (self.line_of('id="C"'), ""),
                  ('origin="D/Shape"', 'blocks-sight="false" origin="D/Shape"'))
        edited = self.path.read_bytes()
        self.path.write_bytes(b"\xef\xbb\xbf" + edited.replace(b"\n", b"\r\n").replace(b'"', b"'"))
        scene(0, *"ABCDE")
        self.assertEqual(self.path.read_bytes(), edited)

        walls = {each.get("id"): each for each in scene(50, *"ABCDF").all("wall")}
        self.assertEqual({name: wall.get("points").split()[0] for name, wall in walls.items()},
                         {"F": "0,300", "A": "-10,40", "B": "80,-10",
                          "D": "290,40", "F-2": "490,40"})
        self.assertEqual(walls["D"].get("blocks-sight"), "false")
        self.assertIn(own, self.path.read_text())
        self.assertIn("“B” has changed both", self.report)
        self.assert_sound()

    def test_a_deleted_outline_of_tiles_stays_deleted_as_tiles_are_added_to_it(self):
        self.paint_tiles()
        for length in 3, 4, 5:
            level = self.convert(*tile_set(), node("", "Node2D"), files=["tiles.png"],
                                 *[tiles([(x, 0, 0, 0) for x in range(length)])])
            if length == 3:
                self.edit((self.line_of("<wall "), ""))
        self.assertEqual([each.get("points") for each in level.all("wall")],
                         ["48,0 80,0 80,16 48,16"])

    def test_a_route_follows_the_scene_until_it_is_edited_and_outlives_its_body(self):
        def scene(x, *names):
            return self.convert(node("", "Node2D"), *(
                node(name, BODY, position=at(0, y), route=f"PackedVector2Array(0, {y}, {x}, {y})")
                for name in names for y in [100 * ord(name)]))

        scene(50, *"ABCD")
        self.edit(('id="B.2" x="50"', 'id="B.2" x="55"'),
                  (self.line_of('<node id="D"'), ""), (self.line_of('<node id="D.2"'), ""))
        level = scene(70, *"ABDE")
        names = [each.get("id") for each in level.spawns()]
        self.assertEqual({name: level.lap(name)[1][0] for name in names},
                         {"A": 70, "B": 55, "C": 50, "E": 70})
        self.assertIn("The route of “B” has changed both", self.report)
        self.assert_sound()

    def test_points_whose_enemy_is_deleted_from_the_scene_get_no_second_enemy(self):
        points = [node("", "Node2D"), node("Patrol", "Node2D"), *markers("Patrol", (0, 0), (50, 0))]
        self.convert(*points, node("Ann", BODY, stops=f'[{link("../Patrol/M0")}, '
                                                      f'{link("../Patrol/M1")}]'))
        self.assertEqual([each.get("id") for each in self.convert(*points).spawns()], ["Ann"])

    def test_a_route_outlives_its_path_and_the_properties_that_named_it(self):
        before = self.convert(
            node("", "Node2D"), node("Beat", "Node2D"), *markers("Beat", (0, 0), (50, 0)),
            node("Ann", BODY, route=link("../Beat")), node("Bob", BODY, route=link("../Beat")),
            node("Cy", BODY, route="PackedVector2Array(0, 0, 0, 50)"))
        after = self.convert(node("", "Node2D"), *(
            node(name, BODY, groups=["ronda_enemy"]) for name in ("Ann", "Bob", "Cy")))
        self.assertEqual([each.attrib for each in after.all("node")],
                         [each.attrib for each in before.all("node")])

    def test_renamed_nodes_stay_what_they_were_with_the_designers_work(self):
        def scene(end, x=50):
            top = "Cellar" + end
            return self.convert(
                BOX, node("", "Node2D"), node(top, "Node2D"),
                node(f"{top}/Beat{end}", "Node2D"), *markers(f"{top}/Beat{end}", (0, 0), (x, 0)),
                node(f"{top}/Ann{end}", BODY, route=link("../Beat" + end)),
                node(f"{top}/Bob{end}", BODY, position=at(0, 40),
                     route="PackedVector2Array(0, 40, 50, 40)"),
                node(f"{top}/Cy{end}", BODY, ["ronda_enemy"], position=at(0, 80)),
                *block(f"{top}/Door{end}", 100, 0), *block(f"{top}/Crate{end}", 200, 0),
                *block(f"{top}/Rug{end}", 300, 0))

        scene("")
        self.edit(('id="Bob.2" x="50"', 'id="Bob.2" x="55"'), (self.line_of('id="Rug"'), ""),
                  ('origin="Cellar/Door"', 'locked="true" origin="Cellar/Door"'),
                  ('points="190,-10', 'points="180,-10'))
        edited = self.path.read_text()
        scene("X")
        self.assertEqual(self.path.read_text(), edited)
        self.assertNotIn("warning", self.report)
        self.assertEqual(scene("X", 70).lap("Ann"), [(0, 0), (70, 0)])

    def test_godots_numbers_tell_a_renamed_enemy_that_has_moved_from_a_new_one(self):
        def scene(*guards):
            write(self.folder / "room.tscn", BOX, node("", "Node2D"), *block("Crate", 0, 90), *(
                node(name, BODY, ["ronda_enemy"], number, position=at(x, 0))
                for name, number, x in guards))
            level = self.convert(node("", "Node2D"), node("Room", "room", number=1),
                                 files=["room.tscn"])
            return {each.get("id"): level.place(each)[0] for each in level.spawns()}

        scene(("Guard", 1, 0), ("Cook", 2, 100))
        self.assertEqual(scene(("Cook", 1, 10), ("Guard", 2, 110)), {"Guard": 10, "Cook": 110})
        self.assertEqual(scene(("Guard", 2, 120)), {"Guard": 10, "Cook": 120})
        self.assertEqual(scene(("Guard", 2, 120), ("Cook", 3, 200)),
                         {"Guard": 10, "Cook": 120, "Cook-2": 200})

    def test_each_enemy_has_its_speed_from_the_scene_whichever_gave_the_type_its_own(self):
        def speeds(**stated):
            level = self.convert(node("", "Node2D"), *(
                node(name, BODY, position=at(0, 100 * int(name[-1])), speed=speed)
                for name, speed in stated.items()))
            usual = level.all("enemy-type")[0].get("speed")
            return [int(level.nodes[name].get("speed", usual)) for name in ("Guard1", "Guard2")]

        self.assertEqual(speeds(Guard1=50, Guard2=70), [50, 70])
        self.assertEqual(speeds(Guard2=70), [50, 70])
        self.assertEqual(speeds(Guard1=80, Guard2=80), [80, 80])
        self.edit(('id="Guard" speed="50"', 'id="Guard" speed="90"'))
        self.assertEqual(speeds(Guard1=50, Guard2=80), [90, 80])

    def test_the_floor_outlives_the_enemies_that_needed_it_and_the_levels_name(self):
        room = [resource("slab", "BoxMesh", "size = Vector3(40, 1, 40)"), node("", "Node3D"),
                node("Floor", "MeshInstance3D", mesh='SubResource("slab")',
                     transform=placed(0, -0.5, 0)),
                node("Post", "CSGBox3D", use_collision="true", transform=placed(9, 0, 9))]
        self.convert(*room, node("Knight", "CharacterBody3D",
                                 route="PackedVector3Array(0, 0, 0, 4, 0, 0)"))
        (self.folder / "level.scene").rename(self.folder / "former.scene")
        self.path.write_text(self.path.read_text().replace("level.scene", "former.scene"))
        self.assertEqual(len(self.convert(*room).all("model")), 1)
        self.assert_sight({"0 0 1 0 0 -1": False})

    def test_a_level_is_left_as_it_is_while_a_part_of_its_scene_or_its_memory_is_broken(self):
        write(self.folder / "room.tscn", BOX, node("", "Node2D"), *block("Crate", 100, 0))
        self.convert(node("", "Node2D"), node("Room", "room"), files=["room.tscn"])
        before = self.path.read_bytes()
        for file, text, cause in [
            ("room.tscn", "<<<<<<< ours", "cannot load “res://room.tscn”"),
            ("level.scene/memory.json", "{\n<<<<<<< ours", "memory.json:2: "),
            ("level.scene/memory.json", '{"nodes": {"a": 1}}', "memory.json:1: "),
        ]:
            (self.folder / file).write_text(text)
            result = attempt(*command(self.folder, "res://level.tscn", "--no-import"))
            self.assertIn(cause, result.stdout)
            self.assertEqual((result.returncode, self.path.read_bytes()), (2, before))

    def test_a_file_that_cannot_be_refreshed_is_left_as_it_is(self):
        write(self.folder / "level.tscn", node("", "Node2D"))
        (self.folder / "castle.tmx").touch()
        for text, cause in [
            (b'<level version="1">\n<<<<<<< ours\n<nodes/>\n=======\n>>>>>>> theirs\n</level>',
             "markers"),
            (b'<level version="1"><nodes>', "not a whole level"),
            (b'<level version="1" name="caf\xe9"/>', "not UTF-8"),
            (b'<level version="2"/>', "newer version"),
            (b'<level version="1"><source map="castle.tmx"/></level>', "another file"),
            (b'<level version="1"><source map="//far.invalid/a/b.tscn"/></level>', "another file"),
            (b'<level version="1" export="//far.invalid/a/b.xml"/>', "another server"),
        ]:
            self.path.write_bytes(text)
            result = attempt(*command(self.folder, "res://level.tscn"))
            self.assertEqual((result.returncode, self.path.read_bytes()), (2, text), result.stdout)
            self.assertRegex(result.stdout, "level.ronda:.*" + cause)
        self.path.unlink()
        result = attempt(*command(self.folder, "res://other.tscn"))
        self.assertEqual((result.returncode, self.path.exists()), (2, False))
        self.assertIn("res://other.tscn: there is no such file", result.stdout)


class Plugin(SceneTest):
    def test_the_button_opens_the_level_losing_nothing_and_saving_refreshes_its_export(self):
        project(self.folder)
        shutil.copytree(SOURCE / "tests/godot/designer", self.folder / "addons/designer")
        (self.folder / "project.godot").write_text(
            'config_version=5\n[editor_plugins]\nenabled=PackedStringArray('
            '"res://addons/ronda/plugin.cfg", "res://addons/designer/plugin.cfg")\n')
        write(self.folder / "room.tscn", BOX, node("", "Node2D"), *block("Crate", 100, 0))
        write(self.folder / "level.tscn", node("", "Node2D"), node("Room", "room"),
              node("Guard", BODY, **{"metadata/route": "PackedVector2Array(0, 0, 0, 50)"}),
              files=["room.tscn"])
        write(self.folder / "bare.tscn", node("", "Node2D"),
              node("Thief", BODY, script='ExtResource("gone")',
                   patrol="PackedVector2Array(0, 0, 0, 50)"), files=["gone.gd"])
        bare = (self.folder / "bare.tscn").read_text()
        programs = self.scratch / "programs"
        programs.mkdir()
        # Another process holds the export's pipes open, as an editor that starts with it may.
        for name, text in {"ronda": f'exec 3<&0\n{shutil.which("cat")} <&3 &\nexec {RONDA} "$@"',
                           "ronda-editor": f'echo "$1" >>{programs}/opened'}.items():
            (programs / name).write_text(f"#!/bin/sh\n{text}\n")
            (programs / name).chmod(0o755)
        to_level(self.folder, "res://level.tscn", "--no-import")
        output = run("env", f"PATH={programs}", GODOT, "--headless", "--editor",
                     "--path", self.folder)
        self.assertNotIn("SCRIPT ERROR", output)
        self.assertEqual((programs / "opened").read_text(),
                         f"{self.path}\n{self.folder}/bare.ronda\n")
        self.assertEqual((self.folder / "bare.tscn").read_text(), bare)
        self.assertEqual(Level(self.folder / "bare.xml").lap("Thief"), [(0, 0), (0, 50)])
        self.assertRegex((self.folder / "renamed.tscn").read_text(),
                         r'(?s)path="res://level.xml".*type="RondaWorld2D"')
        self.assertEqual([(each.get("id"), each.get("x")) for each in Level(self.path).spawns()],
                         [("Guard", "7")])
        walls = Level(self.folder / "level.xml").all("wall")
        self.assertEqual([each.get("points") for each in walls], ["190,-10 210,-10 210,10 190,10"])


if __name__ == "__main__":
    unittest.main()
