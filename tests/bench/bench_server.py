"""The example server with 50 zones of 200 enemies and 100 clients, all on the loopback."""
import contextlib
import json
import os
import statistics
import subprocess
import time
from pathlib import Path

ZONES = 50
SECONDS = 20


def zone_level(player):
    """Fifty squares, each with a pillar and four guards who look about at its corners."""
    walls, nodes = [], []
    for square in range(50):
        x, y = square % 10 * 400, square // 10 * 400
        walls.append(f'<wall closed="true" points="{x + 70},{y + 70} {x + 170},{y + 70} '
                     f'{x + 170},{y + 170} {x + 70},{y + 170}"/>')
        for i, (right, down) in enumerate([(0, 0), (240, 0), (240, 240), (0, 240)]):
            spawn = "" if i else f' spawn="true" count="4" phase="{square * 0.37:.2f}"'
            nodes.append(f'<node id="n{square}-{i}" x="{x + right}" y="{y + down}" '
                         f'next="n{square}-{(i + 1) % 4}" wait="1"{spawn}/>')
    return ('<level version="1"><defaults turn-speed="240" look-angle="60" damage="1"/>'
            f'<walls>{"".join(walls)}</walls><nodes>{"".join(nodes)}</nodes>'
            f'<intruder x="{player[0]}" y="{player[1]}"/></level>')


@contextlib.contextmanager
def serving(bench, name, player):
    """Starts a server on a free port, and yields it with that port and the path of its log."""
    folder = bench.scratch / f"zones-{name}"
    folder.mkdir(exist_ok=True)
    (folder / "zone.ronda").write_text(zone_level(player))
    bench.output([bench.ronda, "export", folder / "zone.ronda", "-o", folder / "z0.xml"])
    for zone in range(1, ZONES):
        (folder / f"z{zone}.xml").write_text((folder / "z0.xml").read_text())
    log = folder / "log"
    command = [bench.build / "examples/server/server", folder, "--port", "0"]
    with log.open("w") as output, subprocess.Popen(command, stdout=output) as server:
        try:
            while "\n" not in log.read_text() and server.poll() is None:
                time.sleep(0.01)
            yield server, log.read_text().rpartition(":")[2].strip(), log
        finally:
            server.terminate()


def cpu_seconds(process):
    fields = Path(f"/proc/{process.pid}/stat").read_text().split()
    return (int(fields[13]) + int(fields[14])) / os.sysconf("SC_CLK_TCK")


def resident_mib(process):
    pages = int(Path(f"/proc/{process.pid}/statm").read_text().split()[1])
    return pages * os.sysconf("SC_PAGE_SIZE") / 2**20


def play(bench, clients, name, player):
    with serving(bench, name, player) as (server, port, _):
        start = time.monotonic()
        seen = json.loads(bench.output([clients, port, "play", 100, ZONES, SECONDS]))
        load = cpu_seconds(server) / (time.monotonic() - start)
    bench.report(f"50 zones of 200 enemies, 100 clients, {name}",
                 f"{seen['rate']:.1f} ticks a second in the slowest zone, {load:.0%} of a core, "
                 f"{seen['roused']:.0f} enemies a zone off the rails; each client gets "
                 f"{seen['down']:,.0f} bytes a second and sends {seen['up']:,.0f}, with IP headers",
                 "60 ticks a second", round(seen["rate"]) >= 60)


def come_and_go(bench, clients):
    """Ten zones at a time. The first hundred loads let the allocator settle."""
    with serving(bench, "visited", (1920, 720)) as (server, port, log):
        sizes = []
        while log.read_text().count("freed") < 1100:
            bench.output([clients, port, "visit", 10, 10, 1])
            while (text := log.read_text()).count("freed") < text.count("loaded"):
                time.sleep(0.005)
            sizes.append(resident_mib(server))
    early, late = statistics.median(sizes[10:20]), statistics.median(sizes[-10:])
    bench.report("memory over 1,000 loads and unloads of a zone",
                 f"{early:.1f} MiB at first and {late:.1f} MiB at last",
                 "1.1 × at most", late <= 1.1 * early)


def run(bench):
    clients = bench.build / "tests/server/bench-server"
    play(bench, clients, "unseen", (-2000, -2000))
    play(bench, clients, "hunted", (1920, 720))
    come_and_go(bench, clients)
