"""rails.py LEVEL.xml TICK: prints where the timetable puts each enemy, without libronda."""
import sys
from itertools import accumulate, pairwise
from math import floor, sqrt
from xml.etree import ElementTree
level = ElementTree.parse(sys.argv[1])
assert not any(map(level.findall, """.[@view='side'] .//branch .//*[@wait-max] .//*[@wake-on]
    .//*[@tree] .//gap[@to-z] .[geometry]//*[@moves='fly']""".split())), "This level needs libronda"
nodes = {node.get("id"): node for node in level.iter("node")}
kinds = {e.get("id"): e.attrib for e in (*level.iter("defaults"), *level.iter("enemy-type"))}
for spawn in (node for node in nodes.values() if node.get("spawn") == "true"):
    own = {"speed": "60"} | kinds.get(None, {}) | kinds.get(spawn.get("enemy"), {}) | spawn.attrib
    marks, starts, end, a = [], {}, 0, spawn
    while a not in starts:  # The timetable: at each node a wait, and then a walk past any bends.
        way = [a, *a.findall("bend"), nodes[a.get("next")]]
        at = [complex(float(each.attrib["x"]), float(each.attrib["y"])) for each in way]
        far = [0, *accumulate(sqrt(((q - p) * (q - p).conjugate()).real) for p, q in pairwise(at))]
        leaves = end + floor(float(a.get("wait", 0)) * 60 + 0.5)
        trip = max(1, floor(far[-1] * 60 / (float(own["speed"]) * float(a.get("pace", 1))) + 0.5))
        times = [leaves + trip * (gone / far[-1] if far[-1] else 1) for gone in far]
        marks += [(end, at[0]), *zip(times, at)]
        starts[a], end, a = end, leaves + trip, way[-1]
    lap, count = end - starts[a], int(spawn.get("count", 1))
    delay, phase = (floor(float(own.get(name, 0)) * 60 + 0.5) for name in ("start-delay", "phase"))
    for i in range(count):
        clock = max(0, int(sys.argv[2]) - delay) + phase + lap * i // count
        clock = min(clock, end - lap + (clock - end) % lap)  # Past the first lap, go round again.
        (t, p), (u, q) = next(pair for pair in pairwise(marks) if pair[1][0] > clock)
        z = p + (q - p) * (clock - t) / (u - t)
        print(own["id"] + (f"#{i + 1}" if i else ""), z.real, z.imag)
