"""For each limit, a function that writes files of a given size and returns a `ronda` command.

One that returns a list runs that instead. The C files here try the limits that no command shows.
"""
import base64
import json
import math
import os
import struct
import subprocess
import zlib
from collections import namedtuple
from itertools import chain, repeat
from pathlib import Path

MIB = 1 << 20
CASES = []
Case = namedtuple("Case", "name prepare most says status costly")

SENTRY = "<nodes><node id='g' x='0' y='0' next='g' spawn='1' {}/></nodes>"
CHECK = "check a.ronda"
PLAY = "simulate a.ronda --ticks 1 --hash --inputs a.jsonl"
IMPORT = "import map -o a.ronda"
ANALYZE = "analyze a.ronda --cell 10 --seconds 30"


def limit(most, says, status=2, costly=False):
    """At `most` the command succeeds. One past it, it prints `says` and exits with `status`."""
    def add(prepare):
        CASES.append(Case(prepare.__name__, prepare, most, says, status, costly))
    return add


def fewer(mark):
    """In place of `says`, for a limit past which there are simply no more of something."""
    return lambda printed, count: printed.count(mark) < count


def whatever_it_finds(command):
    """For a limit that shows only in a level with problems."""
    return ["sh", "-c", f'"$RONDA_BUILD/editor/cli/ronda" {command}; test $? -le 1']


def write(path, *parts):
    """Each part is a string, or yields strings: a child's peak memory starts at its parent's."""
    with open(path, "w") as file:
        for part in parts:
            file.writelines([part] if isinstance(part, str) else part)


def each(count, pattern):
    """The pattern for each number from 0, with `{i}` as that number and `{j}` as the next."""
    return (pattern.format(i=i, j=i + 1) for i in range(count))


