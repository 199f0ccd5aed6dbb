"""Prints the model of levels/keep.ronda as OBJ: python3 keep_model.py > levels/keep.obj

Places are in the level's own terms, in metres: x to the right, y down the plan, and z up.
"""
from collections.abc import Sequence

Span = tuple[float, float]

STOREY = 3.2
FIRST, ROOF = STOREY, 2 * STOREY
SLAB = 0.3
WALL = 0.5
DOORWAY = 2.4
STEPS, TREAD = 16, 0.4

# Of a block whose corners go round its bottom and then round its top, as OBJ counts back to them.
FACES = ("-8 -7 -6 -5", "-1 -2 -3 -4", "-8 -4 -3 -7", "-7 -3 -2 -6", "-6 -2 -1 -5", "-5 -1 -4 -8")


def block(x: Span, y: Span, bottom: float, tops: Sequence[float]) -> None:
    """The four tops go clockwise on the plan, from the north-west."""
    plan = [(x[0], y[0]), (x[1], y[0]), (x[1], y[1]), (x[0], y[1])]
    for (east, south), up in zip(plan * 2, [bottom] * 4 + list(tops)):
        print(f"v {east:g} {up:g} {south:g}")
    for face in FACES:
        print("f", face)


def box(x: Span, y: Span, z: Span) -> None:
    block(x, y, z[0], [z[1]] * 4)


def wall(x: Span, y: Span, z: Span, gaps: Sequence[tuple[Span, Span]] = ()) -> None:
    """Each gap is a span along the wall and a span of heights, in order along it."""
    runs_east = x[1] - x[0] > y[1] - y[0]

    def piece(along: Span, heights: Span) -> None:
        if along[0] < along[1] and heights[0] < heights[1]:
            box(along if runs_east else x, y if runs_east else along, heights)

    start, end = x if runs_east else y
    for along, heights in gaps:
        piece((start, along[0]), z)
        piece(along, (z[0], heights[0]))
        piece(along, (heights[1], z[1]))
        start = along[1]
    piece((start, end), z)


def room(x: Span, y: Span, z: Span, **gaps: Sequence[tuple[Span, Span]]) -> None:
    inner = (y[0] + WALL, y[1] - WALL)
    wall(x, (y[0], inner[0]), z, gaps.get("north", ()))
    wall(x, (inner[1], y[1]), z, gaps.get("south", ()))
    wall((x[0], x[0] + WALL), inner, z, gaps.get("west", ()))
    wall((x[1] - WALL, x[1]), inner, z, gaps.get("east", ()))


def stairs(start: float, direction: int, y: Span, floor: float) -> None:
    for step in range(STEPS):
        near, far = (start + direction * TREAD * i for i in (step, step + 1))
        box((min(near, far), max(near, far)), y, (floor, floor + STOREY * (step + 1) / STEPS))


def floor_with_well(z: float, well: Span, rest: Span) -> None:
    heights = (z - SLAB, z)
    box((4.5, 15.5), rest, heights)
    box((4.5, 6.8), well, heights)
    box((13.2, 15.5), well, heights)


def courtyard() -> None:
    box((0, 36), (0, 28), (-0.5, 0))
    room((0, 36), (0, 24), (0, 2.6), south=[((3, 6), (0, 2.6))])
    box((26, 28), (18, 20), (0, 2))
    box((28, 29.2), (18.8, 20), (0, 1))
    box((13, 15.4), (20.5, 21.7), (0, 2))


def keep() -> None:
    x, y = (4, 16), (4, 16)
    window = (FIRST + 1, FIRST + DOORWAY)
    room(x, y, (0, FIRST), south=[((9, 11), (0, DOORWAY))])
    room(x, y, (FIRST, ROOF), east=[((9, 11), (FIRST, FIRST + DOORWAY))], west=[((9, 11), window)])
    crenels = [((at, at + 1), (ROOF + 0.7, ROOF + 1.4)) for at in (5.5, 7.5, 9.5, 11.5, 13.5)]
    room(x, y, (ROOF, ROOF + 1.4), north=crenels, south=crenels, east=crenels, west=crenels)
    stairs(6.8, 1, (4.5, 6.5), 0)
    floor_with_well(FIRST, (4.5, 6.5), (6.5, 15.5))
    stairs(13.2, -1, (13.5, 15.5), FIRST)
    floor_with_well(ROOF, (13.5, 15.5), (4.5, 13.5))
    box((9.4, 10.6), (9.4, 10.6), (0, FIRST - SLAB))


def bridge() -> None:
    rail = (FIRST, FIRST + 1)
    box((16, 26), (8.7, 11.3), (FIRST - SLAB, FIRST))
    wall((16, 26), (8.7, 9), rail)
    wall((16, 26), (11, 11.3), rail, [((20, 22), rail)])
    block((20, 22), (11.3, 19.3), -0.1, [FIRST, FIRST, 0, 0])


def tower() -> None:
    x, y = (26, 32), (7, 13)
    box(x, y, (0, FIRST))
    room(x, y, (FIRST, ROOF - SLAB), west=[((9, 11), (FIRST, FIRST + DOORWAY))])
    box(x, y, (ROOF - SLAB, ROOF))


if __name__ == "__main__":
    print("# Made by keep_model.py.")
    for part in (courtyard, keep, bridge, tower):
        print("o", part.__name__)
        part()
