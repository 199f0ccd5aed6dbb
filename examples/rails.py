"""rails.py LEVEL.xml TICK: prints where each enemy of an export is, without libronda."""
import sys
from math import floor, sqrt
from xml.etree import ElementTree

level = ElementTree.parse(sys.argv[1])
nodes = {node.get("id"): node.attrib for node in level.iter("node")}
types = {each.get("id"): each.attrib for each in level.iter("enemy-type")}
defaults: dict[str, str] = next((each.attrib for each in level.iter("defaults")), {})
for spawn in (node for node in nodes.values() if node.get("spawn") == "true"):
    own = {"speed": "60", **defaults, **types.get(spawn.get("enemy"), {}), **spawn}
    legs, starts, end, a = [], {}, 0, spawn
    while a["id"] not in starts:  # The timetable: at each node a wait, and then a walk.
        b = nodes[a["next"]]
        x, y = float(a["x"]), float(a["y"])
        dx, dy = float(b["x"]) - x, float(b["y"]) - y
        speed = float(own["speed"]) * float(a.get("pace", 1))
        wait = floor(float(a.get("wait", 0)) * 60 + 0.5)
        travel = max(1, floor(sqrt(dx * dx + dy * dy) * 60 / speed + 0.5))
        legs.append((end, end + wait, travel, x, y, dx, dy))
        starts[a["id"]], end, a = end, end + wait + travel, b
    lap, count = end - starts[a["id"]], int(spawn.get("count", 1))
    delay, phase = (floor(float(own.get(name, 0)) * 60 + 0.5) for name in ("start-delay", "phase"))
    for i in range(count):
        clock = max(0, int(sys.argv[2]) - delay) + phase + lap * i // count
        if clock >= end:  # Past the first lap, go round again.
            clock = end - lap + (clock - end) % lap
        _, leaves, travel, x, y, dx, dy = [leg for leg in legs if leg[0] <= clock][-1]
        k = max(0, clock - leaves)
        print(spawn["id"] + (f"#{i + 1}" if i else ""), x + dx * k / travel, y + dy * k / travel)