def pad(path, size):
    missing = size - Path(path).stat().st_size
    with open(path, "a") as file:
        file.writelines(chain(repeat(" " * 1023 + "\n", missing // 1024), " " * (missing % 1024)))


def level(*parts, path="a.ronda"):
    write(path, "<level version='1'>", *parts, "</level>")


def inputs(*lines):
    write("a.jsonl", (json.dumps({"tick": 0, **line}) + "\n" for line in lines))


def move(player="p", x=900):
    return {"do": "move", "player": player, "x": x, "y": 0}


def tiled(*parts):
    write("map", "<map tilewidth='1' tileheight='1'>", *parts, "</map>")


def objects(*parts, layer="Guards"):
    tiled(f"<objectgroup name='{layer}'>", *parts, "</objectgroup>")


def picture(width):
    def chunk(body):
        return struct.pack(">I", len(body) - 4) + body + struct.pack(">I", zlib.crc32(body))

    Path("a.png").write_bytes(
        b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR" + struct.pack(">IIB4x", width, 1, 8))
        + chunk(b"IDAT" + zlib.compress(bytes(width + 1))) + chunk(b"IEND"))


# Levels

@limit(256 * MIB, "limit of 256 MiB", costly=True)
def level_bytes(count):
    level()
    pad("a.ronda", count)
    return CHECK


@limit(256 * MIB, "limit of 256 MiB", costly=True)
def written_bytes(count):
    frame = '<?xml version="1.0" encoding="UTF-8"?>\n<level version="1" name=""/>\n'
    quotes, letters = divmod(count - len(frame), len("&quot;"))
    write("a.ronda", "<level version='1' name='", repeat('"' * 1024, quotes // 1024),
          '"' * (quotes % 1024), "a" * letters, "'/>")
    return "format a.ronda"


@limit(2_000_000, "limit of 2,000,000 <node>", costly=True)
def nodes(count):
    level("<nodes>", each(count - 1, "<node id='{i}' x='0' y='0' next='{j}'/>\n"),
          f"<node id='{count - 1}' x='1' y='0' next='0' spawn='1'/></nodes>")
    return "simulate a.ronda --at 1000000000"


@limit(2_000_000, "limit of 2,000,000 enemies", costly=True)
def enemies(count):
    level("<nodes><node id='a' x='0' y='0' next='b' spawn='1'/>"
          f"<node id='b' x='9' y='0' next='a' spawn='1' count='{count - 1}'/></nodes>")
    return "simulate a.ronda --ticks 1 --hash"


@limit(2_000_000, "limit of 2,000,000 wall points", costly=True)
def points(count):
    level("<walls><wall points='0,1 1,1'/><wall points='",
          (f"{i / 4},0 " for i in range(count - 2)), "'/></walls>")
    return CHECK


@limit(64, "limit of 64 levels")
def nesting(count):
    level("<trees><tree id='t'>", "<selector>" * (count - 4), "<action name='patrol'/>",
          "</selector>" * (count - 4), "</tree></trees>")
    return CHECK


@limit(1_000_000, "1,000,000")
def coordinate(count):
    level(f"<walls><wall points='0,0 {count},-1000000'/></walls>")
    return "export a.ronda -o a.xml"


@limit(86_400, "86,400")
def wait(count):
    level(SENTRY.format(f"wait='{count}'"))
    return "simulate a.ronda --at 9"


@limit(16, "16")
def search_stages(count):
    level(SENTRY.format(f"search='{'look ' * count}'"))
    return CHECK


@limit(256, "at most 256 files", status=1)
def included_files(count):
    level("<include file='0'/>")
    for i in range(count):
        level(f"<include file='{i + 1}'/>" * (i + 1 < count), path=str(i))
    return CHECK


@limit(8, "[over-limit]", status=1)
def weapons(count):
    level("<weapons>", each(count, "<weapon id='{i}'/>"), "</weapons><enemy-types>"
          "<enemy-type id='t'>", each(count, "<carry weapon='{i}'/>"),
          "</enemy-type></enemy-types>", SENTRY.format("enemy='t'"))
    inputs(move())
    return PLAY


@limit(32, "[over-limit]", status=1)
def phases(count):
    level("<enemy-types><enemy-type id='t'>",
          (f"<phase below='0.{90 - i}'/>" for i in range(count)),
          "</enemy-type></enemy-types>", SENTRY.format("enemy='t'"))
    inputs(move())
    return PLAY


@limit(256, "[over-limit]", status=1)
def remembered_parts(count):
    level("<trees><tree id='t'><sequence>", each(count - 2, "<action name='wait' value='0.1'/>"),
          "</sequence></tree></trees>", SENTRY.format("tree='t'"))
    inputs(move())
    return PLAY


@limit(10_000, "[wave-too-large]", status=1)
def wave(count):
    level(SENTRY.format(""),
          f"<waves><wave id='w'><squad from='g' count='{count}'/></wave></waves>")
    return "simulate a.ronda --ticks 1 --hash"


@limit(10_000_000, "more than 10,000,000 sides and crossings", costly=True)
def crossings(count):
    """Lattices, each hidden in a block so that only merging is costly, and some plain sides."""
    def lattice(x, y):
        yield f"<wall points='{x},{y} {x + 102},{y} {x + 102},{y + 102} {x},{y + 102}' closed='1'/>"
        for i in range(2, 101):
            yield f"<wall points='{x + 1},{y + i} {x + 101},{y + i}'/>"
            yield f"<wall points='{x + i},{y + 1} {x + i},{y + 101}'/>"

    lattices, rest = divmod(count, 4 + 2 * 99 + 99 * 99)
    level("<walls>", *(lattice(i % 32 * 130, i // 32 * 130) for i in range(lattices)),
          each(rest, "<wall points='5000,{i} 5000,{j}'/>"), "</walls>")
    return "route a.ronda --radius 8"


@limit(2_000_000, "limit of 2,000,000 bends", status=1, costly=True)
def bends(count):
    """Each link follows a zigzag passage, and bends once at each of its corners."""
    def side(y):
        return chain(["<wall points='"], (f"{100 * i},{y + i % 2 * 10} " for i in range(42)),
                     ["'/>"])

    ends = [min(count - done, 40) for done in range(0, count, 40)]
    level("<defaults radius='0' link='path'/><walls>", side(0), side(4),
          "<wall points='0,0 0,4'/></walls><nodes>",
          (f"<node id='a{i}' x='50' y='7' next='b{i}' spawn='1'/>"
           f"<node id='b{i}' x='{100 * end + 50}' y='7' next='b{i}'/>"
           for i, end in enumerate(ends)), "</nodes>")
    return CHECK


@limit(100_000_000 // 20_000_000, "“easy”", status=0, costly=True)
def hopeless_links(count):
    """Each, across a long wall in a forest, uses up what one link may. Then an easy one needs a
    little of what all may."""
    places = ((i % 400 * 50 + i * i % 23, i // 400 * 50 + i * i % 29) for i in range(160_000))
    level("<defaults radius='1' link='path'/><walls><wall points='-900,9990 20900,9990'/>",
          (f"<wall points='{x},{y} {x + 3},{y + 2}'/>" for x, y in places), "</walls><nodes>",
          each(count, "<node id='a{i}' x='9990' y='9985' next='b{i}' spawn='1'/>"
                      "<node id='b{i}' x='9990' y='9995'/>"),
          "<node id='easy' x='-890' y='9980' next='end' spawn='1'/>"
          "<node id='end' x='-890' y='10000'/></nodes>")
    return whatever_it_finds(CHECK)


def floor(width, depth):
    write("a.obj", f"v 0 0 0\nv 0 0 {depth}\nv {width} 0 {depth}\nv {width} 0 0\nf 1 2 3 4\n")
    level("<defaults radius='4'/><model id='m' file='a.obj'/>")
    return "export a.ronda -o a.xml"


@limit(20_000, "more than 20,000 times a radius")
def floor_extent(count):
    return floor(4 * count, 40)


@limit(5_000, "more than 50,000,000 squares", costly=True)
def floor_area(count):
    return floor(40_000, 4 * count)


# Worlds

@limit(32_000_000, "32,000,000", status=1, costly=True)
def timetables(count):
    speeds, sentries = divmod(count, 16_000)
    level("<nodes>",
          (f"<node id='{i}' x='{i}' y='0' next='{(i + 1) % 16_000}'"
           + (f" spawn='1' speed='{i + 1}'/>" if i < speeds else "/>") for i in range(16_000)),
          each(sentries, "<node id='s{i}' x='0' y='0' next='s{i}' spawn='1'/>"), "</nodes>")
    return "simulate a.ronda --at 9 --hash"


@limit(256, "256 with the players", status=1)
def factions(count):
    level("<nodes>", each(count - 1, "<node id='{i}' x='{i}000' y='0' next='{i}' spawn='1' "
                                     "faction='f{i}'/>"), "</nodes>")
    return "export a.ronda -o a.xml"


@limit(4_096, "limit of 4,096")
def players(count):
    level(SENTRY.format(""))
    inputs(*(move(f"p{i}", 20 * i) for i in range(count)))
    return PLAY


@limit(4_096, "limit of 4,096")
def obstacles(count):
    level(SENTRY.format(""))
    inputs(*({"do": "obstacle", "obstacle": f"o{i}", "x": 20 * i, "y": 50, "radius": 5}
             for i in range(count)))
    return PLAY


@limit(64, "64 bytes")
def spawned_id(count):
    level(SENTRY.format(""))
    inputs({"do": "spawn", "enemy": "e" * count, "x": 50, "y": 0})
    return PLAY


@limit(65_536, fewer('"event": "spawn"'), status=0, costly=True)
def pool(count):
    write("a.ronda", "<level version='1' spawn-room='0'>"
          "<nodes><node id='g' x='0' y='0' next='g'/></nodes><waves>",
          (f"<wave id='w{i}'><squad from='g' every='0' count='{min(count - i, 10_000)}'/></wave>"
           for i in range(0, count, 10_000)), "</waves></level>")
    return "simulate a.ronda --ticks 2 --events"


@limit(8, fewer("<navmesh "), status=0)
def navmeshes(count):
    level("<walls><wall points='0,50 90,50'/></walls><nodes>",
          each(count, "<node id='{i}' x='{i}' y='0' next='{i}' spawn='1' radius='{j}'/>"),
          "</nodes>")
    return "export a.ronda -o /dev/stdout"


@limit(10 ** 15, "1000000000000000")
def tick(count):
    level(SENTRY.format(""))
    return f"simulate a.ronda --at {count} --hash"


@limit(1_000_000, "out of range")
def input_coordinate(count):
    level(SENTRY.format(""))
    inputs(move(x=count))
    return PLAY


@limit(2_048, "out of memory", costly=True)
def javascript_memory(count):
    web = Path(__file__).resolve().parents[1] / "web"
    subprocess.run([web / "prepare.sh", os.environ["RONDA_BUILD"]], check=True, capture_output=True)
    return ["node", web / "memory.js", str(count)]


# The command line

@limit(256 * MIB, "limit of 256 MiB", costly=True)
def inputs_bytes(count):
    level()
    inputs(move())
    pad("a.jsonl", count)
    return PLAY


@limit(256 * MIB, "limit of 256 MiB", costly=True)
def track_bytes(count):
    level()
    write("a.csv", "tick,x,y\n0,0,0\n")
    pad("a.csv", count)
    return "simulate a.ronda --at 0 --intruder a.csv"


@limit(4_096, "longer than 4,096 bytes")
def route_line(count):
    level()
    write("stdin", "0 0 1 1".ljust(count), "\n")
    return "route a.ronda --radius 1"


@limit(16_384, "to 16384")
def picture_side(count):
    level()
    return f"render a.ronda -o a.png --size {count}x16"


@limit(16_384, "limit of 16,384 pixels", status=0)
def backdrop_side(count):
    picture(count)
    level("<backdrop id='b' image='a.png' x='0' y='0'/>")
    return "render a.ronda -o out.png --size 64x64"


# Importing

@limit(256 * MIB, "limit of 256 MiB", costly=True)
def map_bytes(count):
    tiled()
    pad("map", count)
    return IMPORT


@limit(256 * MIB, "limit of 256 MiB", status=0, costly=True)
def tileset_bytes(count):
    tiled("<tileset source='tiles'/>")
    write("tiles", "<tileset tilewidth='1' tileheight='1'/>")
    pad("tiles", count)
    return IMPORT


@limit(67_108_864, "limit of 67,108,864 cells", costly=True)
def cells(count):
    def layer(width, height):
        packer = zlib.compressobj(1)
        packed = b"".join(packer.compress(bytes(4 * width)) for _ in range(height)) + packer.flush()
        return (f"<layer width='{width}' height='{height}'><data encoding='base64' "
                f"compression='zlib'>{base64.b64encode(packed).decode()}</data></layer>")

    tiled(layer(8192, 8191), layer(count - 8192 * 8191, 1))
    return IMPORT


@limit(10_000_000 // 10_404, "crossings than the limit of 10,000,000", costly=True)
def shaped_tiles(count):
    """Each has a lattice of 100 bars hidden in a block: 404 sides and 10,000 crossings."""
    bars = (f"<object x='{2 + 2 * i}' y='1' width='1' height='101'/>"
            f"<object x='1' y='{2 + 2 * i}' width='101' height='1'/>" for i in range(50))
    write("map", "<map tilewidth='128' tileheight='128' width='32' height='32'>"
          "<tileset tilewidth='128' tileheight='128'><tile id='0'><objectgroup>"
          "<object width='103' height='103'/>", bars, "</objectgroup></tile></tileset>"
          "<layer name='Walls'><data>", "1," * count, "0," * (1024 - count),
          "</data></layer></map>")
    return IMPORT + " --no-art"


@limit(10_000, "more choices than the limit of 10000")
def choices(count):
    tiled()
    write("ronda-import.txt", "\n".join(each(count, "take class:c{i}=enemy")))
    return IMPORT


@limit(2_000_000, "limit of 2,000,000", costly=True)
def imported_nodes(count):
    objects("<object><polygon points='", (f"{i % 2000},{i // 2000} " for i in range(count)),
            "'/></object>", layer="Patrols")
    return IMPORT


@limit(2_000_000, "limit of 2,000,000", costly=True)
def imported_points(count):
    objects("<object><polyline points='", (f"{i / 4},{i % 2} " for i in range(count)),
            "'/></object>", layer="Walls")
    return IMPORT


@limit(1_000_000, "limit of ±1,000,000")
def imported_coordinate(count):
    objects(f"<object x='{count}'/>")
    return IMPORT


def obj(*parts):
    write("a.obj", "v 0 0 0\nv 0 0 1\nv 1 0 0\nf 1 2 3\n", *parts)
    return "import a.obj -o a.ronda"


def gltf(extras):
    """A file of 9 objects and 17 values, and a member that no reader knows."""
    corners = base64.b64encode(struct.pack("<9f", 0, 0, 0, 0, 0, 1, 1, 0, 0)).decode()
    write("a.gltf", json.dumps({
        "asset": {"version": "2.0"},
        "nodes": [{"mesh": 0}],
        "meshes": [{"primitives": [{"attributes": {"POSITION": 0}}]}],
        "accessors": [{"bufferView": 0, "componentType": 5126, "count": 3, "type": "VEC3"}],
        "bufferViews": [{"buffer": 0, "byteLength": 36}],
        "buffers": [{"byteLength": 36, "uri": "data:application/gltf-buffer;base64," + corners}],
    })[:-1], ', "unknown": ', extras, "}")
    return "import a.gltf -o a.ronda"


@limit(4_000_000, "at most 4,000,000 triangles", costly=True)
def model_triangles(count):
    return obj(each(count - 1, "v {j}e-2 0 0\nv {i}e-2 0 1\nf -3 -1 -2\n"))


@limit(12_000_000, "at most 12,000,000 vertices", costly=True)
def model_vertices(count):
    return obj(repeat("v 0 0 0\n", count - 3))


@limit(65_536, "at most 65,536 models", status=1)
def models(count):
    obj()
    level(each(count, "<model file='a.obj' x='{i}'/>"))
    return CHECK


@limit(1_000_000, "within 1,000,000 units")
def model_extent(count):
    return obj(f"v {count} 0 0\nf 1 2 4\n")


@limit(1000, "at most 1,000 corners")
def concave_corners(count):
    teeth = (f"v {i} 0 {1 + i % 2}\n" for i in range(count - 1))
    return obj(teeth, "f 1", (f" {i + 4}" for i in range(count - 1)))


@limit(256 * MIB, "buffers are over the size limit of 256 MiB", costly=True)
def gltf_buffers(count):
    command = gltf("0")
    model = json.loads(Path("a.gltf").read_text())
    for name, size in (("a.bin", count // 2), ("b.bin", count - count // 2)):
        write(name)
        os.truncate(name, size)
        model["buffers"].append({"uri": name, "byteLength": size})
    write("a.gltf", json.dumps(model))
    return command


@limit(100, "100 deep")
def gltf_nesting(count):
    return gltf("[" * (count - 1) + "]" * (count - 1))


@limit(1_000_000, "at most 1,000,000 objects")
def gltf_objects(count):
    return gltf(chain("[{}", repeat(",{}", count - 10), "]"))


@limit(10_000_000, "10,000,000 values", costly=True)
def gltf_values(count):
    return gltf(chain("[0", repeat(",0", count - 18), "]"))


@limit(128, "limit of 128 levels")
def xml_nesting(count):
    tiled("<group>" * (count - 1), "</group>" * (count - 1))
    return IMPORT


@limit(2048, "limit of 2048 levels")
def json_nesting(count):
    write("map", '{"defs": {}, "levels": [], "a": ', "[" * (count - 1), "]" * (count - 1), "}")
    return IMPORT


@limit(2 ** 63 - 1, "does not fit 64 bits")
def json_integer(count):
    write("map", json.dumps({"defs": {}, "levels": [], "a": count}))
    return IMPORT


@limit(16, "limit of 16")
def templates(count):
    objects("<object template='0'/>")
    for i in range(count):
        further = f" template='{i + 1}'" * (i + 1 < count)
        write(str(i), f"<template><object{further}/></template>")
    return IMPORT


@limit(1_000, "limit of 1,000 properties")
def properties(count):
    objects("<object><properties>", each(count, "<property name='p{i}'/>"),
            "</properties></object>")
    return IMPORT


@limit(1_024, "limit of 1024")
def brush_faces(count):
    write("map", '{ "classname" "worldspawn" {\n',
          each(count, "( {i} 0 0 ) ( {i} 1 0 ) ( {i} 0 1 ) stone 0 0 0 1 1\n"), "} }")
    return IMPORT


@limit(100_000_000 // 2_999, "more cuts than the limit")
def brush_cuts(count):
    """Each entity has a brush of 1,000 faces in one plane, which takes 2,999 cuts."""
    write("map", 'Version 2 { "classname" "func_static" "name" "a" {\n',
          each(1_000, "( 0 0 1 0 ) stone\n"), "} }\n",
          each(count - 1, '{{ "classname" "func_static" "model" "a" }}\n'))
    return IMPORT


@limit(16_384, "limit of 16384 pixels", status=0)
def image_side(count):
    picture(count)
    tiled("<imagelayer><image source='a.png'/></imagelayer>")
    return IMPORT


@limit(4_096, "at 50%", status=0, costly=True)
def art_rows(count):
    write("map", json.dumps({"defs": {}, "levels": [
        {"pxWid": 4_096, "pxHei": count, "__bgColor": "#334455"}]}))
    return IMPORT


@limit(16_384, "at 50%", status=0)
def art_side(count):
    write("map", json.dumps({"defs": {}, "levels": [
        {"pxWid": count, "pxHei": 16, "__bgColor": "#334455"}]}))
    return IMPORT


@limit(200, f'id="{"a" * 200}-2"', status=0)
def id_bytes(count):
    """Two names that differ only in their last letters."""
    objects(*(f"<object name='{'a' * (count - 1)}{last}' x='9'/>" for last in "xy"))
    return "import map -o /dev/stdout"


@limit(100, "more warnings than these 100", status=0)
def warnings(count):
    tiled(each(count, "<tileset source='{i}'/>"))
    return IMPORT


# Analysis

def vault(doors, keys, guard=SENTRY.format("sight-range='1'")):
    """Doors in a row bar the goal. Each key opens one of its own, or else the last."""
    write("a.ronda", "<level version='1' bounds='-50,-50 200,50'>", guard,
          "<intruder x='-10' y='0' speed='600' radius='1'/><doors>",
          (f"<door id='d{i}' points='{100 + i},-60 {100 + i},60' locked='1' "
           f"open-on='s{min(i, keys - 1)}'/>" for i in range(doors)),
          "</doors><goals><goal x='190' y='0'/>",
          (f"<goal x='{i % 5 * 20 - 40}' y='{40 - i % 10 // 5 * 80}' radius='3' "
           f"on-reach='s{min(i, doors - 1)}'/>" for i in range(keys)), "</goals></level>")
    return ANALYZE


@limit(64, "at most 64 doors")
def moving_doors(count):
    return vault(doors=count, keys=1)


@limit(64, "at most 64 keys")
def keys(count):
    return vault(doors=1, keys=count)


def watched_vault(states):
    """Each key opens a door of its own, so each one more doubles the states. The goal is
    watched, so that the search tries them all."""
    guard = SENTRY.format("sight-range='30' sight-angle='360'").replace("x='0'", "x='190'")
    return vault(doors=(states - 1).bit_length(), keys=(states - 1).bit_length(), guard=guard)


@limit(256, "more than 256 states")
def door_states(count):
    return watched_vault(count)


@limit(64, lambda printed, count: "No way through" not in printed, status=0)
def proved_states(count):
    return whatever_it_finds(watched_vault(count))


@limit(1_000, "from 1 to 1000")
def seeds(count):
    vault(doors=0, keys=0)
    return f"{ANALYZE} --seeds {count}"


@limit(3_600, "to 3600")
def analysed_seconds(count):
    vault(doors=0, keys=0)
    return f"analyze a.ronda --cell 10 --seconds {count}"


@limit(1024 * MIB // 320, "more than the 1024 MiB", costly=True)
def analysed_cells(count):
    rows = next(i for i in range(math.isqrt(count), 0, -1) if count % i == 0)
    write("a.ronda", f"<level version='1' bounds='-9,-9 {count // rows - 10},{rows - 10}'>",
          SENTRY.format("radius='1'"), "<intruder x='-5' y='-5' radius='1'/>",
          "<goals><goal x='0' y='900'/></goals></level>")
    return "analyze a.ronda --cell 1 --seconds 30"


@limit(1024 * MIB // 64 // 216_001, "guards would take more than the 1024 MiB", costly=True)
def analysed_guards(count):
    """Each walks for the whole hour without coming round, so each tick takes 64 bytes."""
    write("a.ronda", "<level version='1' bounds='-50,-50 200,50'><nodes>"
          f"<node id='a' x='0' y='900' next='b' spawn='1' count='{count}' sight-range='1'/>"
          "<node id='b' x='900000' y='900' next='a'/></nodes><intruder x='0' y='0'/>"
          "<goals><goal x='190' y='0'/></goals></level>")
    return "analyze a.ronda --cell 10 --seconds 3600"
